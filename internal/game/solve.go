package game

import (
	"context"

	"github.com/gregor-lang/gregor/diag"
)

// A Solver finds out whether a game can be won, and how well.
type Solver interface {
	// Solve searches from the start of the game until it knows, or the context
	// ends. Given the time, it always finds the same.
	Solve(context.Context, SolveOptions) Solution
	// Playtest also finds where a player can get stuck, how hard the game is, and
	// what a win can do without. It fails only if the options name what is not there.
	Playtest(context.Context, PlaytestOptions) (Playtest, error)
}

// SolveOptions bound a search, and say what else it is to find out.
type SolveOptions struct {
	// Level, if set, names the level to start in. Reaching a later one is then as
	// good as a win.
	Level string

	Work    int  // the most steps, each about as dear as a tick; 0 for no limit
	OneCore bool // the answer is the same either way

	All    bool // look harder for things that cannot be reached, and explain each
	Memory int  // about the most bytes to use; 0 for DefaultSolveMemory

	// Progress, if set, is given a few words several times a second, on the
	// goroutine of the search.
	Progress func(string)
}

// DefaultSolveMemory keeps a whole process under 512 MiB.
const DefaultSolveMemory = 320 << 20

// A Verdict says whether a game can be won.
type Verdict string

// The verdicts, spelt as in JSON.
const (
	Winnable   Verdict = "winnable"   // a run was found, and won again when replayed
	Unwinnable Verdict = "unwinnable" // proved
	Unknown    Verdict = "unknown"    // time or memory ran out
)

// A Solution is all that a search found out.
type Solution struct {
	Verdict Verdict
	Inputs  []Input // of a win
	Rank    Rank    // of that win

	// Diagnostics has errors that say why a game is unwinnable and, if all was
	// asked for, a warning for each thing that is unreachable.
	Diagnostics []diag.Diagnostic
	Unreachable []Unreachable

	// Remark says how far a search got that ran out, or what it left undecided.
	Remark string
}

// An Unreachable is a part of a game that no run gets to.
type Unreachable struct {
	Kind  string // such as "coin", "level" or "check"
	Name  string // empty for a check
	Level string // that it is in, if it is in one
	Span  diag.Span
}
