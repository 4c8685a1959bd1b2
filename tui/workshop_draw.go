package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/tools/workshop"
)

// A layout is what was where in the last frame. Cells count from the corner of
// the picture.
type layout struct {
	picture area
	canvas  *canvas.Canvas // of that size
	chart   game.Layout
	listed  []game.Thing // in the panel

	scrolled int // rows of the panel
}

func (l *layout) things() []game.Thing { return slices.Concat(l.chart.Things, l.listed) }

const panelWidth = 28

func (b *bench) draw(frame *canvas.Canvas) {
	on := b.surface(frame)
	bar, below := whole(frame).splitTop(1)
	if b.play != nil {
		b.drawGame(on, below)
	}
	if b.messages != nil {
		b.drawMessages(on, below)
	}
	b.drawBar(on, bar)
}

func (b *bench) drawGame(on surface, where area) {
	l := &b.layout
	run, isEditable := b.editable()
	l.picture, l.listed = where, nil
	if isEditable && b.shows.panel {
		var panel area
		l.picture, panel = where.splitLeft(max(where.width-panelWidth, where.width/2))
		b.drawPanel(on, panel, run.Readings())
	}
	if l.canvas == nil || whole(l.canvas) != l.picture.moved(0, -l.picture.y) {
		l.canvas = canvas.New(l.picture.width, l.picture.height)
	}

	surveyor, canSurvey := b.play.view.(game.LevelView)
	if canSurvey {
		overlays := b.shows.Overlays
		overlays.Latent = b.shows.names || overlays.TouchBoxes || overlays.WholeLevel
		surveyor.Overlay(overlays)
	}
	b.play.draw(l.canvas)
	if canSurvey {
		l.chart = surveyor.Layout()
		b.markUp()
	}
	if b.play.attempt.isOver() && !b.play.isAnimating() && b.play.attempt.run.Pace() != game.Lines {
		b.surface(l.canvas).banner(4, b.ending()...)
	}
	on.paste(l.canvas, l.picture)
}

func (b *bench) markUp() {
	markup := workshop.Markup{Ruler: b.shows.ruler, Names: b.shows.names, Player: b.shows.WholeLevel, Unreachable: b.unreachable}
	thing, isSelected := b.selection()
	if isSelected {
		markup.Selected = thing.Span
	}
	markup.Draw(b.layout.canvas, b.layout.chart)
	if isSelected {
		b.drawSourceOf(thing)
	}
}

func (b *bench) ending() []string {
	run := b.play.attempt.run
	first := fmt.Sprintf("Lost in %s, after %s", run.Level(), run.Rank())
	if run.Status() == game.Won {
		first = fmt.Sprint("Won in ", run.Rank())
	}
	if b.parked != nil {
		return []string{first, "G goes back to where you were"}
	}
	return []string{first, fmt.Sprintf("%s rewinds, and %s restarts", rewindKey, b.keyOf(controls.Restart))}
}

// drawSourceOf shows a thing's line under the ruler, with its own text marked.
func (b *bench) drawSourceOf(thing game.Thing) {
	source, on := b.news.Good.File.Source, b.surface(b.layout.canvas)
	where := whole(on.frame)
	if b.shows.ruler {
		where.y++
	}
	where.height = 2
	quiet := canvas.Style{Fg: grey, Bg: night}
	on.fill(where, quiet)

	line := source.Line(thing.Span.Start)
	own := diag.Span{Start: thing.Span.Start, End: min(thing.Span.End, line.End)}
	x := on.frame.Print(1, where.y, thing.Kind+" "+thing.Name, canvas.Style{Fg: white, Bg: night, Bold: true})
	x = on.frame.Print(x+2, where.y, fmt.Sprintf("line %d, O opens it", source.Position(own.Start).Line), quiet)
	for _, d := range b.news.Search.Diagnostics {
		if d.Span == thing.Span {
			on.frame.Print(x+2, where.y, d.Message, canvas.Style{Fg: red, Bg: night})
		}
	}

	before := []rune(strings.TrimLeft(source.Slice(diag.Span{Start: line.Start, End: own.Start}), " \t"))
	if room := max(where.width-uniseg.StringWidth(source.Slice(own))-2, 8); len(before) > room {
		before = append([]rune("..."), before[len(before)-room+3:]...)
	}
	x = on.frame.Print(1, where.y+1, string(before), quiet)
	x = on.frame.Print(x, where.y+1, source.Slice(own), canvas.Style{Fg: gold, Bg: night, Reverse: true})
	on.frame.Print(x, where.y+1, source.Slice(diag.Span{Start: own.End, End: line.End}), quiet)
}

// drawPanel lists the counters, and then the keys and checks, which can be selected.
func (b *bench) drawPanel(on surface, where area, readings []game.Reading) {
	on.place(newPanel(b.play.attempt.run.Level(), slate), where)
	inside := where.grown(-2, -1)
	readings = slices.Insert(readings, 0, game.Reading{Name: "tick", Value: fmt.Sprint(b.play.attempt.run.Ticks())})
	b.layout.scrolled = min(b.layout.scrolled, max(len(readings)-inside.height, 0))
	checks := 0
	for i, reading := range readings {
		if reading.Name == "" {
			checks++
		}
		row := inside.row(i - b.layout.scrolled)
		if row.y < inside.y || row.y >= inside.y+inside.height {
			continue
		}
		if reading.Value != "" {
			on.frame.Print(row.x, row.y, reading.Name, canvas.Style{Fg: grey, Bg: night})
			on.frame.Print(row.x+row.width-len(reading.Value), row.y, reading.Value, canvas.Style{Fg: white, Bg: night, Bold: true})
			continue
		}
		thing := game.Thing{Kind: "Button", Name: reading.Name + " (the subtype)", Span: reading.Span}
		if reading.Name == "" {
			thing.Kind, thing.Name, reading.Name = "Check", fmt.Sprint(checks), b.headOf(reading.Span)
		}
		thing.Cells = image.Rect(0, 0, row.width, 1).Add(image.Pt(row.x, row.y-where.y))
		b.layout.listed = append(b.layout.listed, thing)
		mark, colour := b.markOf(reading)
		on.frame.Print(row.x, row.y, clipped(mark+reading.Name, row.width), canvas.Style{Fg: colour, Bg: night, Reverse: b.isSelected(thing)})
	}
	if hidden := len(readings) - b.layout.scrolled - inside.height; hidden > 0 {
		on.centre(fmt.Sprintf(" %d more ", hidden), where.row(where.height-1), canvas.Style{Fg: grey, Bg: night})
	}
}

func (b *bench) markOf(reading game.Reading) (string, canvas.Colour) {
	switch {
	case reading.IsMet:
		return "[x] ", green
	case b.unreachable[reading.Span]:
		return "[!] ", red
	}
	return "[ ] ", white
}

// headOf returns the text of a block up to its brace, on one line.
func (b *bench) headOf(span diag.Span) string {
	head, _, _ := strings.Cut(b.news.Good.File.Source.Slice(span), "{")
	return strings.Join(strings.Fields(head), " ")
}

// clipped cuts text that is wider than some columns, and shows that it has.
func clipped(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	runes := []rune(text)
	runes = runes[:min(len(runes), max(width-2, 0))]
	for len(runes) > 0 && uniseg.StringWidth(string(runes)) > width-2 {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + ".."
}
