package card

import (
	"testing"
	"testing/synctest"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer"
)

const pit = `Player p: { speed: 1  health: 1 }
Terrain rock: { colour: gray  image: none }
Door gate: { key: none  image: none }
Level yard {
    player: (100, 50)  width: 3000  height: 900  background: none
    Terrain: rock: [(near, 0, 0, 600), (far, 950, 0, 2000)]
    Door: gate: [(home, win, win, 1500, 50), (further, win, win, 1700, 50)]
}`

func TestThePreviewFindsAWayOverAPit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		loaded := platformer.Kind.Load(&diag.Source{Text: pit}, new(diag.List))
		p, err := newPreview(loaded, nil)
		if err != nil {
			t.Fatal(err)
		}
		for p.IsMoving() {
			p.Tick()
		}
		if p.Run.Status() != game.Won {
			t.Error(p.Run.Report())
		}
	})
}
