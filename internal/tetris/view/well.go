package view

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// seen returns the cells of the board that are on the screen.
func (v *View) seen() image.Rectangle {
	focus := v.engine.Piece()
	if !focus.Exists() || v.effects.isClearing() {
		focus = v.effects.landed
	}
	return image.Rectangle{Max: v.layout.seen}.Add(v.layout.scrolled(v.engine.Board().Size(), focus.At))
}

func (v *View) drawWell() {
	board, piece, seen := v.engine.Board(), v.engine.Piece(), v.seen()
	put := func(place image.Point, tile *pixel.Image) {
		if place.In(seen) {
			at := place.Sub(seen.Min)
			v.frame.Draw(tile, v.layout.well.Min.Add(image.Pt(at.X*v.layout.block.X, at.Y*v.layout.block.Y)))
		}
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			put(image.Pt(x, y), v.tileAt(x, y))
		}
	}
	v.drawWalls(seen)
	if !piece.Exists() || v.effects.isClearing() {
		return
	}
	if !v.engine.IsOver() {
		for _, place := range board.Dropped(piece).Places() {
			put(place, v.tiles.ghost[piece.Number])
		}
	}
	for _, place := range piece.Places() {
		put(place, v.tiles.solid[piece.Number])
	}
}

func (v *View) tileAt(x, y int) *pixel.Image {
	board, f := v.engine.Board(), &v.effects
	row, isCleared := f.rowShown(y)
	switch {
	case isCleared && f.isWiped(x, board.Size().X):
	case isCleared:
		return v.tiles.flash
	case board.Row(row)[x] == well.Empty:
		if v.isInTrail(x, y) {
			return v.tiles.trail
		}
	case f.isDead(y, board.Size().Y):
		return v.tiles.dead
	default:
		return v.tiles.solid[board.Row(row)[x]]
	}
	return v.tiles.empty[x%2]
}

// isInTrail reports whether a piece has just been dropped through a cell. Only
// blocks show that: in ASCII it would be clutter.
func (v *View) isInTrail(x, y int) bool {
	f := &v.effects
	if !f.hasTrail() || v.layout.style.ASCII {
		return false
	}
	length := f.fell * (trailTicks - f.age) / trailTicks
	for _, place := range f.landed.Places() {
		if x == place.X && y < place.Y && y >= place.Y-length {
			return true
		}
	}
	return false
}

// drawWalls leaves a wall broken where more of the board lies beyond it.
func (v *View) drawWalls(seen image.Rectangle) {
	inside, size := v.layout.well, v.engine.Board().Size()
	lay := func(x, y int, glyph byte, isSolid bool) {
		brick := pixel.Pixel{Colour: v.tiles.style.Lit(wallColour)}
		if v.layout.style.ASCII {
			brick = pixel.Pixel{Glyph: glyph, Ink: brick.Colour}
		}
		if isSolid || (x+y)%2 == 0 {
			v.frame.Set(x, y, brick)
		}
	}
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		lay(inside.Min.X-wall, y, '|', seen.Min.X == 0)
		lay(inside.Max.X, y, '|', seen.Max.X == size.X)
	}
	for x := inside.Min.X; x < inside.Max.X; x++ {
		lay(x, inside.Max.Y, '-', seen.Max.Y == size.Y)
	}
	lay(inside.Min.X-wall, inside.Max.Y, '+', true)
	lay(inside.Max.X, inside.Max.Y, '+', true)
}
