package lobby

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/tui/internal/card"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// podium is how many of a game's best are on its poster.
const podium = 3

// A poster is a card in an arcade, which also says how the game has fared there.
type poster struct {
	*card.Card
	listing   lobby.Listing
	cabinet   *lobby.Cabinet // nil if the card has trouble
	scores    []lobby.Score
	hasScores bool
}

func (h *visit) newPoster(listing lobby.Listing) *poster {
	p := &poster{listing: listing}
	cabinet, err := h.host.Open(listing.ID)
	if err != nil {
		p.Card = &card.Card{Name: listing.Name, Trouble: widgets.NewReport(err.Error())}
		return p
	}
	p.Card = card.Of(h.Session, listing.Name, cabinet.File, cabinet.Loaded)
	if p.Trouble == nil {
		p.cabinet = cabinet
	}
	return p
}

func (p *poster) draw(h *visit, on widgets.Surface, where widgets.Area) {
	if p.Trouble != nil {
		p.Card.Draw(h.Session, on, where)
		return
	}
	if !p.hasScores {
		var err error
		p.scores, err = h.host.Scores(p.listing.ID, podium)
		p.hasScores = true
		h.ShowError(err)
	}
	const descriptionRows, leastPictureRows = 3, 7
	facts := p.facts()
	on.Place(widgets.NewPanel(p.Name, widgets.Slate).SetTitleColor(widgets.ToTcell(widgets.Gold)), where)
	inside := where.Grown(-1, -1)
	if rows := inside.Height - descriptionRows - len(facts); rows >= leastPictureRows {
		var picture widgets.Area
		picture, inside = inside.SplitTop(rows)
		p.DrawPreview(h.Session, on, picture)
	}
	description, rest := inside.Grown(-1, 0).SplitTop(inside.Height - len(facts))
	on.Place(widgets.NewTextView().SetText(widgets.Literal(p.Description)), description)
	on.Place(widgets.NewTextView().SetWrap(false).SetText(strings.Join(facts, "\n")), rest)
}

// facts always returns as many lines, so that the picture above keeps its size.
func (p *poster) facts() []string {
	l := p.listing
	byline := "by " + l.Author + ", "
	if l.Author == "" {
		byline = ""
	}
	byline += plain.Count(l.Plays, "play")
	if l.Clears > 0 || l.Plays > 0 && !p.Preview.Run.Rank().HigherIsBetter() {
		byline += ", " + l.ClearRate() + " cleared"
	}
	lines := make([]string, 2+podium)
	lines[0], lines[1+podium] = widgets.Coloured(byline, widgets.Gold), p.Record()
	switch {
	case l.IsDraft:
		lines[1] = widgets.Coloured("A draft: win it, and it goes public.", widgets.Red)
	case len(p.scores) == 0:
		lines[1] = widgets.Coloured("No records yet.", widgets.Grey)
	}
	for _, score := range p.scores {
		lines[score.Place] = widgets.Coloured(fmt.Sprintf("#%d ", score.Place), widgets.Grey) + widgets.Coloured(score.String(), widgets.Green) + widgets.Literal("  "+score.Nickname)
	}
	return lines
}

func (l *gameList) drawSide(on widgets.Surface, where widgets.Area) {
	const leastListRows = 8
	if where.Height >= 1+widgets.LogoHeight+2+leastListRows && where.Width >= widgets.LogoWidth {
		on.Logo(where.X, where.Y+1)
		_, where = where.SplitTop(1 + widgets.LogoHeight)
	}
	status, where := where.SplitTop(2)
	rest := on.Line("You are ", status.Row(0), canvas.Style{Fg: widgets.Grey, Bg: widgets.Night})
	on.Line(l.host.Nickname(), rest, canvas.Style{Fg: widgets.White, Bg: widgets.Night, Bold: true})
	switch {
	case l.isSearching:
		on.Line("Search: "+l.query.Search+"_", status.Row(1), canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Bold: true})
	case l.query.Search != "":
		on.Line("Search: "+l.query.Search, status.Row(1), canvas.Style{Fg: widgets.Gold, Bg: widgets.Night})
	case l.playing > 0:
		on.Line(fmt.Sprintf("%d playing now", l.playing), status.Row(1), canvas.Style{Fg: widgets.Green, Bg: widgets.Night})
	}
	on.Place(l.table, where)
}

func (l *gameList) hints() []game.Hint {
	if l.isSearching {
		return []game.Hint{{Key: "Enter", Action: "done"}, {Key: "Esc", Action: "clear"}, {Key: "Type", Action: "a name, author or word"}}
	}
	return []game.Hint{
		{Key: "Enter", Action: "play"}, {Key: "H", Action: "help"}, l.Hint(controls.Quit, "quit"), {Key: "/", Action: "search"},
		{Key: "B", Action: "scores"}, {Key: "L", Action: "live"}, {Key: "I", Action: "inspect"}, {Key: "G", Action: "ghost"},
		{Key: "T", Action: "sort"}, {Key: "N", Action: "nickname"}, {Key: "O", Action: "settings"},
	}
}
