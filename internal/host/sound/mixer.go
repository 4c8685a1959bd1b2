package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/gregor-lang/gregor/internal/game"
)

// A mixer adds up the music and the effects that are playing. An effect that
// starts again cuts itself short, so a hail of bullets is no louder than one.
type mixer struct {
	samples map[game.Sounds][]int16
	started chan struct{} // wakes a device that rests during silence

	mutex     sync.Mutex
	voices    map[game.Sounds][]int16 // what is left of each
	tunes     []*sequencer            // the game's own effects, oldest first
	music     *sequencer              // or nil
	isMusicOn bool
}

func newMixer() *mixer {
	m := &mixer{samples: map[game.Sounds][]int16{}, voices: map[game.Sounds][]int16{}, started: make(chan struct{}, 1)}
	for sound, notes := range effects {
		m.samples[sound] = synthesise(notes)
	}
	return m
}

func (m *mixer) start(sounds game.Sounds) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for sound, samples := range m.samples {
		if sounds&sound != 0 {
			m.voices[sound] = samples
		}
	}
	offer(m.started, struct{}{})
}

// mostTunes bounds the work for a script that plays on every tick.
const mostTunes = 4

func (m *mixer) startTune(tune game.Tune) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.tunes = slices.DeleteFunc(m.tunes, func(s *sequencer) bool { return s.plays(tune) })
	if len(m.tunes) == mostTunes {
		m.tunes = m.tunes[1:]
	}
	m.tunes = append(m.tunes, newSequencer(tune, false))
	offer(m.started, struct{}{})
}

// setMusic keeps the place in the last tune, so that it goes on after a pause.
func (m *mixer) setMusic(tune game.Tune) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.isMusicOn = len(tune.Voices) > 0
	if !m.isMusicOn {
		return
	}
	if m.music == nil || !m.music.plays(tune) {
		m.music = newSequencer(tune, true)
	}
	offer(m.started, struct{}{})
}

func (m *mixer) isSilent() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.voices) == 0 && len(m.tunes) == 0 && !m.isMusicOn
}

// Read gives the next samples, and silence for ever after them.
func (m *mixer) Read(out []byte) (int, error) {
	sums := make([]int, len(out)/bytesPerSample)
	m.mutex.Lock()
	for sound, voice := range m.voices {
		played := min(len(voice), len(sums))
		for i, sample := range voice[:played] {
			sums[i] += int(sample)
		}
		m.voices[sound] = voice[played:]
		if played == len(voice) {
			delete(m.voices, sound)
		}
	}
	for _, tune := range m.tunes {
		tune.addTo(sums)
	}
	m.tunes = slices.DeleteFunc(m.tunes, (*sequencer).hasEnded)
	if m.isMusicOn {
		m.music.addTo(sums)
	}
	m.mutex.Unlock()

	for i, sum := range sums {
		binary.LittleEndian.PutUint16(out[i*bytesPerSample:], uint16(min(max(sum, math.MinInt16), math.MaxInt16)))
	}
	return len(sums) * bytesPerSample, nil
}

// offer sends a value unless the channel is full.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
