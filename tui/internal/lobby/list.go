package lobby

import (
	"slices"
	"sync/atomic"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/match"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A listScreen is the part that the arcade's lists have in common: a table that
// is filled again when the arcade has changed, and only while it is in sight.
type listScreen struct {
	*visit
	table       *tview.Table
	isOutOfDate *atomic.Bool
	unsubscribe func()
}

func newListScreen(v *visit) listScreen {
	isOutOfDate := new(atomic.Bool)
	isOutOfDate.Store(true)
	return listScreen{v, widgets.NewList(widgets.Gold), isOutOfDate, v.host.Subscribe(func() {
		if !isOutOfDate.Swap(true) {
			v.Terminal.Wake()
		}
	})}
}

func (l *listScreen) IsMoving() bool { return false }
func (l *listScreen) Tick()          {}
func (l *listScreen) Pause()         {}
func (l *listScreen) Uncover()       { l.isOutOfDate.Store(true) }
func (l *listScreen) Close()         { l.unsubscribe() }

// otherKey obeys the keys that mean the same in every list.
func (l *listScreen) otherKey(event terminal.KeyEvent) {
	switch command := l.Command(event); {
	case command == controls.Quit, session.IsPress(event, terminal.KeyEscape) && l.CanGoBack():
		l.Pop()
	case command == controls.SwitchStyle:
		l.SwitchStyle()
	default:
		widgets.Navigate(l.table, event)
	}
}

// setRows fills the table under a row of headings, and selects one of the rows.
func (l *listScreen) setRows(headings []string, rows [][]string, selected int) {
	l.table.Clear().SetFixed(1, 0)
	for column, heading := range headings {
		l.table.SetCell(0, column, widgets.NewCell(" "+heading+" ", widgets.Slate).SetSelectable(false))
	}
	for row, cells := range rows {
		for column, text := range cells {
			l.table.SetCell(row+1, column, widgets.NewCell(" "+text+" ", widgets.White).SetExpansion(1))
		}
	}
	l.table.Select(max(selected, 0)+1, 0)
}

// selectedOf returns the item on the selected row of a table that setRows filled.
func selectedOf[T any](table *tview.Table, items []T) (item T, ok bool) {
	if row, _ := table.GetSelection(); 1 <= row && row <= len(items) {
		return items[row-1], true
	}
	return item, false
}

// drawTable fills the window with the table, or with some words if it has no rows.
func (l *listScreen) drawTable(frame *canvas.Canvas, title, ifEmpty string, hints ...game.Hint) {
	on, window := l.Surface(frame), widgets.Whole(frame)
	on.FillArea(window, canvas.Style{Bg: widgets.Night})
	body, footer := window.SplitTop(window.Height - 1)
	on.Place(widgets.NewPanel(title, widgets.Slate).SetTitleColor(widgets.ToTcell(widgets.Gold)), body)
	if inside := body.Grown(-2, -1); l.table.GetRowCount() > 1 {
		on.Place(l.table, inside)
	} else {
		_, lower := inside.SplitTop(inside.Height / 3)
		on.Place(widgets.NewTextView().SetTextAlign(tview.AlignCenter).SetText(widgets.Coloured(ifEmpty, widgets.Grey)), lower)
		hints = slices.DeleteFunc(hints, func(hint game.Hint) bool { return hint.Key == "Enter" || hint.Key == "G" })
	}
	on.Hints(footer, append(hints, l.Hint(controls.Quit, match.LeaveWord(l.Session))))
}
