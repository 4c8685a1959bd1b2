package inspector

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// The inspector's own colours: behind titles, and behind what is marked.
var (
	dusk  = canvas.Hex(0x2b3050)
	amber = canvas.Hex(0x5a4514)
)

var toneColours = [...]canvas.Colour{
	game.PlainTone: widgets.White, game.KeywordTone: canvas.Hex(0x79c0ff), game.NumberTone: canvas.Hex(0xd2a8ff),
	game.StringTone: widgets.Green, game.QuietTone: widgets.Grey, game.WrongTone: widgets.Red,
}

func (i *inspector) Draw(frame *canvas.Canvas) {
	on, window := i.Surface(frame), widgets.Whole(frame)
	on.FillArea(window, canvas.Style{Fg: widgets.White, Bg: widgets.Night})
	header, rest := window.SplitTop(1)
	i.drawHeader(on, header)
	if i.help != nil {
		i.help.Draw(on, rest.Grown(-1, 0))
		return
	}
	const remarkRows = 2
	body, rest := rest.SplitTop(rest.Height - remarkRows - 1)
	remark, hints := rest.SplitTop(remarkRows)

	i.focused() // there may be fewer panes than there were
	i.placed = i.arrange(body)
	for n, pane := range i.placed {
		i.drawPane(on, pane, n == i.focus || len(i.placed) == 1)
	}
	i.drawRemark(on, remark)
	i.drawHints(on, hints)
}

// arrange puts the source over the last stage, and all else in a column beside them.
func (i *inspector) arrange(body widgets.Area) []placedPane {
	const narrowest, lowest = 60, 12
	panes := i.panes()
	if i.isZoomed || body.Width < narrowest || body.Height < lowest {
		return []placedPane{{panes[i.focus], body}}
	}
	left, side := body.SplitLeft(body.Width * 9 / 16)
	_, side = side.SplitLeft(1)
	source, last := left.SplitTop(left.Height / 2)
	placed := []placedPane{{panes[0], source}}

	between, shares := panes[1:len(panes)-1], 0
	for _, pane := range between {
		shares += i.shareOf(pane)
	}
	for _, pane := range between {
		var where widgets.Area
		where, side = side.SplitTop(side.Height * i.shareOf(pane) / shares)
		placed, shares = append(placed, placedPane{pane, where}), shares-i.shareOf(pane)
	}
	return append(placed, placedPane{panes[len(panes)-1], last})
}

// shareOf gives the most rows to a tree, and to the first panel of a walk.
func (i *inspector) shareOf(pane inspectorPane) int {
	if panel, ok := pane.(*panelPane); ok && panel.Title == i.Recording.Panels[0].Title || pane == inspectorPane(i.outlines[game.TreeStage]) {
		return 2
	}
	return 1
}

func (i *inspector) drawPane(on widgets.Surface, pane placedPane, hasFocus bool) {
	bar, inside := pane.SplitTop(1)
	style, rule := canvas.Style{Fg: widgets.Grey, Bg: dusk}, "-"
	if !i.IsASCII {
		rule = "─"
	}
	if inside.Height > 0 {
		pane.draw(on, inside)
	}
	on.Line(strings.Repeat(rule, bar.Width), bar, canvas.Style{Fg: widgets.Slate, Bg: dusk})
	if hasFocus {
		style = canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Reverse: true}
	}
	on.Line(" "+pane.title()+" ", bar, style)
}

func (i *inspector) drawHeader(on widgets.Surface, where widgets.Area) {
	names, current := []string{"stages"}, 0
	for n, walk := range i.Walks {
		names = append(names, walk.Name)
		if i.Recording != nil && i.Recording.Name == walk.Name {
			current = n + 1
		}
	}
	i.tabs = nil
	for n, name := range names {
		style := canvas.Style{Fg: widgets.Grey, Bg: widgets.Night}
		if n == current {
			style = canvas.Style{Fg: widgets.White, Bg: widgets.Night, Reverse: true}
		}
		rest := on.Line(fmt.Sprintf(" %d %s ", n+1, name), where, style)
		tab, _ := where.SplitLeft(where.Width - rest.Width)
		i.tabs, where = append(i.tabs, tab.Rectangle()), rest
	}

	verdict, colour := "ok", widgets.Green
	for _, severity := range []diag.Severity{diag.Warning, diag.Error} {
		if count := i.Problems.Count(severity); count > 0 {
			verdict, colour = fmt.Sprint(count, " ", severity, strings.Repeat("s", min(count-1, 1))), severityColours[severity]
		}
	}
	name := inspect.Clip(filepath.Base(i.Source.Name), max(where.Width-len(verdict)-7, 0)) + "  "
	_, where = where.SplitLeft(where.Width - uniseg.StringWidth(name+verdict) - 1)
	on.Line(verdict, on.Line(name, where, canvas.Style{Fg: widgets.White, Bg: widgets.Night}), canvas.Style{Fg: colour, Bg: widgets.Night, Bold: true})
}

