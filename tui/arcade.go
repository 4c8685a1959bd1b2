package tui

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/arcade/lobby"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// Arcade is one visit to an arcade, until the player leaves the screen that it
// began on. The error is as for [Play].
func Arcade(ctx context.Context, player Player, host lobby.Host, entrance lobby.Entrance) error {
	s := newSession(player)
	h := &hall{session: s, host: host, detected: s.Terminal.Abilities().Depth}
	s.hall = h
	if !entrance.KeepsDepth {
		h.useColours()
	}
	if err := h.enter(entrance); err != nil {
		return err
	}
	if entrance.Notice != "" {
		s.notice.show(entrance.Notice)
	}
	return s.run(ctx)
}

// ArcadePlain is [PlayPlain] under an arcade's referee.
func ArcadePlain(ctx context.Context, t Teletype, host lobby.Host, cabinet *lobby.Cabinet) error {
	m := &match{referee: host.Referee(cabinet)}
	defer m.close()
	return PlayPlain(ctx, t, Game{File: cabinet.File, Loaded: cabinet.Loaded, match: m})
}

// A hall is what an arcade's screens share.
type hall struct {
	*session
	host     lobby.Host
	detected canvas.Depth
}

func (h *hall) enter(e lobby.Entrance) error {
	switch {
	case e.Broadcast != nil:
		return h.spectate(e.Broadcast)
	case e.Game == nil && e.Watch:
		h.push(newLiveList(h))
	case e.Game == nil:
		h.push(newGameList(h))
	case e.Watch:
		return h.watchRecord(e.Game, *e.Score)
	case e.Score != nil:
		return h.race(e.Game, *e.Score)
	default:
		return h.startMatch(e.Game, nil, nil)
	}
	return nil
}

func (h *hall) startMatch(cabinet *lobby.Cabinet, saved *replay.Replay, rival *ghost) error {
	m := &match{referee: h.host.Referee(cabinet), ghost: rival}
	err := h.startPlay(Game{File: cabinet.File, Loaded: cabinet.Loaded, match: m}, saved)
	if err != nil {
		m.close()
	}
	return err
}

func (h *hall) race(cabinet *lobby.Cabinet, score lobby.Score) error {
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

func (h *hall) watchRecord(cabinet *lobby.Cabinet, score lobby.Score) error {
	record, err := h.host.Record(cabinet, score)
	if err != nil {
		return err
	}
	return h.startPlay(Game{File: cabinet.File, Loaded: cabinet.Loaded, Setup: record.Setup, Watch: record}, nil)
}

// colourChoices are the values of the setting. The first is for the detected depth.
var colourChoices = []string{"", "24bit", "256", "16", "none"}

func (h *hall) useColours() {
	depth, err := canvas.ParseDepth(cmp.Or(h.settings.Colours, h.detected.String()))
	if err == nil {
		err = h.Terminal.SetDepth(depth)
	}
	h.warn(err)
}

// offerColours adds to the settings of a player whose terminal is far away.
func (h *hall) offerColours(d *dialog) {
	if h == nil {
		return
	}
	name := func() string {
		if depth := h.Terminal.Abilities().Depth; depth != h.detected || h.settings.Colours != "" {
			return depth.String()
		}
		return "Auto (" + h.detected.String() + ")"
	}
	d.add(choice{label: "Colours", value: name, isSwitch: true, choose: func() {
		h.settings.Colours = colourChoices[(slices.Index(colourChoices, h.settings.Colours)+1)%len(colourChoices)]
		h.useColours()
		h.keepSettings()
	}})
}

// A listScreen is the part that the arcade's lists have in common: a table that
// is filled again when the arcade has changed, and only while it is in sight.
type listScreen struct {
	*hall
	table       *tview.Table
	isOutOfDate *atomic.Bool
	unsubscribe func()
}

func newListScreen(h *hall) listScreen {
	isOutOfDate := new(atomic.Bool)
	isOutOfDate.Store(true)
	return listScreen{h, newList(gold), isOutOfDate, h.host.Subscribe(func() {
		if !isOutOfDate.Swap(true) {
			h.Terminal.Wake()
		}
	})}
}

func (l *listScreen) isMoving() bool { return false }
func (l *listScreen) tick()          {}
func (l *listScreen) pause()         {}
func (l *listScreen) uncover()       { l.isOutOfDate.Store(true) }
func (l *listScreen) close()         { l.unsubscribe() }

// otherKey obeys the keys that mean the same in every list.
func (l *listScreen) otherKey(event terminal.KeyEvent) {
	switch command := l.command(event); {
	case command == controls.Quit, isPress(event, terminal.KeyEscape) && len(l.screens) > 1:
		l.pop()
	case command == controls.SwitchStyle:
		l.switchStyle()
	default:
		navigate(l.table, event)
	}
}

// setRows fills the table under a row of headings, and selects one of the rows.
func (l *listScreen) setRows(headings []string, rows [][]string, selected int) {
	l.table.Clear().SetFixed(1, 0)
	for column, heading := range headings {
		l.table.SetCell(0, column, newCell(" "+heading+" ", slate).SetSelectable(false))
	}
	for row, cells := range rows {
		for column, text := range cells {
			l.table.SetCell(row+1, column, newCell(" "+text+" ", white).SetExpansion(1))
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
	on, window := l.surface(frame), whole(frame)
	on.fill(window, canvas.Style{Bg: night})
	body, footer := window.splitTop(window.height - 1)
	on.place(newPanel(title, slate).SetTitleColor(toTcell(gold)), body)
	if inside := body.grown(-2, -1); l.table.GetRowCount() > 1 {
		on.place(l.table, inside)
	} else {
		_, lower := inside.splitTop(inside.height / 3)
		on.place(newTextView().SetTextAlign(tview.AlignCenter).SetText(inked(ifEmpty, grey)), lower)
		hints = slices.DeleteFunc(hints, func(hint game.Hint) bool { return hint.Key == "Enter" || hint.Key == "G" })
	}
	on.hints(footer, append(hints, l.hint(controls.Quit, l.leaveWord())))
}

func (h *hall) leaveWord() string {
	if len(h.screens) > 1 {
		return "back"
	}
	return "quit"
}
