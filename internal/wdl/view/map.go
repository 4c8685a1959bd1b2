package view

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/narrator"
)

var compass = map[adventure.Direction]image.Point{
	adventure.North: {0, -1}, adventure.East: {1, 0}, adventure.South: {0, 1}, adventure.West: {-1, 0},
}

// drawMap shows the floor that the player is on, as much of it as fits round them.
// Rooms need not fit a grid, so the nearest get their places first, and a way
// to one that has lost its place is a stub.
func drawMap(p pane, story *narrator.Story) {
	const minLabel, maxLabel = 8, 16
	label := min(max(p.Dx()/4-1, minLabel), maxLabel)
	pitch := image.Pt(label+1, 2)
	reach := image.Rect(0, 0, 1, 1).Inset(-max(p.Dx()/pitch.X, p.Dy()/pitch.Y) - 1)
	rooms, cells := placeRooms(story, reach)

	var least, most image.Point
	for _, cell := range cells {
		least, most = image.Pt(min(least.X, cell.X), min(least.Y, cell.Y)), image.Pt(max(most.X, cell.X), max(most.Y, cell.Y))
	}
	player := image.Pt(
		keptInside(p.Dx()/2-(least.X+most.X)*pitch.X/2, p.Dx(), label/2+4),
		keptInside(p.Dy()/2-(least.Y+most.Y)*pitch.Y/2, p.Dy(), pitch.Y),
	)
	centre := func(cell image.Point) image.Point { return player.Add(image.Pt(cell.X*pitch.X, cell.Y*pitch.Y)) }

	for _, room := range rooms {
		for _, exit := range story.Exits(room) {
			step, isLevel := compass[exit.Direction]
			if !isLevel {
				continue
			}
			from, next := centre(cells[room]), cells[room].Add(step)
			cell, isPlaced := cells[exit.To]
			length, line := pitch.X, "─"
			if step.X == 0 {
				length, line = 1, "│"
			} else if !isPlaced || cell != next {
				length = label/2 + 2
			}
			for i := 1; i <= length; i++ {
				p.print(from.X+step.X*i, from.Y+step.Y*i, p.symbols(line), lineStyle)
			}
			if !story.HasSeen(exit.To) {
				p.print(from.X+step.X*(length+1), from.Y+step.Y*(length+1), "?", faint)
			}
		}
	}
	for _, room := range rooms {
		stairs := p.symbols(stairsOf(story, room))
		name, style := p.shorten(room.ID, label-uniseg.StringWidth(stairs))+stairs, normal
		if room == story.Room() {
			style = current
		}
		at := centre(cells[room])
		p.print(at.X-uniseg.StringWidth(name)/2, at.Y, name, style)
	}
}

// keptInside keeps a margin at each end of a length, if there is room for one.
func keptInside(at, length, margin int) int {
	margin = min(margin, length/2)
	return max(min(at, length-1-margin), margin)
}

func placeRooms(story *narrator.Story, reach image.Rectangle) ([]*adventure.Room, map[*adventure.Room]image.Point) {
	rooms := []*adventure.Room{story.Room()}
	cells, isTaken := map[*adventure.Room]image.Point{story.Room(): {}}, map[image.Point]bool{{}: true}
	place := func(room *adventure.Room, cell image.Point) {
		if _, isPlaced := cells[room]; !isPlaced && story.HasSeen(room) && !isTaken[cell] && cell.In(reach) {
			rooms, cells[room], isTaken[cell] = append(rooms, room), cell, true
		}
	}
	for i := 0; i < len(rooms); i++ { //nolint:intrange // rooms grows
		room := rooms[i]
		for _, exit := range story.Exits(room) {
			place(exit.To, cells[room].Add(compass[exit.Direction]))
		}
		if from, direction := story.CameFrom(room); from != nil { // that way may have no way back
			place(from, cells[room].Sub(compass[direction]))
		}
	}
	return rooms, cells
}

func stairsOf(story *narrator.Story, room *adventure.Room) string {
	arrows := map[adventure.Direction]string{adventure.Up: "↑", adventure.Down: "↓"}
	var stairs strings.Builder
	for _, exit := range story.Exits(room) {
		stairs.WriteString(arrows[exit.Direction])
	}
	return strings.Replace(stairs.String(), "↑↓", "↕", 1)
}
