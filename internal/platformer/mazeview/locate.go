package mazeview

import (
	"image"

	"github.com/gregor-lang/gregor/world"
)

// Locate returns the cells on which a square was last drawn.
func (v *View) Locate(square world.Cell) image.Rectangle {
	floor, perRow := v.painter.floorAt(spotOf(square)), v.painter.style.PerRow()
	return image.Rect(floor.Min.X, floor.Min.Y/perRow, floor.Max.X, (floor.Max.Y+perRow-1)/perRow)
}
