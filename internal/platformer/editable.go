package platformer

import (
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/world"
)

func (r *run) Copy() game.Editable {
	c := *r
	c.state, c.escaped = r.state.Clone(), nil
	return &c
}

func (r *run) Adopt(other game.Editable) { r.state.Set(r.world.Resume(other.(*run).state)) }

func (r *run) Aid(aids game.Aids) {
	if body := r.state.Body().Box; r.aids.Fly && !aids.Fly && !isMaze(r.state.Level()) && r.Status() == game.Playing {
		r.state.Teleport(r.levelNumber(), world.Point{X: body.X, Y: body.Y}) // out of any wall
	}
	r.aids = world.Aids(aids)
}

func (r *run) levelNumber() int { return slices.Index(r.def.Levels, r.state.Level()) }

func (r *run) GoTo(number int) {
	level := r.def.Levels[number]
	start := level.Start
	if isMaze(level) {
		start = inUnits(image.Pt(level.Maze.Player.Column, level.Maze.Player.Row))
	}
	r.state.Teleport(number, start)
}

func (r *run) Place() image.Point {
	if isMaze(r.state.Level()) {
		return image.Pt(r.state.Board().Player.Column, r.state.Board().Player.Row)
	}
	box := r.state.Body().Box
	return image.Pt(int((box.X+box.W/2)/world.Unit), int((box.Y+box.H/2)/world.Unit))
}

// Teleport puts the middle of the player at the place.
func (r *run) Teleport(place image.Point) {
	at := inUnits(place)
	if !isMaze(r.state.Level()) {
		body := r.state.Body().Box
		at.X, at.Y = at.X-body.W/2, at.Y-body.H/2
	}
	r.state.Teleport(r.levelNumber(), at)
}

func inUnits(place image.Point) world.Point {
	return world.Point{X: world.Length(place.X) * world.Unit, Y: world.Length(place.Y) * world.Unit}
}
