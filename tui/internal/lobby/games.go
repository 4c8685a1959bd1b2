package lobby

import (
	"unicode"
	"unicode/utf8"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/card"
	"github.com/gregor-lang/gregor/tui/internal/inspector"
	"github.com/gregor-lang/gregor/tui/internal/match"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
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
	openRaces   map[lobby.VersionID][]string // who is waiting in each
	shown       *details                     // nil until the selected game is needed
}

func newGameList(v *visit) *gameList {
	return &gameList{listScreen: newListScreen(v), query: lobby.Query{Limit: pageOfGames}}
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
	if err != nil {
		l.ShowError(err)
		return
	}
	selected := l.listings[row]
	l.openRaces = map[lobby.VersionID][]string{}
	for _, r := range l.host.Races() {
		if r.IsOpen {
			l.openRaces[r.Cabinet.ID] = r.Nicknames
		}
	}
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
		l.table.SetCell(row, 0, widgets.NewCell(text, widgets.Slate).SetSelectable(false))
		row++
	}
	for i, listing := range games {
		if i == 0 || listing.Origin != games[i-1].Origin {
			if i > 0 {
				addLabel("")
			}
			addLabel(headings[listing.Origin])
		}
		note, colour := listing.Author, widgets.Grey
		if listing.IsDraft {
			note = "draft"
		} else if l.openRaces[listing.ID] != nil {
			note, colour = "race!", widgets.Green
		}
		l.table.SetCell(row, 0, widgets.NewCell(" "+listing.Name, widgets.White).SetExpansion(1).SetMaxWidth(20))
		l.table.SetCell(row, 1, widgets.NewCell(note+" ", colour).SetAlign(tview.AlignRight).SetMaxWidth(9))
		l.listings[row] = listing
		row++
		if listing.Origin == lobby.Published {
			published++
		}
	}
	l.hasMore = published == l.query.Limit
}

// details reads the selected game when it is first needed. It is nil if there is none.
func (l *gameList) details() *details {
	l.refresh()
	row, _ := l.table.GetSelection()
	listing, ok := l.listings[row]
	switch {
	case !ok:
		l.shown = nil
	case l.shown == nil || l.shown.listing.ID != listing.ID || l.shown.listing.IsUntried && !listing.IsUntried:
		l.shown = l.newDetails(listing)
	default:
		l.shown.listing = listing
	}
	return l.shown
}

func (l *gameList) IsMoving() bool {
	p := l.details()
	return p != nil && p.Preview != nil && p.Preview.IsMoving() && !p.isTooCostly()
}

func (l *gameList) Tick() { l.shown.Preview.Tick() }

func (l *gameList) Uncover() {
	l.listScreen.Uncover()
	_ = l.host.Admit("") // which never fails
	l.shown = nil
}

func (l *gameList) Key(event terminal.KeyEvent) {
	switch {
	case l.isSearching:
		l.searchKey(event)
	case l.Command(event) == controls.Quit, l.Command(event) == controls.SwitchStyle:
		l.otherKey(event)
	case session.IsPress(event, terminal.KeyEnter, terminal.KeySpace):
		l.withGame(l.choose)
	case session.IsPress(event, 'b'):
		l.withGame(func(p *details) error { return l.openLeaderboard(p.listing) })
	case session.IsPress(event, 'g'):
		l.withGame(l.raceTheBest)
	case session.IsPress(event, 'c'):
		l.withGame(func(p *details) error { return l.raceTheComputer(p.cabinet) })
	case session.IsPress(event, 'r'):
		l.withGame(func(p *details) error { return l.joinRace(p.cabinet) })
	case session.IsPress(event, 'd'):
		l.ShowError(l.playDaily())
	case session.IsPress(event, 'e'):
		_, err := l.openDrafts()
		l.ShowError(err)
	case session.IsPress(event, 'm'):
		l.withGame(func(p *details) error { return l.askRemix(p.listing) })
	case session.IsPress(event, 'i'):
		l.withGame(l.inspect)
	case session.IsPress(event, 'h', '?'), event.Motion == terminal.Press && event.Text == "?":
		l.OpenDialog(l.lobbyHelp())
	case session.IsPress(event, '/'):
		l.isSearching = true
	case session.IsPress(event, terminal.KeyEscape):
		l.search("")
	case session.IsPress(event, 'l'):
		l.Push(newLiveList(l.visit))
	case session.IsPress(event, 't'):
		l.query.Order = l.query.Order.Next()
		l.isOutOfDate.Store(true)
	case session.IsPress(event, 'n'):
		l.askNickname()
	case session.IsPress(event, 'o'):
		l.OpenDialog(l.SettingsDialog())
	default:
		l.otherKey(event)
	}
}

