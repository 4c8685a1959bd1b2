package terminal

import (
	"errors"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

func environment(settings string) func(string) string {
	return func(name string) string {
		for setting := range strings.FieldsSeq(settings) {
			if value, ok := strings.CutPrefix(setting, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestDetect(t *testing.T) {
	for settings, want := range map[string]Abilities{
		"":                                        {canvas.Colours16, Unstated},
		"TERM=never-heard-of-it LANG=C":           {canvas.Colours16, OnlyASCII},
		"TERM=linux LANG=en_GB.UTF-8":             {canvas.Colours16, UTF8},
		"TERM=tmux-256color LC_CTYPE=UTF-8":       {canvas.Colours256, UTF8},
		"TERM=xterm-kitty LANG=de_DE.utf8@euro":   {canvas.TrueColour, UTF8},
		"TERM=xterm COLORTERM=truecolor":          {canvas.TrueColour, Unstated},
		"TERM=xterm COLORTERM=yes":                {canvas.Colours16, Unstated},
		"TERM=foot COLORTERM=24bit NO_COLOR=1":    {canvas.NoColour, Unstated},
		"TERM=vt100":                              {canvas.NoColour, Unstated},
		"LC_ALL=fr_FR.ISO-8859-1 LANG=fr_FR.utf8": {canvas.Colours16, OnlyASCII},
	} {
		if got, err := Detect(environment(settings)); got != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", settings, got, err, want)
		}
	}
	if _, err := Detect(environment("TERM=dumb")); !errors.Is(err, ErrDumb) {
		t.Errorf("a dumb terminal gives %v", err)
	}
}
