package document

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// explainYAML names the cause of a syntax error. The library says only where
// it could not go on, so the cause is read from the lines there. The text is
// what it was given, which has the source's offsets.
func explainYAML(source *diag.Source, text string, err error) diag.Diagnostic {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return diag.Diagnostic{Code: code.NotYAML, Message: "this is not YAML: " + plain.Line(err.Error())}
	}
	where := newOffsetTable(text)
	s := syntaxError{Source: source, message: failure.Message}
	s.context = where.offset(failure.ContextMark.Line, failure.ContextMark.Column)
	s.at = where.offset(failure.Mark.Line, failure.Mark.Column)
	s.line = source.Line(int32(s.at))
	s.above = s.lineAbove()

	for _, lines := range []diag.Span{s.above, source.Line(int32(s.context)), s.line, {End: s.line.End}} {
		if cause := invisibleCause(text, lines, failure); cause != nil {
			return *cause
		}
	}
	for _, diagnose := range []func() *diag.Diagnostic{s.tab, s.unclosedQuote, s.missingColon, s.indentation, s.unquoted} {
		if cause := diagnose(); cause != nil {
			return *cause
		}
	}
	d := diag.Diagnostic{
		Code: code.NotYAML, Span: characterAt(source.Text, s.at),
		Message: "this is not YAML: " + plain.Line(failure.Message),
	}
	switch {
	case s.says("exceeded max depth"):
		return tooDeep(d.Span)
	case failure.ContextMsg != "" && s.context < s.at:
		d.Related = []diag.Label{{Span: characterAt(source.Text, s.context), Text: failure.ContextMsg + " from here"}}
	}
	return d
}

// A syntaxError is the library's message, with the lines where it stopped.
type syntaxError struct {
	*diag.Source
	message     string
	at, context int       // where it stopped, and where what it was reading began
	line, above diag.Span // the line of at, and the last before it with anything in it
}

func (s syntaxError) says(words string) bool { return strings.Contains(s.message, words) }

func (s syntaxError) lineAbove() diag.Span {
	for line := s.line; line.Start > 0; {
		line = s.Line(line.Start - 1)
		if text := strings.TrimSpace(s.Slice(line)); text != "" && text[0] != '#' {
			return line
		}
	}
	return diag.Span{}
}

// content returns a line without the space round it.
func (s syntaxError) content(line diag.Span) diag.Span {
	text := s.Slice(line)
	start := int(line.End) - len(strings.TrimLeft(text, " \t"))
	return span(start, start+len(strings.Trim(text, " \t")))
}

func (s syntaxError) tab() *diag.Diagnostic {
	margin := s.Text[s.line.Start : int(s.line.End)-len(strings.TrimLeft(s.Slice(s.line), " \t-"))]
	tab := strings.IndexByte(margin, '\t')
	if tab < 0 {
		return nil
	}
	return &diag.Diagnostic{
		Code: code.TabIndent, Span: characterAt(s.Text, int(s.line.Start)+tab),
		Message: "this line is indented with a tab, which YAML does not allow",
		Help:    "indent with spaces, here and in any line like it",
	}
}

func (s syntaxError) unclosedQuote() *diag.Diagnostic {
	opening := s.context
	if !s.says("unexpected end of stream") && !s.says("unexpected document indicator") {
		// The text ran on to the next quote, and what follows that made no sense.
		above := strings.ReplaceAll(s.Slice(s.above), `\"`, "  ")
		if strings.Count(above, `"`) != 1 || !strings.Contains(above, `: "`) || !strings.HasSuffix(s.Text[:s.at], `"`) {
			return nil
		}
		opening = int(s.above.Start) + strings.IndexByte(above, '"')
	}
	return &diag.Diagnostic{
		Code: code.NotYAML, Span: characterAt(s.Text, opening),
		Message: "this quote is never closed", Help: "end the text with a straight quote like this one",
	}
}

func (s syntaxError) missingColon() *diag.Diagnostic {
	line := s.Line(int32(s.context))
	switch above := strings.TrimSpace(s.Slice(s.above)); {
	case s.says("could not find expected ':'"):
	case s.says("mapping values") && above != "" && !strings.Contains(above+" ", ": "):
		line = s.above
	default:
		return nil
	}
	return &diag.Diagnostic{
		Code: code.NotYAML, Span: s.content(line),
		Message: "this line is not `key: value`",
		Help:    "put a colon and a space after the key, or indent a text's later lines further than its key",
	}
}

func (s syntaxError) indentation() *diag.Diagnostic {
	before := strings.TrimLeft(s.Text[min(int(s.line.Start), s.at):s.at], " -")
	isAtKey := before == "" && (s.says("did not find expected key") || s.says("'-' indicator") ||
		s.says("not allowed in this context") || s.says("<document start>"))
	isAfterKey := s.says("mapping values") && !strings.Contains(before, ": ")
	if !isAtKey && !isAfterKey || s.above == (diag.Span{}) {
		return nil
	}
	return &diag.Diagnostic{
		Code: code.BadIndent, Span: s.content(s.line),
		Message: "the indentation of this line does not fit the lines above it",
		Label:   fmt.Sprintf("indented by %d", indentation(s.Slice(s.line))),
		Related: []diag.Label{{Span: s.content(s.above), Text: fmt.Sprintf("indented by %d", indentation(s.Slice(s.above)))}},
		Help:    "start the keys of one map in one column, and likewise the dashes of one list",
	}
}

func (s syntaxError) unquoted() *diag.Diagnostic {
	d := diag.Diagnostic{Code: code.NotYAML, Span: characterAt(s.Text, s.at)}
	switch {
	case s.says("mapping values"):
		d.Message, d.Help = "a text that holds `: ` needs quotes", "put straight quotes round the whole text"
	case s.says("did not find expected key") && strings.ContainsAny(s.Text[min(int(s.line.Start), s.at):s.at], `"'`):
		d.Message, d.Help = "there is more here after a closing quote", "inside double quotes write `\\\"`, and inside single ones `''`"
	default:
		return nil
	}
	return &d
}
