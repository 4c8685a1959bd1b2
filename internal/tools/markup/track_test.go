package markup

import (
	"image"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/tools/shot"
)

func TestARouteIsGradedAndNoted(t *testing.T) {
	loaded := platformer.Kind.Load(&diag.Source{Text: `Game g: { edition: 2 } Terrain rock: { symbol: "#" }
		Level one { Map: { rows: ["@...................", "####################"] } }`}, new(diag.List))
	right := slices.Repeat([]game.Input{{Keys: game.Right}}, 150)
	tight := game.Moment{Location: game.Location{Level: "one"}, Tick: 50, Window: 2}
	route := RouteOf(loaded, game.Setup{}, &game.Playtest{
		Solution: game.Solution{Inputs: right}, Moments: []game.Moment{tight}, Tightest: []game.Moment{tight},
		Traps: []game.Trap{{Inputs: right[:120]}},
	})

	picture := canvas.New(40, 4)
	picture.Print(2, 3, "$", canvas.Style{})
	Markup{Route: route["one"], ASCII: true}.Draw(picture, image.Rect(0, 0, 40, 4), game.Layout{
		CellAt: func(place image.Point) image.Point { return image.Pt(place.X/50, 3) },
	})
	want := "\n\n       2 ticks        trap 1\n *$*******XXXXXXXXX*****T******\n"
	if got := string(shot.Text(picture)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
