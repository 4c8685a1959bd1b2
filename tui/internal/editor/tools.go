package editor

import (
	"fmt"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer/edit"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
)

// A tool is a way to use the mouse, or Space.
type tool struct {
	key    terminal.Key
	paints bool // with the brush
	name   string
	help   string
	drags  bool // by keyboard, it takes one Space to begin and another to end
	// begin starts a gesture at a cell. The drag is zero if there is no more to do.
	begin func(e *Editor, cell image.Point, isErasing bool) drag
}

func tools() []tool {
	return []tool{
		{'b', true, "Brush", "paints, and the right button erases", false, (*Editor).beginBrush},
		{'r', true, "Rect", "paints a rectangle", true, (*Editor).beginRectangle},
		{'f', true, "Fill", "paints all that is joined and alike", false, (*Editor).beginFill},
		{'i', false, "Pick", "takes the brush from the map", false, (*Editor).beginPick},
		{'s', false, "Select", "marks an area, which can then be dragged", true, (*Editor).beginSelect},
		{'h', false, "Hand", "selects a thing, and moves it or its path", true, (*Editor).beginHand},
		{'w', false, "Way", "drags a thing's path; the right button removes a stop", true, (*Editor).beginWay},
		{'k', false, "Link", "joins two doors, in any levels", false, (*Editor).beginLink},
	}
}

func brushTool() tool { return tools()[0] }

func (e *Editor) useTool(t tool) {
	e.endGesture()
	e.tool, e.linking, e.message = t, nil, t.name+" "+t.help+"."
}

// ink returns what a painting tool paints.
func (e *Editor) ink(isErasing bool) edit.Tile {
	if isErasing {
		return edit.Tile{}
	}
	return e.brush().Tile
}

func (e *Editor) beginBrush(from image.Point, isErasing bool) drag {
	e.deselect()
	sheet, tile := e.sheet, e.ink(isErasing)
	var painted []image.Point
	return drag{to: func(cell image.Point) (edit.Change, error) {
		cells := append(slices.Clip(painted), edit.Line(from, cell)...)
		if len(painted) > 0 { // the line's first cell has had its turn
			cells = slices.Delete(cells, len(painted), len(painted)+1)
		}
		from = cell
		change, err := edit.Paint(sheet, cells, tile)
		if err == nil { // or else the stroke goes on without these cells
			painted = cells
		}
		return change, err
	}}
}

func (e *Editor) beginRectangle(from image.Point, isErasing bool) drag {
	e.deselect()
	sheet, tile := e.sheet, e.ink(isErasing)
	return drag{to: func(cell image.Point) (edit.Change, error) {
		area := between(from, cell)
		e.message = fmt.Sprintf("%d by %d", area.Dx(), area.Dy())
		return edit.Paint(sheet, edit.Cells(area), tile)
	}}
}

func (e *Editor) beginFill(cell image.Point, isErasing bool) drag {
	e.deselect()
	region := edit.Region(e.sheet, cell)
	switch tile := e.ink(isErasing); {
	case len(region) == 0:
		e.message = "Fill works inside the map, on up to 100,000 empty cells."
	case tile != e.sheet.At(cell):
		e.try(edit.Paint(e.sheet, region, tile))
	}
	return drag{}
}

// try is apply where the status line is all that needs to know of a refusal.
func (e *Editor) try(change edit.Change, err error) { _ = e.apply(change, err) }

func (e *Editor) tryDocument(doc *edit.Document, err error) { _ = e.applyDocument(doc, err) }

func (e *Editor) beginPick(cell image.Point, _ bool) drag {
	tile := e.sheet.At(cell)
	if thing, ok := e.thingAt(cell); ok && thing.IsListed() {
		tile = edit.PlayerTile
		if thing.Subtype != nil {
			tile = edit.Tile{Name: thing.Subtype.Name}
		}
	}
	e.chooseBrush(edit.Tile{Name: tile.Name})
	return drag{}
}

func (e *Editor) thingAt(cell image.Point) (edit.Thing, bool) {
	if level, ok := e.level(); ok {
		return level.ThingAt(cell)
	}
	return edit.Thing{}, false
}

func (e *Editor) beginSelect(from image.Point, isErasing bool) drag {
	if isErasing {
		return e.beginBrush(from, true)
	}
	if from.In(e.selection) {
		return e.moveSelection(from)
	}
	e.deselect()
	return drag{to: func(cell image.Point) (edit.Change, error) {
		e.selection = between(from, cell)
		return edit.Change{}, nil
	}}
}

// selected returns what is in the selection.
func (e *Editor) selected() edit.Clip {
	if level, ok := e.level(); ok && e.thing != nil {
		return level.Clip(*e.thing)
	}
	return edit.Copy(e.sheet, e.selection)
}