var severityColours = [...]canvas.Colour{diag.Error: widgets.Red, diag.Warning: widgets.Gold}

func (i *inspector) drawRemark(on widgets.Surface, where widgets.Area) {
	text, colour := i.remark()
	view := widgets.NewTextView().SetText(widgets.Coloured(inspect.Clip(text, where.Width*where.Height), colour))
	view.SetBorderPadding(0, 0, 1, 1).SetBackgroundColor(widgets.ToTcell(dusk))
	on.Place(view.SetTextStyle(widgets.ToStyle(canvas.Style{Fg: widgets.White, Bg: dusk})), where)
}

// remark says in full what the step is, or what is selected.
func (i *inspector) remark() (text string, colour canvas.Colour) {
	if recording := i.Recording; recording != nil {
		return stepRemark(recording, i.Problems.Count(diag.Error) > 0)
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
		return text, widgets.White
	}
	if outline, ok := i.focused().(*outlinePane); ok {
		pane = outline.Pane
	}
	if !pane.IsLinked {
		return "", widgets.White
	}
	item := pane.Items[pane.Current]
	item.Uses = item.Uses[:min(len(item.Uses), canvas.MaxWidth)] // more than can be shown
	return i.Place(item.Span) + "  " + i.Describe(item), widgets.White
}

func stepRemark(recording *inspect.Recording, hasErrors bool) (text string, colour canvas.Colour) {
	switch {
	case len(recording.Recorded) == 0 && hasErrors:
		return "There is nothing to " + recording.Name + " while the file has these errors.", widgets.Grey
	case len(recording.Recorded) == 0:
		return "There is nothing to " + recording.Name + " in this file.", widgets.Grey
	}
	text = fmt.Sprintf("%d/%d  %s", recording.At+1, len(recording.Recorded), recording.Step.Text)
	if recording.IsCut && recording.At == len(recording.Recorded)-1 {
		text += " (the last step kept; --steps prints them all)"
	}
	if recording.Step.IsTrouble {
		return text, widgets.Red
	}
	return text, widgets.White
}

func (i *inspector) drawHints(on widgets.Surface, where widgets.Area) {
	sideways, upright := "←→", "↑↓"
	if i.IsASCII {
		sideways, upright = "<- ->", "Up Down"
	}
	hints := []game.Hint{{Key: "?", Action: "help"}, {Key: "Q", Action: "quit"}}
	if i.Recording != nil {
		hints = append(hints, game.Hint{Key: sideways, Action: "step"}, game.Hint{Key: upright, Action: "over"},
			game.Hint{Key: "O", Action: "out"}, game.Hint{Key: "E", Action: "error"}, game.Hint{Key: "Tab", Action: "pane"})
	} else {
		hints = append(hints, game.Hint{Key: "Tab", Action: "pane"}, game.Hint{Key: "Enter", Action: "declaration"},
			game.Hint{Key: "U", Action: "use"}, game.Hint{Key: "E", Action: "error"})
	}
	hints = append(hints, game.Hint{Key: "Z", Action: "zoom"})
	if i.Sketch != nil {
		hints = append(hints, game.Hint{Key: "W", Action: "list"})
	}
	for _, hint := range hints {
		if uniseg.StringWidth(hint.Key+hint.Action)+len("  ") > where.Width {
			break
		}
		where = on.Line(" "+hint.Key, where, canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Bold: true})
		where = on.Line(" "+hint.Action+" ", where, canvas.Style{Fg: widgets.Grey, Bg: widgets.Night})
	}
}
