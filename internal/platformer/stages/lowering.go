package stages

import (
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
)

// lowering yields the steps from the characters of each map to its objects.
func (c *compiled) lowering(yield func(game.Step) bool) {
	var spans []diag.Span // of the world's items; none if there are errors
	itemAt := map[int32]int{}
	if c.def != nil {
		for item := range c.worldItems {
			itemAt[item.Span.Start], spans = len(spans), append(spans, item.Span)
		}
	}
	var m mapSoFar
	made := 0
	for step := range sema.Trace(c.source) {
		if !isLowering(step) {
			continue
		}
		if m.node == nil || step.Span.Start >= m.node.Span().End || step.Span.Start < m.node.Span().Start {
			level := c.declarationAt(step.Span.Start)
			m = mapSoFar{node: mapOf(level)}
			// The level, its player and what it lists above the map are there already.
			made = min(itemAt[level.Span().Start]+2, len(spans))
			for made < len(spans) && level.Span().Start < spans[made].Start && spans[made].End <= m.node.Span().Start {
				made++
			}
		}
		m.follow(step)
		now := m
		told := game.Step{Text: step.Text, Span: step.Span, Panels: func() []game.Panel { return c.mapState(now) }}
		if item, ok := itemAt[step.Span.Start]; ok {
			told.Item = &item
			if step.Event == sema.Lowered {
				made = max(made, item+1)
			}
		}
		told.Made = made
		if !yield(told) {
			return
		}
	}
}

func (c *compiled) declarationAt(offset int32) *parser.Declaration {
	all := c.declarations
	return all[sort.Search(len(all), func(i int) bool { return all[i].Span().End > offset })]
}

// A mapSoFar is a map whose characters are being gathered, and then lowered.
// A copy of it stays true, since pieces are only added and taken.
type mapSoFar struct {
	node    *parser.Declaration
	pieces  []sema.Step // that are whole, and not yet lowered
	growing sema.Step   // the last piece, while there may be more of it
}

func (m *mapSoFar) follow(step sema.Step) {
	if step.Symbol == nil {
		return
	}
	if m.growing.Symbol != nil && (step.Event == sema.Lowered || step.Span.Start != m.growing.Span.Start) {
		m.pieces, m.growing = append(m.pieces, m.growing), sema.Step{}
	}
	if step.Event == sema.Gathered {
		m.growing = step
		return
	}
	// A zone is made of several pieces, so more than one may go.
	for len(m.pieces) > 0 && m.pieces[0].Span.Start <= step.Span.Start {
		m.pieces = m.pieces[1:]
	}
}

// mapState lists the newest piece first while they are gathered, and then the
// next to be lowered.
func (c *compiled) mapState(m mapSoFar) []game.Panel {
	var legend, pieces []game.Item
	for _, entry := range itemsOf(m.node, "legend") {
		legend = append(legend, game.Item{Text: c.text(entry.Span()), Span: entry.Span()})
	}
	add := func(piece sema.Step) {
		pieces = append(pieces, game.Item{
			Kind: piece.Symbol.Type(), Text: piece.Symbol.Name, Span: piece.Span, Tone: game.KeywordTone,
			Fields: []game.Field{game.LiteralField("cells", utf8.RuneCountInString(c.text(piece.Span)))},
		})
	}
	if m.growing.Symbol == nil {
		for _, piece := range m.pieces {
			add(piece)
		}
	} else {
		add(m.growing)
		for _, piece := range slices.Backward(m.pieces) {
			add(piece)
		}
	}
	return []game.Panel{{Title: "Pieces", Items: pieces}, {Title: "Legend", Items: legend}}
}
