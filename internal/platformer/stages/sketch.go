package stages

import (
	"image"
	"slices"
	"sync"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer/mazeview"
	"github.com/gregor-lang/gregor/internal/platformer/scene"
	"github.com/gregor-lang/gregor/world"
)

// A sketch draws the level that an item of the world stage is in.
type sketch struct {
	def    *world.Definition
	things func() []thing

	// Of the level last drawn.
	level    *world.Level
	first    int // its own item; the player's is next, and then its objects'
	itemAt   map[diag.Span]int
	platform *scene.Sketch
	maze     *mazeview.View
}

func newSketch(c *compiled) *sketch {
	return &sketch{def: c.def, things: sync.OnceValue(func() []thing { return slices.Collect(c.things) })}
}

func (s *sketch) Draw(c *canvas.Canvas, item, made int, images game.Images, presentation game.Presentation) []game.Footprint {
	shown := s.things()[item]
	if s.def.Levels[shown.level] != s.level {
		s.turnTo(shown.level, images)
	}
	if s.level.Maze != nil {
		return s.drawMaze(c, shown, presentation)
	}
	var footprints []game.Footprint
	player := s.first + 1
	objects := min(max(made-player-1, 0), len(s.level.Objects))
	s.platform.Draw(c, objects, shown.box, images, presentation, func(object *world.Object, cells image.Rectangle) {
		footprint := game.Footprint{Item: player, Cells: cells}
		if object != nil {
			footprint.Item = s.itemAt[diag.Span(object.Origin)]
		}
		footprints = append(footprints, footprint)
	})
	return footprints
}

func (s *sketch) turnTo(number int, images game.Images) {
	things := s.things()
	s.level, s.itemAt = s.def.Levels[number], map[diag.Span]int{}
	s.first = slices.IndexFunc(things, func(t thing) bool { return t.level == number })
	for i := s.first; i < len(things) && things[i].level == number; i++ {
		s.itemAt[things[i].Span] = i
	}
	if s.level.Maze == nil {
		s.platform = scene.NewSketch(s.def, number)
		return
	}
	alone := &world.Definition{Player: s.def.Player, Levels: []*world.Level{s.level}}
	s.maze = mazeview.New(alone, world.New(alone).Start(0), images)
}

// drawMaze cuts the part that is wanted out of a picture of the whole board.
func (s *sketch) drawMaze(c *canvas.Canvas, shown thing, presentation game.Presentation) []game.Footprint {
	size, statusRow := image.Pt(c.Size()), image.Pt(0, 1)
	whole := s.maze.Overview(size.Add(statusRow), image.Pt(canvas.MaxWidth, canvas.MaxHeight+1), presentation)
	spare := image.Pt(whole.Size()).Sub(statusRow).Sub(size)
	square := s.level.Maze.Player
	if shown.square != nil {
		square = *shown.square
	}
	corner := s.maze.Locate(square).Min.Sub(size.Div(2))
	corner = image.Pt(min(max(corner.X, 0), spare.X), min(max(corner.Y, 0), spare.Y))
	for y := range size.Y {
		copy(c.Row(y), whole.Row(corner.Y + y)[corner.X:])
	}

	var footprints []game.Footprint
	for i := s.first + 1; i < len(s.things()) && s.things()[i].Depth > 0; i++ {
		footprints = append(footprints, game.Footprint{Item: i, Cells: s.maze.Locate(*s.things()[i].square).Sub(corner)})
	}
	return footprints
}
