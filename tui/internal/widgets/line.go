package widgets

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A Line is a short text that is being typed in a dialog.
type Line struct {
	before, after string // the cursor
}

// NewLine returns a line with the cursor at its end.
func NewLine(text string) *Line { return &Line{before: text} }

// Text returns what has been typed.
func (l *Line) Text() string { return l.before + l.after }

// String shows the cursor too.
func (l *Line) String() string { return l.before + "_" + l.after }

// Key types, deletes or moves. Ctrl+U empties the line.
func (l *Line) Key(event terminal.KeyEvent) {
	const longest = 1000 // bytes
	_, last := utf8.DecodeLastRuneInString(l.before)
	_, next := utf8.DecodeRuneInString(l.after)
	last = len(l.before) - last
	switch {
	case event.Key == terminal.KeyLeft:
		l.before, l.after = l.before[:last], l.before[last:]+l.after
	case event.Key == terminal.KeyRight:
		l.before, l.after = l.before+l.after[:next], l.after[next:]
	case event.Key == terminal.KeyHome:
		l.before, l.after = "", l.Text()
	case event.Key == terminal.KeyEnd:
		l.before, l.after = l.Text(), ""
	case event.Key == terminal.KeyBackspace:
		l.before = l.before[:last]
	case event.Key == terminal.KeyDelete:
		l.after = l.after[next:]
	case event.IsCtrl('u'):
		*l = Line{}
	case !strings.ContainsFunc(event.Text, unicode.IsControl) && len(l.Text())+len(event.Text) <= longest:
		l.before += event.Text
	}
}
