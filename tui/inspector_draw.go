package tui

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
)

// The inspector's own colours: behind titles, and behind what is marked.
var (
	dusk  = canvas.Hex(0x2b3050)
	amber = canvas.Hex(0x5a4514)
)

var toneColours = [...]canvas.Colour{
	game.PlainTone: white, game.KeywordTone: canvas.Hex(0x79c0ff), game.NumberTone: canvas.Hex(0xd2a8ff),
	game.StringTone: green, game.QuietTone: grey, game.WrongTone: red,
}

func (a area) rectangle() image.Rectangle { return image.Rect(a.x, a.y, a.x+a.width, a.y+a.height) }

func (i *inspector) draw(frame *canvas.Canvas) {
	on, window := i.surface(frame), whole(frame)
	on.fill(window, canvas.Style{Fg: white, Bg: night})
	header, rest := window.splitTop(1)
	i.drawHeader(on, header)
	if i.help != nil {
		i.help.draw(on, rest.grown(-1, 0))
		return
	}
	const remarkRows = 2
	body, rest := rest.splitTop(rest.height - remarkRows - 1)
	remark, hints := rest.splitTop(remarkRows)

	i.focused() // there may be fewer panes than there were
	i.placed = i.arrange(body)
	for n, pane := range i.placed {
		i.drawPane(on, pane, n == i.focus || len(i.placed) == 1)
	}
	i.drawRemark(on, remark)
	i.drawHints(on, hints)
}

// arrange puts the source over the last stage, and all else in a column beside them.
func (i *inspector) arrange(body area) []placedPane {
	const narrowest, lowest = 60, 12
	panes := i.panes()
	if i.isZoomed || body.width < narrowest || body.height < lowest {
		return []placedPane{{panes[i.focus], body}}
	}
	left, side := body.splitLeft(body.width * 9 / 16)
	_, side = side.splitLeft(1)
	source, last := left.splitTop(left.height / 2)
	placed := []placedPane{{panes[0], source}}

	between, shares := panes[1:len(panes)-1], 0
	for _, pane := range between {
		shares += i.shareOf(pane)
	}
	for _, pane := range between {
		var where area
		where, side = side.splitTop(side.height * i.shareOf(pane) / shares)
		placed, shares = append(placed, placedPane{pane, where}), shares-i.shareOf(pane)
	}
	return append(placed, placedPane{panes[len(panes)-1], last})
}

// shareOf gives the most rows to a tree, and to the first panel of a walk.
func (i *inspector) shareOf(pane inspectorPane) int {
	if panel, ok := pane.(*panelPane); ok && panel.Title == i.Tour.Panels[0].Title || pane == inspectorPane(i.outlines[game.TreeStage]) {
		return 2
	}
	return 1
}

func (i *inspector) drawPane(on surface, pane placedPane, hasFocus bool) {
	bar, inside := pane.splitTop(1)
	style, rule := canvas.Style{Fg: grey, Bg: dusk}, "-"
	if !i.ascii {
		rule = "─"
	}
	if inside.height > 0 {
		pane.draw(on, inside)
	}
	on.line(strings.Repeat(rule, bar.width), bar, canvas.Style{Fg: slate, Bg: dusk})
	if hasFocus {
		style = canvas.Style{Fg: gold, Bg: night, Reverse: true}
	}
	on.line(" "+pane.title()+" ", bar, style)
}

// line prints as much of a text as fits in an area's top row, and returns the
// rest of that row.
func (s surface) line(text string, where area, style canvas.Style) area {
	row := canvas.New(where.width, 1)
	used, rest := where.splitLeft(row.Print(0, 0, text, style))
	if where.height > 0 {
		copy(s.frame.Row(where.y)[where.x:], row.Row(0)[:used.width])
	}
	return rest
}

func (i *inspector) drawHeader(on surface, where area) {
	names, current := []string{"stages"}, 0
	for n, walk := range i.Walks {
		if names = append(names, walk.Name); i.Tour != nil && i.Tour.Name == walk.Name {
			current = n + 1
		}
	}
	i.tabs = nil
	for n, name := range names {
		style := canvas.Style{Fg: grey, Bg: night}
		if n == current {
			style = canvas.Style{Fg: white, Bg: night, Reverse: true}
		}
		rest := on.line(fmt.Sprintf(" %d %s ", n+1, name), where, style)
		tab, _ := where.splitLeft(where.width - rest.width)
		i.tabs, where = append(i.tabs, tab.rectangle()), rest
	}

	verdict, colour := "ok", green
	for _, severity := range []diag.Severity{diag.Warning, diag.Error} {
		if count := i.Problems.Count(severity); count > 0 {
			verdict, colour = fmt.Sprint(count, " ", severity, strings.Repeat("s", min(count-1, 1))), severityColours[severity]
		}
	}
	name := inspect.Clip(filepath.Base(i.Source.Name), max(where.width-len(verdict)-7, 0)) + "  "
	_, where = where.splitLeft(where.width - uniseg.StringWidth(name+verdict) - 1)
	on.line(verdict, on.line(name, where, canvas.Style{Fg: white, Bg: night}), canvas.Style{Fg: colour, Bg: night, Bold: true})
}

