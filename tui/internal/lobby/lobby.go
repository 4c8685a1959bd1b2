// Package lobby is the screens of an arcade: its games, their leaderboards, and
// who is playing.
package lobby

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// Show is one visit to an arcade, until the player leaves the screen that it
// began on. The error is as for [session.Session.Loop].
func Show(ctx context.Context, player session.Player, host lobby.Host, entrance lobby.Entrance) error {
	s := session.New(player)
	h := &visit{Session: s, host: host, detected: s.Terminal.Abilities().Depth}
	s.IsRemote, s.MoreSettings = true, h.offerColours
	if !entrance.KeepsDepth {
		h.useColours()
	}
	if err := h.enter(entrance); err != nil {
		return err
	}
	if entrance.Notice != "" {
		s.Notify(entrance.Notice)
	}
	return s.Loop(ctx)
}

// Plain is [play.Plain] under an arcade's referee.
func Plain(ctx context.Context, t play.Teletype, host lobby.Host, cabinet *lobby.Cabinet) error {
	m := &match{referee: host.Referee(cabinet)}
	defer m.Close()
	return play.Plain(ctx, t, play.Game{File: cabinet.File, Loaded: cabinet.Loaded}, m)
}

// A visit is what an arcade's screens share.
type visit struct {
	*session.Session
	host     lobby.Host
	detected canvas.Depth
}

func (h *visit) enter(e lobby.Entrance) error {
	switch {
	case e.Broadcast != nil:
		return h.spectate(e.Broadcast)
	case e.Game == nil && e.Watch:
		h.Push(newLiveList(h))
	case e.Game == nil:
		h.Push(newGameList(h))
	case e.Watch:
		return h.watchRecord(e.Game, *e.Score)
	case e.Score != nil:
		return h.race(e.Game, *e.Score)
	default:
		return h.startMatch(e.Game, nil, nil)
	}
	return nil
}

func (h *visit) startMatch(cabinet *lobby.Cabinet, saved *replay.Replay, rival *ghost) error {
	m := &match{referee: h.host.Referee(cabinet), ghost: rival}
	err := play.Start(h.Session, play.Game{File: cabinet.File, Loaded: cabinet.Loaded}, saved, m)
	if err != nil {
		m.Close()
	}
	return err
}

func (h *visit) race(cabinet *lobby.Cabinet, score lobby.Score) error {
	record, err := h.host.Record(cabinet, score)
	if err != nil {
		return err
	}
	rival, err := newGhost(cabinet.Loaded, score, record)
	if err != nil {
		return err
	}
	return h.startMatch(cabinet, nil, rival)
}

func (h *visit) watchRecord(cabinet *lobby.Cabinet, score lobby.Score) error {
	record, err := h.host.Record(cabinet, score)
	if err != nil {
		return err
	}
	return play.Start(h.Session, play.Game{File: cabinet.File, Loaded: cabinet.Loaded, Setup: record.Setup, Watch: record}, nil, nil)
}

// colourChoices are the values of the setting. The first is for the detected depth.
var colourChoices = []string{"", "24bit", "256", "16", "none"}

func (h *visit) useColours() {
	depth, err := canvas.ParseDepth(cmp.Or(h.Settings.Colours, h.detected.String()))
	if err == nil {
		err = h.Terminal.SetDepth(depth)
	}
	h.ShowError(err)
}

// offerColours adds to the settings of a player whose terminal is far away.
func (h *visit) offerColours(d *session.Dialog) {
	name := func() string {
		if depth := h.Terminal.Abilities().Depth; depth != h.detected || h.Settings.Colours != "" {
			return depth.String()
		}
		return "Auto (" + h.detected.String() + ")"
	}
	d.Add(session.Choice{Label: "Colours", Value: name, IsSwitch: true, Choose: func() {
		h.Settings.Colours = colourChoices[(slices.Index(colourChoices, h.Settings.Colours)+1)%len(colourChoices)]
		h.useColours()
		h.KeepSettings()
	}})
}

// A listScreen is the part that the arcade's lists have in common: a table that
// is filled again when the arcade has changed, and only while it is in sight.
type listScreen struct {
	*visit
	table       *tview.Table
	isOutOfDate *atomic.Bool
	unsubscribe func()
}

func newListScreen(h *visit) listScreen {
	isOutOfDate := new(atomic.Bool)
	isOutOfDate.Store(true)
	return listScreen{h, widgets.NewList(widgets.Gold), isOutOfDate, h.host.Subscribe(func() {
		if !isOutOfDate.Swap(true) {
			h.Terminal.Wake()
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
	on.Hints(footer, append(hints, l.Hint(controls.Quit, l.leaveWord())))
}

func (h *visit) leaveWord() string {
	if h.CanGoBack() {
		return "back"
	}
	return "quit"
}
