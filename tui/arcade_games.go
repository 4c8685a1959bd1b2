package tui

import (
	"errors"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/arcade/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// pageOfGames is how many published games are fetched at a time.
const pageOfGames = 60

// A gameList is an arcade's lobby.
type gameList struct {
	listScreen
	query       lobby.Query
	isSearching bool                  // keys are letters of the search
	listings    map[int]lobby.Listing // by row of the table
	hasMore     bool                  // than the query's limit
	playing     int
	shown       *poster // nil until the selected game is needed
}

func newGameList(h *hall) *gameList {
	return &gameList{listScreen: newListScreen(h), query: lobby.Query{Limit: pageOfGames}}
}

// refresh fetches the games again if they may have changed, or if the selection is
// near the end of those fetched. The selected game stays selected.
func (l *gameList) refresh() {
	row, _ := l.table.GetSelection()
	if l.hasMore && row > l.table.GetRowCount()-pageOfGames/4 {
		l.query.Limit *= 2
		l.isOutOfDate.Store(true)
	}
	if !l.isOutOfDate.Swap(false) {
		return
	}
	games, err := l.host.Games(l.query)
	if l.warn(err); err != nil {
		return
	}
	selected := l.listings[row]
	l.fill(games)
	l.playing = len(l.host.Live())
	l.table.Select(1, 0)
	for row, listing := range l.listings {
		if listing.Name == selected.Name && listing.Origin == selected.Origin {
			l.table.Select(row, 0)
		}
	}
	if l.shown != nil {
		l.shown.hasScores = false
	}
}

func (l *gameList) fill(games []lobby.Listing) {
	headings := map[lobby.Origin]string{lobby.BuiltIn: "BUILT IN", lobby.Folder: "THIS ARCADE'S", lobby.Published: "PUBLISHED"}
	if l.query.Search == "" {
		headings[lobby.Published] += ", " + l.query.Order.String()
	}
	l.table.Clear()
	l.listings = map[int]lobby.Listing{}
	row, published := 0, 0
	addLabel := func(text string) {
		l.table.SetCell(row, 0, newCell(text, slate).SetSelectable(false))
		row++
	}
	for i, listing := range games {
		if i == 0 || listing.Origin != games[i-1].Origin {
			if i > 0 {
				addLabel("")
			}
			addLabel(headings[listing.Origin])
		}
		note := listing.Author
		if listing.IsDraft {
			note = "draft"
		}
		l.table.SetCell(row, 0, newCell(" "+listing.Name, white).SetExpansion(1).SetMaxWidth(20))
		l.table.SetCell(row, 1, newCell(note+" ", grey).SetAlign(tview.AlignRight).SetMaxWidth(9))
		l.listings[row] = listing
		row++
		if listing.Origin == lobby.Published {
			published++
		}
	}
	l.hasMore = published == l.query.Limit
}

// poster reads the selected game when it is first needed. It is nil if there is none.
func (l *gameList) poster() *poster {
	l.refresh()
	row, _ := l.table.GetSelection()
	listing, ok := l.listings[row]
	switch {
	case !ok:
		l.shown = nil
	case l.shown == nil || l.shown.listing.ID != listing.ID:
		l.shown = l.newPoster(listing)
	default:
		l.shown.listing = listing
	}
	return l.shown
}

func (l *gameList) isMoving() bool {
	p := l.poster()
	return p != nil && p.preview != nil && p.preview.isMoving()
}

func (l *gameList) tick() { l.shown.preview.tick() }

func (l *gameList) uncover() {
	l.listScreen.uncover()
	l.shown = nil
}

func (l *gameList) key(event terminal.KeyEvent) {
	switch {
	case l.isSearching:
		l.searchKey(event)
	case l.command(event) == controls.Quit, l.command(event) == controls.SwitchStyle:
		l.otherKey(event)
	case isPress(event, terminal.KeyEnter, terminal.KeySpace):
		l.withGame(l.choose)
	case isPress(event, 'b'):
		l.withGame(func(p *poster) error { return l.openLeaderboard(p.listing) })
	case isPress(event, 'g'):
		l.withGame(l.raceTheBest)
	case isPress(event, 'i'):
		l.withGame(l.inspect)
	case isPress(event, 'h', '?'), event.Motion == terminal.Press && event.Text == "?":
		l.open(l.lobbyHelp())
	case isPress(event, '/'):
		l.isSearching = true
	case isPress(event, terminal.KeyEscape):
		l.search("")
	case isPress(event, 'l'):
		l.push(newLiveList(l.hall))
	case isPress(event, 't'):
		l.query.Order = l.query.Order.Next()
		l.isOutOfDate.Store(true)
	case isPress(event, 'n'):
		l.askNickname()
	case isPress(event, 'o'):
		l.open(l.settingsDialog())
	default:
		l.otherKey(event)
	}
}

func (l *gameList) searchKey(event terminal.KeyEvent) {
	switch {
	case isPress(event, terminal.KeyEscape):
		l.isSearching = false
		l.search("")
	case isPress(event, terminal.KeyEnter):
		l.isSearching = false
	case event.Text != "" || event.Key == terminal.KeyBackspace:
		l.search(edited(l.query.Search, event))
	default:
		navigate(l.table, event)
	}
}

func (l *gameList) search(text string) {
	if text != l.query.Search {
		l.query.Search, l.query.Limit, l.listings = text, pageOfGames, nil
		l.table.ScrollToBeginning()
		l.isOutOfDate.Store(true)
	}
}

// edited returns a short text after a key has been typed at its end.
func edited(text string, event terminal.KeyEvent) string {
	const longest, ctrlU = 32, 0x15
	first, _ := utf8.DecodeRuneInString(event.Text)
	switch {
	case event.Motion == terminal.Release:
	case event.Key == terminal.KeyBackspace:
		_, size := utf8.DecodeLastRuneInString(text)
		return text[:len(text)-size]
	case first == ctrlU:
		return ""
	case !unicode.IsControl(first) && utf8.RuneCountInString(text) < longest:
		return text + event.Text
	}
	return text
}

func (l *gameList) withGame(use func(*poster) error) {
	if p := l.poster(); p != nil && p.cabinet != nil {
		l.warn(use(p))
	}
}

func (l *gameList) choose(p *poster) error {
	if p.saved == nil {
		return l.startMatch(p.cabinet, nil, nil)
	}
	l.open(l.continueDialog(p.card, func(saved *replay.Replay) { l.warn(l.startMatch(p.cabinet, saved, nil)) }))
	return nil
}

func (l *gameList) raceTheBest(p *poster) error {
	if p.listing.Best == nil {
		return errors.New("there is no record to race yet: set the first")
	}
	return l.race(p.cabinet, *p.listing.Best)
}

func (l *gameList) inspect(p *poster) error {
	_, err := l.startInspector(p.cabinet.File)
	return err
}

func (l *gameList) askNickname() {
	d := l.newDialog("Nickname", gold)
	d.cancel = l.closeDialog
	if l.host.IsGuest() {
		d.say("You are a guest. Connect with an SSH key, which ssh-keygen makes, to have a nickname, set records and publish games.")
		d.add(choice{label: "Back", value: fixed("Esc"), choose: l.closeDialog})
		l.open(d)
		return
	}
	nickname, advice := l.host.Nickname(), "Enter keeps it, and Esc goes back."
	d.text = func() string { return nickname + "_\n\n" + advice }
	d.typed = func(event terminal.KeyEvent) {
		if !isPress(event, terminal.KeyEnter) {
			nickname = edited(nickname, event)
		} else if err := l.host.Rename(nickname); err != nil {
			advice = err.Error()
		} else {
			l.closeDialog()
			l.isOutOfDate.Store(true)
		}
	}
	l.open(d)
}

func (l *gameList) lobbyHelp() *dialog {
	d := l.newDialog("The arcade", gold)
	d.cancel = l.closeDialog
	d.say("To put a game of your own here:", "ssh HOST publish NAME < FILE")
	d.add(choice{label: "Controls in a game", choose: func() { l.open(l.helpDialog(controls.AnyGame)) }})
	for _, entry := range []struct {
		label string
		key   terminal.Key
	}{
		{"Search", '/'}, {"Sort the published games", 't'}, {"Leaderboard and replays", 'b'}, {"Race the best ghost", 'g'},
		{"Watch someone live", 'l'}, {"Inspect the source", 'i'}, {"Change your nickname", 'n'}, {"Settings and colours", 'o'},
	} {
		d.add(choice{label: entry.label, value: entry.key.String, key: entry.key, choose: func() {
			l.closeDialog()
			l.key(terminal.KeyEvent{Key: entry.key})
		}})
	}
	d.add(choice{label: "Back", value: fixed("Esc"), choose: l.closeDialog})
	return d
}

func (l *gameList) draw(frame *canvas.Canvas) {
	p := l.poster()
	on, window := l.surface(frame), whole(frame)
	on.fill(window, canvas.Style{Bg: night})
	body, footer := window.splitTop(window.height - 1)
	side, rest := splitMenu(body)
	l.drawSide(on, side.grown(-1, 0))
	if p != nil {
		p.draw(l.hall, on, rest)
	} else {
		on.place(newPanel("No game matches", slate), rest)
	}
	on.hints(footer, l.hints())
}
