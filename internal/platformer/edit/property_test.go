package edit

import (
	"errors"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/examples"
)

var strokes = flag.Int("strokes", 25, "how many random strokes to paint in each game")

// The model is a Go map of the tiles: a stroke changes its own cells, and no other.
func TestAStrokeChangesJustItsCells(t *testing.T) {
	games := map[string]string{
		"drawn": drawn, "listed": listed, "coded": coded, "lined": lined,
		"blocks":   `Maze m { map: ["#####", "#@...", "#.#.#", "#..W#", "#####"] }`,
		"pasted":   "Maze m { player: (0, 0)\n var map = [[5, 6], [7, 8]]\n var exit = [[0, 2], [0, 0]] }",
		"one line": strings.Join(strings.Fields(listed), " "),
	}
	for name, text := range examples.All() {
		if filepath.Ext(name) == ".gregor" && len(text) < 20_000 {
			games[name] = text
		}
	}
	for name, text := range games {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(len(text)), uint64(*strokes)))
			d := open(t, text)
			brushes := d.Palette(nil).Brushes
			for range *strokes {
				d = paintAtRandom(t, random, d, brushes)
			}
		})
	}
}

func paintAtRandom(t *testing.T, random *rand.Rand, d *Document, brushes []Brush) *Document {
	t.Helper()
	number := random.IntN(len(d.Definition.Levels))
	before, _ := d.Room(number)
	_, isMaze := before.(*Maze)
	if isMaze {
		brushes = MazeBrushes
	}
	tile := brushes[random.IntN(len(brushes))].Tile
	if random.IntN(3) == 0 {
		tile = Tile{}
	}
	reach := before.Bounds().Inset(-1)
	from := reach.Min.Add(pt(random.IntN(reach.Dx()), random.IntN(reach.Dy())))
	cells := Line(from, from.Add(pt(random.IntN(5)-2, random.IntN(3)-1)))
	change, err := Paint(before, cells, tile)
	if err != nil {
		if !errors.Is(err, errMisplaced) && !strings.Contains(err.Error(), "stays, since") {
			t.Fatalf("painting %v on %v: %v, in\n%s", tile, cells, err, d.Source.Text)
		}
		return d
	}

	after, _ := change.Room(number)
	for _, cell := range Cells(before.Bounds()) {
		was, is := before.At(cell), after.At(cell.Add(change.Shift))
		want := was.Name
		switch {
		case isMaze && (isCorner(cell) || !cell.In(before.Bounds().Inset(1))), tile == PlayerTile, tile == ExitTile:
			continue // these follow from the rest
		case !slices.Contains(cells, cell) || was == PlayerTile:
		case isMaze && tile != Tile{} && isSquare(cell) == (tile == WallTile):
		default:
			want = tile.Name
		}
		if is.Name != want {
			t.Fatalf("painting %v on %v made %v into %q, not %q, from\n%s\nto\n%s", tile, cells, cell, is.Name, want, d.Source.Text, change.Source.Text)
		}
	}
	if strings.Count(change.Source.Text, "//") != strings.Count(d.Source.Text, "//") {
		t.Fatalf("a comment was lost, from\n%s\nto\n%s", d.Source.Text, change.Source.Text)
	}
	return change.Document
}
