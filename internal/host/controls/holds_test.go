package controls

import (
	"testing"

	"github.com/gregor-lang/gregor/internal/host/terminal"
)

func TestHowLongAKeyIsHeld(t *testing.T) {
	ticksHeld := func(releases bool, motions map[int][]terminal.Motion) (held int) {
		var holds Holds
		for tick := range 100 {
			for _, motion := range motions[tick] {
				holds.Key(terminal.KeyEvent{Key: 'b', Motion: motion}, Undo, releases)
			}
			if holds.Has(Undo) {
				held++
			}
			holds.Tick()
		}
		return held
	}
	for _, test := range []struct {
		name     string
		releases bool
		motions  map[int][]terminal.Motion // by tick
		want     int
	}{
		{"until its release", true, map[int][]terminal.Motion{0: {terminal.Press}, 40: {terminal.Release}}, 40},
		{"a tap between two ticks", true, map[int][]terminal.Motion{0: {terminal.Press, terminal.Release}}, 1},
		{"from repeat to repeat", false, map[int][]terminal.Motion{0: {terminal.Press}, 5: {terminal.Press}}, 5 + repeatGap},
	} {
		if got := ticksHeld(test.releases, test.motions); got != test.want {
			t.Errorf("%s: held for %d ticks, want %d", test.name, got, test.want)
		}
	}
}
