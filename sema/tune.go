package sema

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/notation"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

const maxVoices = 8

func (c *checker) defineTune(d declaration) {
	values := c.properties(d)
	c.store(d.typ, values, schema.Target{Tune: d.tune})
	list, ok := values.of("notes").node.(*parser.List)
	if !ok {
		return
	}
	if count := len(list.Items); count == 0 && !list.Broken || count > maxVoices {
		c.report(diag.Diagnostic{
			Code: code.BadTune, Span: list.Span(),
			Message: fmt.Sprintf("a tune has from 1 to %d voices, and this has %d", maxVoices, count),
			Help:    "write one string of notes for each voice, as in " + plain.Quote(d.typ.Property("notes").Example),
		})
		return
	}
	for _, item := range list.Items {
		literal := c.quoted(item, "a voice", `"C4 E4 G4"`)
		if literal == nil {
			return // the rest are likely its other notes
		}
		if !literal.Faulty {
			d.tune.Voices = append(d.tune.Voices, c.voice(literal))
		}
	}
}

func (c *checker) voice(literal *parser.Literal) string {
	text := lexer.Unquote(literal.Text)
	if _, err := notation.Parse(text); err != nil {
		start := literal.Span().Start + int32(len(`"`))
		c.report(diag.Diagnostic{
			Code: code.BadTune, Span: diag.Span{Start: start + int32(err.Start), End: start + int32(err.End)},
			Message: err.Message,
			Help:    "write something like `\"square C4 F#4 - . Bb3\"`, where `-` holds a note and `.` rests",
		})
	}
	return text
}
