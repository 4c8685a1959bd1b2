package workshop

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/tools/markup"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A layout is what was where in the last frame. Cells count from the corner of
// the picture.
type layout struct {
	picture widgets.Area
	canvas  *canvas.Canvas // of that size
	level   game.Layout
	listed  []game.Thing // in the panel

	scrolled int // rows of the panel
}

func (l *layout) things() []game.Thing { return slices.Concat(l.level.Things, l.listed) }

func (w *workshop) Draw(frame *canvas.Canvas) {
	w.catchUp()
	w.refocus()
	on := w.Surface(frame)
	bar, below := widgets.Whole(frame).SplitTop(1)
	if w.isEditing {
		w.drawEditor(on, below)
	} else if w.play != nil {
		w.drawGame(on, below)
	}
	if w.messages != nil {
		w.drawMessages(on, below)
	}
	w.drawBar(on, bar)
}

func (w *workshop) drawGame(on widgets.Surface, where widgets.Area) {
	l := &w.layout
	run, isEditable := w.editable()
	l.picture, l.listed = where, nil
	if isEditable && w.shows.panel {
		var panel widgets.Area
		l.picture, panel = where.SplitLeft(max(where.Width-panelWidth, where.Width/2))
		w.drawPanel(on, panel, run.Readings())
	}
	if l.canvas == nil || widgets.Whole(l.canvas) != l.picture.Moved(0, -l.picture.Y) {
		l.canvas = canvas.New(l.picture.Width, l.picture.Height)
	}

	view := w.play.View().Extras().Levels
	if view != nil {
		overlays := w.shows.Overlays
		overlays.Latent = w.shows.names || overlays.TouchBoxes || overlays.WholeLevel
		view.Overlay(overlays)
	}
	w.play.Draw(l.canvas)
	if view != nil {
		l.level = view.Layout()
		w.markUp()
	}
	if w.play.IsOver() && !w.play.IsAnimating() && w.play.Run().Pace() != game.Lines {
		w.Surface(l.canvas).Banner(4, w.ending()...)
	}
	if w.hasShownAll() {
		about := widgets.Wrap(w.parked.about, min(60, l.picture.Width-4))
		w.Surface(l.canvas).Banner(2, append(about, "A move takes over, and G goes back")...)
	}
	on.Paste(l.canvas, l.picture)
}

func (w *workshop) markUp() {
	marks := markup.Markup{Ruler: w.shows.ruler, Names: w.shows.names, Player: w.shows.WholeLevel, ASCII: w.IsASCII, Unreachable: w.found.unreachable}
	if w.shows.playtest {
		marks.Route = w.routes[w.play.Run().Level()]
	}
	thing, isSelected := w.selection()
	if isSelected {
		marks.Selected = thing.Span
	}
	above, _ := widgets.Whole(w.layout.canvas).SplitTop(w.layout.picture.Height - 1) // the status line
	marks.Draw(w.layout.canvas, above.Rectangle(), w.layout.level)
	if isSelected {
		w.drawSourceOf(thing)
	}
}

func (w *workshop) ending() []string {
	run := w.play.Run()
	first := fmt.Sprintf("Lost in %s, after %s", run.Level(), run.Rank())
	if run.Status() == game.Won {
		first = fmt.Sprint("Won in ", run.Rank())
	}
	lines := []string{first}
	if run.Status() == game.Won {
		const width, mostLines = 60, 6
		ending := widgets.Wrap(w.good.game.Summary().Ending, min(width, w.layout.picture.Width-4))
		lines = append(lines, ending[:min(len(ending), mostLines)]...)
	}
	if w.parked != nil {
		return append(lines, "G goes back to where you were")
	}
	return append(lines, fmt.Sprintf("%s rewinds, and %s restarts", rewindKey, w.KeyOf(controls.Restart)))
}

// drawSourceOf shows a thing's line under the ruler, with its own text marked.
func (w *workshop) drawSourceOf(thing game.Thing) {
	source, on := w.sourceOf(thing.Span), w.Surface(w.layout.canvas)
	where := widgets.Whole(on.Frame)
	if w.shows.ruler {
		where.Y++
	}
	where.Height = 2
	quiet := canvas.Style{Fg: widgets.Grey, Bg: widgets.Night}
	on.FillArea(where, quiet)

	line := source.Line(thing.Span.Start)
	own := diag.Span{Start: thing.Span.Start, End: min(thing.Span.End, line.End)}
	x := on.Frame.Print(1, where.Y, thing.Kind+" "+thing.Name, canvas.Style{Fg: widgets.White, Bg: widgets.Night, Bold: true})
	place := fmt.Sprintf("line %d, O opens it", source.Position(own.Start).Line)
	if source != w.good.file.Source {
		place = fmt.Sprintf("line %d of %s", source.Position(own.Start).Line, filepath.Base(source.Name))
	}
	x = on.Frame.Print(x+2, where.Y, place, quiet)
	for _, d := range w.found.diagnostics() {
		if d.Span == thing.Span {
			on.Frame.Print(x+2, where.Y, d.Message, canvas.Style{Fg: widgets.Red, Bg: widgets.Night})
		}
	}

	before := []rune(strings.TrimLeft(source.Slice(diag.Span{Start: line.Start, End: own.Start}), " \t"))
	if room := max(where.Width-uniseg.StringWidth(source.Slice(own))-2, 8); len(before) > room {
		before = append([]rune("..."), before[len(before)-room+3:]...)
	}
	x = on.Frame.Print(1, where.Y+1, string(before), quiet)
	x = on.Frame.Print(x, where.Y+1, source.Slice(own), canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Reverse: true})
	on.Frame.Print(x, where.Y+1, source.Slice(diag.Span{Start: own.End, End: line.End}), quiet)
}

// sourceOf returns the file of the good version that a span is in.
func (w *workshop) sourceOf(span diag.Span) *diag.Source {
	return w.good.problems.SourceOf(span, w.good.file.Source)
}
