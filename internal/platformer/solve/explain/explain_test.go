package explain

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func TestOnlyTheFirstCauseIsGiven(t *testing.T) {
	for _, c := range []struct{ name, rows, want string }{
		{"the first of two gaps", "@.........................D #.........##............###", "the longest jump to `ground2` falls 280 short"},
		{"a key, and not its lock", "k......... #......... #......... #......### #..@...K.D ##########", "the button `key1` is out of reach"},
		{"a key behind its own lock", "######## @..K.k.D ########", "goes round in a circle"},
		{"two doors behind one wall", "...#.... ...#.... ...#.... @..#.D.D ########", "the highest jump at `ground1` is 100 too low"},
	} {
		def := gametest.Compile(t, `Game g: { edition: 2 }  Use kit
			Level one { Map: { rows: ["`+strings.ReplaceAll(c.rows, " ", `", "`)+`"] } }`)
		g, meter := reach.NewGame(def, world.New(def)), budget.New(t.Context(), 0, 1<<24)
		reasons := ByRelaxation(g.Analyse(g.World.Start(0), reach.Goal{}, meter), meter).WhyNoWin()
		if got := reasons[0].Message + strings.Join(reasons[0].Notes, ""); len(reasons) != 1 || !strings.Contains(got, c.want) {
			t.Errorf("%s: %d reasons, the first %q", c.name, len(reasons), got)
		}
	}
}
