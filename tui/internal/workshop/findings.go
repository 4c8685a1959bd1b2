package workshop

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tools/markup"
)

// findings are what the solver has found out about the good version so far.
type findings struct {
	game.Solution      // of the whole game; without a verdict at first
	hasGlanced    bool // at the whole game
	isThorough    bool // it has looked for all that cannot be reached
	unreachable   map[diag.Span]bool

	levels []string
	focus  string           // the level being worked on, or wholeGame
	parts  map[string]*part // by where they start

	solver   game.Solver // nil if the game has no win
	isBusy   bool
	progress string
	stop     func()
}

// A part is what is known of one level by itself, or of the whole game.
type part struct {
	game.Playtest // only its Solution, at first
	level         string
	route         markup.Track
	isGraded      bool // its run is the most forgiving one
	isTested      bool // for traps and skips too
}

func (p *part) trace(loaded game.Game) {
	p.route = markup.RouteOf(loaded, game.Setup{Level: p.level}, &p.Playtest)
}

// focusOn returns wholeGame where a level is all that there is.
func (f *findings) focusOn(level string) string {
	switch {
	case len(f.levels) < 2:
		return wholeGame
	case !slices.Contains(f.levels, level):
		return f.levels[0]
	}
	return level
}

// tested returns the part to playtest: the level being worked on or, if that cannot
// be won without the levels before it, the game. It is nil until one has been won.
func (f *findings) tested() *part {
	for _, level := range []string{f.focus, wholeGame} {
		if p := f.parts[level]; p == nil || p.Verdict == game.Winnable {
			return p
		}
	}
	return nil
}

func (f *findings) take(solution game.Solution) {
	f.Solution, f.unreachable = solution, map[diag.Span]bool{}
	for _, thing := range f.Unreachable {
		f.unreachable[thing.Span] = true
	}
}

func (f *findings) takeThorough(solution game.Solution) {
	f.isThorough = true
	if solution.Verdict == f.Verdict {
		f.take(solution)
	}
}

// diagnostics returns the solver's and the playtester's.
func (f *findings) diagnostics() []diag.Diagnostic {
	all := slices.Clone(f.Diagnostics)
	if level := f.parts[f.focus]; level != nil && f.Verdict != game.Winnable && f.Verdict != game.Unwinnable {
		all = append(all, level.Diagnostics...)
	}
	if tested := f.tested(); tested != nil {
		for _, trap := range tested.Traps {
			all = append(all, trap.Diagnostic)
		}
	}
	return all
}
