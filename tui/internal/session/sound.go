package session

import (
	"errors"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/sound"
)

// bellGap is the least time between bells. Some terminals queue them.
const bellGap = 250 * time.Millisecond

var errNoSpeaker = errors.New("you are not at the machine that runs the game")

// soundState is the state of a session's sound.
type soundState struct {
	mode      sound.Mode // in use, which a flag may have chosen
	rangAt    time.Time
	hasWarned bool // that there is no audio
	hasMusic  bool
}

func (s *Session) useSound(mode sound.Mode) {
	s.audio.mode, s.audio.hasWarned = mode, false
	switch {
	case !mode.NeedsSpeaker():
	case s.Speaker == nil:
		s.warnOfSilence(errNoSpeaker)
	default:
		s.warnOfSilence(s.Speaker.Open())
	}
}

// PlaySound plays effects in whatever way the player has chosen.
func (s *Session) PlaySound(sounds game.Sounds) {
	switch {
	case sounds == 0:
	case s.audio.mode.NeedsSpeaker() && s.Speaker != nil:
		s.warnOfSilence(s.Speaker.Play(sounds))
	case s.audio.mode == sound.Bell && sounds != game.EnemyShotSound && time.Since(s.audio.rangAt) >= bellGap:
		s.audio.rangAt = time.Now()
		s.Terminal.Ring()
	}
}

// A tunePlayer is a Speaker that can also play a game's own tunes.
type tunePlayer interface {
	PlayTune(game.Tune)
	SetMusic(game.Tune)
}

var _ tunePlayer = (*sound.Speaker)(nil)

// A Musical is a screen that has music while nothing lies over it.
type Musical interface {
	Music() game.Tune
}

// PlayTunes plays a game's own effects. The bell has only one.
func (s *Session) PlayTunes(tunes []game.Tune) {
	speaker, ok := s.Speaker.(tunePlayer)
	for _, tune := range tunes {
		if ok && s.audio.mode.NeedsSpeaker() {
			speaker.PlayTune(tune)
		} else {
			s.PlaySound(game.MessageSound)
		}
	}
}

// updateMusic starts, changes or stops the music, to suit what is shown.
func (s *Session) updateMusic() {
	var music game.Tune
	if len(s.screens) > 0 && !s.HasDialog() && s.audio.mode == sound.Audio {
		if screen, ok := s.top().(Musical); ok {
			music = screen.Music()
		}
	}
	hasMusic := len(music.Voices) > 0
	if speaker, ok := s.Speaker.(tunePlayer); ok && (hasMusic || s.audio.hasMusic) {
		speaker.SetMusic(music)
	}
	s.audio.hasMusic = hasMusic
}

func (s *Session) warnOfSilence(err error) {
	if err != nil && !s.audio.hasWarned {
		s.audio.hasWarned = true
		s.notice.show("No audio: " + err.Error() + ". Try the bell.")
	}
}

func (s *Session) soundName() string {
	return map[sound.Mode]string{sound.Off: "Off", sound.Bell: "Bell", sound.Audio: "Audio", sound.Effects: "No music"}[s.audio.mode]
}

func (s *Session) switchSound() {
	s.Settings.Sound = s.audio.mode.Next()
	s.useSound(s.Settings.Sound)
	s.PlaySound(game.CoinSound) // a sample
	s.KeepSettings()
}
