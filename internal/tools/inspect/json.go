package inspect

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

// The JSON fields of an itemRecord and a stepRecord are promised to programs.
// Either has no line and column if it was not made from any text.

type itemRecord struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
	*diag.Range
	Address *int                       `json:"address,omitempty"`
	Fields  map[string]json.RawMessage `json:"fields,omitempty"`
	Uses    []diag.Range               `json:"uses,omitempty"`
}

type stepRecord struct {
	Text string `json:"text"`
	*diag.Range
	Depth     int  `json:"depth"`
	IsTrouble bool `json:"trouble"`
}

func (s *Subject) rangeOf(span diag.Span) *diag.Range {
	if span == (diag.Span{}) {
		return nil
	}
	return new(s.columns.rangeOf(span))
}

func (s *Subject) recordOf(item game.Item) itemRecord {
	record := itemRecord{Kind: item.Kind, Text: item.Text, Address: item.Address, Range: s.rangeOf(item.Span)}
	if len(item.Fields) > 0 {
		record.Fields = map[string]json.RawMessage{}
	}
	for _, field := range item.Fields {
		record.Fields[field.Name] = json.RawMessage(field.Value)
		if !field.IsLiteral {
			record.Fields[field.Name], _ = json.Marshal(field.Value) // a string cannot fail
		}
	}
	for _, use := range item.Uses {
		record.Uses = append(record.Uses, s.columns.rangeOf(use))
	}
	return record
}

// WriteStageJSON prints an array of items, each with its "children" inside it.
// It holds only one at a time, since a stage can have millions.
func (s *Subject) WriteStageJSON(w io.Writer, stage game.Stage) error {
	out := newArray(w)
	if stage.Items == nil {
		return out.close()
	}
	for item := range stage.Items {
		if err := out.add(int(item.Depth), s.recordOf(item)); err != nil {
			return err
		}
	}
	return out.close()
}

// WriteWalkJSON prints an array of steps.
func (s *Subject) WriteWalkJSON(w io.Writer, walk game.Walk) error {
	out := newArray(w)
	for step := range walk.Steps {
		if err := out.add(0, stepRecord{step.Text, s.rangeOf(step.Span), step.Depth, step.IsTrouble}); err != nil {
			return err
		}
	}
	return out.close()
}

// An array writes an outline as nested objects, one to a line. It leaves each
// open until it knows whether the next is a child.
type array struct {
	*bufio.Writer
	depth int // of the last object; -1 before the first
}

func newArray(w io.Writer) *array { return &array{bufio.NewWriter(w), -1} }

func (a *array) add(depth int, record any) error {
	object, err := json.Marshal(record)
	if err != nil {
		return err
	}
	before := "[\n"
	if a.depth >= depth {
		before = "}" + strings.Repeat("]}", a.depth-depth) + ",\n"
	} else if a.depth >= 0 {
		before = `,"children":[` + "\n"
	}
	a.depth = depth
	_, err = fmt.Fprintf(a, "%s%s", before, bytes.TrimSuffix(object, []byte("}")))
	return err
}

func (a *array) close() error {
	if a.depth < 0 {
		fmt.Fprintln(a, "[]")
	} else {
		fmt.Fprintln(a, "}"+strings.Repeat("]}", a.depth)+"\n]")
	}
	return a.Flush()
}
