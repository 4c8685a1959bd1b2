package workshop

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

const (
	mostMarks  = 500 // past that, the oldest are forgotten
	shortWhile = 120 // ticks that are quicker to play again than to keep a copy for
)

// A history lets an editable run go back in time. Inputs alone would not do, as
// a teleport or an edit is no input. So it keeps a copy of the run from just
// after each of those, and plays the inputs from there.
type history struct {
	marks []game.Editable // oldest first
}

// Mark must follow the start of a run, and every change to it but a Step.
func (h *history) Mark(run game.Editable) {
	h.forgetAfter(run.Ticks() - 1)
	h.marks = append(h.marks, run.Copy())
	if len(h.marks) > mostMarks {
		h.marks = slices.Delete(h.marks, 0, 1)
	}
}

func (h *history) forgetAfter(tick int) {
	h.marks = slices.DeleteFunc(h.marks, func(mark game.Editable) bool { return mark.Ticks() > tick })
}

// Rewind takes a run back to a tick, or as near as is remembered, given all its
// inputs. The past is played in the game as it was, and then carried over to
// the game as it is.
func (h *history) Rewind(run game.Editable, tick int, inputs *replay.Replay) {
	tick = max(tick, h.marks[0].Ticks())
	h.forgetAfter(tick)
	past := h.marks[len(h.marks)-1].Copy()
	taken, marked := 0, past.Ticks()
	for input := range inputs.Cut(tick).Inputs() {
		taken++
		if taken <= past.Ticks() {
			continue
		}
		past.Step(input)
		// The next rewind will be to just before this, so leave marks half way.
		if ahead := tick - taken; ahead > shortWhile && taken-marked >= ahead {
			h.Mark(past)
			marked = taken
		}
	}
	run.Adopt(past)
	h.Mark(run)
}