func (e *Editor) moveSelection(from image.Point) drag {
	sheet, clip, thing := e.sheet, e.selected(), e.thing
	return drag{
		to: func(cell image.Point) (edit.Change, error) { return edit.Move(sheet, clip, cell.Sub(from)) },
		then: func(cell, shift image.Point) {
			by := cell.Sub(from).Add(shift)
			e.selection = clip.Area.Add(by)
			if thing != nil {
				e.reselect(*thing, by)
			}
		},
	}
}

func (e *Editor) beginHand(from image.Point, isErasing bool) drag {
	if isErasing {
		return e.beginBrush(from, true)
	}
	if stop := e.stopAt(from); stop >= 0 {
		return e.dragStop(stop, from, e.thing.Path())
	}
	if !e.selectAt(from) {
		return drag{}
	}
	return e.moveSelection(from)
}

// selectAt selects the thing on a cell, and reports whether there is one. In a
// maze or a sprite that is the cell itself.
func (e *Editor) selectAt(cell image.Point) bool {
	e.deselect()
	if thing, ok := e.thingAt(cell); ok {
		e.thing, e.selection = &thing, thing.Area
	} else if e.sheet.At(cell) != (edit.Tile{}) {
		e.selection = between(cell, cell)
	}
	return !e.selection.Empty()
}

// stops returns the cells that the selected thing's path goes through, as its top
// left cell does.
func (e *Editor) stops() []image.Point {
	if e.thing == nil {
		return nil
	}
	var cells []image.Point
	for _, offset := range e.thing.Path() {
		cells = append(cells, edit.CellAt(edit.MiddleOf(e.thing.Area.Min).Add(offset)))
	}
	return cells
}

// stopAt returns the index of the stop on a cell, or -1. The thing itself comes
// before a stop that it covers.
func (e *Editor) stopAt(cell image.Point) int {
	if e.thing == nil || cell.In(e.thing.Area) {
		return -1
	}
	return slices.Index(e.stops(), cell)
}

// beginWay drags a stop, or the end of a path from the thing itself. Anywhere else
// it adds a stop to the selected thing's path.
func (e *Editor) beginWay(from image.Point, isErasing bool) drag {
	level, _ := e.level()
	stop := e.stopAt(from)
	_, isOnThing := e.thingAt(from)
	switch {
	case isErasing && stop >= 0:
		e.tryDocument(level.SetPath(*e.thing, slices.Delete(e.thing.Path(), stop, stop+1)))
	case isErasing:
		e.message = "Select a thing, and erase one of the numbers on its path."
	case stop >= 0:
		return e.dragStop(stop, from, e.thing.Path())
	case isOnThing:
		e.selectAt(from)
		return e.dragEnd(from)
	case e.thing != nil:
		offset := edit.MiddleOf(from).Sub(edit.MiddleOf(e.thing.Area.Min))
		return e.dragStop(len(e.stops()), from, append(e.thing.Path(), offset))
	default:
		e.message = "Drag from a thing to where it should go."
	}
	return drag{}
}

// dragEnd makes the selected thing go straight to where it is dragged. A click
// without a drag leaves its path alone.
func (e *Editor) dragEnd(from image.Point) drag {
	base, d := e.doc, e.dragStop(0, from, []image.Point{{}})
	moveStop := d.to
	d.to = func(cell image.Point) (edit.Change, error) {
		if cell == from {
			return edit.Change{Document: base}, nil
		}
		return moveStop(cell)
	}
	return d
}

func (e *Editor) dragStop(stop int, from image.Point, path []image.Point) drag {
	level, _ := e.level()
	thing, start := *e.thing, path[stop]
	return drag{
		to: func(cell image.Point) (edit.Change, error) {
			path[stop] = start.Add(edit.MiddleOf(cell).Sub(edit.MiddleOf(from)))
			doc, err := level.SetPath(thing, path)
			return edit.Change{Document: doc}, err
		},
		then: func(_, _ image.Point) { e.reselect(thing, image.Point{}) },
	}
}

// A door is one end of a link.
type door struct {
	level *edit.Level
	thing edit.Thing
	doc   *edit.Document // that it was chosen in
}

func (e *Editor) beginLink(cell image.Point, _ bool) drag {
	level, _ := e.level()
	thing, ok := e.thingAt(cell)
	switch first := e.linking; {
	case !ok || thing.Kind() != schema.Door.Name:
		e.message = "Choose a door."
	case first == nil || first.doc != e.doc:
		e.selectAt(cell)
		e.linking = &door{level, thing, e.doc}
	case e.applyDocument(edit.Link(first.level, first.thing, level, thing)) == nil:
		e.linking, e.message = nil, fmt.Sprintf("%s in %s and %s in %s now lead to each other.", first.thing.Name, first.level.Name, thing.Name, level.Name)
	}
	return drag{}
}
