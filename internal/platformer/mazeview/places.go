package mazeview

import (
	"fmt"
	"image"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/world"
)

var mummyNames = [...]string{world.White: "WHITE", world.Red: "RED", world.Scorpion: "SCORPION"}

// Layout says what is where in the last Draw. A place is a column and a row.
func (v *View) Layout() game.Layout {
	l, corner, perRow := v.painter.layout, v.painter.corner, v.painter.style.PerRow()
	now := v.now()
	squareOf := func(p piece) world.Cell { return world.Cell{Column: p.at.X / square, Row: p.at.Y / square} }
	places := game.Layout{Level: diag.Span(now.level.Origin), Player: v.Locate(squareOf(now.pieces[0]))}
	for i, mummy := range l.maze.Mummies {
		at := squareOf(now.pieces[i+1])
		places.Things = append(places.Things, game.Thing{
			Kind: "Mummy", Name: fmt.Sprint(i+1, " ", mummyNames[mummy.Kind]),
			Span: places.Level, Place: image.Pt(at.Column, at.Row), Cells: v.Locate(at),
		})
	}
	for column := range l.maze.Columns {
		places.Across = append(places.Across, game.RulerMark{Number: column, Cell: middle(v.Locate(world.Cell{Column: column})).X})
	}
	for row := range l.maze.Rows {
		places.Up = append(places.Up, game.RulerMark{Number: row, Cell: middle(v.Locate(world.Cell{Row: row})).Y})
	}
	places.CellAt = func(place image.Point) image.Point {
		return middle(v.Locate(world.Cell{Column: place.X, Row: place.Y}))
	}
	places.PlaceAt = func(cell image.Point) (image.Point, bool) {
		at := image.Pt(cell.X, cell.Y*perRow).Sub(corner)
		place := image.Pt(at.X/l.pitch.X, at.Y/l.pitch.Y)
		return place, at.In(image.Rectangle{Max: l.board().Max.Sub(l.wall)})
	}
	return places
}

// Locate returns the cells on which a square was last drawn.
func (v *View) Locate(square world.Cell) image.Rectangle {
	floor, perRow := v.painter.floorAt(spotOf(square)), v.painter.style.PerRow()
	return image.Rect(floor.Min.X, floor.Min.Y/perRow, floor.Max.X, (floor.Max.Y+perRow-1)/perRow)
}
