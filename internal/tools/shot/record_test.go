package shot_test

import (
	"bytes"
	"image"
	"image/gif"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/tools/shot"
)

func TestAGIFAnimatesTurnsUntilItsFramesAreSpent(t *testing.T) {
	source := &diag.Source{Text: "Maze m { player: (0, 0) map: [[0, 0]] exit: (0, 0, UP) }"}
	loaded := platformer.Kind.Load(source, new(diag.List))
	for turns, want := range map[int][2]int{10: {20, 40}, 20_000: {1200, 2410}} {
		run, err := loaded.Start(game.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		recorded := new(replay.Replay)
		for i := range turns {
			recorded.Append(game.Input{Keys: []game.Keys{game.Right, game.Left}[i%2]})
		}
		data, err := shot.GIF(run, run.NewView(nil), recorded, image.Pt(20, 6), game.Presentation{})
		if err != nil {
			t.Fatal(err)
		}
		movie, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		if frames := len(movie.Image); frames < want[0] || frames > want[1] {
			t.Errorf("%d turns take %d frames, want %d to %d", turns, frames, want[0], want[1])
		}
	}
}
