// Package menu is the screen that lists the games on this machine.
package menu

import (
	"context"
	"path/filepath"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/card"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A menu is the screen that lists games.
type menu struct {
	*session.Session
	list    *tview.Table
	entries map[int]entry // by row of the list
	shown   *card.Card    // nil until the selected game is needed
	reading bool          // a broken file's card has the whole window

	rowsToShow int // the logo gives way to these, so that the player's own games are in sight
}

const leastListRows = 5

// An entry is a game that may not have been read yet.
type entry struct {
	name string
	open func() (*shelf.File, error)
}

func newMenu(s *session.Session, builtIn []*shelf.File, paths []string) *menu {
	m := &menu{Session: s, list: widgets.NewList(widgets.Gold), entries: map[int]entry{}}
	var ours, theirs []entry
	for _, file := range builtIn {
		ours = append(ours, entry{file.Name, func() (*shelf.File, error) { return file, nil }})
	}
	for _, path := range paths {
		theirs = append(theirs, entry{filepath.Base(path), func() (*shelf.File, error) { return shelf.Open(path) }})
	}
	m.addGroup("BUILT IN", ours)
	m.rowsToShow = leastListRows
	if len(theirs) > 0 {
		m.rowsToShow = m.list.GetRowCount() + 2 + min(len(theirs), leastListRows)
	}
	m.addGroup("IN THIS FOLDER", theirs)
	m.list.Select(1, 0).SetSelectionChangedFunc(func(int, int) { m.shown = nil })
	return m
}

func (m *menu) addGroup(heading string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	if rows := m.list.GetRowCount(); rows > 0 {
		m.list.SetCell(rows, 0, widgets.NewCell("", widgets.Grey).SetSelectable(false))
	}
	m.list.SetCell(m.list.GetRowCount(), 0, widgets.NewCell(heading, widgets.Slate).SetSelectable(false))
	for _, e := range entries {
		row := m.list.GetRowCount()
		m.list.SetCell(row, 0, widgets.NewCell(" "+e.name, widgets.White).SetExpansion(1))
		m.entries[row] = e
	}
}

// card reads the selected game when it is first needed, so that a key held
// down runs past games without loading each.
func (m *menu) card() *card.Card {
	if m.shown == nil {
		row, _ := m.list.GetSelection()
		e, ok := m.entries[row]
		if !ok {
			return &card.Card{Name: "Nothing", Trouble: widgets.NewReport("There are no games here.")}
		}
		m.shown = card.Open(m.Session, e.name, e.open)
	}
	return m.shown
}

func (m *menu) Key(event terminal.KeyEvent) {
	command := m.Command(event)
	switch {
	case m.reading && (session.IsPress(event, terminal.KeyEscape, terminal.KeyEnter) || command == controls.Quit):
		m.reading, m.shown = false, nil
	case m.reading:
		m.card().Trouble.Key(event)
	case session.IsPress(event, terminal.KeyEnter, terminal.KeySpace):
		m.choose()
	case command == controls.Quit:
		m.Pop()
	case command == controls.SwitchStyle:
		m.SwitchStyle()
	case session.IsPress(event, 'o'):
		m.OpenDialog(m.SettingsDialog())
	case session.IsPress(event, 'h', '?', '/'):
		m.OpenDialog(m.HelpDialog(controls.AnyGame))
	default:
		widgets.Navigate(m.list, event)
	}
}

func (m *menu) choose() {
	m.shown = nil // its author may have changed the file meanwhile
	c := m.card()
	start := func(saved *replay.Replay) {
		m.ShowError(play.Start(m.Session, play.Game{File: c.File, Loaded: c.Loaded}, saved))
	}
	switch {
	case c.Trouble != nil:
		m.reading = true
	case c.Saved == nil:
		start(nil)
	default:
		m.OpenDialog(c.ContinueDialog(m.Session, start))
	}
}

func (m *menu) IsMoving() bool { return m.card().Preview != nil && m.card().Preview.IsMoving() }
func (m *menu) Tick()          { m.card().Preview.Tick() }
func (m *menu) Uncover()       { m.shown = nil }
func (m *menu) Pause()         {}
func (m *menu) Close()         {}

func (m *menu) Draw(frame *canvas.Canvas) {
	on, window := m.Surface(frame), widgets.Whole(frame)
	on.FillArea(window, canvas.Style{Bg: widgets.Night})
	body, footer := window.SplitTop(window.Height - 1)
	m.drawHints(frame, footer)

	side, rest := card.Split(body)
	if m.reading {
		side, rest = widgets.Area{}, body
	}
	m.drawSide(on, side.Grown(-1, 0))
	m.card().Draw(m.Session, on, rest)
}

func (m *menu) drawSide(on widgets.Surface, where widgets.Area) {
	const headerRows = widgets.LogoHeight + 3
	if where.Height >= headerRows+m.rowsToShow && where.Width >= widgets.LogoWidth {
		var header widgets.Area
		header, where = where.SplitTop(headerRows)
		on.Logo(header.X, header.Y+1)
		on.Frame.Print(header.X, header.Y+1+widgets.LogoHeight, "small text files, real games", canvas.Style{Fg: widgets.Grey, Bg: widgets.Night})
	}
	on.Place(m.list, where)
}

func (m *menu) drawHints(frame *canvas.Canvas, where widgets.Area) {
	arrows, enter := "↑↓", "play"
	if m.IsASCII {
		arrows = "Up/Down"
	}
	if m.card().Trouble != nil {
		enter = "read all"
	}
	hints := []game.Hint{
		{Key: "Enter", Action: enter}, {Key: arrows, Action: "choose"}, m.Hint(controls.Quit, "quit"),
		{Key: "O", Action: "settings"}, {Key: "H", Action: "help"}, m.Hint(controls.SwitchStyle, "style"),
	}
	if m.reading {
		hints = []game.Hint{{Key: "Esc", Action: "back", IsVital: true}, {Key: "Arrows", Action: "scroll"}}
	}
	m.Surface(frame).Hints(where, hints)
}

// Show lets the player choose among games, as often as they like. Those given
// by path are read when they are chosen.
func Show(ctx context.Context, player session.Player, builtIn []*shelf.File, paths []string) error {
	s := session.New(player)
	s.Push(newMenu(s, builtIn, paths))
	return s.Loop(ctx)
}
