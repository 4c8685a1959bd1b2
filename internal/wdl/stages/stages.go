// Package stages shows the .wdl front end to the inspector.
package stages

import (
	"cmp"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/check"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// Inspect is the Inspect of the .wdl [game.Kind].
func Inspect(source *diag.Source, problems *diag.List) *game.Inspection {
	tokens, tree := game.Stage{Name: game.TokenStage}, game.Stage{Name: game.TreeStage}
	symbols, world := game.Stage{Name: game.SymbolStage}, game.Stage{Name: game.WorldStage}
	inspection := new(game.Inspection)
	if root := document.Read(source, new(diag.List)); root != nil {
		o := outliner{spans: map[*document.Node]diag.Span{}}
		tree.Items = game.Outline(branch{value: root}, o.describe)
		tokens.Items = func(yield func(game.Item) bool) { slices.Values(scalars(root))(yield) }
	}
	if def := check.Source(source, problems); def != nil {
		a := checked{def}
		symbols.Items, world.Items, inspection.Graph = a.symbols, a.items, a.graph
	}
	inspection.Stages = []game.Stage{tokens, tree, symbols, world}
	return inspection
}

// scalars stands in for tokens, which the YAML and JSON libraries do not give
// out. What an alias repeats is listed once.
func scalars(root *document.Node) []game.Item {
	var items []game.Item
	seen := map[*document.Node]bool{}
	var visit func(node *document.Node, kind string, tone game.Tone)
	visit = func(node *document.Node, kind string, tone game.Tone) {
		if seen[node] {
			return
		}
		seen[node] = true
		if node.Shape == document.Text {
			items = append(items, game.Item{Kind: kind, Text: node.Text, Span: node.Span, Tone: tone})
		}
		for _, item := range node.Items {
			visit(item, "text", game.StringTone)
		}
		for _, entry := range node.Entries {
			visit(entry.Key, "key", game.KeywordTone)
			visit(entry.Value, "text", game.StringTone)
		}
	}
	visit(root, "text", game.StringTone)
	slices.SortStableFunc(items, func(a, b game.Item) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return items
}

// A branch is a node of a document or, if it has a key, an entry of a map.
type branch struct{ key, value *document.Node }

type outliner struct {
	spans map[*document.Node]diag.Span
}

func (o outliner) describe(b branch) (item game.Item, children []branch) {
	item = game.Item{Span: o.whole(b.value), Tone: game.KeywordTone}
	if b.key != nil {
		item.Kind, item.Text, item.Span = "Entry", b.key.Text, stretched(b.key.Span, item.Span)
		return item, []branch{{value: b.value}}
	}
	item.Kind = [...]string{document.Empty: "Empty", document.Text: "Text", document.List: "List", document.Map: "Map"}[b.value.Shape]
	if b.value.Shape == document.Text {
		item.Text, item.Tone = b.value.Text, game.StringTone
	}
	for _, value := range b.value.Items {
		children = append(children, branch{value: value})
	}
	for _, entry := range b.value.Entries {
		children = append(children, branch{entry.Key, entry.Value})
	}
	return item, children
}

// whole returns a node's span up to its last value. Its own is only its start.
func (o outliner) whole(node *document.Node) diag.Span {
	span, isKnown := o.spans[node]
	if isKnown || node.Shape == document.Text {
		return cmp.Or(span, node.Span)
	}
	span = node.Span
	for _, item := range node.Items {
		span = stretched(span, o.whole(item))
	}
	for _, entry := range node.Entries {
		span = stretched(stretched(span, entry.Key.Span), o.whole(entry.Value))
	}
	o.spans[node] = span
	return span
}

// stretched never goes back, as the value of an alias would have it.
func stretched(span, part diag.Span) diag.Span {
	return diag.Span{Start: span.Start, End: max(span.End, part.End)}
}
