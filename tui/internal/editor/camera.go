package editor

import (
	"image"
	"slices"
)

// zooms are the widths of a sheet's cell, in columns. It is half as many rows high.
var zooms = []int{2, 4, 6, 8, 12, 16}

// A camera says which part of a sheet is in the picture. The sheet lies on one
// grid of the screen's characters, with its cell (0, 0) at the origin.
type camera struct {
	zoom   int         // one of zooms; 0 until the sheet is first drawn
	corner image.Point // of the picture, on that grid
	size   image.Point // of the picture
	cursor image.Point // a cell of the sheet
}

func (c *camera) cellSize() image.Point { return image.Pt(c.zoom, c.zoom/2) }

// scaled converts cells to characters.
func (c *camera) scaled(cells image.Point) image.Point {
	return image.Pt(cells.X*c.zoom, cells.Y*c.zoom/2)
}

// inPicture returns where an area of the sheet is drawn.
func (c *camera) inPicture(area image.Rectangle) image.Rectangle {
	return image.Rectangle{c.scaled(area.Min), c.scaled(area.Max)}.Sub(c.corner)
}

// cellAt returns the sheet's cell at a character of the picture.
func (c *camera) cellAt(at image.Point) image.Point {
	at = at.Add(c.corner)
	at = at.Sub(at.Mod(image.Rectangle{Max: c.cellSize()}))
	return image.Pt(at.X/c.zoom, at.Y*2/c.zoom)
}

// inSight returns the cells that are in the picture, wholly or in part.
func (c *camera) inSight() image.Rectangle {
	return between(c.cellAt(image.Point{}), c.cellAt(c.size.Sub(image.Pt(1, 1))))
}

// between returns the area that has two cells at its corners.
func between(a, b image.Point) image.Rectangle {
	area := image.Rectangle{a, b}.Canon()
	area.Max = area.Max.Add(image.Pt(1, 1))
	return area
}

// frame chooses the first view of a sheet. A level is seen from its bottom left,
// and anything else whole if it can be.
func (c *camera) frame(bounds image.Rectangle, isLevel bool) {
	const rowsOfALevel = 8
	wanted := bounds.Size()
	if isLevel {
		wanted = image.Pt(1, max(min(wanted.Y+1, 2*rowsOfALevel), rowsOfALevel))
	}
	c.zoom = zooms[0]
	for _, zoom := range zooms {
		if wanted.X*zoom <= c.size.X && wanted.Y*zoom/2 <= c.size.Y || isLevel && zoom <= 4 {
			c.zoom = zoom
		}
	}
	whole := image.Rectangle{c.scaled(bounds.Min), c.scaled(bounds.Max)}
	c.corner = whole.Min.Add(whole.Size().Sub(c.size).Div(2))
	if isLevel {
		c.corner = image.Pt(whole.Min.X-c.zoom, whole.Max.Y+1-c.size.Y)
	}
	c.follow()
}

// follow scrolls no more than it must to show the cursor.
func (c *camera) follow() {
	if c.zoom == 0 {
		return
	}
	cursor := c.inPicture(between(c.cursor, c.cursor)).Add(c.corner)
	c.corner.X = min(max(c.corner.X, cursor.Max.X+1-c.size.X), cursor.Min.X-1)
	c.corner.Y = min(max(c.corner.Y, cursor.Max.Y-c.size.Y), cursor.Min.Y)
}

// pan scrolls by some characters. It keeps some of the sheet in sight, and takes
// the cursor along.
func (c *camera) pan(by image.Point, bounds image.Rectangle) {
	bounds = bounds.Union(between(c.cursor, c.cursor))
	low := c.scaled(bounds.Min).Add(c.cellSize()).Sub(c.size)
	high := c.scaled(bounds.Max).Sub(c.cellSize())
	c.corner = clamp(c.corner.Add(by), low, high)
	c.cursor = clamp(c.cursor, c.cellAt(c.cellSize().Sub(image.Pt(1, 1))), c.cellAt(c.size.Sub(c.cellSize())))
}

func clamp(p, low, high image.Point) image.Point {
	return image.Pt(min(max(p.X, low.X), high.X), min(max(p.Y, low.Y), high.Y))
}

// zoomBy takes some steps in, and keeps the cursor where it is in the picture.
func (c *camera) zoomBy(steps int) {
	middle := func() image.Point { return c.scaled(c.cursor).Add(c.cellSize().Div(2)) }
	before := middle()
	c.zoom = zooms[min(max(slices.Index(zooms, c.zoom)+steps, 0), len(zooms)-1)]
	c.corner = c.corner.Add(middle().Sub(before))
}

func (c *camera) shift(cells image.Point) {
	c.corner, c.cursor = c.corner.Add(c.scaled(cells)), c.cursor.Add(cells)
}
