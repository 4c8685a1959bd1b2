package workshop

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
)

// A track is where a player has been, tick by tick, in each level.
type track map[string][]footstep

// A footstep is the player's place after one tick.
type footstep struct {
	place   image.Point
	tick    int
	isDeath bool // on the next
}

// longestTrack bounds the footsteps that are kept in one level: five minutes.
const longestTrack = 5 * 60 * game.TicksPerSecond

// add notes where a run is, if it has moved.
func (t track) add(run game.Editable) {
	steps := t[run.Level()]
	if len(steps) > 0 && run.Player().HasDied {
		steps[len(steps)-1].isDeath = true
	}
	if len(steps) > 0 && steps[len(steps)-1].place == run.Place() {
		return
	}
	t[run.Level()] = append(steps[max(len(steps)-longestTrack, 0):], footstep{place: run.Place(), tick: run.Ticks()})
}

// trackOf plays some inputs. It is empty in a game that has no places.
func trackOf(loaded game.Game, setup game.Setup, inputs []game.Input) track {
	t := track{}
	started, _ := loaded.Start(setup)
	if run, ok := started.(game.Editable); ok {
		for _, input := range inputs {
			run.Step(input)
			t.add(run)
		}
	}
	return t
}

// shift follows a level's contents to another origin.
func (t track) shift(level string, by image.Point) {
	for i := range t[level] {
		t[level][i].place = t[level][i].place.Add(by)
	}
}
