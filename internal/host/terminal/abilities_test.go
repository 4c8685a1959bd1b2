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
		"":                                        {Depth: canvas.Colours16, Charset: Unstated},
		"TERM=putty":                              {Depth: canvas.Colours256, Charset: Unstated},
		"TERM=never-heard-of-it LANG=C":           {Depth: canvas.Colours16, Charset: OnlyASCII},
		"TERM=linux LANG=en_GB.UTF-8":             {Depth: canvas.Colours16},
		"TERM=xterm-16color LANG=en_GB.UTF-8":     {Depth: canvas.Colours16},
		"TERM=tmux-256color LC_CTYPE=UTF-8":       {Depth: canvas.Colours256},
		"TERM=xterm-kitty LANG=de_DE.utf8@euro":   {Depth: canvas.TrueColour},
		"TERM=xterm COLORTERM=truecolor":          {Depth: canvas.TrueColour, Charset: Unstated},
		"TERM=xterm COLORTERM=yes":                {Depth: canvas.Colours256, Charset: Unstated},
		"TERM=foot COLORTERM=24bit NO_COLOR=1":    {Depth: canvas.NoColour, Charset: Unstated},
		"TERM=vt100":                              {Depth: canvas.NoColour, Charset: Unstated},
		"LC_ALL=fr_FR.ISO-8859-1 LANG=fr_FR.utf8": {Depth: canvas.Colours16, Charset: OnlyASCII},
	} {
		want.DepthIsGuess = want.Depth != canvas.NoColour
		if got, err := Detect(environment(settings)); got != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", settings, got, err, want)
		}
	}
	if _, err := Detect(environment("TERM=dumb")); !errors.Is(err, ErrDumb) {
		t.Errorf("a dumb terminal gives %v", err)
	}
}
