package terminal

import (
	"unicode/utf8"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A snapshot is the cells that a terminal shows. It is half the size of a
// canvas, has no pointers for the garbage collector to follow, and is compared
// without comparing strings.
type snapshot struct {
	width, height int
	cells         []packedCell
	longGlyphs    map[int]string // by the cell's index
}

type packedCell struct {
	glyph packedGlyph
	style canvas.Style
}

// A packedGlyph is the bytes of a glyph that has at most four, or one of the
// constants, which no UTF-8 packs to.
type packedGlyph uint32

const (
	unknownGlyph packedGlyph = 0xffffffff - iota // the terminal may show anything
	longGlyph                                    // in a frame
	storedGlyph                                  // a long one in a snapshot, so never equal at a glance
	coveredGlyph                                 // the right half of a wide one
)

func pack(glyph string) packedGlyph {
	switch len(glyph) {
	case 0:
		return coveredGlyph
	case 1:
		return packedGlyph(glyph[0])
	case 2:
		return packedGlyph(glyph[0]) | packedGlyph(glyph[1])<<8
	case 3:
		return packedGlyph(glyph[0]) | packedGlyph(glyph[1])<<8 | packedGlyph(glyph[2])<<16
	case 4:
		return packedGlyph(glyph[0]) | packedGlyph(glyph[1])<<8 | packedGlyph(glyph[2])<<16 | packedGlyph(glyph[3])<<24
	default:
		return longGlyph
	}
}

func (g packedGlyph) isBeyondASCII() bool { return g >= utf8.RuneSelf && g < coveredGlyph }

// reset makes every cell unknown.
func (s *snapshot) reset(width, height int) {
	if len(s.cells) != width*height {
		s.cells = make([]packedCell, width*height)
	}
	for i := range s.cells {
		s.cells[i].glyph = unknownGlyph
	}
	s.width, s.height, s.longGlyphs = width, height, map[int]string{}
}

func (s *snapshot) row(y int) []packedCell { return s.cells[y*s.width : (y+1)*s.width] }

func (s *snapshot) set(x, y int, cell *canvas.Cell) {
	glyph := pack(cell.Glyph)
	if glyph == longGlyph {
		glyph, s.longGlyphs[y*s.width+x] = storedGlyph, cell.Glyph
	}
	s.cells[y*s.width+x] = packedCell{glyph, cell.Style}
}

func (s *snapshot) hasGlyph(x, y int, glyph string) bool {
	shown := s.cells[y*s.width+x].glyph
	return shown == pack(glyph) || shown == storedGlyph && s.longGlyphs[y*s.width+x] == glyph
}

// nextChange returns the first column from x on whose cell may have changed, or
// the row's length. Most of a frame's time is spent here.
func nextChange(row []canvas.Cell, shown []packedCell, x int) int {
	shown = shown[:len(row)]
	for ; x < len(row); x++ {
		cell, old := &row[x], &shown[x]
		if cell.Style != old.style {
			break
		}
		if len(cell.Glyph) == 1 {
			if packedGlyph(cell.Glyph[0]) != old.glyph {
				break
			}
		} else if pack(cell.Glyph) != old.glyph {
			break
		}
	}
	return x
}
