package inspect

import (
	"fmt"
	"iter"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

// A game may use other files, and the kit. The inspector shows only its main
// file. So whatever was made from another loses its span, and says in words
// where it is.

// elsewhere returns "parts.gregor:3:5" for a span in another file, and else "".
func (s *Subject) elsewhere(span diag.Span) string {
	if s.Source.Holds(span.Start) {
		return ""
	}
	source := s.Problems.SourceOf(span, nil)
	if source == nil {
		return "another file"
	}
	at := source.Position(span.Start)
	return fmt.Sprintf("%s:%d:%d", source.Name, at.Line, at.Column)
}

func (s *Subject) itemInMainFile(item game.Item) game.Item {
	if place := s.elsewhere(item.Span); place != "" {
		item.Span, item.Fields = diag.Span{}, append(slices.Clip(item.Fields), game.TextField("in", place))
	}
	if !s.Source.Holds(item.Of.Start) {
		item.Of = diag.Span{}
	}
	if len(item.Uses) > 0 {
		// Sorting undoes the order of a checker's passes.
		item.Uses = slices.Compact(slices.SortedFunc(slices.Values(item.Uses), byStart))
		item.Uses = slices.DeleteFunc(item.Uses, func(use diag.Span) bool { return !s.Source.Holds(use.Start) })
	}
	return item
}

func (s *Subject) itemsInMainFile(items iter.Seq[game.Item]) iter.Seq[game.Item] {
	return func(yield func(game.Item) bool) {
		items(func(item game.Item) bool { return yield(s.itemInMainFile(item)) })
	}
}

func (s *Subject) stepsInMainFile(steps iter.Seq[game.Step]) iter.Seq[game.Step] {
	return func(yield func(game.Step) bool) {
		steps(func(step game.Step) bool {
			if place := s.elsewhere(step.Span); place != "" {
				step.Span, step.Text = diag.Span{}, step.Text+" (in "+place+")"
			}
			return yield(step)
		})
	}
}

func (s *Subject) panelsInMainFile(panels []game.Panel) []game.Panel {
	for _, panel := range panels {
		for i, item := range panel.Items {
			panel.Items[i] = s.itemInMainFile(item)
		}
	}
	return panels
}

// shownProblems puts each diagnostic of another file at the start of this one.
func (s *Subject) shownProblems() []diag.Diagnostic {
	shown, _ := s.Problems.Shown()
	for i, d := range shown {
		if place := s.elsewhere(d.Span); place != "" {
			shown[i] = diag.Diagnostic{Code: d.Code, Severity: d.Severity, Message: place + ": " + d.Message, Help: d.Help}
		}
	}
	return shown
}
