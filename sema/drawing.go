package sema

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// A drawing is what a sprite and a map have in common: rows of characters, and
// a legend that says what each means.
type drawing struct {
	drawingKind
	rows    []*parser.Literal
	width   int       // of the longest row; the others are padded
	span    diag.Span // of the rows
	entries []legendEntry

	known      map[rune]diag.Span // the characters of the legend
	incomplete bool               // an entry was wrong, so a character may seem to have none
	isValid    bool               // the rows are all there, and all right
}

// A drawingKind holds what differs between a sprite and a map, mostly for messages.
type drawingKind struct {
	*schema.Type
	code     diag.Code
	noun     string
	blank    string // what "." is
	reserved rune   // a further character that no legend may have, or -1
	example  string // of what a legend gives a character
}

type legendEntry struct {
	character rune
	tuple     *parser.Tuple
}

// isBlank takes a no-break space for a space, since nobody can tell them apart.
func isBlank(r rune) bool { return r == '.' || unicode.Is(unicode.Zs, r) }

// drawing checks the legend and rows of a declaration. The shape of an entry
// may depend on the entry.
func (c *checker) drawing(d declaration, m drawingKind, hasShape func(*parser.Tuple) bool) *drawing {
	s := c.properties(d)
	dr := &drawing{drawingKind: m, known: map[rune]diag.Span{}, incomplete: true}
	if list, ok := s["legend"].node.(*parser.List); ok {
		for _, item := range list.Items {
			if tuple, ok := item.(*parser.Tuple); !ok {
				c.wrongValue(m.Property("legend").Field, item, "")
				break
			} else if hasShape(tuple) {
				c.legendEntry(dr, tuple)
			}
		}
		dr.incomplete = list.Broken || len(dr.entries) < len(list.Items)
	}
	if list, ok := s["rows"].node.(*parser.List); ok {
		c.drawnRows(dr, list)
	}
	return dr
}

func (c *checker) drawnRows(dr *drawing, list *parser.List) {
	dr.span = list.Span()
	for _, item := range list.Items {
		if row := c.quoted(item, "a row of a "+dr.noun, `"..#."`); row != nil {
			dr.rows = append(dr.rows, row)
			dr.width = max(dr.width, utf8.RuneCountInString(lexer.Unquote(row.Text)))
		}
	}
	dr.isValid = len(dr.rows) == len(list.Items) && !list.Broken
	if dr.width == 0 && dr.isValid {
		dr.isValid = false
		c.report(diag.Diagnostic{
			Code: dr.code, Span: dr.span,
			Message: "this " + dr.noun + " has nothing in its rows",
			Help:    "draw some, as in " + plain.Quote(dr.Property("rows").Example),
		})
	}
}

// quoted returns a value that is a string, and reports any other.
func (c *checker) quoted(node parser.Value, what, example string) *parser.Literal {
	literal, ok := node.(*parser.Literal)
	if ok && literal.Kind == lexer.String {
		return literal
	}
	d := diag.Diagnostic{
		Code: code.WrongValue, Span: node.Span(),
		Message: what + " goes in double quotes",
		Help:    "write something like " + plain.Quote(example),
	}
	if text := c.text(node); utf8.RuneCountInString(text) == 1 {
		d.Help, d.Fix = "write "+plain.Quote(`"`+text+`"`), replace(node, `"`+text+`"`)
	}
	if !isReported(node) {
		c.report(d)
	}
	return nil
}

func (c *checker) legendEntry(dr *drawing, tuple *parser.Tuple) {
	literal := c.quoted(tuple.Items[0], "a legend's character", schema.LegendTuple[0].Example)
	if literal == nil {
		return
	}
	text := lexer.Unquote(literal.Text)
	character, size := utf8.DecodeRuneInString(text)
	problem := diag.Diagnostic{Code: dr.code, Span: literal.Span(), Help: "choose another character"}
	switch first, isRepeat := dr.known[character]; {
	case size == 0 || size < len(text):
		problem.Message, problem.Help = "a legend takes one character at a time, not "+plain.Quote(literal.Text), ""
	case isBlank(character):
		problem.Message = "`.` and space are always " + dr.blank
	case character == dr.reserved:
		problem.Message = plain.Quote(text) + " is always the player"
	case isRepeat:
		problem.Message = plain.Quote(text) + " is in the legend twice"
		problem.Related = []diag.Label{{Span: first, Text: "first given here"}}
	default:
		dr.known[character] = literal.Span()
		dr.entries = append(dr.entries, legendEntry{character, tuple})
		return
	}
	if !literal.Faulty {
		c.report(problem)
	}
}

// A mark is a character of a drawing, counted from 0 at the top left.
type mark struct {
	character   rune
	column, row int
	span        diag.Span
}

// marks yields what is drawn, in reading order. It reports each character that
// is not in the legend, once.
func (c *checker) marks(dr *drawing) iter.Seq[mark] {
	return func(yield func(mark) bool) {
		for y, row := range dr.rows {
			text, x := lexer.Unquote(row.Text), -1
			for offset, character := range text {
				x++
				if isBlank(character) {
					continue
				}
				_, size := utf8.DecodeRuneInString(text[offset:])
				start := row.Span().Start + int32(len(`"`)+offset)
				m := mark{character, x, y, diag.Span{Start: start, End: start + int32(size)}}
				if _, known := dr.known[character]; !known && character != dr.reserved && !dr.incomplete && !row.Faulty {
					c.notInLegend(dr, m)
				}
				if !yield(m) {
					return
				}
			}
		}
	}
}

func (c *checker) notInLegend(dr *drawing, m mark) {
	dr.known[m.character], dr.isValid = m.span, false
	text := string(m.character)
	d := diag.Diagnostic{
		Code: dr.code, Span: m.span,
		Message: plain.Quote(text) + " is not in this " + dr.noun + "'s legend",
		Help:    "add " + plain.Quote(`("`+text+`", `+dr.example+`)`) + " to the legend, or write `.` where it is " + dr.blank,
	}
	if m.character == '\t' {
		d.Message, d.Help = "a tab in a row could stand for any number of characters", "write a `.` for each"
	}
	c.report(d)
}
