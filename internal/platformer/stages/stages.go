// Package stages shows the .gregor front end to the inspector. It runs the real
// lexer, parser and checker, and only puts what they make into words.
package stages

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
	"github.com/gregor-lang/gregor/world"
)

// A compiled is a source and all that was made of it.
type compiled struct {
	source       *diag.Source
	file         *parser.File
	problems     *diag.List
	declarations []*parser.Declaration // of all the author's files, in the order of their spans
	listing      *listing              // nil if there are errors
	table        sema.Table
	def          *world.Definition // nil if there are errors
}

// Inspect is the Inspect of the .gregor [game.Kind].
func Inspect(source *diag.Source, problems *diag.List) *game.Inspection {
	c := &compiled{source: source, problems: problems, file: parser.Parse(source, problems)}
	c.def, c.table = sema.Check(c.file, problems)
	c.declarations = slices.Clone(c.file.Declarations)
	for _, used := range problems.Included() {
		if used.Base != kit.Base {
			c.declarations = append(c.declarations, parser.Parse(used, new(diag.List)).Declarations...)
		}
	}

	inspection := &game.Inspection{Walks: []game.Walk{
		{Name: "parse", Shows: []game.StageName{game.TokenStage, game.TreeStage}, Builds: true, Steps: c.parsing},
		{Name: "check", Shows: []game.StageName{game.SymbolStage}, Builds: true, Steps: c.checking},
		{Name: "lower", Shows: []game.StageName{game.WorldStage}, Builds: true, Steps: c.lowering},
		{Name: "run", Shows: []game.StageName{game.BytecodeStage}, Steps: c.running},
	}}
	var instructions, worldItems iter.Seq[game.Item]
	if c.def != nil {
		c.listing = newListing(c.def, c.text)
		instructions = c.listing.items
		worldItems, inspection.Graph, inspection.Sketch = c.worldItems, c.graph, newSketch(c)
	}
	inspection.Stages = []game.Stage{
		{Name: game.TokenStage, Items: c.tokens},
		{Name: game.TreeStage, Items: c.tree()},
		{Name: game.SymbolStage, Items: c.symbols},
		{Name: game.BytecodeStage, Items: instructions},
		{Name: game.WorldStage, Items: worldItems},
	}
	return inspection
}

func (c *compiled) tokens(yield func(game.Item) bool) {
	for _, token := range lexer.Scan(c.source, func(diag.Diagnostic) {}) {
		item := game.Item{Kind: token.Kind.String(), Text: c.source.Slice(token.Span), Span: token.Span, Tone: toneOf(token.Kind)}
		if token.Kind >= lexer.Colon {
			item.Kind = "symbol"
		}
		if token.Faulty {
			item.Tone, item.Fields = game.WrongTone, []game.Field{game.LiteralField("faulty", true)}
		}
		if !yield(item) {
			return
		}
	}
}

func toneOf(kind lexer.Kind) game.Tone {
	switch kind {
	case lexer.Name:
		return game.PlainTone
	case lexer.Number, lexer.Colour:
		return game.NumberTone
	case lexer.String, lexer.Bare:
		return game.StringTone
	default:
		return game.QuietTone
	}
}

func (c *compiled) symbols(yield func(game.Item) bool) {
	for _, symbol := range c.table {
		item := game.Item{
			Kind: cmp.Or(symbol.Type(), "unknown"), Text: symbol.Name, Span: symbol.Declared, Uses: symbol.Uses, Tone: game.KeywordTone,
		}
		if _, typed, hasType := strings.Cut(symbol.Signature(), ": "); hasType && symbol.Type() != schema.Action.Name {
			typ, value, isConstant := strings.Cut(typed, " = ")
			item.Fields = []game.Field{game.TextField("type", typ)}
			if isConstant {
				item.Fields = append(item.Fields, game.TextField("value", value))
			}
		}
		if symbol.Level != nil {
			item.Tone, item.Fields = game.PlainTone, []game.Field{game.TextField("level", symbol.Level.Name)}
		}
		if !yield(item) {
			return
		}
	}
}

// text returns the text of a span in any of the game's files.
func (c *compiled) text(span diag.Span) string {
	return c.problems.SourceOf(span, c.source).Slice(span)
}
