// Package sound makes the sound effects and music, and plays them on this machine:
//
//	effects --synthesise--> samples --> mixer --> PulseAudio, or oto
//	tunes ----sequencer---> samples ------^
//
// Neither library needs cgo.
package sound

import (
	"fmt"
	"slices"
)

// A Mode is how a player wants to hear a game.
type Mode string

// The modes, spelt as in the settings file and for --sound.
const (
	Off   Mode = "off"
	Bell  Mode = "bell"  // the terminal's, which reaches across a network
	Audio Mode = "audio" // through a Speaker

	Effects Mode = "effects" // as Audio, but with no music
)

var modes = []Mode{Off, Bell, Audio, Effects}

// Validate reports what is wrong with a mode that someone typed.
func (m Mode) Validate() error {
	if !slices.Contains(modes, m) {
		return fmt.Errorf("no sound is called %q: use off, bell, audio or effects", m)
	}
	return nil
}

// NeedsSpeaker reports whether the mode plays on an audio device.
func (m Mode) NeedsSpeaker() bool { return m == Audio || m == Effects }

// Next returns each mode in turn.
func (m Mode) Next() Mode { return modes[(slices.Index(modes, m)+1)%len(modes)] }
