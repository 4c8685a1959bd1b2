package engine

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/vm"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// Events are what happened in one tick.
type Events struct {
	Locked  well.Piece // the last, as it settled, if any did
	Fell    int        // the rows that it was dropped by
	Cleared []int      // the rows that it filled, from the top down

	Turned   bool
	NewGame  bool
	Requests game.Keys // Save and About
}

// A Colour is one that a program can choose.
type Colour int

// The colours, as programs number them.
const (
	Unchosen Colour = iota - 1
	Red
	Blue
	Green
	Yellow
	LightGrey
)

// Colours are the choices that the game started with.
type Colours struct {
	Pieces, Well Colour
}

// Events returns those of the last Step, until the next.
func (e *Engine) Events() Events { return e.events }

// Board returns the settled cells.
func (e *Engine) Board() *well.Board { return e.board }

// Piece returns the one that is falling, if the program has dealt one.
func (e *Engine) Piece() well.Piece { return e.piece }

// Preview returns the shapes that the player may see coming, the next one first.
func (e *Engine) Preview() []well.Shape { return e.dealer.queue[:e.rules.Preview] }

// Held returns the shape that is put by, if any, and whether the player may swap now.
func (e *Engine) Held() (shape well.Shape, maySwap bool) { return e.holder.shape, !e.holder.isSpent }

// Rules returns the optional rules that the game started with.
func (e *Engine) Rules() Rules { return e.rules }

// Score returns the points, which count only if the rules have Scoring.
func (e *Engine) Score() int { return e.scorer.points }

// Colours returns the program's choices.
func (e *Engine) Colours() Colours { return e.colours }

// Ticks counts the steps taken.
func (e *Engine) Ticks() int { return e.ticks }

// Lines counts the lines cleared.
func (e *Engine) Lines() int { return e.lines }

// RowsPerSecond returns the pace of gravity.
func (e *Engine) RowsPerSecond() float64 {
	interval := e.machine.Get(prelude.MoveDownDuration).Float()
	if !(interval > 1000.0/game.TicksPerSecond) {
		return game.TicksPerSecond
	}
	return 1000 / min(interval, longestInterval)
}

// Title returns the program's, or nothing if it has not made that a number.
func (e *Engine) Title() string {
	if title := e.machine.Get(prelude.Title); title.IsNumber() {
		return title.String()
	}
	return ""
}

// IsPaused reports whether gravity and the built-ins that move a piece are off.
func (e *Engine) IsPaused() bool { return e.machine.Get(prelude.PauseStatus).IsTrue() }

// IsOver reports whether the game is lost, or the program has failed.
func (e *Engine) IsOver() bool { return e.isOver }

// Fault returns the error that ended the game, or nil.
func (e *Engine) Fault() *vm.Error { return e.fault }

// Printed counts the lines of output.
func (e *Engine) Printed() int { return len(e.output) }

// Line returns one of them. They are kept as values, so Print has nothing to
// format or allocate.
func (e *Engine) Line(index int) string { return e.machine.Program().Show(e.output[index]) }
