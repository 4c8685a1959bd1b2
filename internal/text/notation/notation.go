// Package notation reads the voices of a tune. A voice is an instrument and
// then one word for each step, as in a tracker:
//
//	square C4 E4 G4 - | . F#4 Bb3 -
//
// A note is a letter, a sharp or flat if it has one, and an octave. "-" holds
// the last note for another step, "." is a rest, and "|" is only for the eye.
package notation

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// An Instrument is the sound of a voice.
type Instrument uint8

// The instruments. A voice that names none is Square.
const (
	Square Instrument = iota
	Pulse
	Triangle
	Bell
	Noise
	Drums
)

var instruments = []string{"square", "pulse", "triangle", "bell", "noise", "drums"}

// A Pitch counts semitones as MIDI does: 60 is C4, middle C.
type Pitch uint8

// Rest is no pitch at all. The others are what Drums play.
const (
	Rest  Pitch = 0
	Kick  Pitch = 1
	Snare Pitch = 2
	Hat   Pitch = 3
)

var drums = map[string]Pitch{"x": Kick, "o": Snare, "'": Hat}

// A Note is a pitch that lasts for some steps.
type Note struct {
	Pitch Pitch
	Steps int
}

// A Voice plays one note at a time.
type Voice struct {
	Instrument Instrument
	Notes      []Note // never empty
}

// Steps returns the length of the voice.
func (v Voice) Steps() int {
	steps := 0
	for _, note := range v.Notes {
		steps += note.Steps
	}
	return steps
}

// An Error is a mistake in a voice.
type Error struct {
	Start, End int // byte offsets into the voice
	Message    string
}

func (e *Error) Error() string { return e.Message }

// Parse reads a voice, or returns its first mistake.
func Parse(text string) (Voice, *Error) {
	var voice Voice
	isFirst := true
	for start, word := range words(text) {
		instrument := slices.Index(instruments, strings.ToLower(word))
		problem := ""
		switch {
		case instrument < 0:
			problem = voice.add(word, isFirst)
		case isFirst:
			voice.Instrument = Instrument(instrument)
		default:
			problem = "an instrument comes first in its voice; give " + plain.Quote(word) + " a string of its own"
		}
		if problem != "" {
			return Voice{}, &Error{start, start + len(word), problem}
		}
		isFirst = false
	}
	if len(voice.Notes) == 0 {
		return Voice{}, &Error{0, len(text), `this voice has no notes; write some, as in "C4 E4 G4 -"`}
	}
	return voice, nil
}

// words yields each word with its offset. Bar lines part words as spaces do.
func words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		end := 0
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '|' || unicode.IsSpace(r) }) {
			start := end + strings.Index(text[end:], word)
			end = start + len(word)
			if !yield(start, word) {
				return
			}
		}
	}
}

// add appends one step, or says what is wrong with it.
func (v *Voice) add(word string, isFirst bool) (problem string) {
	pitch, ok := pitchOf(word)
	if v.Instrument == Drums {
		pitch, ok = drums[strings.ToLower(word)]
	}
	switch {
	case word == "-" && len(v.Notes) == 0:
		return `"-" holds the note before it, and there is none; a rest is "."`
	case word == "-":
		v.Notes[len(v.Notes)-1].Steps++
	case word == "." || ok:
		v.Notes = append(v.Notes, Note{pitch, 1})
	case v.Instrument == Drums:
		return plain.Quote(word) + " is not a drum; they are x (kick), o (snare) and ' (hi-hat)"
	case isFirst && len(word) > len("C#4"):
		return fmt.Sprintf("%s is not an instrument; choose %s", plain.Quote(word), spelling.Alternatives(instruments, "or"))
	default:
		return plain.Quote(word) + " is not a note; write a letter from A to G and an octave from 0 to 8, as in C4, F#3 or Bb5"
	}
	return ""
}

func pitchOf(word string) (Pitch, bool) {
	const scale = "c d ef g a b" // each letter at its semitone
	word = strings.ToLower(word)
	semitone, octave := strings.IndexByte(scale, word[0]), int(word[len(word)-1])-'0'
	if len(word) < 2 || semitone < 0 || octave < 0 || octave > 8 {
		return Rest, false
	}
	switch word[1 : len(word)-1] {
	case "":
	case "#", "♯":
		semitone++
	case "b", "♭":
		semitone--
	default:
		return Rest, false
	}
	return Pitch(12*(octave+1) + semitone), true
}
