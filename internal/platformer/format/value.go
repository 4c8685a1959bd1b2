package format

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// reservedWords are the language's own wherever they stand for a value.
var reservedWords = []string{"none", "win"}

// widestCell bounds the padding in a matrix, so that one absurd number does
// not widen all the others.
const widestCell = 4

// wordsOf returns the words of the language that may be in a value. Any other
// name there is the author's, whose letter case matters.
func wordsOf(value schema.Value) []string {
	switch value {
	case schema.Mummies:
		value = schema.MummyKind
	case schema.WayOut:
		value = schema.Side
	default:
	}
	return slices.Concat(value.Words(), reservedWords)
}

func (f *formatter) value(value parser.Value, words []string) {
	item := func(item parser.Value) { f.value(item, words) }
	switch value := value.(type) {
	case *parser.Name:
		f.token(words...)
	case *parser.Literal:
		f.verbatim(value.Span())
	case *parser.Formula:
		f.expression(value.Expression)
	case *parser.Tuple:
		bracketed(f, inParentheses, value.Items, item)
	case *parser.List:
		if width, isMatrix := cellWidth(value); isMatrix {
			item = func(row parser.Value) { f.matrixRow(row.(*parser.List), width) }
			bracketed(f, inList.stackedIf(true), value.Items, item)
		} else {
			isDrawing := holdsOnly(lexer.String, value)
			bracketed(f, inList.stackedIf(isDrawing), value.Items, item)
		}
	}
}

func holdsOnly(kind lexer.Kind, list *parser.List) bool {
	return !slices.ContainsFunc(list.Items, func(item parser.Value) bool {
		literal, isLiteral := item.(*parser.Literal)
		return !isLiteral || literal.Kind != kind
	})
}

// cellWidth measures a list of lists of numbers. All its cells get one width,
// so that a square maze looks regular.
func cellWidth(list *parser.List) (width int, isMatrix bool) {
	for _, item := range list.Items {
		row, isList := item.(*parser.List)
		if !isList || !holdsOnly(lexer.Number, row) {
			return 0, false
		}
		for _, cell := range row.Items {
			width = max(width, length(cell))
		}
	}
	return min(width, widestCell), true
}

// A row stays on one line however long it is, with its numbers to the right.
func (f *formatter) matrixRow(row *parser.List, width int) {
	f.token()
	f.depth++
	for i, cell := range row.Items {
		padding := max(width-length(cell), 0)
		if i > 0 {
			f.comma()
			padding++
		}
		f.space(padding)
		f.token()
	}
	f.comments()
	f.depth--
	f.token()
}

func length(number parser.Value) int { return int(number.Span().End - number.Span().Start) }
