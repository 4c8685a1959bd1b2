package inspect

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// WriteStage prints an outline with one item to a line, after its place.
func (s *Subject) WriteStage(w io.Writer, stage game.Stage) error {
	out := bufio.NewWriter(w)
	for item := range stage.Items {
		if err := s.writeLine(out, item.Span, int(item.Depth), s.Describe(item)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteWalk prints one step to a line, indented by the depth of its calls.
func (s *Subject) WriteWalk(w io.Writer, walk game.Walk) error {
	out := bufio.NewWriter(w)
	for step := range walk.Steps {
		if err := s.writeLine(out, step.Span, step.Depth, plain.Line(step.Text)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (s *Subject) writeLine(w io.Writer, span diag.Span, depth int, text string) error {
	const deepest = 40 // keeps the output in proportion to the source
	_, err := fmt.Fprintf(w, "%-7s %*s%s\n", s.Place(span), 2*min(depth, deepest), "", text)
	return err
}

// Place returns where a span starts as "line:column", or "-" for no span.
func (s *Subject) Place(span diag.Span) string {
	if span == (diag.Span{}) {
		return "-"
	}
	at := s.Position(span.Start)
	return fmt.Sprint(at.Line, ":", at.Column)
}

// Describe returns all that an item says, as one line that is safe to print.
func (s *Subject) Describe(item game.Item) string {
	line := strings.TrimSpace(item.Kind + " " + item.Text)
	if item.Address != nil {
		line = fmt.Sprintf("%3d %s", *item.Address, line)
	}
	if facts := s.Facts(item, len(item.Uses)); facts != "" {
		line += "  " + facts
	}
	return plain.Line(line)
}

// Facts returns an item's fields, and the places of at most so many uses.
func (s *Subject) Facts(item game.Item, uses int) string {
	var facts []string
	for _, field := range item.Fields {
		facts = append(facts, field.Name+"="+field.Value)
	}
	if len(item.Uses) > 0 {
		facts = append(facts, "used at")
	}
	for _, use := range item.Uses[:min(uses, len(item.Uses))] {
		facts = append(facts, s.Place(use))
	}
	if len(item.Uses) > uses {
		facts = append(facts, "...")
	}
	return strings.Join(facts, " ")
}
