package engine

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/tetris/vm"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// Rules are those of modern Tetris that a program has asked for.
type Rules struct {
	WallKicks, Hold, Bag, Scoring bool
	Preview                       int
}

func readRules(m *vm.Machine) Rules {
	return Rules{
		WallKicks: m.Get(prelude.WallKicks).IsTrue(), Hold: m.Get(prelude.Hold).IsTrue(), Bag: m.Get(prelude.Bag).IsTrue(),
		Scoring: m.Get(prelude.Scoring).IsTrue(), Preview: int(m.Get(prelude.Preview).Int()),
	}
}

// A dealer draws shapes ahead of their turn, so that they can be shown.
type dealer struct {
	random *rand.PCG
	queue  []well.Shape
	bag    []well.Shape // those that this round has not drawn yet
}

// fill draws from the first so many shapes, until the queue is full.
func (d *dealer) fill(rules Rules, shapes int) {
	for len(d.queue) < max(rules.Preview, 1) {
		if !rules.Bag {
			d.queue = append(d.queue, well.Shapes[d.random.Uint64()%uint64(shapes)])
			continue
		}
		if len(d.bag) == 0 {
			d.bag = append(d.bag, well.Shapes[:shapes]...)
		}
		at := int(d.random.Uint64() % uint64(len(d.bag)))
		d.queue = append(d.queue, d.bag[at])
		d.bag = slices.Delete(d.bag, at, at+1)
	}
}

func (d *dealer) deal(rules Rules, shapes int) well.Shape {
	next := d.queue[0]
	d.queue = slices.Delete(d.queue, 0, 1)
	d.fill(rules, shapes)
	return next
}

// A holder keeps the piece that the player has put by.
type holder struct {
	shape   well.Shape
	isSpent bool // until a piece locks, or else the player could swap for ever
}

func (e *Engine) hold() error {
	if !e.rules.Hold || e.holder.isSpent || !e.canMove() {
		return nil
	}
	held := e.holder.shape
	e.holder = holder{shape: e.piece.Dealt(), isSpent: true}
	e.restartGravity(0)
	if held.Number != well.Empty {
		e.spawn(held)
		return nil
	}
	e.piece = well.Piece{}
	return e.call(prelude.NewPiece, value.Value{})
}

// The points of the Tetris Guideline.
const (
	softDropPoints   = 1 // for each row
	hardDropPoints   = 2
	comboPoints      = 50
	backToBackPoints = 1200
	linesPerLevel    = 10
)

var clearPoints = [...]int{0, 100, 300, 500, 800}

// A scorer remembers what the points of a clear depend on.
type scorer struct {
	points      int // rules.score, as it last passed its check
	combo       int // the pieces in a row that have cleared a line
	lastCleared int // by the last piece that cleared any
}

// pointsFor takes one lock, and the count of lines before it.
func (s *scorer) pointsFor(fell, cleared, lines int) int {
	if cleared == 0 {
		s.combo = 0
		return hardDropPoints * fell
	}
	points := clearPoints[cleared]
	if cleared == 4 && s.lastCleared == 4 {
		points = backToBackPoints
	}
	points += comboPoints * s.combo
	s.combo, s.lastCleared = s.combo+1, cleared
	level := 1 + max(lines, 0)/linesPerLevel
	return hardDropPoints*fell + points*level
}

func (e *Engine) award(points int) error {
	if err := e.readCounts(); err != nil {
		return err
	}
	e.scorer.points = min(e.scorer.points+points, math.MaxInt32)
	e.machine.Set(prelude.Points, value.OfInt(int64(e.scorer.points)))
	return nil
}
