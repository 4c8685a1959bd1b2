package sound

import (
	"context"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

const (
	// latency is how much sound the device is given ahead of time.
	latency      = 40 * time.Millisecond
	latencyBytes = int(sampleRate*latency/time.Second) * bytesPerSample

	// openingTime is how long Open waits to hear whether there is a device.
	openingTime = 250 * time.Millisecond
)

// A Speaker is this machine's audio device. Only a goroutine of its own talks
// to the device, so one that is slow or stuck never holds up a game.
type Speaker struct {
	getenv func(string) string
	mixer  *mixer // nil until Open
	stop   context.CancelFunc
	ended  chan struct{}
	err    error // why, once it has ended
}

// NewSpeaker returns the speaker that an environment names. It touches nothing
// until it is opened.
func NewSpeaker(getenv func(string) string) *Speaker {
	return &Speaker{getenv: getenv, stop: func() {}, ended: make(chan struct{})}
}

// Open connects to the device, the first time that it is called. If that takes
// more than a moment it goes on in the background, and Play has any error.
func (s *Speaker) Open() error {
	if s.mixer != nil {
		return s.trouble()
	}
	ctx, stop := context.WithCancel(context.Background())
	s.mixer, s.stop = newMixer(), stop
	ready := make(chan struct{})
	go func() {
		defer close(s.ended)
		s.err = feedDevice(ctx, s.getenv, s.mixer, ready)
	}()
	select {
	case <-ready:
	case <-s.ended:
	case <-time.After(openingTime):
	}
	return s.trouble()
}

// Play starts some sounds on an open speaker, and returns at once.
func (s *Speaker) Play(sounds game.Sounds) error {
	s.mixer.start(sounds)
	return s.trouble()
}

// PlayTune plays a tune once on an open speaker, and returns at once.
func (s *Speaker) PlayTune(tune game.Tune) { s.mixer.startTune(tune) }

// SetMusic plays a tune over and over on an open speaker. Setting the same tune
// again changes nothing, and after a silence it goes on where it stopped.
func (s *Speaker) SetMusic(tune game.Tune) { s.mixer.setMusic(tune) }

// Close lets go of the device.
func (s *Speaker) Close() { s.stop() }

func (s *Speaker) trouble() error {
	select {
	case <-s.ended:
		return s.err
	default:
		return nil
	}
}
