package view

import (
	"image"
	"testing"

	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

func TestTheWellFitsAndNoPanelCoversIt(t *testing.T) {
	for _, board := range []image.Point{{4, 4}, {10, 20}, {200, 200}} {
		for _, style := range []pixel.Style{{}, {ASCII: true}} {
			for width := 8; width < 200; width += 7 {
				l := arrange(board, image.Pt(width, 4+width/3), style, 5)
				overlaps := !l.side.Empty() && l.side.Min.X <= l.well.Max.X || !l.log.Empty() && l.log.Max.X >= l.well.Min.X
				if l.well.Empty() || !l.well.In(image.Rectangle{Max: l.pixels()}) || overlaps {
					t.Fatalf("a board of %v is laid out as %+v", board, l)
				}
			}
		}
	}
}

func TestAScrolledBoardShowsThePiece(t *testing.T) {
	board := image.Pt(200, 200)
	l := arrange(board, image.Pt(80, 23), pixel.Style{}, 1)
	for at := range 200 {
		seen := image.Rectangle{Max: l.seen}.Add(l.scrolled(board, image.Pt(at, at)))
		if !image.Pt(at, at).In(seen) || !seen.In(image.Rectangle{Max: board}) {
			t.Fatalf("at %d, it shows %v", at, seen)
		}
	}
}
