package scene_test

import (
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

func TestAGhostShowsInEveryStyle(t *testing.T) {
	for name, lead := range map[string]struct {
		keys  game.Keys
		ticks int
	}{"tutorial": {game.Right, 25}, "tomb": {game.Left, 1}} {
		file, err := shelf.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		loaded, _ := file.Load()
		player, _ := loaded.Start(game.Setup{})
		ghost, _ := loaded.Start(game.Setup{})
		for range lead.ticks {
			ghost.Step(game.Input{Keys: lead.keys})
		}
		haunted := player.NewView(nil)
		haunted.(game.LevelView).ShowGhost(ghost.NewView(nil))

		for _, style := range []game.Presentation{
			{}, {Depth: canvas.Colours256}, {Depth: canvas.Colours16}, {Depth: canvas.NoColour}, {ASCII: true, Depth: canvas.NoColour},
		} {
			with, without := canvas.New(80, 24), canvas.New(80, 24)
			haunted.Draw(with, style)
			player.NewView(nil).Draw(without, style)
			rows := 0
			for y := range 24 {
				if !slices.Equal(with.Row(y), without.Row(y)) {
					rows++
				}
			}
			if rows == 0 || rows > 4 {
				t.Errorf("%s in %+v: the ghost changes %d rows", name, style, rows)
			}
		}
	}
}
