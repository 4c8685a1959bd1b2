// Package view draws a game of Tetris: the well, the next pieces, the score, and
// what the program prints.
//
// The engine clears lines in one Step. This view then shows that over some
// ticks, and nothing else moves on its own, so a falling piece is all that is
// sent down a slow link.
package view

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
)

// A View follows one engine.
type View struct {
	engine  *engine.Engine
	effects effects

	layout layout // of the last screen drawn on, like the three below
	tiles  *tiles
	panels panels
	frame  *pixel.Image
	status status.Line[readings]
}

// New returns a view of an engine that has started.
func New(e *engine.Engine) *View { return &View{engine: e, effects: effects{ticks: e.Ticks()}} }

// Tick moves the effects on by one tick.
func (v *View) Tick() { v.effects.tick(v.engine) }

// IsAnimating reports whether lines are being seen to go.
func (v *View) IsAnimating() bool { return v.effects.isClearing() }

// Draw paints every cell of a canvas that is not empty.
func (v *View) Draw(c *canvas.Canvas, presentation game.Presentation) {
	width, height := c.Size()
	style := pixel.Style{ASCII: presentation.ASCII, Depth: presentation.Depth}
	if l := arrange(v.engine.Board().Size(), image.Pt(width, height-1), style, v.engine.Rules().Preview); l != v.layout {
		v.layout, v.tiles, v.frame = l, newTiles(l, v.engine.Colours()), pixel.New(l.pixels())
	}
	v.frame.Fill(v.frame.Bounds(), v.tiles.background)
	v.drawWell()
	v.panels = v.arrangePanels()
	v.drawPreview()
	v.drawHeld()
	style.Show(v.frame, c)

	presentation.Hints = v.writePanels(c, presentation.Hints)
	v.writeBanner(c)
	v.status.Draw(c, v.read(), presentation)
}

// readings are what the status line says.
type readings struct {
	lines    int
	score    int
	hasScore bool
	speed    string
	isPaused bool
	printed  string // the last line, where there is no room for a log
}

func (v *View) read() readings {
	r := readings{lines: v.engine.Lines(), speed: v.speed(), isPaused: v.engine.IsPaused()}
	r.score, r.hasScore = v.engine.Score(), v.engine.Rules().Scoring
	if printed := v.engine.Printed(); printed > 0 && v.logArea().Dy() < leastLogRows {
		r.printed = v.engine.Line(printed - 1)
	}
	return r
}

func (r readings) Fields(int, bool) []status.Field {
	fields := []status.Field{
		status.Count(status.Vital, "lines", int64(r.lines), status.Gold),
		status.Text(status.Extra, "speed ", status.Plain).Then(r.speed, status.Bright),
	}
	if r.hasScore {
		fields = append(fields, status.Count(status.Major, "score", int64(r.score), status.Gold))
	}
	if r.isPaused {
		fields = append(fields, status.Text(status.Major, "paused", status.Cyan))
	}
	if r.printed != "" {
		fields = append(fields, status.Text(status.Major, "> "+r.printed, status.Cyan))
	}
	return fields
}

// Extras has none.
func (*View) Extras() game.ViewExtras { return game.ViewExtras{} }
