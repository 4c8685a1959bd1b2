package controls

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

func TestPresses(t *testing.T) {
	keys := map[byte]game.Keys{'l': game.Left, 'r': game.Right, 'd': game.Down, 'x': game.Drop}
	motions := map[byte]terminal.Motion{'v': terminal.Press, '~': terminal.Repeat, '^': terminal.Release}
	// A word is a key and its motion, or some ticks. Each tick gives a letter.
	for name, c := range map[string]struct {
		releases     bool
		events, want string
	}{
		"a burst keeps its order":            {false, "rv rv xv lv .....", "rrxl."},
		"without releases nothing is held":   {false, "lv ..............", "l............."},
		"a tap between two ticks counts":     {true, "lv l^ ...", "l.."},
		"a held key has our rhythm":          {true, "lv ... l~ l~ ............ l^ ....", "l.........l..l....."},
		"a held drop drops once":             {true, "xv .. x~ x~ ............", "x............."},
		"the later direction wins":           {true, "lv ........... rv .... r^ ....", "l.........lr...l..l"},
		"down goes along with a direction":   {true, "l~ d~ ....", "*.dl"},
		"a key held through a pause goes on": {true, "d~ ....", "d.d."},
	} {
		var presses Presses
		var got strings.Builder
		for word := range strings.FieldsSeq(c.events) {
			if word[0] != '.' {
				presses.Key(terminal.KeyEvent{Key: terminal.Key(word[0]), Motion: motions[word[1]]}, keys[word[0]], c.releases)
				continue
			}
			for range word {
				letters := map[game.Keys]string{0: ".", game.Left: "l", game.Right: "r", game.Down: "d", game.Drop: "x", game.Left | game.Down: "*"}
				got.WriteString(letters[presses.Next()])
			}
		}
		if got.String() != c.want {
			t.Errorf("%s: got %s, want %s", name, got.String(), c.want)
		}
	}
}
