package sound

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/gregor-lang/gregor/internal/game"
)

// A mixer adds up the effects that are playing. Each has one voice, and cuts
// itself short, so a hail of bullets is no louder than one.
type mixer struct {
	samples map[game.Sounds][]int16
	started chan struct{} // wakes a device that rests during silence

	mutex  sync.Mutex
	voices map[game.Sounds][]int16 // what is left of each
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

func (m *mixer) isSilent() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.voices) == 0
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
