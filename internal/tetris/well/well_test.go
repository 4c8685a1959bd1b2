package well

import (
	"image"
	"strings"
	"testing"
)

func picture(s Shape) string { return NewBoard(s.Size).Text(Piece{Shape: s}) }

// There are 34 ways to join four cells by edges or corners, if a shape may be
// turned but not flipped. So 34 different ones are all of them.
func TestTheShapesAreAllThereAre(t *testing.T) {
	owners := map[string]Cell{}
	for _, shape := range Shapes {
		if strings.Count(picture(shape), "@") != 4 || !isJoined(shape) {
			t.Errorf("this is not four joined cells:\n%s", picture(shape))
		}
		for range 4 {
			if owner, seen := owners[picture(shape)]; seen && owner != shape.Number {
				t.Errorf("shapes %d and %d are the same", owner, shape.Number)
			}
			owners[picture(shape)] = shape.Number
			shape = shape.Turned(true)
		}
	}
	if len(Shapes) != 34 {
		t.Errorf("there are %d shapes", len(Shapes))
	}
}

func isJoined(s Shape) bool {
	reached := map[image.Point]bool{s.Cells[0]: true}
	for range s.Cells {
		for _, a := range s.Cells {
			for _, b := range s.Cells {
				if reached[a] && b.Sub(a).In(image.Rect(-1, -1, 2, 2)) {
					reached[b] = true
				}
			}
		}
	}
	return len(reached) == len(s.Cells)
}

func TestATurnIsNoMirror(t *testing.T) {
	l := Shapes[2]
	if got := picture(l.Turned(true)); got != "@@\n.@\n.@\n" {
		t.Errorf("L turned clockwise is\n%s", got)
	}
	for _, shape := range Shapes {
		if shape.Turned(true).Turned(false) != shape {
			t.Errorf("turning back changes\n%s", picture(shape))
		}
	}
}

func TestRowsThatAreApartClearTogether(t *testing.T) {
	b := NewBoard(image.Pt(4, 5))
	for y, row := range [][]Cell{{0, 0, 0, 1}, {0, 1, 1, 1}, {0, 0, 1, 0}, {0, 1, 1, 1}, {0, 1, 0, 0}} {
		copy(b.Row(y), row)
	}
	cleared := b.Lock(b.Dropped(Piece{Shape: Shapes[0].Turned(true)}), nil)
	if got := b.Text(Piece{}); len(cleared) != 2 || cleared[0] != 1 || cleared[1] != 3 || got != "....\n....\n...#\n#.#.\n##..\n" {
		t.Errorf("rows %v went, and left\n%s", cleared, got)
	}
}

func TestEveryShapeIsDealtInsideTheSmallestBoard(t *testing.T) {
	b := NewBoard(image.Pt(4, 4))
	for _, shape := range Shapes {
		if !b.Fits(b.Spawn(shape)) {
			t.Errorf("this does not fit:\n%s", picture(shape))
		}
	}
}
