package playtest

import (
	"bytes"
	"slices"
	"sort"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
	"github.com/gregor-lang/gregor/internal/platformer/solve/explain"
	"github.com/gregor-lang/gregor/world"
)

// A Trap is a game.Trap, with its run in the world's own terms.
type Trap struct {
	game.Trap
	Run []world.Input
}

// A trapper gathers traps, one for each cause.
type trapper struct {
	*tester
	traps    []Trap
	reported map[cause]bool
	covered  map[cell]bool // where a player can go who has dropped into a reported trap
	respawns map[whereabouts]bool
}

const (
	mostTraps    = 50
	certainWork  = 60_000 // to prove that a death is certain
	reasonWork   = 50_000
	longestIdle  = 10 * 60 * game.TicksPerSecond
	mostCovering = 300 // cells
)

// findTraps also returns what it left open, which is nothing if there is no other trap.
func (t *tester) findTraps(win []world.Input) (traps []Trap, leftOpen []string) {
	if len(t.solver.Uncovered) > 0 {
		return nil, []string{"traps: nothing is proved about a game that uses " + strings.Join(t.solver.Uncovered, ", ")}
	}
	tr := &trapper{tester: t, reported: map[cause]bool{}, covered: map[cell]bool{}, respawns: map[whereabouts]bool{}}
	places, isThorough := tr.roam(win)
	isComplete := isThorough && tr.searchEveryState(places)
	switch {
	case tr.isFull():
		leftOpen = []string{"other traps: there are too many to list"}
	case t.hasStopped:
		leftOpen = []string{"other traps: time ran out"}
	case !isComplete:
		leftOpen = []string{"other traps: the game has too many states to try them all, so only the usual moves were tried, from " + explain.WithCommas(places) + " places"}
	}
	slices.SortStableFunc(tr.traps, func(a, b Trap) int { return int(a.Diagnostic.Span.Start - b.Diagnostic.Span.Start) })
	return tr.traps, leftOpen
}

func (t *trapper) isFull() bool { return len(t.traps) >= mostTraps }

// considerHopeless is given a state from which it is proved that no run wins. It
// reports whether that is a trap, new or not.
func (t *trapper) considerHopeless(s *world.State, last *stop) bool {
	if t.isKnown(s, last) {
		return true
	}
	if !t.canLiveOn(s) {
		return false
	}
	run := last.run()
	fatalTick := sort.Search(len(run), func(tick int) bool {
		at := t.stateAfter(run[:tick+1])
		t.work += proofWork
		return t.solver.IsHopeless(t.ctx, at, t.goal)
	})
	t.add(run, min(fatalTick, len(run)-1))
	return true
}

// isKnown reports whether the last move can only have led into a reported trap.
func (t *trapper) isKnown(s *world.State, last *stop) bool {
	again := t.copyOf(last.before.state)
	defer t.release(again)
	isPlain, isKnown := true, true
	for _, input := range last.inputs {
		t.step(again, input)
		if c, ok := t.causeIn(again); ok {
			isPlain, isKnown = false, isKnown && t.reported[c]
		}
	}
	if isPlain {
		return t.covered[cellOf(s)]
	}
	return isKnown
}

func (t *tester) stateAfter(inputs []world.Input) *world.State {
	s := t.start()
	for _, input := range inputs {
		t.step(s, input)
	}
	return s
}

// canLiveOn reports whether a player who does nothing never dies. It looks for a
// cycle by Brent's method. A game that counts time has none, and ten minutes must do.
func (t *tester) canLiveOn(from *world.State) bool {
	s := t.copyOf(from)
	defer t.release(s)
	var mark, key []byte
	for tick, next := 0, 0; tick < longestIdle && !t.hasStopped; tick++ {
		key = s.AppendLifeKey(key[:0])
		if bytes.Equal(key, mark) {
			return true
		}
		if tick == next {
			mark, next = append(mark[:0], key...), 2*next+1
		}
		t.step(s, world.Input{Wait: true})
		if s.Deaths() > from.Deaths() || s.Status() != world.Playing {
			return false
		}
	}
	return !t.hasStopped
}

