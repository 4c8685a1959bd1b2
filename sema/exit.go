package sema

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A pendingExit waits for every level's doors to be declared.
type pendingExit struct {
	*world.Exit
	level, door *parser.Name // nil if there is nothing to resolve
	isUnplaced  bool         // it is in a legend, but not on the map
}

func (c *checker) pendingExit(level, door parser.Value) pendingExit {
	exit := pendingExit{Exit: new(world.Exit)}
	exit.level, _ = c.reference(schema.ExitTuple[0], level)
	exit.door, _ = c.reference(schema.ExitTuple[1], door)
	return exit
}

// exitTuple reads a (level, door), to be resolved in the linking pass.
func (c *checker) exitTuple(l *level, tuple *parser.Tuple, what string) *world.Exit {
	exit := pendingExit{Exit: new(world.Exit)}
	if c.hasCount(tuple, schema.ExitTuple, what) {
		exit = c.pendingExit(tuple.Items[0], tuple.Items[1])
	}
	l.exits = append(l.exits, exit)
	return exit.Exit
}

// knownExit records an exit that needs no resolving, for the warnings to follow.
func (l *level) knownExit(exit world.Exit) *world.Exit {
	l.exits = append(l.exits, pendingExit{Exit: &exit})
	return &exit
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
	switch {
	case isNone(exit.door.Text):
	case symbol.typ == schema.Maze:
		c.report(diag.Diagnostic{
			Code: code.WrongKind, Span: exit.door.Span(),
			Message: plain.Quote(symbol.Name) + " is a maze, which has no doors",
			Help:    "write `none` for the exit door",
		})
	default:
		exit.Door = exit.door.Text
		c.resolve(exit.door, wanted{typ: schema.Door, in: symbol.level})
	}
}

func (c *checker) checkWin(exit pendingExit) {
	other := exit.level
	if isWin(other.Text) {
		other = exit.door
	}
	if isWin(other.Text) || c.isSuppressed("win") && c.isDeclaredAsWin(exit) {
		return
	}
	d := diag.Diagnostic{
		Code: code.HalfWin, Span: other.Span(),
		Message: "a winning exit has `win` as both its exit level and its exit door",
		Label:   "but this is " + plain.Quote(other.Text),
		Help:    "write `win, win`, or else a level and one of its doors",
	}
	if isNone(other.Text) || spelling.Among(other.Text, "win").IsSure() && c.global(other.Text) == nil {
		d.Help, d.Fix = "write `win, win`", replace(other, "win")
	}
	c.report(d)
}

// isDeclaredAsWin reports whether "win" here names a level or door that was,
// wrongly, called that.
func (c *checker) isDeclaredAsWin(exit pendingExit) bool {
	symbol := c.global(exit.level.Text)
	return symbol != nil && symbol.level != nil &&
		(isWin(symbol.Name) || symbol.level.names[schema.Door][exit.door.Text] != nil)
}
