package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// pageOfScores is how many scores are fetched at first.
const pageOfScores = 100

// A leaderboard is the screen of a game's records, one version at a time.
type leaderboard struct {
	listScreen
	listing  lobby.Listing
	versions []lobby.Version
	at       int // in versions
	limit    int
	scores   []lobby.Score
}

func (v *visit) openLeaderboard(listing lobby.Listing) error {
	versions, err := v.host.Versions(listing.ID)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(versions, func(v lobby.Version) bool { return v.ID == listing.ID })
	if at < 0 {
		return errors.New("a game has no leaderboard until it is public")
	}
	v.Push(&leaderboard{listScreen: newListScreen(v), listing: listing, versions: versions, at: at, limit: pageOfScores})
	return nil
}

func (b *leaderboard) refresh() {
	selected, _ := selectedOf(b.table, b.scores)
	if selected.Place > b.limit-pageOfScores/4 {
		b.limit *= 2
		b.isOutOfDate.Store(true)
	}
	if !b.isOutOfDate.Swap(false) {
		return
	}
	var err error
	b.scores, err = b.host.Scores(b.versions[b.at].ID, b.limit)
	b.ShowError(err)
	rows := make([][]string, len(b.scores))
	for i, score := range b.scores {
		if score.Nickname == b.host.Nickname() {
			score.Nickname += " (you)"
		}
		rows[i] = []string{strconv.Itoa(score.Place), score.Nickname, score.String(), score.Date.Format(time.DateOnly)}
	}
	b.setRows([]string{"RANK", "PLAYER", "RESULT", "DATE"}, rows,
		slices.IndexFunc(b.scores, func(s lobby.Score) bool { return s.Player == selected.Player }))
}

func (b *leaderboard) Key(event terminal.KeyEvent) {
	b.refresh()
	switch {
	case session.IsPress(event, terminal.KeyEnter, terminal.KeySpace):
		b.withScore(b.watchRecord)
	case session.IsPress(event, 'g') && b.versions[b.at].ID != b.listing.ID:
		b.Notify("This is an old version, so its records can be watched but not raced.")
	case session.IsPress(event, 'g'):
		b.withScore(b.raceGhost)
	case session.IsPress(event, 'c'):
		cabinet, err := b.host.Open(b.listing.ID)
		if err == nil {
			err = b.raceTheComputer(cabinet)
		}
		b.ShowError(err)
	case session.IsPress(event, terminal.KeyLeft):
		b.turnTo(b.at - 1)
	case session.IsPress(event, terminal.KeyRight):
		b.turnTo(b.at + 1)
	default:
		b.otherKey(event)
	}
}

func (b *leaderboard) withScore(use func(*lobby.Cabinet, lobby.Score) error) {
	score, ok := selectedOf(b.table, b.scores)
	if !ok {
		return
	}
	cabinet, err := b.host.Open(b.versions[b.at].ID)
	if err == nil {
		err = use(cabinet, score)
	}
	b.ShowError(err)
}

func (b *leaderboard) turnTo(at int) {
	if 0 <= at && at < len(b.versions) {
		b.at, b.limit, b.scores = at, pageOfScores, nil
		b.isOutOfDate.Store(true)
	}
}

func (b *leaderboard) Draw(frame *canvas.Canvas) {
	b.refresh()
	title := b.listing.Name
	hints := []game.Hint{{Key: "Enter", Action: "watch"}, {Key: "G", Action: "race its ghost"}}
	if b.listing.Playtest != nil {
		hints = append(hints, game.Hint{Key: "C", Action: "race the computer"})
	}
	if len(b.versions) > 1 {
		title += fmt.Sprintf(", version %d of %d", b.versions[b.at].Number, b.versions[len(b.versions)-1].Number)
		hints = append(hints, game.Hint{Key: "Left Right", Action: "other versions"})
	}
	b.drawTable(frame, title, "No records yet.\nA run with no hint, undo or retry puts you here.", hints...)
}
