package tui

import (
	"path/filepath"

	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A menu is the screen that lists games.
type menu struct {
	*session
	list    *tview.Table
	entries map[int]entry // by row of the list
	shown   *card         // nil until the selected game is needed
	reading bool          // a broken file's card has the whole window
}

// An entry is a game that may not have been read yet.
type entry struct {
	name string
	open func() (*shelf.File, error)
}

func newMenu(s *session, builtIn []*shelf.File, paths []string) *menu {
	m := &menu{session: s, list: newList(gold), entries: map[int]entry{}}
	var ours, theirs []entry
	for _, file := range builtIn {
		ours = append(ours, entry{file.Name, func() (*shelf.File, error) { return file, nil }})
	}
	for _, path := range paths {
		theirs = append(theirs, entry{filepath.Base(path), func() (*shelf.File, error) { return shelf.Open(path) }})
	}
	m.addGroup("BUILT IN", ours)
	m.addGroup("IN THIS FOLDER", theirs)
	m.list.Select(1, 0).SetSelectionChangedFunc(func(int, int) { m.shown = nil })
	return m
}

func (m *menu) addGroup(heading string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	if rows := m.list.GetRowCount(); rows > 0 {
		m.list.SetCell(rows, 0, newCell("", grey).SetSelectable(false))
	}
	m.list.SetCell(m.list.GetRowCount(), 0, newCell(heading, slate).SetSelectable(false))
	for _, e := range entries {
		row := m.list.GetRowCount()
		m.list.SetCell(row, 0, newCell(" "+e.name, white).SetExpansion(1))
		m.entries[row] = e
	}
}

// card reads the selected game when it is first needed, so that a key held
// down runs past games without loading each.
func (m *menu) card() *card {
	if m.shown == nil {
		row, _ := m.list.GetSelection()
		e, ok := m.entries[row]
		if !ok {
			return &card{name: "Nothing", trouble: newReport("There are no games here.")}
		}
		m.shown = m.newCard(e)
	}
	return m.shown
}

func (m *menu) key(event terminal.KeyEvent) {
	command := m.command(event)
	switch {
	case m.reading && (isPress(event, terminal.KeyEscape, terminal.KeyEnter) || command == controls.Quit):
		m.reading, m.shown = false, nil
	case m.reading:
		m.card().trouble.key(event)
	case isPress(event, terminal.KeyEnter, terminal.KeySpace):
		m.choose()
	case command == controls.Quit:
		m.pop()
	case command == controls.SwitchStyle:
		m.switchStyle()
	case isPress(event, 'o'):
		m.open(m.settingsDialog())
	case isPress(event, 'h', '?', '/'):
		m.open(m.helpDialog(controls.AnyGame))
	default:
		navigate(m.list, event)
	}
}

func (m *menu) choose() {
	m.shown = nil // its author may have changed the file meanwhile
	c := m.card()
	start := func(saved *replay.Replay) { m.warn(m.startPlay(Game{File: c.file, Loaded: c.loaded}, saved)) }
	switch {
	case c.trouble != nil:
		m.reading = true
	case c.saved == nil:
		start(nil)
	default:
		m.open(m.continueDialog(c, start))
	}
}

func (s *session) continueDialog(c *card, start func(saved *replay.Replay)) *dialog {
	d := s.newDialog(c.name, gold)
	d.cancel = s.closeDialog
	d.say("You left this game unfinished.")
	d.add(choice{label: "Continue", value: c.savedAt().String, choose: func() { start(c.saved) }})
	d.add(choice{label: "New game", choose: func() { start(nil) }})
	return d
}

func (m *menu) isMoving() bool { return m.card().preview != nil && m.card().preview.isMoving() }
func (m *menu) tick()          { m.card().preview.tick() }
func (m *menu) uncover()       { m.shown = nil }
func (m *menu) pause()         {}
func (m *menu) close()         {}

func (m *menu) draw(frame *canvas.Canvas) {
	on, window := m.surface(frame), whole(frame)
	on.fill(window, canvas.Style{Bg: night})
	body, footer := window.splitTop(window.height - 1)
	m.drawHints(frame, footer)

	side, rest := splitMenu(body)
	if m.reading {
		side, rest = area{}, body
	}
	m.drawSide(on, side.grown(-1, 0))
	m.card().draw(m.session, on, rest)
}

// splitMenu puts a list beside its card or, in a narrow window, above it.
func splitMenu(body area) (list, card area) {
	const listWidth, leastCardWidth = logoWidth + 3, 36
	if body.width >= listWidth+leastCardWidth {
		return body.splitLeft(listWidth)
	}
	return body.splitTop(body.height - max(body.height/3, 4))
}

func (m *menu) drawSide(on surface, where area) {
	const headerRows, leastListRows = logoHeight + 3, 5
	if where.height >= headerRows+leastListRows && where.width >= logoWidth {
		var header area
		header, where = where.splitTop(headerRows)
		on.logo(header.x, header.y+1)
		on.frame.Print(header.x, header.y+1+logoHeight, "small text files, real games", canvas.Style{Fg: grey, Bg: night})
	}
	on.place(m.list, where)
}

func (m *menu) drawHints(frame *canvas.Canvas, where area) {
	arrows, enter := "↑↓", "play"
	if m.ascii {
		arrows = "Up/Down"
	}
	if m.card().trouble != nil {
		enter = "read all"
	}
	hints := []game.Hint{
		{Key: "Enter", Action: enter}, {Key: arrows, Action: "choose"}, m.hint(controls.Quit, "quit"),
		{Key: "O", Action: "settings"}, {Key: "H", Action: "help"}, m.hint(controls.SwitchStyle, "style"),
	}
	if m.reading {
		hints = []game.Hint{{Key: "Esc", Action: "back"}, {Key: "Arrows", Action: "scroll"}}
	}
	m.surface(frame).hints(where, hints)
}

// hints prints as many as fit on a row.
func (s surface) hints(where area, hints []game.Hint) {
	frame, x := s.frame, where.x+1
	for _, hint := range hints {
		if x+uniseg.StringWidth(hint.Key+" "+hint.Action) > where.width {
			break
		}
		x = frame.Print(x, where.y, hint.Key, canvas.Style{Fg: gold, Bg: night, Bold: true})
		x = frame.Print(x+1, where.y, hint.Action, canvas.Style{Fg: grey, Bg: night}) + 3
	}
}
