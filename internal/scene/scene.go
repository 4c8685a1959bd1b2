// Package scene draws a run of a .gregor game.
//
// Tick knows nothing of the screen: it moves the camera, the player's pose and
// the effects, all in world units. Draw knows nothing of time: it scales that
// moment to a canvas. So frames may be skipped or repeated, at any size.
package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/pixel"
	"github.com/gregor-lang/gregor/world"
)

type scene struct {
	def    *world.Definition
	state  *world.State
	images game.Images

	stages map[*world.Level]*stage
	stage  *stage // of the current level
	ticks  int    // of the state, when last seen

	camera  camera
	actor   actor
	effects effects

	painter *painter // for the last screen drawn on
	status  statusLine
}

// New returns a view of a run whose live state is given. Images may be nil.
func New(def *world.Definition, state *world.State, images game.Images) game.View {
	s := &scene{def: def, state: state, images: images, stages: map[*world.Level]*stage{}, ticks: state.Ticks()}
	s.cut()
	return s
}

// cut starts afresh where the player is, as after a door.
func (s *scene) cut() {
	level := s.state.Level()
	if s.stages[level] == nil {
		s.stages[level] = survey(s.def, level)
	}
	s.stage = s.stages[level]
	s.camera = newCamera(s.state.Body(), s.stage)
	s.actor.x = s.state.Body().Box.X
	s.effects.clear()
}

func (s *scene) Tick() {
	s.effects.age()
	if s.state.Ticks() != s.ticks { // a run that has ended keeps its last events
		s.ticks = s.state.Ticks()
		for _, event := range s.state.Events() {
			if event.Kind == world.Arrived {
				s.cut()
			}
			s.effects.start(event, s.state, s.stage)
		}
	}
	s.actor.tick(s.state)
	s.camera.follow(s.state.Body(), s.stage)
}

func (s *scene) Draw(c *canvas.Canvas, presentation game.Presentation) {
	if s.stage.Level != s.state.Level() {
		s.cut()
	}
	width, height := c.Size()
	if width == 0 || height == 0 {
		return
	}
	view := newViewport(image.Pt(width, height-1), styleOf(presentation))
	s.camera.aim(&view, s.state.Body().Box, s.stage)
	s.draw(c, view, presentation)
}

// Overview draws the whole of the current level.
func (s *scene) Overview(window, limit image.Point, presentation game.Presentation) *canvas.Canvas {
	statusRow := image.Pt(0, 1)
	view := newViewport(window.Sub(statusRow), styleOf(presentation))
	view.enclose(s.stage.extent(s.state.Body().Box), limit.Sub(statusRow))
	c := canvas.New(view.cells().X, view.cells().Y+1)
	s.draw(c, view, presentation)
	return c
}

func (s *scene) draw(c *canvas.Canvas, view viewport, presentation game.Presentation) {
	if view.size.Y > 0 {
		if s.painter == nil || !s.painter.suits(s.stage, view) {
			s.painter = newPainter(s.stage, view, s.images)
		}
		s.painter.paint(view, s.state, &s.actor)
		s.effects.paint(s.painter)
		view.style.Show(s.painter.frame, c)
		s.effects.label(c, view)
	}
	s.status.draw(c, s.state, s.stage, presentation)
}

func styleOf(presentation game.Presentation) pixel.Style {
	return pixel.Style{ASCII: presentation.ASCII, Depth: presentation.Depth}
}
