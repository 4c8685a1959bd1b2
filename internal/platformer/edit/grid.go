package edit

import (
	"cmp"
	"errors"
	"image"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// maxCells bounds how far painting may grow a drawing.
const maxCells = 1_000_000

var errTooFar = errors.New("that is too far out: a drawing can grow to a million cells")

// A grid is a list of strings, read as characters by column and row from the
// top left. Short rows are padded.
type grid struct {
	literals []parser.Value
	rows     [][]string
	width    int
}

// readGrid takes a list that may be nil.
func (d *Document) readGrid(list *parser.List) grid {
	var g grid
	if list != nil {
		g.literals = list.Items
	}
	for _, literal := range g.literals {
		row := characters(lexer.Unquote(d.text(literal)))
		g.rows, g.width = append(g.rows, row), max(g.width, len(row))
	}
	return g
}

func (g grid) bounds() image.Rectangle { return image.Rect(0, 0, g.width, len(g.rows)) }

// at returns "" for a blank.
func (g grid) at(p image.Point) string {
	if p.Y < 0 || p.Y >= len(g.rows) || p.X < 0 || p.X >= len(g.rows[p.Y]) {
		return ""
	}
	character := g.rows[p.Y][p.X]
	if first, _ := utf8.DecodeRuneInString(character); character == "." || unicode.Is(unicode.Zs, first) {
		return ""
	}
	return plain.Canonical(character)
}

// blank returns the character that the author leaves empty cells with.
func (g grid) blank() string {
	has := func(r string) bool {
		return slices.ContainsFunc(g.rows, func(row []string) bool { return slices.Contains(row, r) })
	}
	if !has(".") && has(" ") {
		return " "
	}
	return "."
}

// painted returns the rows after some changes, in which "" erases, and the
// rectangle that they cover. A grid whose rows were all as long stays so.
func (g grid) painted(changes map[image.Point]string) (rows [][]string, covers image.Rectangle, err error) {
	covers = g.bounds()
	for p, r := range changes {
		if r != "" {
			covers.Min = image.Pt(min(covers.Min.X, p.X), min(covers.Min.Y, p.Y))
			covers.Max = image.Pt(max(covers.Max.X, p.X+1), max(covers.Max.Y, p.Y+1))
		}
	}
	if covers != g.bounds() && covers.Dx()*covers.Dy() > maxCells {
		return nil, covers, errTooFar
	}
	blank := []string{g.blank()}
	pad := func(row []string, length int) []string {
		return append(row, slices.Repeat(blank, max(length-len(row), 0))...)
	}
	isEven := !slices.ContainsFunc(g.rows, func(row []string) bool { return len(row) != g.width })
	rows = make([][]string, covers.Dy())
	for i := range rows {
		y := covers.Min.Y + i
		isOld := 0 <= y && y < len(g.rows)
		if isOld {
			rows[i] = append(pad(nil, -covers.Min.X), g.rows[y]...)
		}
		if isEven || !isOld {
			rows[i] = pad(rows[i], covers.Dx())
		}
	}
	for p, r := range changes {
		if r != g.at(p) {
			p = p.Sub(covers.Min)
			rows[p.Y] = pad(rows[p.Y], p.X+1)
			rows[p.Y][p.X] = cmp.Or(r, blank[0])
		}
	}
	return rows, covers, nil
}

// writeGrid turns a grid's rows into others, of which some are added on top.
func (d *Document) writeGrid(g grid, rows [][]string, onTop int) []diag.Edit {
	var edits []diag.Edit
	if onTop > 0 {
		edits = append(edits, d.prependItems(g.literals[0], quoteRows(rows[:onTop])...))
	}
	for y, literal := range g.literals {
		if row := rows[onTop+y]; !slices.Equal(row, g.rows[y]) {
			edits = append(edits, replace(literal, quoteRow(row)))
		}
	}
	if below := rows[onTop+len(g.rows):]; len(below) > 0 {
		edits = append(edits, d.appendItems(g.literals[len(g.rows)-1], quoteRows(below)...)...)
	}
	return edits
}

func quoteRows(rows [][]string) []string {
	quoted := make([]string, len(rows))
	for i, row := range rows {
		quoted[i] = quoteRow(row)
	}
	return quoted
}

// rowsProperty writes the rows of a new map or sprite, indented once.
func rowsProperty(rows [][]string) string {
	const inside = "\n" + indentation + indentation
	return "rows: [" + inside + strings.Join(quoteRows(rows), ","+inside) + "\n" + indentation + "]"
}

// freeCharacter returns the first of some characters that is not taken, or else
// any other that a row may hold.
func freeCharacter(preferred string, isTaken func(string) bool) string {
	const others = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	for _, r := range preferred + others {
		if r < unicode.MaxASCII && !isTaken(string(r)) {
			return string(r)
		}
	}
	r := 'À'
	for !unicode.IsLetter(r) || isTaken(string(r)) {
		r++
	}
	return string(r)
}

// addToLegend appends entries to a legend, or begins one before the rows.
func (d *Document) addToLegend(node *parser.Declaration, entries []string) []diag.Edit {
	if len(entries) == 0 {
		return nil
	}
	if legend := valueOf[*parser.List](node, "legend"); legend != nil {
		return d.extendList(legend, entries...)
	}
	text := "[" + strings.Join(entries, ", ") + "]"
	if property(node, "legend") != nil { // it is none
		return []diag.Edit{d.setProperty(node, "legend", text)}
	}
	return []diag.Edit{d.addMemberBefore(node.Members[0], "legend: "+text)}
}

// legend yields each character of a legend, with its entry.
func (d *Document) legend(node *parser.Declaration) iter.Seq2[string, *parser.Tuple] {
	return func(yield func(string, *parser.Tuple) bool) {
		list := valueOf[*parser.List](node, "legend")
		if list == nil {
			return
		}
		for _, item := range list.Items {
			if entry, ok := item.(*parser.Tuple); ok && len(entry.Items) > 1 {
				if !yield(plain.Canonical(lexer.Unquote(d.text(entry.Items[0]))), entry) {
					return
				}
			}
		}
	}
}

// sortedCells returns a map's cells in reading order, so that no result depends
// on the order of a Go map.
func sortedCells[V any](cells map[image.Point]V) []image.Point {
	return slices.SortedFunc(maps.Keys(cells), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}

// characters splits a row into what a person sees as one character each.
func characters(text string) []string {
	row := make([]string, 0, len(text))
	for text != "" {
		first := plain.FirstCharacter(text)
		row, text = append(row, first), text[len(first):]
	}
	return row
}

func quoteRow(row []string) string { return quote(strings.Join(row, "")) }
