package mazeview

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/world"
)

// A layout is the scale of one maze on one screen, in pixels. A place on the
// board is measured from the outer corner of its top and left walls.
type layout struct {
	maze  *world.Maze
	style pixel.Style
	frame image.Point

	pitch image.Point // from one square to the next
	wall  image.Point // the thickness of the upright and the level walls

	solidWalls bool // glyphs are drawn, but the screen has blocks for the walls
}

// choose returns the layout for a screen of so many cells. With no colour,
// small figures of blocks run into the walls, so they are made of glyphs instead.
func choose(m *world.Maze, cells image.Point, style pixel.Style) layout {
	const smallestShape = 6
	l := fit(m, cells, style)
	if !style.ASCII && style.Depth == canvas.NoColour && l.figureSize() < smallestShape {
		l = fit(m, cells, pixel.Style{ASCII: true, Depth: style.Depth})
		l.solidWalls = true
	}
	return l
}

// fit returns the largest layout that shows the whole maze, or else one that scrolls.
func fit(m *world.Maze, cells image.Point, style pixel.Style) layout {
	l := layout{maze: m, style: style, frame: image.Pt(cells.X, cells.Y*style.PerRow())}
	smallest := 2 * style.PerRow()
	// The size is capped, so that a maze of one square does not fill the screen.
	for height := max(l.frame.Y/4, smallest); height >= smallest; height-- {
		// Squares are a little wider than high if there is room, as if seen at a slant.
		narrowest := height * 2 / style.PerRow()
		for width := narrowest * 4 / 3; width >= narrowest; width-- {
			if l.scale(width, height); l.extent().Dx() <= l.frame.X && l.extent().Dy() <= l.frame.Y {
				return l
			}
		}
	}
	const rowsInSight = 11
	height := max(l.frame.Y/rowsInSight, smallest+style.PerRow()/2)
	l.scale(height*2/style.PerRow()*4/3, height)
	return l
}

func (l *layout) scale(width, height int) {
	l.pitch = image.Pt(width, height)
	l.wall = image.Pt(max((width+3)/6, 1), max((height+1)/6, 1))
	if l.style.ASCII {
		l.wall = image.Pt(clamp(width/4, 1, 2), 1)
	}
}

// board returns the walls and all that is inside them.
func (l layout) board() image.Rectangle {
	return image.Rectangle{Max: image.Pt(l.maze.Columns*l.pitch.X, l.maze.Rows*l.pitch.Y).Add(l.wall)}
}

// extent returns the board with the least room that the exit's sign needs.
func (l layout) extent() image.Rectangle {
	room := image.Pt(len(exitSign), l.style.PerRow())
	out := spotOf(world.Cell{}.Next(l.maze.ExitSide)).Div(square)
	return l.board().Union(l.board().Add(image.Pt(out.X*room.X, out.Y*room.Y)))
}

// cellsNeeded returns the size of a screen that shows all of the extent.
func (l layout) cellsNeeded() image.Point {
	size, perRow := l.extent().Size(), l.style.PerRow()
	return image.Pt(size.X, (size.Y+perRow-1)/perRow)
}

// floor returns the area between the walls of a square at a spot.
func (l layout) floor(at spot) image.Rectangle {
	// Division rounds towards zero, so a square is added to keep the spot positive.
	corner := image.Pt((at.X+square)*l.pitch.X+square/2, (at.Y+square)*l.pitch.Y+square/2).Div(square).Sub(l.pitch)
	return image.Rectangle{l.wall, l.pitch}.Add(corner)
}

// side returns the area of a square's wall, with the posts at both its ends.
func (l layout) side(c world.Cell, d world.Direction) image.Rectangle {
	return l.walled(c).Intersect(l.walled(c.Next(d)))
}

// stairs returns the gap in the border and the square beyond it.
func (l layout) stairs() image.Rectangle {
	inside, outside := l.floor(spotOf(l.maze.Exit)), l.floor(spotOf(l.maze.Exit.Next(l.maze.ExitSide)))
	return outside.Union(inside).Intersect(l.walled(l.maze.Exit.Next(l.maze.ExitSide)))
}

// walled returns a square with the walls all round it.
func (l layout) walled(c world.Cell) image.Rectangle {
	floor := l.floor(spotOf(c))
	return image.Rectangle{floor.Min.Sub(l.wall), floor.Max.Add(l.wall)}
}

// figureSize chooses the art.
func (l layout) figureSize() int {
	const largestASCII = 7 // glyphs cannot be enlarged
	size := l.pitch.Y - l.wall.Y
	switch {
	case l.style.ASCII:
		return min(size, largestASCII)
	case l.style.Depth == canvas.NoColour: // a figure must stand clear of the walls
		return size - 2
	}
	return size
}

// origin returns where the board is in the frame. Along an axis on which it
// fits it is in the middle, and along any other it follows a spot.
func (l layout) origin(follow spot) image.Point {
	board, extent, focus := l.board(), l.extent(), middle(l.floor(follow))
	along := func(frame, board, low, high, focus int) int {
		if high-low <= frame {
			return clamp((frame-board)/2, -low, frame-high)
		}
		return clamp(frame/2-focus, frame-high, -low)
	}
	return image.Pt(
		along(l.frame.X, board.Dx(), extent.Min.X, extent.Max.X, focus.X),
		along(l.frame.Y, board.Dy(), extent.Min.Y, extent.Max.Y, focus.Y),
	)
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// clamp returns the nearest value from low to high, or low if they cross.
func clamp(value, low, high int) int { return max(min(value, high), low) }
