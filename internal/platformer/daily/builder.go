package daily

import (
	"image"
	"math/rand/v2"
	"strings"
)

// A builder lays a map from left to right, as a turtle draws. It stands at a column,
// on a floor of some height, and places are given from there: (0, 0) is the cell
// that a player at that spot would be in.
type builder struct {
	random *rand.PCG
	cells  map[image.Point]byte // by column, and row from the bottom
	x      int
	floor  int // the solid cells under the builder
}

// The floor stays between these heights, except just after a climb.
const lowFloor, highFloor = 3, 6

// between returns a number from least to most. It uses only the generator's raw
// output, which no release of Go changes.
func (b *builder) between(least, most int) int {
	return least + int(b.random.Uint64()%uint64(most-least+1))
}

func (b *builder) coinToss() bool { return b.between(0, 1) == 0 }

// put writes symbols in a row, to the right. A space leaves a cell as it is.
func (b *builder) put(dx, dy int, symbols string) {
	for i := range len(symbols) {
		if symbols[i] != ' ' {
			b.cells[image.Pt(b.x+dx+i, b.floor+dy)] = symbols[i]
		}
	}
}

// stack writes a symbol in a column, upwards.
func (b *builder) stack(dx, dy, height int, symbol string) {
	for i := range height {
		b.put(dx, dy+i, symbol)
	}
}

// paved goes on over ground whose top cell is a symbol.
func (b *builder) paved(width int, symbol string) {
	for range width {
		b.stack(0, -b.floor, b.floor-1, "#")
		b.put(0, -1, symbol)
		b.x++
	}
}

func (b *builder) ground(width int) { b.paved(width, "#") }

// pit goes on over nothing.
func (b *builder) pit(width int) { b.x += width }

// ditch goes on over lower ground, which a player can jump out of.
func (b *builder) ditch(width, depth int) {
	b.floor -= depth
	b.ground(width)
	b.floor += depth
}

// drop goes on over a ditch in a mechanic's first lesson, and a pit after that.
func (b *builder) drop(width int, h heat) {
	if h == taught {
		b.ditch(width, 2)
	} else {
		b.pit(width)
	}
}

// pool goes on over a ditch that is filled with something.
func (b *builder) pool(width, depth int, symbol string) {
	for dx := range width {
		b.stack(dx, -depth, depth, symbol)
	}
	b.ditch(width, depth)
}

// arc puts coins along a jump over the next cells, to show the way.
func (b *builder) arc(width int) {
	for dx := range width {
		dy := 2
		if width > 2 && (dx == 0 || dx == width-1) {
			dy = 1
		}
		b.put(dx, dy, "o")
	}
}

// wander raises or lowers the floor by up to so many cells.
func (b *builder) wander(most int) {
	b.floor = min(max(b.floor+b.between(-most, most), lowFloor), highFloor)
}

// descend goes down in steps that are low enough to see the bottom of.
func (b *builder) descend(to int) {
	for b.floor > to {
		b.floor = max(b.floor-b.between(1, 2), to)
		b.ground(2)
	}
}

// rows returns the map from the top down, with room to jump above everything.
func (b *builder) rows() []string {
	const headroom = 4
	height := 0
	for at := range b.cells {
		height = max(height, at.Y+1+headroom)
	}
	rows := make([]string, height)
	for y := range rows {
		row := []byte(strings.Repeat(".", b.x))
		for x := range row {
			if symbol, ok := b.cells[image.Pt(x, height-1-y)]; ok {
				row[x] = symbol
			}
		}
		rows[y] = string(row)
	}
	return rows
}
