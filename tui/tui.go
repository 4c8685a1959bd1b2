// Package tui is everything that a player sees: the menu, a game in play, and
// the dialogs around it.
//
// It knows games only through package game, and keeps nothing outside the
// values handed to [Play] and [Menu], so one process can serve many players.
// Each call runs one loop on the caller's goroutine:
//
//	wait for keys or the clock --> tick --> draw, if the terminal has kept up
package tui

import (
	"cmp"
	"context"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A Player is who is playing, and where.
type Player struct {
	Terminal *terminal.Terminal
	Profile  *profile.Profile
	ASCII    bool // start in that style, whatever the settings say

	Sound   sound.Mode // start with this, if set, whatever the settings say
	Speaker Speaker    // nil where the player could not hear it, as on a server

	// TicksPerFrame, if set, draws a moving screen only on one tick in so many.
	TicksPerFrame int

	// Pictures says where images may come from. Each game's own folder is
	// filled in, and previews never fetch.
	Pictures pictures.Options

	// CreateFile, if set, writes a new file for the player. It is nil where the
	// disk is not theirs, as on a server.
	CreateFile func(path string, data []byte) error

	// Warn, if set, is told of each thing that could not be read from the
	// profile or kept in it. The screen shows it too, but only for a moment.
	Warn func(error)
}

// A Speaker plays sound effects, as a [sound.Speaker] does.
type Speaker interface {
	// Open is called whenever audio is chosen, and before any Play.
	Open() error
	// Play must not wait for the device.
	Play(game.Sounds) error
}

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

	match *match // in an arcade
}

// Play plays one game until the player quits. If the context ends first, the
// error is its cause. If the game is a program that fails, it is a [game.Fault].
func Play(ctx context.Context, player Player, g Game) error {
	s := newSession(player)
	if err := s.startPlay(g, nil); err != nil {
		return err
	}
	s.ending.isAwaited = true
	err := s.run(ctx)
	return cmp.Or(err, s.ending.fault)
}

// Menu lets the player choose among games, as often as they like. Those given
// by path are read when they are chosen. The error is as for [Play].
func Menu(ctx context.Context, player Player, builtIn []*shelf.File, paths []string) error {
	s := newSession(player)
	s.push(newMenu(s, builtIn, paths))
	return s.run(ctx)
}
