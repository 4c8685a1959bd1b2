// Package format writes a .gregor file in the language's one layout.
//
// The syntax tree knows the structure of a file, and the tokens know where its
// comments and blank lines are. So the formatter walks the tree (declaration.go,
// check.go, value.go, script.go, expression.go) and copies the tokens as it passes them (token.go). It
// does not choose where lines end. It says where they may, and the printer
// breaks those groups that do not fit (printer.go, page.go). Last, the braces
// of neighbouring one-line declarations are lined up (align.go).
//
// Of the author's own layout, only comments and blank lines have any effect.
package format

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/parser"
)

// Source returns the formatted text of a source, with the source's own line
// endings. If there are syntax errors, it adds them to problems and reports
// false. What the file means is not looked at.
func Source(source *diag.Source, problems *diag.List) (text string, ok bool) {
	earlier := problems.Count(diag.Error)
	tree := parser.Parse(source, problems)
	if problems.Count(diag.Error) > earlier {
		return "", false
	}
	f := formatter{source: source, tree: tree, tokens: scan(source)}
	f.page.lineEnding = strings.TrimRight(source.NewLineLike(0), " \t")
	f.file(tree)
	return f.finish(), true
}

type formatter struct {
	printer
	source *diag.Source
	tree   *parser.File
	names  map[string]nameKind // see kindOfName
	tokens []token             // those not yet written
	last   token               // the last one that was
}

// A shape says how the items between two brackets are laid out.
type shape struct {
	padding  string // inside each bracket, on one line
	gap      string // between items, on one line
	commas   bool
	stacked  bool // an item to a line, even if they all fit on one
	filled   bool // if they need several lines, each takes as many as fit
	aligned  bool // on one line, the opener goes under that of the line above
	noBlanks bool // the items are parts of one thing, so blank lines are dropped
}

var (
	inBraces      = shape{padding: " ", gap: "  "}
	inList        = shape{gap: " ", commas: true}
	inPalette     = shape{gap: " ", commas: true, filled: true}
	inParentheses = shape{gap: " ", commas: true, noBlanks: true}
)

func (s shape) stackedIf(stacked bool) shape {
	s.stacked = stacked
	return s
}

// bracketed writes brackets and their items as a group of their own: all on
// one line, or else each item on its own.
func bracketed[Item any](f *formatter, s shape, items []Item, write func(Item)) {
	f.comments() // those before the bracket are no reason to break the group
	f.begin()
	if s.aligned {
		f.tabStop()
	}
	brackets(f, s, items, write)
	f.end()
}

// brackets is bracketed, as a part of the group that is already open.
func brackets[Item any](f *formatter, s shape, items []Item, write func(Item)) {
	f.token()
	if isCloser(f.tokens[0].Kind) {
		f.token()
		return
	}
	f.depth++
	f.mayBreak(s.padding)
	if s.stacked {
		f.mustBreak()
	}
	for i, item := range items {
		switch {
		case i == 0:
			write(item)
		case s.filled: // each break is a group's only one, so it is decided alone
			f.begin()
			f.separate(s)
			write(item)
			f.end()
		default:
			f.separate(s)
			write(item)
		}
	}
	f.comments()
	f.depth--
	f.mayBreak(s.padding)
	f.token()
}

func (f *formatter) separate(s shape) {
	if s.commas {
		f.comma()
	}
	f.mayBreak(s.gap)
	if !s.noBlanks {
		f.keepBlankLines()
	}
}
