package workshop

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

const panelWidth = 28

var sectionTitles = map[game.ReadingKind]string{
	game.HandlerReading: "WAITING (ticks left)", game.VariableReading: "VARIABLES",
}

// A panelRow is a reading, or else some words.
type panelRow struct {
	game.Reading
	words string
	ink   canvas.Colour
	check int // its number, if it is one
}

// panelRows puts titles over what scripts hold, and says under it what a save does to it.
func (w *workshop) panelRows(readings []game.Reading, width int) []panelRow {
	rows := []panelRow{{Reading: game.Reading{Name: "tick", Value: fmt.Sprint(w.play.Run().Ticks())}}}
	checks, hasScripts := 0, false
	for i, reading := range readings {
		if title := sectionTitles[reading.Kind]; title != "" && readings[i-1].Kind != reading.Kind {
			rows, hasScripts = append(rows, panelRow{words: title, ink: widgets.Slate}), true
		}
		if reading.Kind == game.CheckReading {
			checks++
		}
		rows = append(rows, panelRow{Reading: reading, check: checks})
	}
	if hasScripts || w.survivors != "" {
		note := cmp.Or(w.survivors, "A save keeps a variable unless its first value changes, and a wait unless its statements do.")
		for _, line := range widgets.Wrap(note, width) {
			rows = append(rows, panelRow{words: line, ink: widgets.Grey})
		}
	}
	return rows
}

// drawPanel lists the readings. Those that have a place in the source can be selected.
func (w *workshop) drawPanel(on widgets.Surface, where widgets.Area, readings []game.Reading) {
	on.Place(widgets.NewPanel(w.play.Run().Level(), widgets.Slate), where)
	inside := where.Grown(-2, -1)
	rows := w.panelRows(readings, inside.Width)
	w.layout.scrolled = min(w.layout.scrolled, max(len(rows)-inside.Height, 0))
	rows = rows[w.layout.scrolled:]
	for y, row := range rows[:min(len(rows), inside.Height)] {
		line, name, ink := inside.Row(y), row.Name, widgets.Grey
		thing := game.Thing{Span: row.Span, Cells: line.Moved(0, -where.Y).Rectangle()}
		switch {
		case row.words != "":
			name, ink = row.words, row.ink
		case row.Kind == game.KeyReading:
			thing.Kind, thing.Name = "Button", row.Name+" (the subtype)"
			name, ink = w.marked(row.Reading, row.Name)
		case row.Kind == game.CheckReading:
			thing.Kind, thing.Name = "Check", fmt.Sprint(row.check)
			name, ink = w.marked(row.Reading, w.headOf(row.Span))
		case row.Kind == game.HandlerReading && row.Span != diag.Span{}:
			thing.Kind, thing.Name = "Waiting", row.Name
		}
		if thing.Kind != "" {
			w.layout.listed = append(w.layout.listed, thing)
		}
		value := widgets.Clipped(row.Value, max(line.Width-uniseg.StringWidth(name)-1, line.Width/2))
		left, right := line.SplitLeft(line.Width - uniseg.StringWidth(value))
		on.Line(widgets.Clipped(name, left.Width-min(right.Width, 1)), left, canvas.Style{Fg: ink, Bg: widgets.Night, Reverse: thing.Kind != "" && w.isSelected(thing)})
		on.Line(value, right, canvas.Style{Fg: widgets.White, Bg: widgets.Night, Bold: true})
	}
	if hidden := len(rows) - inside.Height; hidden > 0 {
		on.Centre(fmt.Sprintf(" %d more ", hidden), where.Row(where.Height-1), canvas.Style{Fg: widgets.Grey, Bg: widgets.Night})
	}
}

func (w *workshop) marked(reading game.Reading, name string) (string, canvas.Colour) {
	switch {
	case reading.IsMet:
		return "[x] " + name, widgets.Green
	case w.found.unreachable[reading.Span]:
		return "[!] " + name, widgets.Red
	}
	return "[ ] " + name, widgets.White
}

// survivors says what a save did to the scripts' state, given the readings
// before it and after. It is empty if there was none.
func survivors(before, after []game.Reading) string {
	type key struct {
		kind        game.ReadingKind
		name, value string
	}
	still := map[key]bool{}
	for _, reading := range after {
		still[key{reading.Kind, reading.Name, reading.Value}] = true
	}
	const mostNamed = 3
	kept := map[game.ReadingKind]int{}
	var lost []string
	for _, reading := range before {
		switch {
		case sectionTitles[reading.Kind] == "":
		case still[key{reading.Kind, reading.Name, reading.Value}]:
			kept[reading.Kind]++
		default:
			lost = append(lost, reading.Name)
		}
	}
	if len(kept)+len(lost) == 0 {
		return ""
	}
	text := fmt.Sprintf("The last save kept %s and %s.", plain.Count(kept[game.VariableReading], "variable"), plain.Count(kept[game.HandlerReading], "wait"))
	if len(lost) > mostNamed {
		lost = append(lost[:mostNamed], fmt.Sprint(len(lost)-mostNamed, " more"))
	}
	if len(lost) > 0 {
		text += " It reset " + spelling.Alternatives(lost, "and") + "."
	}
	return text
}

// headOf returns the text of a block up to its brace, on one line.
func (w *workshop) headOf(span diag.Span) string {
	head, _, _ := strings.Cut(w.sourceOf(span).Slice(span), "{")
	return strings.Join(strings.Fields(head), " ")
}
