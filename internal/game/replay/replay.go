// Package replay keeps the inputs of a run. Games are deterministic, so those
// inputs are the run: a recording, a saved game and a proof of a win.
// docs/replays.md describes the format.
package replay

import (
	"fmt"
	"iter"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
)

const (
	header  = "gregor-replay"
	version = 1
)

// MaxTicks is the length of the longest replay: 24 hours.
const MaxTicks = 24 * 60 * 60 * game.TicksPerSecond

// MaxSize is the size of the largest replay file, in bytes. It leaves room for
// a line on every tick.
const MaxSize = 128 << 20

// A Replay is how a run started and every input that it took.
// The zero Replay is an empty one of a game's first level.
type Replay struct {
	Game  string // the hash of the source that it was recorded on, if known
	Setup game.Setup

	commands []game.Input // of a game that is played by lines, each a tick
	holds    []hold
	ticks    int
}

// A hold is one line of a replay.
type hold struct {
	ticks int32
	keys  game.Keys
}

// Ticks returns the length of the replay.
func (r *Replay) Ticks() int { return r.ticks }

// Append adds one tick, and reports false if the replay is full.
func (r *Replay) Append(input game.Input) bool {
	if input.Line != "" {
		return r.say(input)
	}
	return r.hold(1, input.Keys)
}

func (r *Replay) hold(ticks int, keys game.Keys) bool {
	if ticks > MaxTicks-r.ticks {
		return false
	}
	r.ticks += ticks
	if last := len(r.holds) - 1; last >= 0 && r.holds[last].keys == keys {
		r.holds[last].ticks += int32(ticks)
	} else if ticks > 0 {
		r.holds = append(r.holds, hold{int32(ticks), keys})
	}
	return true
}

// Inputs yields the input of each tick in turn.
func (r *Replay) Inputs() iter.Seq[game.Input] {
	return func(yield func(game.Input) bool) {
		for _, command := range r.commands {
			if !yield(command) {
				return
			}
		}
		for _, h := range r.holds {
			for range h.ticks {
				if !yield(game.Input{Keys: h.keys}) {
					return
				}
			}
		}
	}
}

// Cut returns a new replay of at most the first ticks of this one.
func (r *Replay) Cut(ticks int) *Replay {
	cut := &Replay{Game: r.Game, Setup: r.Setup}
	for _, command := range r.commands[:min(len(r.commands), max(ticks, 0))] {
		cut.say(command)
	}
	for _, h := range r.holds {
		cut.hold(min(int(h.ticks), max(ticks-cut.ticks, 0)), h.keys)
	}
	return cut
}

// Play steps a run through the replay, until either ends.
// It yields after each tick.
func (r *Replay) Play(run game.Run) iter.Seq[game.Input] {
	return func(yield func(game.Input) bool) {
		for input := range r.Inputs() {
			if run.Status() != game.Playing {
				return
			}
			run.Step(input)
			if !yield(input) {
				return
			}
		}
	}
}

// String returns the replay as a file holds it.
func (r *Replay) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, header, version)
	if r.Game != "" {
		fmt.Fprintln(&text, "game", r.Game)
	}
	if r.Setup.Level != "" {
		fmt.Fprintln(&text, "level", r.Setup.Level)
	}
	if r.Setup.Seed != 0 {
		fmt.Fprintln(&text, "seed", r.Setup.Seed)
	}
	r.writeCommands(&text)
	for _, h := range r.holds {
		fmt.Fprintln(&text, h.ticks, h.keys)
	}
	return text.String()
}
