package session

import (
	"path/filepath"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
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

	// Blocks, if set, is used in place of those of the settings or the terminal.
	Blocks *canvas.Blocks

	Sound   sound.Mode // start with this, if set, whatever the settings say
	Speaker Speaker    // nil where the player could not hear it, as on a server

	// TicksPerFrame, if set, draws a moving screen only on one tick in so many.
	TicksPerFrame int

	// Meter is nil where the machine is the player's own.
	Meter Meter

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

// OpenImages starts to read a game's images, from the folder of its file.
func OpenImages(file *shelf.File, loaded game.Game, options pictures.Options) *pictures.Library {
	if file.Path != "" {
		options.Folder = filepath.Dir(file.Path)
	}
	return pictures.Open(loaded.Images(), options)
}
