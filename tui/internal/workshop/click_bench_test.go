package workshop

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// paintedLevel is a map 20 cells high, with a part of the kit in one cell of ten.
// A script names one object, so that each click has to follow the names too.
func paintedLevel(width int) string {
	const parts = "###==ooogB?^H"
	random := rand.New(rand.NewPCG(1, 2))
	rows := make([]string, 20)
	for y := range rows {
		row := bytes.Repeat([]byte{'.'}, width)
		for x := range row {
			if random.IntN(10) == 0 {
				row[x] = parts[random.IntN(len(parts))]
			}
		}
		rows[y] = string(row)
	}
	rows[18], rows[19] = "@"+rows[18][1:width-1]+"D", strings.Repeat("#", width)
	return `Game g: { edition: 2 } Use kit Level one { ON start { Hide (coin2) } Map: { rows: ["` + strings.Join(rows, "\",\n\"") + `"] } }`
}

// BenchmarkClick times all from a click to its frame: the edit, the checks, the
// picture and its encoding for a terminal of 120 by 40. The baseline is only to
// check the text once.
func BenchmarkClick(b *testing.B) {
	for _, width := range []int{200, 2000} {
		file := &shelf.File{Kind: platformer.Kind, Source: &diag.Source{Text: paintedLevel(width)}}
		b.Run(fmt.Sprint(width, "x20/baseline"), func(b *testing.B) {
			for b.Loop() {
				file.Load()
			}
		})
		b.Run(fmt.Sprint(width, "x20/click"), func(b *testing.B) {
			wire := termtest.NewWire(b, termtest.Options{Width: 120, Height: 40}, 0)
			term, err := terminal.Open(wire, terminal.Abilities{Depth: canvas.TrueColour})
			if err != nil {
				b.Fatal(err)
			}
			defer term.Close()
			s := session.New(session.Player{Terminal: term, Profile: profile.InMemory()})
			w, err := open(s, Draft{File: file}, Options{Edit: true, Store: new(memoryStore)})
			if err != nil {
				b.Fatal(err)
			}
			defer s.Quit()
			w.Draw(s.Frame)
			gestures := [][2]terminal.Gesture{{terminal.LeftClick, terminal.LeftRelease}, {terminal.RightClick, terminal.RightRelease}}
			for i := 0; b.Loop(); i++ {
				before := w.good
				for _, gesture := range gestures[i%2] {
					w.Hear(terminal.MouseEvent{At: image.Pt(62, 20), Gesture: gesture})
				}
				w.Draw(s.Frame)
				term.Show(s.Frame)
				if w.good == before {
					b.Fatal("the click changed nothing")
				}
			}
		})
	}
}
