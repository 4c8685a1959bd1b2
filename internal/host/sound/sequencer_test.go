package sound

import (
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
)

// At this tempo a step is a tenth of a second.
const quick, step = 300, sampleRate / 10

func listen(m *mixer, samples int) []int16 {
	out := make([]byte, samples*bytesPerSample)
	for piece := range slices.Chunk(out, 700) {
		_, _ = m.Read(piece)
	}
	return decode(out)
}

func cyclesIn(samples []int16) (cycles int) {
	for i := 1; i < len(samples); i++ {
		if samples[i-1] <= 0 && samples[i] > 0 {
			cycles++
		}
	}
	return cycles
}

func TestATuneHasItsPitchesAndThenEnds(t *testing.T) {
	for _, instrument := range []string{"square", "pulse", "triangle", "bell"} {
		m := newMixer()
		m.startTune(game.Tune{Tempo: quick, Voices: []string{instrument + " A4 . A5 -"}})
		for i, want := range []int{44, 0, 88, 88, 0} {
			if got := cyclesIn(listen(m, step)); got < want-1 || got > want+1 {
				t.Errorf("step %d on %s has %d cycles, want %d", i, instrument, got, want)
			}
		}
		if !m.isSilent() {
			t.Errorf("%s plays on", instrument)
		}
	}
}

func TestMusicLoopsAndKeepsItsPlaceOverASilence(t *testing.T) {
	tune, m := game.Tune{Tempo: quick, Voices: []string{"C4 E4 G4 C5", "drums x o", "noise C6"}}, newMixer()
	m.setMusic(tune)
	first := listen(m, 4*step)
	second := listen(m, step)
	m.setMusic(game.Tune{})
	if slices.Max(listen(m, step)) != 0 || !m.isSilent() {
		t.Error("the music did not stop")
	}
	m.setMusic(tune)
	second = append(second, listen(m, 3*step)...)
	if !slices.Equal(first, second) || slices.Max(first) < 1500 {
		t.Error("the second time through is not the first")
	}
}

func TestATunePlayedAgainIsNoLouder(t *testing.T) {
	tune, once, often := game.Tune{Tempo: quick, Voices: []string{"C4"}}, newMixer(), newMixer()
	once.startTune(tune)
	for range 100 {
		often.startTune(tune)
	}
	if !slices.Equal(listen(once, step), listen(often, step)) {
		t.Error("they differ")
	}
}
