package view

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// How long effects last, in ticks.
const (
	flashTicks  = 4
	clearTicks  = flashTicks + 10
	trailTicks  = 5
	cheerTicks  = 90
	endingTicks = 30
)

// effects are what the eye is still being shown of the last piece to land.
type effects struct {
	ticks int // of the engine, when last seen

	landed  well.Piece
	fell    int
	cleared []int
	age     int
	isCut   bool // the game has gone on before the lines were seen to go

	cheer     string
	cheerLeft int
	ending    int // ticks since the game was lost
}

var cheers = [...]string{"", "", "Double", "Triple", "Tetris!"}

func (f *effects) tick(e *engine.Engine) {
	f.age++
	f.cheerLeft = max(f.cheerLeft-1, 0)
	if e.IsOver() && e.Fault() == nil && !f.isClearing() {
		f.ending = min(f.ending+1, endingTicks)
	}
	if e.Ticks() == f.ticks {
		return
	}
	f.ticks, f.isCut = e.Ticks(), true
	switch events := e.Events(); {
	case events.Locked.Exists():
		f.landed, f.fell, f.cleared = events.Locked, events.Fell, append(f.cleared[:0], events.Cleared...)
		f.age, f.isCut = 0, false
		if cheer := cheers[len(f.cleared)]; cheer != "" {
			f.cheer, f.cheerLeft = cheer, cheerTicks
		}
	case events.NewGame:
		*f = effects{ticks: f.ticks}
	}
}

func (f *effects) isClearing() bool { return len(f.cleared) > 0 && f.age < clearTicks && !f.isCut }

func (f *effects) hasTrail() bool { return f.fell > 1 && f.age < trailTicks }

// rowShown returns the row of the board to draw at y. While lines are going,
// those above them have not fallen yet.
func (f *effects) rowShown(y int) (row int, isGoing bool) {
	if !f.isClearing() {
		return y, false
	}
	above, isGoing := slices.BinarySearch(f.cleared, y)
	return y + len(f.cleared) - above, isGoing
}

// isWiped reports whether a line has gone at a column. It goes from the middle.
func (f *effects) isWiped(x, width int) bool {
	fromMiddle := max(2*x+1-width, width-2*x-1)
	return fromMiddle*(clearTicks-flashTicks) < (f.age+1-flashTicks)*width
}

// isDead reports whether a row has turned grey, as they do from the bottom up.
func (f *effects) isDead(y, height int) bool { return (height-y)*endingTicks <= f.ending*height }
