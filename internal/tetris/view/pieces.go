package view

import (
	"image"

	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// panels divides the room on each side of the well. All are in cells, and may be empty.
//
//	hold |      | preview
//	log  | well | readings
//	     |      | keys
type panels struct {
	preview, hold       image.Rectangle // each with a heading in its first row
	readings, keys, log image.Rectangle
}

// tallestShape is in blocks.
const tallestShape = 4

// arrangePanels gives the preview what room the others can spare.
func (v *View) arrangePanels() panels {
	l, rules := v.layout, v.engine.Rules()
	takeRows := func(area *image.Rectangle, rows int) image.Rectangle {
		taken := *area
		taken.Max.Y = min(area.Min.Y+max(rows, 0), area.Max.Y)
		area.Min.Y = taken.Max.Y
		return taken
	}
	p := panels{keys: l.side, log: l.log}
	readingRows, oneShape := 3, 1+l.rowsOf(tallestShape)
	if rules.Scoring {
		readingRows++
	}
	spare := l.side.Dy() - readingRows
	holdWidth := tallestShape * l.nextBlock.X
	isHoldAtSide := rules.Hold && l.log.Dx() < holdWidth
	if isHoldAtSide {
		spare -= oneShape
	}
	const usualShape = 2 + 1 // with the gap below it
	p.preview = takeRows(&p.keys, max(min(1+l.rowsOf(usualShape*rules.Preview), spare), oneShape))
	if isHoldAtSide {
		p.hold = takeRows(&p.keys, oneShape)
	} else if rules.Hold {
		p.hold = takeRows(&p.log, oneShape)
		p.hold.Min.X = p.hold.Max.X - holdWidth
	}
	p.readings = takeRows(&p.keys, readingRows)
	return p
}

// drawShape draws under a panel's heading, some blocks down, if all of it fits.
func (v *View) drawShape(panel image.Rectangle, blocksDown int, shape well.Shape, isFaint bool) {
	l := v.layout
	corner := image.Pt(panel.Min.X, (panel.Min.Y+1)*l.style.PerRow()+blocksDown*l.nextBlock.Y)
	if panel.Empty() || corner.Y+shape.Size.Y*l.nextBlock.Y > panel.Max.Y*l.style.PerRow()+1 {
		return
	}
	tile := v.tiles.next[shape.Number]
	if isFaint {
		tile = v.tiles.spent
	}
	for _, cell := range shape.Cells {
		v.frame.Draw(tile, corner.Add(image.Pt(cell.X*l.nextBlock.X, cell.Y*l.nextBlock.Y)))
	}
}

func (v *View) drawPreview() {
	shapes := v.engine.Preview()
	if v.effects.isClearing() && v.engine.Piece().Exists() { // it is not yet seen to be dealt
		shapes = append([]well.Shape{v.engine.Piece().Shape}, shapes...)[:len(shapes)]
	}
	if len(shapes) == 1 {
		v.drawShape(v.panels.preview, (tallestShape-shapes[0].Size.Y)/2, shapes[0], false)
		return
	}
	blocksDown := 0
	for _, shape := range shapes {
		v.drawShape(v.panels.preview, blocksDown, shape, false)
		blocksDown += max(shape.Size.Y, 2) + 1
	}
}

func (v *View) drawHeld() {
	if shape, maySwap := v.engine.Held(); shape.Number != well.Empty {
		v.drawShape(v.panels.hold, 0, shape, !maySwap)
	}
}