var severityColours = [...]canvas.Colour{diag.Error: red, diag.Warning: gold}

func (i *inspector) drawRemark(on surface, where area) {
	text, colour := i.remark()
	view := newTextView().SetText(inked(inspect.Clip(text, where.width*where.height), colour))
	view.SetBorderPadding(0, 0, 1, 1).SetBackgroundColor(toTcell(dusk))
	on.place(view.SetTextStyle(toStyle(canvas.Style{Fg: white, Bg: dusk})), where)
}

// remark says in full what the step is, or what is selected.
func (i *inspector) remark() (text string, colour canvas.Colour) {
	if tour := i.Tour; tour != nil {
		return stepRemark(tour, i.Problems.Count(diag.Error) > 0)
	}
	if d := i.Problem(); d != nil {
		return strings.TrimSuffix(fmt.Sprintf("%s %s: %s; %s", d.Severity, d.Code, d.Message, d.Help), "; "), severityColours[d.Severity]
	}
	// The item that says most is of the latest stage, unless a pane is chosen.
	pane := i.Pane(game.TokenStage)
	for _, later := range i.Panes {
		if later.IsLinked && later.Items[later.Current].Span == i.Selection {
			pane = later
		}
	}
	if symbol := i.Symbol(); slices.Contains(symbol.Uses, i.Selection) {
		text = fmt.Sprintf("%s  a use of %s %s", i.Place(i.Selection), symbol.Kind, symbol.Text)
		if symbol.Span != (diag.Span{}) {
			text += ", which is declared at " + i.Place(symbol.Span)
		}
		return text, white
	}
	if outline, ok := i.focused().(*outlinePane); ok {
		pane = outline.Pane
	}
	if !pane.IsLinked {
		return "", white
	}
	item := pane.Items[pane.Current]
	item.Uses = item.Uses[:min(len(item.Uses), canvas.MaxWidth)] // more than can be shown
	return i.Place(item.Span) + "  " + i.Describe(item), white
}

func stepRemark(tour *inspect.Tour, hasErrors bool) (text string, colour canvas.Colour) {
	switch {
	case len(tour.Recorded) == 0 && hasErrors:
		return "There is nothing to " + tour.Name + " while the file has these errors.", grey
	case len(tour.Recorded) == 0:
		return "There is nothing to " + tour.Name + " in this file.", grey
	}
	text = fmt.Sprintf("%d/%d  %s", tour.At+1, len(tour.Recorded), tour.Step.Text)
	if tour.IsCut && tour.At == len(tour.Recorded)-1 {
		text += " (the last step kept; --steps prints them all)"
	}
	if tour.Step.IsTrouble {
		return text, red
	}
	return text, white
}

func (i *inspector) drawHints(on surface, where area) {
	sideways, upright := "←→", "↑↓"
	if i.ascii {
		sideways, upright = "<- ->", "Up Down"
	}
	hints := []game.Hint{{Key: "?", Action: "help"}, {Key: "Q", Action: "quit"}}
	if i.Tour != nil {
		hints = append(hints, game.Hint{Key: sideways, Action: "step"}, game.Hint{Key: upright, Action: "over"},
			game.Hint{Key: "O", Action: "out"}, game.Hint{Key: "E", Action: "error"}, game.Hint{Key: "Tab", Action: "pane"})
	} else {
		hints = append(hints, game.Hint{Key: "Tab", Action: "pane"}, game.Hint{Key: "Enter", Action: "declaration"},
			game.Hint{Key: "U", Action: "use"}, game.Hint{Key: "E", Action: "error"})
	}
	if hints = append(hints, game.Hint{Key: "Z", Action: "zoom"}); i.Sketch != nil {
		hints = append(hints, game.Hint{Key: "W", Action: "list"})
	}
	for _, hint := range hints {
		if uniseg.StringWidth(hint.Key+hint.Action)+len("  ") > where.width {
			break
		}
		where = on.line(" "+hint.Key, where, canvas.Style{Fg: gold, Bg: night, Bold: true})
		where = on.line(" "+hint.Action+" ", where, canvas.Style{Fg: grey, Bg: night})
	}
}
