package tui

import (
	"errors"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/sound"
)

// bellGap is the least time between bells. Some terminals queue them.
const bellGap = 250 * time.Millisecond

var errNoSpeaker = errors.New("you are not at the machine that runs the game")

// noise is the state of a session's sound.
type noise struct {
	mode      sound.Mode // in use, which a flag may have chosen
	rangAt    time.Time
	hasWarned bool // that there is no audio
}

func (s *session) useSound(mode sound.Mode) {
	s.noise.mode, s.noise.hasWarned = mode, false
	switch {
	case mode != sound.Audio:
	case s.Speaker == nil:
		s.warnOfSilence(errNoSpeaker)
	default:
		s.warnOfSilence(s.Speaker.Open())
	}
}

func (s *session) sound(sounds game.Sounds) {
	switch {
	case sounds == 0:
	case s.noise.mode == sound.Audio && s.Speaker != nil:
		s.warnOfSilence(s.Speaker.Play(sounds))
	case s.noise.mode == sound.Bell && sounds != game.EnemyShotSound && time.Since(s.noise.rangAt) >= bellGap:
		s.noise.rangAt = time.Now()
		s.Terminal.Ring()
	}
}

func (s *session) warnOfSilence(err error) {
	if err != nil && !s.noise.hasWarned {
		s.noise.hasWarned = true
		s.notice.show("No audio: " + err.Error() + ". Try the bell.")
	}
}

func (s *session) soundName() string {
	return map[sound.Mode]string{sound.Off: "Off", sound.Bell: "Bell", sound.Audio: "Audio"}[s.noise.mode]
}

func (s *session) switchSound() {
	s.settings.Sound = s.noise.mode.Next()
	s.useSound(s.settings.Sound)
	s.sound(game.CoinSound) // a sample
	s.keepSettings()
}
