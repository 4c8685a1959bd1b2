// Package game is the seam between the kinds of game and everything that
// plays them. Commands, menus and screens know these types and no particular
// game. Every kind has three interfaces:
//
//	Kind --Load--> Game --Start--> Run --NewView--> View
//
// What only some kinds have is asked for, and is nil in the others. Nothing is
// found by a type assertion.
//
//	Game.Solver()    a Solver               whether it can be won, and how well
//	Run.Extras()     a Puzzle               hints and par, at the pace of Turns
//	                 a Program              output and faults, at the pace of PressedKeys
//	                 a Story                a transcript, at the pace of Lines
//	                 an Editable            copying and moving, for an author
//	View.Extras()    a LevelView            overlays and ghosts, for an Editable
//	                 a StoryView            a prompt, for a Story
package game

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
)

// TicksPerSecond is the rate of every game that runs on a clock.
const TicksPerSecond = 60

// A Kind is one language of games.
type Kind struct {
	Name       string   // as given to --lang
	Extensions []string // in lower case, with the dot

	// Load checks a source and adds what it finds to problems.
	// It returns nil if any of them is an error.
	Load func(source *diag.Source, problems *diag.List) Game

	// Format returns a source in the language's one layout, or else adds the
	// errors that prevent it to problems. It is nil if there is no such layout.
	Format func(source *diag.Source, problems *diag.List) (text string, ok bool)

	// Uses returns the other files that a source takes in, through its Open. It
	// is nil if the language has no way to.
	Uses func(source *diag.Source) []*diag.Source

	// Claims, if set, is asked whether a file with any extension but the first
	// is a game at all, before it is listed as one.
	Claims func(source *diag.Source) bool

	// Inspect is Load for those who want to see how it is done. It returns as
	// much as was made, errors or not. It is nil if there is nothing to see.
	Inspect func(source *diag.Source, problems *diag.List) *Inspection

	Starters []Starter // the first is the default
}

// Shares reports whether a file of this name is a game only if the kind Claims it.
func (k Kind) Shares(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return k.Claims != nil && slices.Contains(k.Extensions[1:], extension)
}

// A Game is a source without errors. It never changes, so any number of
// runs may share it.
type Game interface {
	// Description is the author's own text, not yet made safe to print.
	Description() string
	Summary() Summary
	// Keys are the keys that a replay of this game may name. A game that has
	// none is played by Lines, and its replays are commands.
	Keys() Keys
	// Images lists the paths and URLs of the pictures that the game names.
	Images() []string
	// IsEndless reports whether the game cannot be won. Each seed then gives
	// another run, which is ranked by how far it gets.
	IsEndless() bool
	// Levels names those that a run can start in. Most kinds have none.
	Levels() []string
	// Solver is nil if there is no win to search for.
	Solver() Solver
	// Start begins a run. The same setup and inputs always give the same run.
	Start(Setup) (Run, error)
}

// A Setup is everything but the inputs that decides how a run goes.
type Setup struct {
	Level string // empty for the first
	Seed  uint64
}

// A Run is one attempt at a game.
type Run interface {
	// Pace says how the run wants its next input.
	Pace() Pace
	// Step takes one input. It does nothing once the run is won or lost.
	Step(Input)
	Status() Status
	// Ticks counts the inputs taken.
	Ticks() int
	// Level names the part of the game that is being played.
	Level() string
	Rank() Rank
	Report() Report
	// Player is for the controls, at the pace of HeldKeys. Otherwise it is zero.
	Player() Player
	// Sounds returns what the last Step sounded like.
	Sounds() Sounds
	// Tunes returns the game's own music and effects, as of the last Step.
	Tunes() Tunes
	// NewView returns a view that follows this run. Images may be nil.
	NewView(Images) View
	Extras() RunExtras
}

// RunExtras are the same run, as each of the things that only some runs are. The
// others are nil.
type RunExtras struct {
	Puzzle   Puzzle
	Program  Program
	Story    Story
	Editable Editable
}

// A Player is what the controls know about the figure that they steer. With it
// they keep an early jump or shot until it can be made, hold a direction in the
// air, and choose between a jump and a climb.
type Player struct {
	// What the game lets it do.
	IsArmed         bool
	HasEarnedWeapon bool // it began without one
	CanDash         bool
	CanHop          bool // letting go of jump ends the rise
	HasAirMoves     bool // a dash, an air jump or a wall jump
	UsesUpAndDown   bool // to climb, swim, use or drop

	// How the last tick ended.
	OnFloor, IsOnWall      bool
	IsClimbing, IsSwimming bool
	IsRising               bool
	Drift                  Keys // Left or Right, if it is moving that way by itself
	HasFired               bool
	IsHurt, HasDied        bool // a death hurts too

	Deaths int // so far, if lives are unlimited

	// What a key would do on the next tick.
	CanJump      bool // holding jump would jump
	CanJumpInAir bool // a new press would, in the air or off a wall
	TakesUp      bool // Up would climb, swim or use
}

// A Report is the state of a run, as "gregor run" prints it: a line of text,
// or the report's exported fields as JSON.
type Report = fmt.Stringer

// A Printer is a Run whose report has lines of output: a [Program] or a [Story].
type Printer interface {
	// Printed counts the lines so far.
	Printed() int
	// ReportSince is Report without the first so many lines of output.
	ReportSince(skip int) Report
}

// Status says whether a run has ended, and how.
type Status string

// The statuses, spelt as in JSON and for --expect.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)