func (l *gameList) searchKey(event terminal.KeyEvent) {
	switch {
	case session.IsPress(event, terminal.KeyEscape):
		l.isSearching = false
		l.search("")
	case session.IsPress(event, terminal.KeyEnter):
		l.isSearching = false
	case event.Text != "" || event.Key == terminal.KeyBackspace:
		l.search(edited(l.query.Search, event))
	default:
		widgets.Navigate(l.table, event)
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

// withGame waits for the selected game's trial, if it has had none.
func (l *gameList) withGame(use func(*details) error) {
	p := l.details()
	if p != nil && p.listing.IsUntried {
		p.listing.IsUntried = false
		p = l.newDetails(p.listing)
		l.shown = p
		l.isOutOfDate.Store(true)
	}
	if p != nil && p.cabinet != nil {
		l.ShowError(use(p))
	}
}

func (l *gameList) choose(p *details) error {
	if p.Saved == nil {
		return l.startMatch(p.cabinet, match.Options{})
	}
	l.OpenDialog(p.ContinueDialog(l.Session, func(saved *replay.Replay) { l.ShowError(l.startMatch(p.cabinet, match.Options{Saved: saved})) }))
	return nil
}

func (l *gameList) raceTheBest(p *details) error {
	if p.listing.Best == nil {
		return l.raceTheComputer(p.cabinet)
	}
	return l.raceGhost(p.cabinet, *p.listing.Best)
}

func (l *gameList) inspect(p *details) error {
	if err := l.host.Admit(p.cabinet.File.Source.Text); err != nil {
		return err
	}
	return inspector.Open(l.Session, p.cabinet.File)
}

func (l *gameList) askNickname() {
	if l.host.IsGuest() {
		d := l.NewDialog("Nickname", widgets.Gold)
		d.Cancel = l.CloseDialog
		d.Say("You are a guest. Connect with an SSH key, which ssh-keygen makes, to have a nickname, set records and publish games.")
		d.Add(session.Choice{Label: "Back", Value: session.Fixed("Esc"), Choose: l.CloseDialog})
		l.OpenDialog(d)
		return
	}
	l.ask("Nickname", l.host.Nickname(), "Enter keeps it, and Esc goes back.", func(nickname string) error {
		err := l.host.Rename(nickname)
		if err == nil {
			l.CloseDialog()
			l.isOutOfDate.Store(true)
		}
		return err
	})
}

func (l *gameList) lobbyHelp() *session.Dialog {
	d := l.NewDialog("The arcade", widgets.Gold)
	d.Cancel = l.CloseDialog
	d.Say("To publish a file of your own:", "ssh HOST publish NAME < FILE")
	d.Add(session.Choice{Label: "Controls in a game", Choose: func() { l.OpenDialog(l.HelpDialog(controls.AnyGame)) }})
	for _, entry := range []struct {
		label string
		key   terminal.Key
	}{
		{"Search", '/'}, {"Sort the published games", 't'}, {"Leaderboard and replays", 'b'},
		{"Race others, live", 'r'}, {"Race the best ghost", 'g'}, {"Race the computer", 'c'},
		{"Watch someone live", 'l'},
		{"Today's level", 'd'}, {"Make a game", 'e'}, {"Remix this game", 'm'}, {"Inspect the source", 'i'}, {"Change your nickname", 'n'}, {"Settings and colours", 'o'},
	} {
		d.Add(session.Choice{Label: entry.label, Value: entry.key.String, Key: entry.key, Choose: func() {
			l.CloseDialog()
			l.Key(terminal.KeyEvent{Key: entry.key})
		}})
	}
	d.Add(session.Choice{Label: "Back", Value: session.Fixed("Esc"), Choose: l.CloseDialog})
	return d
}

func (l *gameList) Draw(frame *canvas.Canvas) {
	p := l.details()
	on, window := l.Surface(frame), widgets.Whole(frame)
	on.FillArea(window, canvas.Style{Bg: widgets.Night})
	body, footer := window.SplitTop(window.Height - 1)
	side, rest := card.Split(body)
	l.drawSide(on, side.Grown(-1, 0))
	if p != nil {
		p.draw(l.visit, on, rest, l.openRaces[p.listing.ID])
	} else {
		on.Place(widgets.NewPanel("No game matches", widgets.Slate), rest)
	}
	on.Hints(footer, l.hints())
}
