package stages

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// parsing yields the parser's steps. The tree so far is the nodes that start in
// the text parsed so far, and in an outline those come first.
func (c *compiled) parsing(yield func(game.Step) bool) {
	var starts []int32
	for node := range c.tree() {
		starts = append(starts, node.Span.Start)
	}
	made := 1 // the file
	for step := range parser.Trace(c.source) {
		isLast := step.Move == parser.Leave && step.Call.Caller == nil
		for made < len(starts) && (starts[made] < step.Parsed || isLast) {
			made++
		}
		told := game.Step{
			Text: c.tell(step), Span: step.Token.Span, Made: made, IsTrouble: step.Move > parser.Take,
			Panels: func() []game.Panel { return c.parserState(step) },
		}
		if step.Move == parser.Report {
			told.Span = step.Problem.Span
		}
		for call := step.Call; call != nil; call = call.Caller {
			told.Depth++
		}
		if step.Move == parser.Enter || step.Move == parser.Leave {
			told.Depth-- // they are steps of the caller
		}
		if !yield(told) {
			return
		}
	}
}

func (c *compiled) tell(step parser.Step) string {
	switch step.Move {
	case parser.Enter:
		return fmt.Sprintf("enter %s = %s", step.Call.Rule, step.Call.Expansion)
	case parser.Leave:
		return "leave " + step.Call.Rule
	case parser.Report:
		return fmt.Sprintf("report error %s: %s", step.Problem.Code, step.Problem.Message)
	case parser.Skip:
		return "skip " + c.tokenText(step.Token)
	case parser.PutBack:
		return "put the comma back, for the list around this tuple"
	default:
		return "take " + c.tokenText(step.Token)
	}
}

func (c *compiled) tokenText(token lexer.Token) string {
	text := plain.Quote(c.source.Slice(token.Span))
	switch {
	case token.Kind == lexer.EOF:
		return "the end of the file"
	case token.Kind >= lexer.Colon:
		return text
	}
	return "the " + token.Kind.String() + " " + text
}

func (c *compiled) parserState(step parser.Step) []game.Panel {
	var rules []game.Item
	for call := step.Call; call != nil; call = call.Caller {
		rules = append(rules, game.Item{
			Kind: call.Rule, Text: "= " + call.Expansion, Tone: game.KeywordTone,
			Span: diag.Span{Start: call.Start, End: max(call.Start, step.Parsed)},
		})
	}
	if step.Move == parser.Leave {
		rules = rules[1:]
	}
	return []game.Panel{
		{Title: "Rules", Items: rules},
		{Title: "Parser", Items: []game.Item{
			{Kind: "next", Text: c.tokenText(step.Token), Tone: game.QuietTone, Span: step.Token.Span},
			{Kind: "code", Text: step.Code, Tone: game.QuietTone},
		}},
	}
}
