// Package document reads YAML or JSON into one kind of tree, in which every
// scalar is text and every node knows its place. It knows nothing of games.
package document

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// maxDepth bounds the nesting of lists and maps.
const maxDepth = 200

// A Node is one value. An alias is the very node that it names.
type Node struct {
	Shape   Shape
	Span    diag.Span // of a list or map, only where it begins
	Text    string
	Items   []*Node
	Entries []Entry // in the order of the file, repeats included
}

// An Entry is a key of a map and its value.
type Entry struct {
	Key, Value *Node
}

// A Shape is what sort of value a node is.
type Shape uint8

// The shapes.
const (
	Empty Shape = iota
	Text
	List
	Map
)

func (s Shape) String() string {
	return [...]string{"nothing", "text", "a list", "a map of keys and values"}[s]
}

// Read returns the tree of a source, and adds its mistakes to problems. The
// tree is nil if they leave nothing to check.
func Read(source *diag.Source, problems *diag.List) *Node {
	if mistake, found := badCharacter(source.Text); found {
		problems.Add(mistake)
		return nil
	}
	if mistake, found := pastLimit(source.Text); found {
		problems.Add(mistake)
		return nil
	}
	if IsJSON(source.Text) {
		return readJSON(source, problems)
	}
	return readYAML(source, problems)
}

// IsJSON tells the two forms apart.
func IsJSON(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

func badCharacter(text string) (mistake diag.Diagnostic, found bool) {
	for at, r := range text {
		if ' ' <= r && r <= '~' {
			continue
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		mistake = diag.Diagnostic{Code: code.NotYAML, Span: span(at, at+size)}
		switch {
		case r == 0:
			mistake.Message = "this is not a text file"
		case r == utf8.RuneError && size == 1:
			mistake.Message, mistake.Help = "this byte is not UTF-8", "save the file as UTF-8"
		case unicode.IsControl(r) && !strings.ContainsRune("\t\r\n\u0085", r), r == 0xfffe, r == 0xffff:
			mistake.Message, mistake.Help = fmt.Sprintf("the control character %U is not allowed", r), "delete it"
		default:
			continue
		}
		return mistake, true
	}
	return mistake, false
}

func tooDeep(where diag.Span) diag.Diagnostic {
	return diag.Diagnostic{
		Code: code.TooIntricate, Span: where,
		Message: fmt.Sprintf("this is nested deeper than the limit of %d", maxDepth),
	}
}

func span(start, end int) diag.Span { return diag.Span{Start: int32(start), End: int32(end)} }

// characterAt returns the span of one character, or none at the end of a line.
func characterAt(text string, offset int) diag.Span {
	r, size := utf8.DecodeRuneInString(text[offset:])
	if r == '\n' || r == '\r' {
		size = 0
	}
	return span(offset, offset+size)
}

// withoutCurlyQuotes drops the quotes that a word processor puts round a text.
func withoutCurlyQuotes(text string) string {
	for _, pair := range [][2]string{{"“", "”"}, {"”", "”"}, {"‘", "’"}} {
		if inside, ok := strings.CutPrefix(text, pair[0]); ok {
			if inside, ok := strings.CutSuffix(inside, pair[1]); ok {
				return inside
			}
		}
	}
	return text
}
