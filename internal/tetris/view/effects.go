package view

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// How long effects last, in ticks.
const (
	flashTicks     = 4
	clearTicks     = flashTicks + 10
	trailTicks     = 5
	clearNameTicks = 90
	endingTicks    = 30
)

// effects are the animations that follow the landing of a piece.
type effects struct {
	ticks int // of the engine, when last seen

	landed        well.Piece
	fell          int
	cleared       []int
	age           int
	isInterrupted bool // the game has gone on before the lines were seen to go

	clearName     string
	clearNameLeft int
	ending        int // ticks since the game was lost
}

var clearNames = [...]string{"", "", "Double", "Triple", "Tetris!"}

func (f *effects) tick(e *engine.Engine) {
	f.age++
	f.clearNameLeft = max(f.clearNameLeft-1, 0)
	if e.IsOver() && e.Fault() == nil && !f.isClearing() {
		f.ending = min(f.ending+1, endingTicks)
	}
	if e.Ticks() == f.ticks {
		return
	}
	f.ticks, f.isInterrupted = e.Ticks(), true
	switch events := e.Events(); {
	case events.Locked.Exists():
		f.landed, f.fell, f.cleared = events.Locked, events.Fell, append(f.cleared[:0], events.Cleared...)
		f.age, f.isInterrupted = 0, false
		if clearName := clearNames[len(f.cleared)]; clearName != "" {
			f.clearName, f.clearNameLeft = clearName, clearNameTicks
		}
	case events.NewGame:
		*f = effects{ticks: f.ticks}
	}
}

func (f *effects) isClearing() bool {
	return len(f.cleared) > 0 && f.age < clearTicks && !f.isInterrupted
}

func (f *effects) hasTrail() bool { return f.fell > 1 && f.age < trailTicks }

// rowShown returns the row of the board to draw at y. While lines are going,
// those above them have not fallen yet.
func (f *effects) rowShown(y int) (row int, isCleared bool) {
	if !f.isClearing() {
		return y, false
	}
	above, isCleared := slices.BinarySearch(f.cleared, y)
	return y + len(f.cleared) - above, isCleared
}

// isWiped reports whether a line has gone at a column. It goes from the middle.
func (f *effects) isWiped(x, width int) bool {
	fromMiddle := max(2*x+1-width, width-2*x-1)
	return fromMiddle*(clearTicks-flashTicks) < (f.age+1-flashTicks)*width
}

// isDead reports whether a row has turned grey, as they do from the bottom up.
func (f *effects) isDead(y, height int) bool { return (height-y)*endingTicks <= f.ending*height }
