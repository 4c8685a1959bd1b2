// Package game is the seam between the kinds of game and everything that
// plays them. Commands, menus and screens know these types and no particular
// game:
//
//	Kind --Load--> Game --Start--> Run --NewView--> View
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
	// Keys are the keys that a replay of this game may name. A game that has
	// none is played by Lines, and its replays are commands.
	Keys() Keys
	// Images lists the paths and URLs of the pictures that the game names.
	Images() []string
	// Start begins a run. The same setup and inputs always give the same run.
	Start(Setup) (Run, error)
}

// An Endless is a Game that cannot be won. Each seed gives another run, which
// is ranked by how far it gets.
type Endless interface {
	Game
	NeverEnds()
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
	// NewView returns a view that follows this run. Images may be nil.
	NewView(Images) View
}

// A Walker is a Run whose player walks and jumps. The controls ask it, so
// that they can keep an early jump and hold a direction in the air.
type Walker interface {
	// OnFloor reports whether the last tick ended on a floor.
	OnFloor() bool
	// CanJump reports whether the jump key would jump on the next tick.
	CanJump() bool
}

// A Shooter is a Run whose player may have a weapon. The controls ask it, so
// that they can keep a shot until the weapon is ready.
type Shooter interface {
	IsArmed() bool
	// HasFired reports whether the player fired on the last tick.
	HasFired() bool
}

// A Report is the state of a run, as "gregor run" prints it: a line of text,
// or the report's exported fields as JSON.
type Report interface {
	fmt.Stringer
}

// Status says whether a run has ended, and how.
type Status string

// The statuses, spelt as in JSON and for --expect.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)
