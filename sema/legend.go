package sema

import (
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// A legend lists the characters of a drawing. A character is what a person
// sees as one, which may be several code points: "⛰️" is two.
type legend struct {
	entries   []*parser.Tuple
	exact     map[string]int       // indexes of entries, by character as it is written
	ascii     [utf8.RuneSelf]int32 // the same, plus one, since a sprite asks for each pixel
	canonical map[string]int       // the same by plain.Canonical, where that differs

	isGiven    bool
	incomplete bool            // an entry was wrong, so a character may seem to have none
	reported   map[string]bool // characters that were found to have none
}

// legend checks the entries of a legend. The value is nil if there is none, or
// if it is wrong. The shape of an entry may depend on the entry.
func (c *checker) legend(kind drawingKind, value parser.Value, hasShape func(*parser.Tuple) bool) *legend {
	l := &legend{exact: map[string]int{}, incomplete: true}
	list, ok := value.(*parser.List)
	if !ok {
		return l
	}
	for _, item := range list.Items {
		tuple, ok := item.(*parser.Tuple)
		if !ok {
			c.wrongValue(kind.Property("legend").Field, item, "")
			break
		}
		if hasShape(tuple) {
			c.legendEntry(kind, l, tuple)
		}
	}
	l.isGiven, l.incomplete = true, list.Broken || len(l.entries) < len(list.Items)
	return l
}

func (c *checker) legendEntry(kind drawingKind, l *legend, tuple *parser.Tuple) {
	literal := c.quoted(tuple.Items[0], "a legend's character", schema.LegendTuple[0].Example)
	if literal == nil {
		return
	}
	character := lexer.Unquote(literal.Text)
	problem := diag.Diagnostic{Code: kind.code, Span: literal.Span(), Help: "choose another character"}
	switch first, isRepeat := l.exact[character]; {
	case !isOneCharacter(character):
		problem.Message, problem.Help = "a legend takes one character at a time, not "+plain.Quote(literal.Text), ""
	case isBlank(character):
		problem.Message = "`.` and space are always " + kind.blank
	case character == kind.reserved:
		problem.Message = plain.Quote(character) + " is always the player"
	case isRepeat:
		problem.Message = plain.Quote(character) + " is in the legend twice"
		problem.Related = []diag.Label{{Span: l.entries[first].Items[0].Span(), Text: "first given here"}}
	default:
		l.add(character, tuple)
		return
	}
	if !literal.Faulty {
		c.report(problem)
	}
}

func isOneCharacter(text string) bool { return text != "" && text == plain.FirstCharacter(text) }

func isASCII(character string) bool { return len(character) == 1 && character[0] < utf8.RuneSelf }

func (l *legend) add(character string, entry *parser.Tuple) {
	l.exact[character] = len(l.entries)
	if isASCII(character) {
		l.ascii[character[0]] = int32(len(l.entries)) + 1
	}
	if canonical := plain.Canonical(character); canonical != character {
		if l.canonical == nil {
			l.canonical = map[string]int{}
		}
		l.canonical[canonical] = len(l.entries)
	}
	l.entries = append(l.entries, entry)
}

// find returns the index of a character's entry, however either is encoded.
func (l *legend) find(character string) (entry int, ok bool) {
	if isASCII(character) && l.ascii[character[0]] > 0 {
		return int(l.ascii[character[0]]) - 1, true
	}
	if entry, ok := l.exact[character]; ok {
		return entry, true
	}
	canonical := plain.Canonical(character)
	if entry, ok := l.exact[canonical]; ok {
		return entry, true
	}
	entry, ok = l.canonical[canonical]
	return entry, ok
}

// first returns the first character of some of a row. Code points that would
// join, as the two letters of a flag do, stay apart if the legend has the later
// one by itself, or if that is ASCII.
func (l *legend) first(row string) string {
	if len(row) == 1 || row[0] < utf8.RuneSelf && row[1] < utf8.RuneSelf {
		return row[:1]
	}
	return l.firstOfAny(row)
}

func (l *legend) firstOfAny(row string) string {
	_, size := utf8.DecodeRuneInString(row)
	_, nextSize := utf8.DecodeRuneInString(row[size:])
	_, hasNext := l.exact[row[size:size+nextSize]]
	if hasNext && !l.hasLonger(row, size) || nextSize == 1 {
		return row[:size]
	}
	return plain.FirstCharacter(row)
}

// hasLonger reports whether a row starts with a character of the legend that is
// longer than a size.
func (l *legend) hasLonger(row string, size int) bool {
	const longest = 64 // bytes, so that a row of nothing but accents is read in linear time
	character := plain.FirstCharacter(row[:min(len(row), longest)])
	_, has := l.exact[character]
	return has && len(character) > size
}

// count returns the number of characters in a row.
func (l *legend) count(row string) (n int) {
	for ; row != ""; n++ {
		row = row[len(l.first(row)):]
	}
	return n
}
