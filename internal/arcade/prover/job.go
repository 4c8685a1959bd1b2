// Package prover does a server's work on games that it does not trust yet: it
// checks them, measures what they cost to play, and searches them. Each job runs
// in a process of its own at low priority. Play then never waits for it, its
// memory goes back to the system when it ends, and it can be stopped whatever it
// is doing, which a goroutine cannot.
package prover

import (
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Task is what a job does with its game.
type Task uint8

// The tasks. Each fills in one field of a [Result].
const (
	Check    Task = iota
	Try           // which checks too
	Solve         // for the editor
	Playtest      // likewise
	Assess        // which is a playtest put into words, for publishing and the computer's ghost
	Daily         // which makes its own game
)

// A Job is one game, and what to do with it.
type Job struct {
	Task     Task
	FileName string
	Source   []byte

	ShownAs string // in diagnostics, if not FileName
	Colour  bool   // of diagnostics

	Day     time.Time
	Options game.PlaytestOptions
	Time    time.Duration // for a search
	Memory  int           // for the whole process, in bytes; a [Pool] sets it
}

func (j Job) isSearch() bool { return j.Task >= Solve }

// A Result is what came of a job.
type Result struct {
	Overrun string // if set, the limit at which the job was stopped, and nothing else is

	IsCutShort bool // a search is, so more time or memory might give a better result

	Checked  Checked
	Trial    Trial
	Playtest game.Playtest // of which Solve gives only the solution
	Findings Findings
	Daily    string // its source
}

// Checked is what the checker said.
type Checked struct {
	Text             string
	Records          []diag.Record
	Summary          string
	Errors, Warnings int
}

// A Trial is what playing a game for a few seconds showed.
type Trial struct {
	Fault    string // the diagnostic of a program that fails as it starts
	Refusal  string // why it cannot be published, if it cannot
	IsCostly bool   // and that is what it costs
	Memory   int    // for the game and one run of it, in bytes

	Description string
	Images      []string
	HasWin      bool // to search for
}

// Findings are what the playtester said.
type Findings struct {
	Verdict game.Verdict
	Remark  string // how far a search got that ran out
	Causes  string // the diagnostics of a game that cannot be won, or of its traps
	Summary string // for its author to read

	lobby.Playtest
	Replay     string // of its win
	IsComplete bool
}
