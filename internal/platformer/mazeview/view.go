// Package mazeview draws the mazes of a run, as a tomb seen from above.
//
// The world plays a turn in one Step. This view then shows it over some ticks:
// the player's step, each mummy's, and how it ended. Between turns nothing
// moves, so a player who is thinking is sent nothing.
package mazeview

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/world"
)

// A View follows a run, and can draw it whenever HasMaze is true.
type View struct {
	player *world.Player
	state  *world.State
	images game.Images

	ticks   int      // of the state, when last seen
	settled snapshot // that state; it has no level outside a maze
	turn    *turn    // on the way to it, or nil
	ghosts  []game.Ghost

	painter *painter // for the last screen drawn on
	pars    map[*world.Maze]maze.Solution
	status  status.Line[readings]
}

// New returns a view of a run whose live state is given. Images may be nil.
func New(def *world.Definition, state *world.State, images game.Images) *View {
	return &View{
		player: &def.Player, state: state, images: images,
		ticks: state.Ticks(), settled: snapshotOf(state), pars: map[*world.Maze]maze.Solution{},
	}
}

// Tick moves the turn being shown on by one tick.
func (v *View) Tick() {
	v.catchUp()
	if v.turn != nil {
		v.turn.age++
		if v.turn.age >= v.turn.ticks {
			v.turn = nil
		}
	}
}

// catchUp notices a Step. Only a single one can be shown as a turn.
func (v *View) catchUp() {
	steps := v.state.Ticks() - v.ticks
	if steps == 0 {
		return
	}
	before := v.settled
	v.ticks, v.settled, v.turn = v.state.Ticks(), snapshotOf(v.state), nil
	if steps == 1 && len(v.state.Moves()) > 0 {
		v.turn = newTurn(before, v.state)
	}
	if v.settled.level == before.level {
		v.settled.face(before, v.state.Moves())
	}
}

// IsAnimating reports whether the last turn is still being shown.
func (v *View) IsAnimating() bool {
	v.catchUp()
	return v.turn != nil
}

// HasMaze reports whether the player is in a maze, or still being shown out of one.
func (v *View) HasMaze() bool { return v.IsAnimating() || v.settled.level != nil }

// Draw paints every cell of a canvas that is not empty.
func (v *View) Draw(c *canvas.Canvas, presentation game.Presentation) {
	now := v.now()
	suggestion := suggestionOf(presentation.Suggested)
	if v.turn != nil || now.status != world.Playing {
		suggestion = noSuggestion
	}
	if width, height := c.Size(); height > 1 {
		l := choose(now.level.Maze, image.Pt(width, height-1), styleOf(presentation))
		if v.painter == nil || !v.painter.isValidFor(now.level, l) {
			v.painter = newPainter(now.level, v.player, l, v.images)
		}
		v.painter.paint(c, now, suggestion, v.ghosts)
	}
	v.status.Draw(c, v.read(now, suggestion), presentation)
}

// Overview draws the whole board, on more cells than the window if it would scroll.
func (v *View) Overview(window, limit image.Point, presentation game.Presentation) *canvas.Canvas {
	statusRow := image.Pt(0, 1)
	needed := choose(v.now().level.Maze, window.Sub(statusRow), styleOf(presentation)).cellsNeeded().Add(statusRow)
	c := canvas.New(min(max(window.X, needed.X), limit.X), min(max(window.Y, needed.Y), limit.Y))
	v.Draw(c, presentation)
	return c
}

func (v *View) now() snapshot {
	if v.IsAnimating() {
		return v.turn.now()
	}
	return v.settled
}

// styleOf keeps to half blocks, in which a maze's figures are large enough.
func styleOf(presentation game.Presentation) pixel.Style {
	return pixel.Style{ASCII: presentation.ASCII, Depth: presentation.Depth}
}
