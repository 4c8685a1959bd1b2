package edit

import (
	"image"
	"slices"
)

// A Sheet is something drawn in cells: a [Level], a [Maze] or a [Frame]. A cell's
// x goes right and its y goes down. Painting outside the bounds grows them.
type Sheet interface {
	Bounds() image.Rectangle
	At(cell image.Point) Tile
	// Offset returns the place in the text that says most about a cell.
	Offset(cell image.Point) int32

	paint(stroke) (Change, error)
	// listedAt returns the things that are placed by coordinates, and lie on some
	// of an area's cells.
	listedAt(area image.Rectangle) []Thing
}

// A Tile is what a cell holds. The zero Tile is empty.
type Tile struct {
	Name string // a subtype, a part of a maze, or a colour
	Exit string // of a door that has an entry in the legend, as "level, door"
}

// PlayerTile is where the player starts. A level or maze always has one.
var PlayerTile = Tile{Name: "@"}

// A Change is the outcome of an operation on a sheet.
type Change struct {
	*Document
	// Shift is what to add to a cell from before, since a drawing that grows may
	// move its origin.
	Shift image.Point
}

// A stroke is all that one operation does to a sheet.
type stroke struct {
	cells map[image.Point]Tile
	moved map[image.Point]image.Point // where cells have gone, so that names can follow

	// The things that are placed by coordinates.
	carried, pasted, removed []Thing
	by                       image.Point // how far those carried or pasted go, in cells
}

// Paint puts one tile in some cells. The empty tile also removes the listed
// things on cells that were empty.
func Paint(sheet Sheet, cells []image.Point, tile Tile) (Change, error) {
	s := stroke{cells: map[image.Point]Tile{}}
	if tile == PlayerTile || tile == ExitTile { // there is only one
		cells = cells[max(len(cells)-1, 0):]
	}
	var area image.Rectangle
	for _, cell := range cells {
		s.cells[cell], area = tile, area.Union(cellArea(cell))
	}
	if tile == (Tile{}) {
		s.removed = slices.DeleteFunc(sheet.listedAt(area), func(thing Thing) bool {
			return !slices.ContainsFunc(cells, func(cell image.Point) bool { return cell.In(thing.Area) && sheet.At(cell) == tile })
		})
	}
	return sheet.paint(s)
}

func cellArea(cell image.Point) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
}

// Cells lists the cells of an area, in reading order.
func Cells(area image.Rectangle) []image.Point {
	var cells []image.Point
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cells = append(cells, image.Pt(x, y))
		}
	}
	return cells
}

// Line lists the cells from one to another, each beside the last, so that a
// quick drag leaves no gap.
func Line(from, to image.Point) []image.Point {
	whole := to.Sub(from)
	steps := max(whole.X, -whole.X, whole.Y, -whole.Y, 1)
	cells := make([]image.Point, steps+1)
	for i := range cells {
		cells[i] = from.Add(whole.Mul(i).Div(steps))
	}
	return cells
}

var neighbours = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// largestFill bounds the work of a fill, since a level may be far larger than its text.
const largestFill = 100_000

// Region is a flood fill: it lists the cells inside the bounds that are joined
// to one by the same tile. It lists none for too much empty space.
func Region(sheet Sheet, start image.Point) []image.Point {
	bounds, tile := sheet.Bounds(), sheet.At(start)
	if !start.In(bounds) {
		return nil
	}
	region, seen := []image.Point{start}, map[image.Point]bool{start: true}
	for i := 0; i < len(region); i++ {
		if tile == (Tile{}) && i == largestFill {
			return nil
		}
		for _, step := range neighbours {
			if next := region[i].Add(step); next.In(bounds) && !seen[next] && sheet.At(next) == tile {
				seen[next] = true
				region = append(region, next)
			}
		}
	}
	return region
}

// A Clip is some of a sheet's contents. Its empty cells are left out, so that it
// covers only what it is put on.
type Clip struct {
	Area   image.Rectangle
	tiles  map[image.Point]Tile
	listed []Thing
}

// Copy takes an area's cells, and the listed things that lie wholly inside it.
func Copy(sheet Sheet, area image.Rectangle) Clip {
	clip := Clip{Area: area, tiles: map[image.Point]Tile{}}
	for _, cell := range Cells(area.Intersect(sheet.Bounds())) {
		if tile := sheet.At(cell); tile != (Tile{}) {
			clip.tiles[cell] = tile
		}
	}
	clip.listed = slices.DeleteFunc(sheet.listedAt(area), func(thing Thing) bool { return !thing.Area.In(area) })
	return clip
}

// Move shifts a clip that was just taken from the sheet.
func Move(sheet Sheet, clip Clip, by image.Point) (Change, error) {
	s := clip.erased()
	s.moved, s.carried, s.by = map[image.Point]image.Point{}, clip.listed, by
	for cell, tile := range clip.tiles {
		s.cells[cell.Add(by)], s.moved[cell] = tile, cell.Add(by)
	}
	return sheet.paint(s)
}

// Delete removes a clip that was just taken from the sheet.
func Delete(sheet Sheet, clip Clip) (Change, error) {
	s := clip.erased()
	s.removed = clip.listed
	return sheet.paint(s)
}

func (c Clip) erased() stroke {
	s := stroke{cells: map[image.Point]Tile{}}
	for cell := range c.tiles {
		s.cells[cell] = Tile{}
	}
	return s
}

// Paste puts a copy of a clip with its top left corner at a cell. The player and
// a maze's exit stay where they are.
func Paste(sheet Sheet, clip Clip, at image.Point) (Change, error) {
	s := stroke{cells: map[image.Point]Tile{}, pasted: clip.listed, by: at.Sub(clip.Area.Min)}
	for cell, tile := range clip.tiles {
		if tile != PlayerTile && tile != ExitTile {
			s.cells[cell.Add(s.by)] = tile
		}
	}
	return sheet.paint(s)
}

// Room returns the sheet of the level or maze with an index in the definition.
func (d *Document) Room(number int) (Sheet, error) {
	room := d.Definition.Levels[number]
	node, err := d.room(number)
	switch {
	case err != nil:
		return nil, err
	case room.Maze != nil:
		return &Maze{doc: d, node: node, Maze: room.Maze}, nil
	}
	return d.readLevel(node, room), nil
}
