package stages

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/sema"
)

// checking yields the checker's steps, but for those of lowering.
func (c *compiled) checking(yield func(game.Step) bool) {
	made := 0 // symbols are declared in the order of the table
	for step := range sema.Trace(c.source) {
		if isLowering(step) {
			continue
		}
		if step.Event == sema.Declared {
			made++
		}
		if !yield(game.Step{
			Text: step.Pass + ": " + step.Text, Span: step.Span, Made: made,
			IsTrouble: step.Event == sema.Reported || step.Event == sema.LookedUp && step.Symbol == nil,
			Panels:    func() []game.Panel { return c.checkerState(step) },
		}) {
			return
		}
	}
}

func isLowering(step sema.Step) bool {
	return step.Event == sema.Gathered || step.Event == sema.Lowered
}

var passes = []game.Item{
	{Kind: "declare", Text: "name each declaration"},
	{Kind: "define", Text: "read properties, objects"},
	{Kind: "link", Text: "resolve names, compile scripts"},
	{Kind: "advise", Text: "warn of likely mistakes"},
}

func (c *compiled) checkerState(step sema.Step) []game.Panel {
	progress := slices.Clone(passes)
	for i := range progress {
		pass := &progress[i]
		if pass.Kind == step.Pass {
			pass.Kind, pass.Tone = "> "+pass.Kind, game.KeywordTone
		} else {
			pass.Kind, pass.Tone = "  "+pass.Kind, game.QuietTone
		}
	}
	var lookUp []game.Item
	if step.Event == sema.LookedUp {
		found := game.Item{Kind: "found", Text: "nothing", Tone: game.WrongTone}
		if symbol := step.Symbol; symbol != nil {
			found = game.Item{Kind: "found", Text: symbol.Type() + " " + symbol.Name, Tone: game.StringTone, Span: symbol.Declared}
			if c.source.Holds(symbol.Declared.Start) {
				found.Fields = []game.Field{game.LiteralField("line", c.source.Position(symbol.Declared.Start).Line)}
			}
		}
		lookUp = []game.Item{
			{Kind: "name ", Text: c.text(step.Span), Tone: game.QuietTone, Span: step.Span},
			{Kind: "wants", Text: step.Wanted, Tone: game.QuietTone},
			{Kind: "among", Text: step.Scope, Tone: game.QuietTone},
			found,
		}
	}
	return []game.Panel{{Title: "Passes", Items: progress}, {Title: "Look-up", Items: lookUp}}
}
