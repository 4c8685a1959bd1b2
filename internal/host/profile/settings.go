package profile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/sound"
)

// Settings are the player's choices.
type Settings struct {
	ASCII  bool              `json:"ascii"`
	Scheme controls.Scheme   `json:"scheme"`
	Sound  sound.Mode        `json:"sound"`
	Keys   controls.Bindings `json:"keys,omitempty"`

	// IgnoreReleases is for a console that makes up a release after every
	// press, as Windows does for a terminal that has none to give.
	IgnoreReleases bool `json:"ignoreReleases,omitempty"`

	// Blocks names the glyphs that pixels are drawn with. It is empty for the
	// finest that the terminal is known to have.
	Blocks string `json:"blocks,omitempty"`

	// IgnoreMouse leaves the mouse to the terminal while a level is played.
	IgnoreMouse bool `json:"ignoreMouse,omitempty"`

	// Colours is a depth that the player has chosen in an arcade, where the
	// terminal's own is hard to tell. It is empty for none.
	Colours string `json:"colors,omitempty"`

	// HideOthers leaves out the ghosts of others who are in the same level of an arcade.
	HideOthers bool `json:"hideOthers,omitempty"`
}

const settingsName = "settings.json"

type settingsFile struct {
	header
	Settings
}

func (f *settingsFile) validate() error {
	if !slices.Contains(controls.Schemes(), f.Scheme) {
		return fmt.Errorf("no scheme is called %q", f.Scheme)
	}
	if _, err := canvas.ParseBlocks(f.Blocks); err != nil && f.Blocks != "" {
		return fmt.Errorf("blocks: %w", err)
	}
	return cmp.Or(f.Sound.Validate(), f.Keys.Validate())
}

// Settings returns the player's settings. If there are none, and with an
// error, they are the defaults.
func (p *Profile) Settings() (Settings, error) {
	defaults := Settings{Scheme: controls.Hold, Sound: sound.Off}
	file := settingsFile{Settings: defaults}
	if _, err := p.readJSON(settingsName, &file); err != nil {
		return defaults, err
	}
	return file.Settings, nil
}

// KeepSettings replaces the player's settings.
func (p *Profile) KeepSettings(settings Settings) error {
	if _, err := p.Settings(); err != nil {
		return err
	}
	return p.writeJSON(settingsName, &settingsFile{header{version}, settings})
}