// add reports the trap that a run ends in, unless its cause has been. The game
// could be won until the input at fatalTick, as far as is known.
func (t *trapper) add(run []world.Input, fatalTick int) {
	s := t.stateAfter(run[:fatalTick])
	turning := locationOf(s)
	var why cause
	isAtOnce, hasCause, hasSettled := false, false, false
	for tick, input := range run[fatalTick:] {
		t.step(s, input)
		if c, ok := t.causeIn(s); ok && !hasCause && !hasSettled {
			why, hasCause, isAtOnce = c, true, tick == 0
		}
		body := s.Body()
		hasSettled = hasSettled || isSteady(&body)
	}

	// What happens on the way down a pit is not to blame for the pit.
	isPlace := !hasCause || why.kind == world.Respawned || s.Level().Maze != nil
	if (isPlace || !isAtOnce) && t.covered[cellOf(s)] || !isPlace && t.reported[why] || t.isFull() {
		return
	}
	if !hasCause || s.Level().Maze != nil {
		why = placeOf(s)
		if s.Level().Maze != nil && t.reported[why] {
			return
		}
	}
	if isPlace && s.Level().Maze == nil {
		t.cover(s)
	}
	t.reported[why] = true
	reasons := t.solve(solve.Question{From: s, Work: reasonWork, Explain: true}).Diagnostics
	t.traps = append(t.traps, Trap{game.Trap{Location: locationOf(s), Diagnostic: t.describeTrap(why, s, turning, reasons)}, run})
}

// cover marks where the player can go from a state.
func (t *trapper) cover(from *world.State) {
	seen := map[cell]bool{cellOf(from): true}
	for open := []*world.State{from}; len(open) > 0 && len(seen) < mostCovering && !t.hasStopped; open = open[1:] {
		for _, move := range t.movesFrom(open[0]) {
			s := t.copyOf(open[0])
			t.perform(move, s, nil)
			if !t.isOver(s) && !seen[cellOf(s)] && s.Deaths() == from.Deaths() {
				seen[cellOf(s)], open = true, append(open, s)
			} else {
				t.release(s)
			}
		}
	}
	for c := range seen {
		for dx := int32(-1); dx <= 1; dx++ { // a move may overshoot the last cell of a floor
			t.covered[cell{c.level, c.x + dx, c.y}] = true
		}
	}
}

// considerRespawn reports whether the player, who has just come back, must die again.
func (t *trapper) considerRespawn(s *world.State, situation whereabouts, run func() []world.Input) bool {
	isFatal, isKnown := t.respawns[situation]
	if isKnown {
		return isFatal
	}
	if !t.canLiveOn(s) && !t.hasStopped {
		b := &builder{tester: t.tester, oneLife: true}
		if b.build(s, certainWork) {
			canWin, canLive := b.fixedPoints()
			isFatal = !canWin[0] && !canLive[0]
		}
	}
	t.respawns[situation] = isFatal
	if isFatal {
		t.addFatal(run())
	}
	return isFatal
}

// addFatal reports the respawn that a run ends with. It blames what last changed
// the ground under that place, or else what made it the place to come back to.
func (t *trapper) addFatal(run []world.Input) {
	end := t.stateAfter(run)
	key := cause{kind: world.Died, level: end.Level().Name, at: cellOf(end)}
	if t.reported[key] || t.isFull() {
		return
	}
	t.reported[key] = true
	s, why := t.start(), cause{kind: world.Died, level: end.Level().Name, origin: end.Level().Origin}
	below := end.Body().Box
	below.Y, below.H = -1<<40, below.Top()+1<<40
	for _, input := range run {
		t.step(s, input)
		isToBlame := slices.ContainsFunc(s.Events(), func(e world.Event) bool {
			isChange := e.Kind == world.Removed || e.Kind == world.Concealed || e.Kind == world.Added || e.Kind == world.Shown
			return e.Kind == world.Saved || e.Kind == world.Arrived || isChange && e.Box.Meets(below)
		})
		if c, ok := t.causeIn(s); ok && isToBlame && c.kind != world.Respawned {
			why = c
		}
	}
	t.traps = append(t.traps, Trap{game.Trap{Location: locationOf(end), IsFatal: true, Diagnostic: describeFatal(why, end)}, run})
}
