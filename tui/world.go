package tui

import (
	"context"
	"errors"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/world"
)

// PlayWorld plays a game on the terminal of this process until the player quits,
// and reports whether their last attempt was a win. The player's own keys and
// style are used, but no save or best time is kept. Images are read from the
// current folder.
//
// The terminal is restored however it returns. If the context ends first, the
// error is its cause.
func PlayWorld(ctx context.Context, name string, def *world.Definition) (won bool, err error) {
	if def == nil || len(def.Levels) == 0 {
		return false, errors.New("the game has no level to play")
	}
	device, err := terminal.OpenLocal()
	if err != nil {
		return false, err
	}
	defer device.Close()
	abilities, err := terminal.Detect(device.Getenv)
	if err != nil {
		return false, err
	}
	term, err := terminal.Open(device, abilities)
	if err != nil {
		return false, err
	}
	defer term.Close()
	speaker := sound.NewSpeaker(device.Getenv)
	defer speaker.Close()

	player := Player{Terminal: term, Profile: profile.InMemory(), Speaker: speaker, Pictures: pictures.Options{Folder: "."}}
	if settings, err := profile.OfUser().Settings(); err == nil { // otherwise the defaults will do
		if err := player.Profile.KeepSettings(settings); err != nil {
			return false, err
		}
	}
	g := Game{
		File:   &shelf.File{Name: name, Source: &diag.Source{Name: name}},
		Loaded: platformer.FromDefinition(def),
	}
	status, err := play.Alone(ctx, player.inSession(), play.Game(g))
	return status == game.Won, err
}
