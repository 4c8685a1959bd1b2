package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
)

func decode(data []byte) []int16 {
	samples := make([]int16, len(data)/bytesPerSample)
	_, _ = binary.Decode(data, binary.LittleEndian, samples) // they fit
	return samples
}

func TestEverySoundIsShortAudibleAndFreeOfClicks(t *testing.T) {
	for sound := game.ShotSound; sound <= game.MessageSound; sound <<= 1 {
		samples := synthesise(effects[sound])
		if len(samples) == 0 || len(samples) > sampleRate {
			t.Fatalf("sound %b has %d samples", sound, len(samples))
		}
		first, last, peak := samples[0], samples[len(samples)-1], slices.Max(samples)
		if first != 0 || max(last, -last) > 10 || peak < 1500 {
			t.Errorf("sound %b starts at %d, peaks at %d and ends at %d", sound, first, peak, last)
		}
	}
}

func TestSoundsAddUpWithoutWrappingAndThenEnd(t *testing.T) {
	m := newMixer()
	m.start(math.MaxUint32)
	m.start(game.ShotSound) // no louder for being started twice
	out := make([]byte, 2*sampleRate*bytesPerSample)
	for piece := range slices.Chunk(out, 700) {
		if n, err := m.Read(piece); n != len(piece) || err != nil {
			t.Fatal(n, err)
		}
	}
	for i, got := range decode(out) {
		want := 0
		for _, samples := range m.samples {
			if i < len(samples) {
				want += int(samples[i])
			}
		}
		if int(got) != min(max(want, math.MinInt16), math.MaxInt16) {
			t.Fatalf("sample %d is %d, from a sum of %d", i, got, want)
		}
	}
	if !m.isSilent() {
		t.Error("the mixer plays on")
	}
}
