package sema

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/code"
	"github.com/gregor-lang/gregor/internal/plain"
	"github.com/gregor-lang/gregor/internal/schema"
	"github.com/gregor-lang/gregor/internal/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A pendingExit waits for every level's doors to be declared.
type pendingExit struct {
	*world.Exit
	level, door *parser.Name // nil if wrong, and reported
}

func (c *checker) resolveExit(exit pendingExit) {
	if exit.level == nil || exit.door == nil {
		return
	}
	if isWin(exit.level.Text) || isWin(exit.door.Text) {
		exit.Win = true
		c.checkWin(exit)
		return
	}
	symbol := c.resolve(exit.level, wanted{typ: schema.Level})
	if symbol == nil {
		return
	}
	exit.Level = symbol.level.number
	if !isNone(exit.door.Text) {
		exit.Door = exit.door.Text
		c.resolve(exit.door, wanted{typ: schema.Door, in: symbol.level})
	}
}

func (c *checker) checkWin(exit pendingExit) {
	other := exit.level
	if isWin(other.Text) {
		other = exit.door
	}
	if isWin(other.Text) || c.isExcused("win") && c.isDeclaredAsWin(exit) {
		return
	}
	d := diag.Diagnostic{
		Code: code.HalfWin, Span: other.Span(),
		Message: "a winning door has `win` as both its exit level and its exit door",
		Label:   "but this is " + plain.Quote(other.Text),
		Help:    "write `win, win`, or else a level and one of its doors",
	}
	if isNone(other.Text) || spelling.Among(other.Text, "win").Word != "" && c.globals[other.Text] == nil {
		d.Help, d.Fix = "write `win, win`", replace(other, "win")
	}
	c.report(d)
}

// isDeclaredAsWin reports whether "win" here names a level or door that was,
// wrongly, called that.
func (c *checker) isDeclaredAsWin(exit pendingExit) bool {
	symbol := c.globals[exit.level.Text]
	return symbol != nil && symbol.level != nil &&
		(isWin(symbol.Name) || symbol.level.names[schema.Door][exit.door.Text] != nil)
}
