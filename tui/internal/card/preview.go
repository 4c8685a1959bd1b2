package card

import (
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

const (
	ticksPerMove  = 25 // half a jump
	previewMoves  = 30
	ticksPerPress = 6
	planningTime  = 30 * time.Millisecond
)

// A preview is a game that plays itself for a few seconds and then rests, so
// that a menu left open costs nothing. It takes no turn in a puzzle, which that
// would spoil.
type preview struct {
	Run   game.Run
	view  game.View
	moves []game.Keys
}

func newPreview(loaded game.Game, images game.Images) (*preview, error) {
	run, err := loaded.Start(game.Setup{})
	if err != nil {
		return nil, err
	}
	if run.Extras().Program != nil {
		return &preview{run, run.NewView(images), make([]game.Keys, previewMoves)}, nil
	}
	w := planner{loaded: loaded, deadline: time.Now().Add(planningTime)}
	if run.Pace() == game.HeldKeys {
		w.extend(nil)
	}
	return &preview{run, run.NewView(images), w.longest}, nil
}

func (p *preview) IsMoving() bool {
	return p.Run.Status() == game.Playing && p.Run.Pace() != game.Turns && p.Run.Ticks() < len(p.moves)*ticksPerMove
}

func (p *preview) Tick() {
	keys := p.moves[p.Run.Ticks()/ticksPerMove]
	if program := p.Run.Extras().Program; program != nil && p.Run.Ticks()%ticksPerPress == ticksPerPress-1 {
		keys = program.Suggest()
	}
	if !p.view.IsAnimating() {
		p.Run.Step(game.Input{Keys: keys})
	}
	p.view.Tick()
}

// A planner finds a way to run, jump and shoot to the right without losing. It
// works on any game, one being written included, and gives away no solution.
type planner struct {
	loaded   game.Game
	deadline time.Time
	longest  []game.Keys
}

// extend searches depth first, and reports whether the search is over.
func (w *planner) extend(moves []game.Keys) bool {
	if len(moves) > len(w.longest) {
		w.longest = append(w.longest[:0], moves...)
	}
	if len(moves) == previewMoves {
		return true
	}
	choices := []game.Keys{game.Right, game.Right | game.Jump, 0}
	if len(moves)%4 == 2 { // a hop now and then clears any low wall
		choices[0], choices[1] = choices[1], choices[0]
	}
	for _, keys := range choices {
		longer := append(moves, (keys|game.Fire)&w.loaded.Keys()) //nolint:gocritic // each try may overwrite the last
		if w.survives(longer) && w.extend(longer) {
			return true
		}
	}
	return time.Now().After(w.deadline)
}

func (w *planner) survives(moves []game.Keys) bool {
	run, err := w.loaded.Start(game.Setup{})
	if err != nil {
		return false
	}
	for _, keys := range moves {
		if time.Now().After(w.deadline) {
			return false
		}
		for tick := 0; tick < ticksPerMove && run.Pace() != game.Turns; tick++ {
			run.Step(game.Input{Keys: keys})
		}
	}
	return run.Status() != game.Lost
}
