package scene_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/tools/shot"
)

var everyStyle = []game.Presentation{
	{},
	{Blocks: canvas.Sextants},
	{Blocks: canvas.Octants, Depth: canvas.Colours256},
	{Depth: canvas.Colours16},
	{Depth: canvas.NoColour},
	{ASCII: true},
	{ASCII: true, Depth: canvas.NoColour},
}

func drawn(view game.View, style game.Presentation) *canvas.Canvas {
	c := canvas.New(80, 24)
	view.Draw(c, style)
	return c
}

func rowsThatDiffer(a, b *canvas.Canvas) (rows int) {
	_, height := a.Size()
	for y := range height {
		if !slices.Equal(a.Row(y), b.Row(y)) {
			rows++
		}
	}
	return rows
}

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
		rival, _ := loaded.Start(game.Setup{})
		for range lead.ticks {
			rival.Step(game.Input{Keys: lead.keys})
		}
		figure, view := rival.NewView(nil).Extras().Levels.Figure(), player.NewView(nil).Extras().Levels
		with := func(style game.Presentation, ghosts ...game.Ghost) *canvas.Canvas {
			view.ShowGhosts(ghosts)
			return drawn(view, style)
		}
		for _, style := range everyStyle {
			alone, ghost := with(style), with(style, game.Ghost{Figure: figure})
			if rows := rowsThatDiffer(alone, ghost); rows == 0 || rows > 4 {
				t.Errorf("%s in %+v: the ghost changes %d rows", name, style, rows)
			}
			if faint := with(style, game.Ghost{Figure: figure, IsFaint: true}); rowsThatDiffer(faint, ghost) == 0 || rowsThatDiffer(faint, alone) == 0 {
				t.Errorf("%s in %+v: a faint ghost is not between a rival and nothing", name, style)
			}
			if text := string(shot.Text(with(style, game.Ghost{Figure: figure, Name: "猫\x1bo"}))); !strings.Contains(text, "猫") || strings.Contains(text, "\x1b") {
				t.Errorf("%s in %+v: the name is wrong in\n%s", name, style, text)
			}
			if rowsThatDiffer(alone, with(style, game.Ghost{Figure: game.Figure{Level: "elsewhere"}, Name: "far"})) != 0 {
				t.Errorf("%s in %+v: a ghost shows from another level", name, style)
			}
		}
	}
}
