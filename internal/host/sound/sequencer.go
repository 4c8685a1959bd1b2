package sound

import (
	"math"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/notation"
)

// A sequencer makes a tune's samples as they are wanted, so a long tune costs
// no more than a short one.
type sequencer struct {
	tune       game.Tune
	loops      bool
	stepLength int // in samples
	tracks     []track
}

// A track is the place that a sequencer has reached in one voice.
type track struct {
	notation.Voice
	note, sample int
}

func newSequencer(tune game.Tune, loops bool) *sequencer {
	const stepsPerBeat = 2
	s := &sequencer{tune: tune, loops: loops, stepLength: 60 * sampleRate / stepsPerBeat / max(tune.Tempo, 1)}
	for _, text := range tune.Voices {
		if voice, err := notation.Parse(text); err == nil { // the checker has reported any other
			s.tracks = append(s.tracks, track{Voice: voice})
		}
	}
	return s
}

func (s *sequencer) plays(tune game.Tune) bool {
	return tune.Tempo == s.tune.Tempo && slices.Equal(tune.Voices, s.tune.Voices)
}

func (s *sequencer) hasEnded() bool {
	return !slices.ContainsFunc(s.tracks, func(t track) bool { return t.note < len(t.Notes) })
}

// addTo adds the next samples to a mix. In music each voice loops by itself, so
// one bar of drums can go with a long melody.
func (s *sequencer) addTo(sums []int) {
	gain := float64(math.MaxInt16)
	if s.loops {
		gain *= 0.4 // music stays behind the effects
	}
	for i := range s.tracks {
		t := &s.tracks[i]
		for rest := sums; len(rest) > 0 && t.note < len(t.Notes); {
			note := t.Notes[t.note]
			length := note.Steps * s.stepLength
			count := min(len(rest), length-t.sample)
			if note.Pitch != notation.Rest {
				addNote(rest[:count], t.Instrument, note.Pitch, t.sample, length, gain)
			}
			rest = rest[count:]
			t.sample += count
			if t.sample == length {
				t.note, t.sample = t.note+1, 0
			}
			if s.loops {
				t.note %= len(t.Notes)
			}
		}
	}
}

// addNote adds part of a note that is so many samples long, from its first on.
func addNote(sums []int, instrument notation.Instrument, pitch notation.Pitch, first, length int, gain float64) {
	const fade = sampleRate / 400 // at each end, or the note would click
	const a4, a4Hertz = 69, 440
	hertz := a4Hertz * math.Exp2((float64(pitch)-a4)/12)
	for i := range sums {
		sample := first + i
		seconds := float64(sample) / sampleRate
		envelope := min(float64(min(sample, length-1-sample))/fade, 1)
		level := drum(pitch, seconds)
		if instrument != notation.Drums {
			level = tone(instrument, hertz*seconds, seconds)
		}
		sums[i] += int(level * envelope * gain)
	}
}

// tone returns an instrument's level, some cycles and seconds into a note.
func tone(instrument notation.Instrument, cycles, seconds float64) float64 {
	decay := 1 / (1 + 5*seconds)
	switch instrument {
	case notation.Pulse: // high for a quarter of each cycle, and centred on zero
		return 0.11 * decay * (math.Copysign(1, 0.25-(cycles-math.Floor(cycles))) + 0.5)
	case notation.Triangle:
		return 0.3 * triangle(cycles)
	case notation.Bell:
		return 0.3 * decay * (math.Sin(2*math.Pi*cycles) + 0.2*decay*math.Sin(8*math.Pi*cycles))
	case notation.Noise:
		return 0.16 * decay * noise(4*cycles)
	default:
		return 0.12 * decay * square(cycles)
	}
}

// drum returns the level of a drum some seconds after it is hit.
func drum(which notation.Pitch, seconds float64) float64 {
	fading := func(length float64) float64 { return max(1-seconds/length, 0) }
	switch which {
	case notation.Kick: // a tone that falls from 150 hertz
		return 0.5 * fading(0.12) * math.Sin(2*math.Pi*(150-450*seconds)*seconds)
	case notation.Snare:
		return 0.2 * fading(0.11) * noise(6000*seconds)
	case notation.Hat:
		return 0.08 * fading(0.03) * noise(20000*seconds)
	default:
		return 0
	}
}
