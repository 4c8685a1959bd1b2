package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// cuts are the lengths, in ticks, of the stretches that shorten tries to drop.
var cuts = [...]int{256, 128, 64, 32, 16, 8}

// ticksToShorten bounds the work of shortening, for each tick of the run.
const ticksToShorten = 150

// shorten drops the stretches of a scramble's run that it can do without: random
// keys go to and fro. What is left does the errand as safely, at no more cost
// in health.
func (l *leg) shorten(from *world.State, inputs []world.Input) []world.Input {
	before, trial := new(world.State), from.Clone()
	l.play(trial, inputs)
	health, budget := trial.Count(world.Health), ticksToShorten*len(inputs)
	for _, cut := range cuts {
		before.Set(from)
		for at := 0; at+cut < len(inputs) && budget > 0 && l.meter.allows(0); {
			trial.Set(before)
			ticks, isDone := l.play(trial, inputs[at+cut:])
			budget -= ticks
			if isDone && trial.Count(world.Health) >= health && isSafe(trial) {
				inputs = slices.Delete(inputs[:at+cut+ticks], at, at+cut)
				continue
			}
			l.play(before, inputs[at:at+cut/2])
			at += cut / 2
		}
	}
	return inputs
}

// play steps a state until the inputs end, or the leg does one way or the other.
func (l *leg) play(s *world.State, inputs []world.Input) (ticks int, isDone bool) {
	m := l.first
	for i, input := range inputs {
		s.Step(input)
		if j := l.judgeEvents(s, &m); j != keep {
			return i + 1, j == arrived
		}
	}
	return len(inputs), false
}
