package mazeview

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// How many ticks the parts of a turn take.
const (
	stepTicks = 6
	// The last mummy sets off no later than this after the first, so in a crowd
	// their steps overlap.
	longestQueue = 4 * stepTicks
	rewindTicks  = 15 // in which everyone slides back to the start
)

// A turn is the animation of one Step in a maze.
type turn struct {
	before snapshot
	steps  []step
	age    int

	outcome  world.Status // Won for leaving the maze, and Lost for being caught
	ending   *art.Burst   // of that outcome, or nil
	restart  []piece      // where everyone goes back to, if there is a life left
	stepsEnd int
	ticks    int
}

// A step is a move and the age at which it starts.
type step struct {
	world.Move
	start int
}

// newTurn returns the turn that has just led from a snapshot to a state.
func newTurn(before snapshot, state *world.State) *turn {
	t := &turn{before: before, steps: schedule(state.Moves())}
	for _, s := range t.steps {
		t.stepsEnd = max(t.stepsEnd, s.start+stepTicks)
	}
	t.ticks = t.stepsEnd
	for _, event := range state.Events() {
		switch event.Kind {
		case world.Arrived, world.Escaped:
			t.outcome, t.ending = world.Won, art.Arrival
			t.ticks += t.ending.Ticks()
		case world.Died:
			t.outcome, t.ending = world.Lost, art.Shatter
			t.ticks += t.ending.Ticks()
		case world.Respawned:
			t.restart = snapshotOf(state).pieces
			t.ticks += rewindTicks
		default:
		}
	}
	return t
}

// schedule starts the player's move at once, and then the mummies' in order.
func schedule(moves []world.Move) []step {
	steps := []step{{moves[0], 0}}
	chase := moves[1:]
	queue := min(len(chase)*stepTicks, longestQueue)
	for i, move := range chase {
		start := stepTicks + i*queue/len(chase)
		if last := steps[i]; last.Who == move.Who {
			start = last.start + stepTicks
		}
		steps = append(steps, step{move, start})
	}
	return steps
}

// now returns how the maze looks at the turn's age.
func (t *turn) now() snapshot {
	m := t.before
	m.pieces = slices.Clone(m.pieces)
	m.turns++
	for _, s := range t.steps {
		if t.age > s.start {
			s.pose(&m.pieces[pieceOf(s.Move)], t.age-s.start)
		}
	}
	age := t.age - t.stepsEnd
	if t.ending == nil || age < 0 {
		return m
	}
	if t.outcome == world.Lost {
		m.lives--
	}
	if age < t.ending.Ticks() {
		m.status, m.burst, m.burstAge = t.outcome, t.ending, age
		return m
	}
	for i, home := range t.restart {
		m.pieces[i].at = between(m.pieces[i].at, home.at, age-t.ending.Ticks(), rewindTicks)
	}
	return m
}

// pose puts a piece where it is some ticks into its step.
func (s step) pose(p *piece, age int) {
	p.turnTo(s.Direction)
	p.hops = 1 < age && age < stepTicks-1
	if s.From != s.To {
		p.at = between(spotOf(s.From), spotOf(s.To), age, stepTicks)
		return
	}
	// A bump goes as far as the wall and back. A wait is a hop on the spot.
	p.at = between(spotOf(s.From), spotOf(s.From.Next(s.Direction)), min(age, stepTicks-age), 2*stepTicks)
}
