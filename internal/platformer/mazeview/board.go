package mazeview

import (
	"cmp"
	"image"
	"iter"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// wallGlyph is used by no figure.
const wallGlyph = '#'

// A boardPainter builds the picture of what never moves: floor, walls and stairs.
// The picture has a margin of one square, for the stairs.
type boardPainter struct {
	layout
	theme   theme
	picture *pixel.Image
}

// buildBoard tiles the walls with the author's picture, if that is not nil.
func buildBoard(l layout, t theme, stone *art.Picture) *pixel.Image {
	m := boardPainter{l, t, pixel.New(l.board().Size().Add(l.pitch.Mul(2)))}
	m.paintFloor()
	if l.style.ASCII {
		m.paintStairs()
		for wall := range m.walls() {
			m.fill(wall, pixel.Pixel{Glyph: wallGlyph, Ink: t.wall, Colour: t.wallFace, Bold: true})
		}
	} else {
		m.paintShadows()
		m.paintStairs()
		m.paintWalls(stone)
	}
	adapt(m.picture, l.style.Depth)
	return m.picture
}

func (m boardPainter) fill(area image.Rectangle, p pixel.Pixel) {
	area = area.Add(m.pitch)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			m.picture.Set(x, y, p)
		}
	}
}

func (m boardPainter) paint(area image.Rectangle, colour canvas.Colour) {
	m.fill(area, pixel.Pixel{Colour: colour})
}

func (m boardPainter) squares() iter.Seq[world.Cell] {
	return func(yield func(world.Cell) bool) {
		for i := range m.maze.Rows * m.maze.Columns {
			if !yield(world.Cell{Column: i % m.maze.Columns, Row: i / m.maze.Columns}) {
				return
			}
		}
	}
}

// walls yields the area of each wall, once from either side.
func (m boardPainter) walls() iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for c := range m.squares() {
			for d := world.Up; d <= world.Left; d++ {
				if m.maze.IsBlocked(c, d) && !yield(m.side(c, d)) {
					return
				}
			}
		}
	}
}

// paintFloor lets the player count squares: by a chequer, or where the screen has
// no two colours for that, by a dot at each corner.
func (m boardPainter) paintFloor() {
	t := m.theme
	for c := range m.squares() {
		area, colour := m.walled(c), t.floor
		if c.Column > 0 {
			area.Min.X += m.wall.X / 2
		}
		if c.Row > 0 {
			area.Min.Y += m.wall.Y / 2
		}
		if (c.Column+c.Row)%2 == 1 {
			colour = t.otherFloor
		}
		if c == m.maze.Exit && m.style.Depth == canvas.TrueColour {
			colour = colour.Mix(daylight, 16)
		}
		m.paint(area, colour)
	}
	if shown := m.style.Depth.Shown; shown(t.floor) != shown(t.otherFloor) {
		return
	}
	dot := pixel.Pixel{Colour: cmp.Or(t.carving, t.wall)}
	if m.style.ASCII {
		dot = pixel.Pixel{Glyph: '.', Ink: dot.Colour}
	}
	for c := range m.squares() {
		m.fill(image.Rect(0, 0, 1, 1).Add(m.walled(c).Min).Add(m.wall.Div(2)), dot)
	}
}

// paintStairs leads out through the gap in the border, in steps that brighten
// towards the daylight.
func (m boardPainter) paintStairs() {
	stairs, side := m.stairs(), m.maze.ExitSide
	isSideways := side == world.Left || side == world.Right
	length, tread := stairs.Dy(), max(m.pitch.Y/6, 1)
	if isSideways {
		length = stairs.Dx()
	}
	for out := range length {
		i := out
		if side == world.Left || side == world.Up {
			i = length - 1 - out
		}
		line := image.Rect(0, i, stairs.Dx(), i+1)
		if isSideways {
			line = image.Rect(i, 0, i+1, stairs.Dy())
		}
		step := out / (tread + 1)
		m.fill(line.Add(stairs.Min), m.stair(out%(tread+1) == 0, min(100, 45+step*(tread+1)*80/length)))
	}
}

// stair returns a pixel of a step's edge or tread, brightened by a percentage.
func (m boardPainter) stair(isEdge bool, light int) pixel.Pixel {
	if m.style.Depth >= canvas.Colours16 {
		light = 100
	}
	lit, shaded := m.theme.floor.Mix(m.theme.stairs, light), m.theme.floor.Mix(m.theme.stairs, light/2)
	switch {
	case m.style.ASCII: // a line of glyphs would look like a wall
		return pixel.Pixel{Glyph: ':', Ink: m.theme.stairs, Colour: m.theme.floor.Mix(shaded, 60)}
	case isEdge:
		return pixel.Pixel{Colour: shaded}
	}
	return pixel.Pixel{Colour: lit}
}

// wallHeight returns how many pixels of a wall's face show below its top.
func (m boardPainter) wallHeight() int { return m.pitch.Y / 6 }

func (m boardPainter) paintShadows() {
	cast := image.Pt(m.wallHeight(), m.wallHeight()+m.pitch.Y/9)
	for wall := range m.walls() {
		m.paint(wall.Union(wall.Add(cast)).Intersect(m.board()), m.theme.shadow)
	}
}

// paintWalls gives each wall a face of bricks, and then its top.
func (m boardPainter) paintWalls(stone *art.Picture) {
	t, height := m.theme, m.wallHeight()
	for wall := range m.walls() {
		face := wall.Add(image.Pt(0, height))
		m.paint(face, t.wallFace)
		if brick := m.pitch.X / 3; height > 1 && wall.Dx() > wall.Dy() {
			for x := face.Min.X + m.wall.X/2 + brick/2; x < face.Max.X-m.wall.X; x += brick {
				m.paint(image.Rect(x, face.Min.Y, x+1, face.Max.Y), t.joint)
			}
		}
	}
	var tile *pixel.Image
	if stone != nil {
		tile = stone.Tile(m.pitch.Y, m.style)
	}
	for wall := range m.walls() {
		m.paint(wall, t.wall)
		if tile != nil {
			m.picture.Tile(wall.Add(m.pitch), tile, image.Point{})
		}
	}
}
