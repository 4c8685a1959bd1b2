package tui

import (
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

const (
	strideTicks    = 25 // half a jump
	previewStrides = 30
	ticksPerPress  = 6
	planningTime   = 30 * time.Millisecond
)

// A preview is a game that plays itself for a few seconds and then rests, so
// that a menu left open costs nothing. It takes no turn in a puzzle, which that
// would spoil.
type preview struct {
	run     game.Run
	view    game.View
	strides []game.Keys
}

func newPreview(loaded game.Game, images game.Images) (*preview, error) {
	run, err := loaded.Start(game.Setup{})
	if err != nil {
		return nil, err
	}
	if _, playsItself := run.(game.Program); playsItself {
		return &preview{run, run.NewView(images), make([]game.Keys, previewStrides)}, nil
	}
	w := wanderer{loaded: loaded, deadline: time.Now().Add(planningTime)}
	if run.Pace() == game.HeldKeys {
		w.extend(nil)
	}
	return &preview{run, run.NewView(images), w.longest}, nil
}

func (p *preview) isMoving() bool {
	return p.run.Status() == game.Playing && p.run.Pace() != game.Turns && p.run.Ticks() < len(p.strides)*strideTicks
}

func (p *preview) tick() {
	keys := p.strides[p.run.Ticks()/strideTicks]
	if console, ok := p.run.(game.Program); ok && p.run.Ticks()%ticksPerPress == ticksPerPress-1 {
		keys = console.Suggest()
	}
	if !p.view.IsAnimating() {
		p.run.Step(game.Input{Keys: keys})
	}
	p.view.Tick()
}

// A wanderer finds a way to run, jump and shoot to the right without losing. It
// works on any game, one being written included, and gives away no solution.
type wanderer struct {
	loaded   game.Game
	deadline time.Time
	longest  []game.Keys
}

// extend searches depth first, and reports whether the search is over.
func (w *wanderer) extend(strides []game.Keys) bool {
	if len(strides) > len(w.longest) {
		w.longest = append(w.longest[:0], strides...)
	}
	if len(strides) == previewStrides {
		return true
	}
	choices := []game.Keys{game.Right, game.Right | game.Jump, 0}
	if len(strides)%4 == 2 { // a hop now and then clears any low wall
		choices[0], choices[1] = choices[1], choices[0]
	}
	for _, keys := range choices {
		longer := append(strides, (keys|game.Fire)&w.loaded.Keys()) //nolint:gocritic // each try may overwrite the last
		if w.survives(longer) && w.extend(longer) {
			return true
		}
	}
	return time.Now().After(w.deadline)
}

func (w *wanderer) survives(strides []game.Keys) bool {
	run, err := w.loaded.Start(game.Setup{})
	if err != nil {
		return false
	}
	for _, keys := range strides {
		if time.Now().After(w.deadline) {
			return false
		}
		for tick := 0; tick < strideTicks && run.Pace() != game.Turns; tick++ {
			run.Step(game.Input{Keys: keys})
		}
	}
	return run.Status() != game.Lost
}
