package game

import "github.com/gregor-lang/gregor/diag"

// PlaytestOptions say what a playtest is to find out.
type PlaytestOptions struct {
	SolveOptions
	Needs     []string // what the author wants no win to do without, by name
	OnlyRoute bool     // stop at the most forgiving run, with no traps or skips
}

// A Playtest is all that a playtest found, as plain data. There is more than the
// Solution only if the game is winnable, and its Inputs are then the most
// forgiving run that was found.
type Playtest struct {
	Solution

	Moments  []Moment // each change of keys on that run
	Tightest []Moment // of each level that has one, in the order played

	Traps         []Trap // one for each cause
	TrapsRuledOut bool   // it is proved that there is no other
	Skips         []Skip
	LeftOpen      []string // what was not decided, and why
}

// A Location is where the player's feet are: the bottom-left corner of their box in
// world units, a maze's column and row, or in an adventure only a room.
type Location struct {
	Level string
	X, Y  int
}

// A Moment is one change of keys on a run.
type Moment struct {
	Location
	Tick   int    // an index into the run's inputs: the first with the new keys
	Window int    // on how many ticks in a row it could be made; at most WidestWindow
	Words  string // such as "the jump to the right"
}

// WidestWindow is where the count of a window stops: two seconds is all the time in the world.
const WidestWindow = 2 * TicksPerSecond

// A Difficulty is a window, in a word.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"   // 20 ticks or more
	Fair   Difficulty = "fair"   // 8 or more
	Hard   Difficulty = "hard"   // 3 or more
	Brutal Difficulty = "brutal" // 1 or 2
)

// Difficulty names the moment's window.
func (m Moment) Difficulty() Difficulty {
	switch {
	case m.Window >= 20:
		return Easy
	case m.Window >= 8:
		return Fair
	case m.Window >= 3:
		return Hard
	}
	return Brutal
}

// Window returns the tightest moment of all. There is none if nothing has to be timed.
func (p *Playtest) Window() (tightest Moment, ok bool) {
	for _, m := range p.Tightest {
		if !ok || m.Window < tightest.Window {
			tightest, ok = m, true
		}
	}
	return tightest, ok
}

// A Trap is a state that can be reached, and from which it is proved that no run wins.
type Trap struct {
	Location
	Inputs     []Input         // that get there
	IsFatal    bool            // it is a respawn from which death is certain; else the player can live on
	Diagnostic diag.Diagnostic // at the step that cannot be taken back, with the proof
}

// A Skip is a part of a game that a win does without.
type Skip struct {
	Kind, Name string // such as "button", "check", "boss", "level", "room" or "item"
	Level      string // that it is in
	Span       diag.Span
	Inputs     []Input // of that win
	IsNeeded   bool    // it is among the options' Needs
}
