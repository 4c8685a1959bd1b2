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
	*legend
	rows    []*parser.Literal
	width   int       // of the longest row; the others are padded
	span    diag.Span // of the rows
	isValid bool      // the rows are all there, and all right
}

// A drawingKind holds what differs between a sprite and a map, mostly for messages.
type drawingKind struct {
	*schema.Type
	code     diag.Code
	noun     string
	blank    string // what "." is
	reserved string // a further character that no legend may have, if any
	example  string // of what a legend gives a character
}

// isBlank takes a no-break space for a space, since nobody can tell them apart.
func isBlank(character string) bool {
	if len(character) == 1 {
		return character == "." || character == " "
	}
	r, size := utf8.DecodeRuneInString(character)
	return size == len(character) && unicode.Is(unicode.Zs, r)
}

// drawing checks a list of rows. The value is nil if there is none.
func (c *checker) drawing(kind drawingKind, legend *legend, rows parser.Value) *drawing {
	dr := &drawing{drawingKind: kind, legend: legend}
	list, ok := rows.(*parser.List)
	if !ok {
		return dr
	}
	dr.span = list.Span()
	for _, item := range list.Items {
		if row := c.quoted(item, "a row of a "+dr.noun, `"..#."`); row != nil {
			dr.rows = append(dr.rows, row)
			dr.width = max(dr.width, legend.count(lexer.Unquote(row.Text)))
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
	return dr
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
	if text := c.text(node); text != "" && text == plain.FirstCharacter(text) {
		d.Help, d.Fix = "write "+plain.Quote(`"`+text+`"`), replace(node, `"`+text+`"`)
	}
	if !isReported(node) {
		c.report(d)
	}
	return nil
}

// A cell is a place in a drawing, counted from 0 at the top left.
type cell struct {
	column, row int
}

// A mark is where a character is, in its drawing and in the source.
type mark struct {
	cell
	span diag.Span
}

// marks yields each character that is not blank, in reading order.
func (dr *drawing) marks() iter.Seq2[mark, string] {
	return func(yield func(mark, string) bool) {
		for y, row := range dr.rows {
			rest, start := lexer.Unquote(row.Text), row.Span().Start+int32(len(`"`))
			for x := 0; rest != ""; x++ {
				character := dr.first(rest)
				end := start + int32(len(character))
				if !isBlank(character) && !yield(mark{cell{x, y}, diag.Span{Start: start, End: end}}, character) {
					return
				}
				rest, start = rest[len(character):], end
			}
		}
	}
}

// unknownCharacter reports a character that means nothing, once in a drawing.
func (c *checker) unknownCharacter(dr *drawing, m mark, character string) {
	if dr.incomplete || dr.rows[m.row].Faulty || dr.reported[character] {
		return
	}
	if dr.reported == nil {
		dr.reported = map[string]bool{}
	}
	dr.reported[character], dr.isValid = true, false
	d := diag.Diagnostic{
		Code: dr.code, Span: m.span,
		Message: plain.Quote(character) + " is not in this " + dr.noun + "'s legend",
		Help:    "add " + plain.Quote(`("`+character+`", `+dr.example+`)`) + " to the legend, or write `.` where it is " + dr.blank,
	}
	switch _, invisible := plain.FirstInvisible(character); {
	case character == "\t":
		d.Message, d.Help = "a tab in a row could stand for any number of characters", "write a `.` for each"
	case invisible >= 0:
		d.Message, d.Help = "this row has an invisible character: "+plain.Quote(character), "remove it"
	case dr.Type == schema.Map:
		c.adviseSymbol(dr, character, &d)
	}
	c.report(d)
}
