package tui

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A Player is who is playing, and where. Its fields are those of a
// [session.Player], which says what each is for. It is a type of its own so
// that the screens can change theirs without changing this package's API.
type Player struct {
	Terminal      *terminal.Terminal
	Profile       *profile.Profile
	ASCII         bool
	Blocks        *canvas.Blocks
	Sound         sound.Mode
	Speaker       Speaker
	TicksPerFrame int
	Meter         session.Meter
	Pictures      pictures.Options
	CreateFile    func(path string, data []byte) error
	Warn          func(error)
}

// A Speaker plays sound effects.
type Speaker interface {
	// Open is called whenever audio is chosen, and before any Play.
	Open() error
	// Play must not wait for the device.
	Play(game.Sounds) error
}

func (p Player) inSession() session.Player {
	return session.Player{
		Terminal: p.Terminal, Profile: p.Profile, ASCII: p.ASCII, Blocks: p.Blocks, Sound: p.Sound, Speaker: p.Speaker,
		TicksPerFrame: p.TicksPerFrame, Meter: p.Meter, Pictures: p.Pictures, CreateFile: p.CreateFile, Warn: p.Warn,
	}
}
