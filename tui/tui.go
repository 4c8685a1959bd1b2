// Package tui plays games in a terminal.
//
// [PlayWorld] is for other programs: it plays a [world.Definition], such as one
// from package sema. The other functions open gregor's own screens, and take
// values that only gregor's commands can make.
//
// Each screen is a package under tui/internal:
//
//	menu  lobby  workshop  inspector    the screens that choose or change a game
//	race                                a live race, in an arcade
//	match                               a game played or watched in an arcade
//	editor                              painting and typing, inside the workshop
//	card                                a game's preview, in the menu and the lobby
//	play                                a game being played or watched
//	session                             one player's loop, dialogs and settings
//	widgets                             panels, lists and text on a canvas
//
// A package imports only those on its own row and below. Nothing is kept outside
// the values that are handed in, so one process can serve many players.
package tui

import (
	"context"

	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/tui/internal/inspector"
	lobbyscreen "github.com/gregor-lang/gregor/tui/internal/lobby"
	"github.com/gregor-lang/gregor/tui/internal/match"
	"github.com/gregor-lang/gregor/tui/internal/menu"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/workshop"
)

type (
	// A Game is what to play, and from where.
	Game play.Game
	// A Teletype is a player with no screen: a pipe, or a screen reader.
	Teletype play.Teletype
	// A Draft is a game that is being written.
	Draft workshop.Draft
)

// Play plays one game until the player quits. If the context ends first, the
// error is its cause. If the game is a program that fails, it is that fault.
func Play(ctx context.Context, player Player, g Game) error {
	_, err := play.Alone(ctx, player.inSession(), play.Game(g))
	return err
}

// PlayPlain plays a game of lines as plain text, until it is won or the input
// ends. The error is as for [Play].
func PlayPlain(ctx context.Context, t Teletype, g Game) error {
	return play.Plain(ctx, play.Teletype(t), play.Game(g), nil)
}

// Menu lets the player choose among games, as often as they like. Those given
// by path are read when they are chosen. The error is as for [Play].
func Menu(ctx context.Context, player Player, builtIn []*shelf.File, paths []string) error {
	return menu.Show(ctx, player.inSession(), builtIn, paths)
}

// Workshop plays a file as it is edited, until the author quits. No run is
// ranked. The error is as for [Play].
func Workshop(ctx context.Context, player Player, draft Draft) error {
	return workshop.Show(ctx, player.inSession(), workshop.Draft(draft), workshop.Options{})
}

// Edit is [Workshop], opened in its editor.
func Edit(ctx context.Context, player Player, draft Draft) error {
	return workshop.Show(ctx, player.inSession(), workshop.Draft(draft), workshop.Options{Edit: true})
}

// Inspect shows the compiler's stages of a file, which may have errors, and
// follows it as it is saved. The error is as for [Play].
func Inspect(ctx context.Context, player Player, file *shelf.File) error {
	return inspector.Show(ctx, player.inSession(), file)
}

// Arcade is one visit to an arcade, until the player leaves the screen that it
// began on. The error is as for [Play].
func Arcade(ctx context.Context, player Player, host lobby.Host, entrance lobby.Entrance) error {
	return lobbyscreen.Show(ctx, player.inSession(), host, entrance)
}

// ArcadePlain is [PlayPlain] under an arcade's referee.
func ArcadePlain(ctx context.Context, t Teletype, host lobby.Host, cabinet *lobby.Cabinet) error {
	return match.Plain(ctx, play.Teletype(t), host, cabinet)
}
