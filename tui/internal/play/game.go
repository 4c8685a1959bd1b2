package play

import (
	"cmp"
	"context"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A Game is what to play, and from where.
type Game struct {
	File   *shelf.File
	Loaded game.Game
	Setup  game.Setup // with no seed, an endless game gets a new one at each start

	// Watch, if set, gives the inputs in place of the keyboard.
	Watch *replay.Replay

	// Record, if set, is given each attempt when it is won, lost or left,
	// even by a panic.
	Record func(*replay.Replay)

	// LastWords, if set, is given what a program has printed too late to be seen.
	LastWords func(lines []string)
}

// Alone plays one game until the player quits, and returns how the last attempt
// stood. If the context ends first, the error is its cause. If the game is a
// program that fails, it is a [game.Fault].
func Alone(ctx context.Context, player session.Player, g Game) (game.Status, error) {
	p := &Play{Session: session.New(player), Game: g, ending: ending{isAwaited: true}}
	if err := p.start(nil); err != nil {
		return game.Playing, err
	}
	p.Push(p)
	err := p.Loop(ctx)
	return p.Run().Status(), cmp.Or(err, p.ending.fault)
}

// Start shows a game over the session's screen: from its start, or from the
// end of a saved run.
func Start(s *session.Session, g Game, saved *replay.Replay) error {
	p, err := New(s, g, saved, nil)
	if err == nil {
		s.Push(p)
	}
	return err
}

// New is Start for a screen that adds to a play, and pushes itself. The match may be nil.
func New(s *session.Session, g Game, saved *replay.Replay, match Match) (*Play, error) {
	p := &Play{Session: s, Game: g, match: match}
	return p, p.start(saved)
}

// StartNow starts the clock without waiting for a key.
func (p *Play) StartNow() { p.isStarted = true }

// A Match is what an arcade adds to a play, such as a referee and rivals.
type Match interface {
	// Begin follows each replacement of the run.
	Begin(*Play)
	// Step follows each input. After the last, it returns what to add to the verdict.
	Step(*Play, game.Input) (verdict string)
	// Judge is asked to rank a run that is left before it has ended.
	Judge(*Play)
	// Close is called once, when the player leaves.
	Close()
}
