package document

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// colonAndOddSpace matches a colon and any space but the ordinary one.
var colonAndOddSpace = regexp.MustCompile(`:[^\PZ ]`)

// invisibleCause blames a syntax error on an invisible character of some lines.
// Such a character is fine inside a text, so it is blamed only if the library
// gets further once the lines are as they look.
func invisibleCause(text string, lines diag.Span, failure *yaml.LoadError) *diag.Diagnostic {
	written := text[lines.Start:lines.End]
	_, at := plain.FirstInvisible(written)
	if at < 0 {
		return nil
	}
	_, _, err := parseYAML(text[:lines.Start] + strings.Map(asSeen, written) + text[lines.End:])
	if next, ok := errors.AsType[*yaml.LoadError](err); ok && next.Mark.Line <= failure.Mark.Line {
		return nil
	}
	if colon := colonAndOddSpace.FindStringIndex(written); colon != nil {
		at = colon[0] + len(":") // a likelier cause than one in a text before it
	}
	return new(invisibleAt(text, int(lines.Start)+at, code.NotYAML))
}

// asSeen is for [strings.Map]: it gives the space that a character looks like,
// or drops one that has no width.
func asSeen(r rune) rune {
	switch {
	case !plain.IsInvisible(r):
		return r
	case unicode.IsSpace(r):
		return ' '
	}
	return -1
}

func invisibleAt(text string, offset int, c diag.Code) diag.Diagnostic {
	where := characterAt(text, offset)
	r, _ := plain.FirstInvisible(text[where.Start:where.End])
	d := diag.Diagnostic{
		Code: c, Span: where,
		Message: "there is an invisible character here: " + plain.CharacterName(r),
		Help:    "delete it, and any like it",
	}
	if unicode.IsSpace(r) {
		d.Help = "type an ordinary space in its place, and in place of any like it"
	}
	return d
}
