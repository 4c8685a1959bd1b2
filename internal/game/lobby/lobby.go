// Package lobby is the seam between an arcade and its screens. The screens know
// these types, and nothing of SSH or the database.
package lobby

import (
	"fmt"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// A Host is the arcade as one visitor may use it, on one goroutine.
type Host interface {
	Nickname() string
	// IsGuest reports whether the visitor came without a key.
	IsGuest() bool
	Rename(nickname string) error

	Games(Query) ([]Listing, error)
	// Find takes a game's name in any letter case, with or without an extension.
	Find(name string) (Listing, error)
	// Daily returns today's level, and waits for it if it has not been made yet.
	Daily() (VersionID, error)
	// Open loads a version of a game. For one that is untried, it waits for the trial.
	Open(VersionID) (*Cabinet, error)
	// Versions lists the public versions of the same game, oldest first.
	Versions(VersionID) ([]Version, error)
	// Scores returns the top of a leaderboard.
	Scores(version VersionID, limit int) ([]Score, error)
	// Playtest returns the computer's win, and waits for it if it is not known yet.
	Playtest(VersionID) (Playtest, error)
	// Record returns the run behind a score.
	Record(*Cabinet, Score) (*replay.Replay, error)

	// Referee returns someone to follow the visitor through one game.
	Referee(*Cabinet) Referee
	// Live lists the games being played, oldest first.
	Live() []*Broadcast
	// Races lists the races, oldest first.
	Races() []RaceListing
	// JoinRace takes a seat in the open race of a game, or in a new one. Wake is
	// called as for Subscribe, at once, on any news but the racers' progress.
	JoinRace(cabinet *Cabinet, wake func()) (Race, error)
	WatchRace(id RaceID, wake func()) (Race, error)

	// Admit says why a text cannot be edited or inspected here, as for want of memory.
	// Whatever it has set aside is free again after a call with no text.
	Admit(text string) error
	// Author fails for a guest.
	Author() (Author, error)

	// Subscribe has a function called, on another goroutine, soon after games,
	// scores, broadcasts or races change. It must not wait for anything.
	Subscribe(changed func()) (cancel func())
}

// An Entrance is where a visit begins. The zero Entrance is the list of games.
type Entrance struct {
	Game  *Cabinet // to play
	Score *Score   // of that game, to race or to watch
	Race  bool     // that game against others, live
	Watch bool     // that score or race or, with no game, the list of broadcasts

	Edit  string   // the name of a draft
	Remix *Listing // to begin it from

	Broadcast *Broadcast // to watch

	KeepsDepth bool   // the terminal's was chosen, so the settings do not change it
	Notice     string // to show on arrival, if set
}

// A Referee is told all that a player does in one game.
type Referee interface {
	// Begin starts an attempt that has come as far as a replay.
	Begin(past *replay.Replay)
	Step(game.Input)
	// Judge is called when a run ends, and at each level of an endless one. It
	// returns once any record is safely stored, with a sentence for the player.
	Judge(run game.Run, inputs *replay.Replay, isAssisted bool) (verdict string, err error)
	Leave()

	// Broadcast is this game as others see it.
	Broadcast() *Broadcast
	// Others lists those who are playing the same version.
	Others() []*Broadcast
}

// A VersionID names one text of one game, for ever.
type VersionID int64

// A Version is one of the texts that a game has had.
type Version struct {
	ID     VersionID
	Number int // from 1, or 0 for a draft
}

// A Cabinet is a version of a game, loaded. It never changes, so players share it.
type Cabinet struct {
	ID     VersionID
	File   *shelf.File
	Loaded game.Game
}

// An Origin is where a game came from.
type Origin string

// The origins, spelt as in JSON.
const (
	BuiltIn   Origin = "built-in"
	Folder    Origin = "folder" // the operator's
	Published Origin = "published"
)

// A Listing is a game as a list shows it. Its JSON fields are promised to
// programs. Its text is other people's, not yet made safe to print.
type Listing struct {
	ID          VersionID `json:"-"`
	Name        string    `json:"name"`
	Language    string    `json:"language"`
	Origin      Origin    `json:"origin"`
	Author      string    `json:"author"` // empty unless it was published
	Description string    `json:"description"`
	Version     int       `json:"version"`
	Hash        string    `json:"hash"`
	IsDraft     bool      `json:"draft"`
	Plays       int       `json:"plays"`
	Clears      int       `json:"clears"`
	Best        *Score    `json:"best"`
	Playtest    *Playtest `json:"playtest"` // nil until the computer has won it
	RemixOf     string    `json:"remixOf"`
	IsUntried   bool      `json:"-"` // so that to open it would take a while
}

// ClearRate returns the share of plays that were won, as "40%", or "-".
func (l Listing) ClearRate() string {
	if l.Plays == 0 {
		return "-"
	}
	return fmt.Sprintf("%d%%", min(100*l.Clears/l.Plays, 100))
}

// A PlayerID names the owner of a key.
type PlayerID int64

// A Score is one player's best run of one version. Its JSON fields are promised
// to programs.
type Score struct {
	Place    int      `json:"rank"`
	Player   PlayerID `json:"-"`
	Nickname string   `json:"player"`
	game.Rank
	Date time.Time `json:"date"`
}

// A Query chooses the games to list. The arcade's own come before the published.
type Query struct {
	Search string // within the name, author or description, in any letter case
	Order  Order  // of the published games; a search always gives the newest first
	Limit  int    // of the published games; 0 for all
}

// An Order is a way to sort games.
type Order uint8

// The orders.
const (
	Newest Order = iota
	MostPlayed
	ByName
)

var orderNames = [...]string{Newest: "newest", MostPlayed: "most played", ByName: "by name"}

func (o Order) String() string { return orderNames[o] }

// Next returns the following order, and after the last the first.
func (o Order) Next() Order { return (o + 1) % Order(len(orderNames)) }
