package notation

import (
	"reflect"
	"strings"
	"testing"
)

func TestVoicesAreRead(t *testing.T) {
	for text, want := range map[string]Voice{
		"C4":                       {Square, []Note{{60, 1}}},
		"Triangle a4 - -|. - F#3":  {Triangle, []Note{{69, 3}, {Rest, 2}, {54, 1}}},
		"\tbell  Bb3 bb3 b3 B♭3 |": {Bell, []Note{{58, 1}, {58, 1}, {59, 1}, {58, 1}}},
		"drums X ' o .":            {Drums, []Note{{Kick, 1}, {Hat, 1}, {Snare, 1}, {Rest, 1}}},
	} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q is %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestAMistakeHasItsPlace(t *testing.T) {
	for _, c := range []struct{ text, at, says string }{
		{"C4 H4", "H4", "not a note"},
		{"C4 C", "C", "not a note"},
		{"C4 C9", "C9", "not a note"},
		{"piano C4", "piano", "not an instrument"},
		{"C4 bell", "bell", "comes first"},
		{"drums x C4", "C4", "not a drum"},
		{"pulse - C4", "-", "holds the note"},
		{"pulse |", "pulse |", "no notes"},
	} {
		_, err := Parse(c.text)
		if err == nil || c.text[err.Start:err.End] != c.at || !strings.Contains(err.Message, c.says) {
			t.Errorf("%q gives %#v, want %q at %q", c.text, err, c.says, c.at)
		}
	}
}

func TestEffectsAreWellWritten(t *testing.T) {
	for _, name := range EffectNames() {
		_, voices, _ := Effect(strings.ToUpper(name))
		if len(voices) == 0 {
			t.Errorf("%s has no voices", name)
		}
		for _, voice := range voices {
			if _, err := Parse(voice); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("square C4 E4 - | . F#4 Bb3")
	f.Add("drums x ' o \xff")
	f.Fuzz(func(t *testing.T, text string) {
		voice, err := Parse(text)
		if err == nil && voice.Steps() == 0 || err != nil && (err.Start > err.End || err.End > len(text)) {
			t.Errorf("%q gives %v, %#v", text, voice, err)
		}
	})
}
