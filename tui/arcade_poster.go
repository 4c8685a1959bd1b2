package tui

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/arcade/lobby"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// podium is how many of a game's best are on its poster.
const podium = 3

// A poster is a card in an arcade, which also says how the game has fared there.
type poster struct {
	*card
	listing   lobby.Listing
	cabinet   *lobby.Cabinet // nil if the card has trouble
	scores    []lobby.Score
	hasScores bool
}

func (h *hall) newPoster(listing lobby.Listing) *poster {
	p := &poster{listing: listing}
	cabinet, err := h.host.Open(listing.ID)
	if err != nil {
		p.card = &card{name: listing.Name, trouble: newReport(err.Error())}
	} else if p.card = h.cardOf(listing.Name, cabinet.File, cabinet.Loaded); p.trouble == nil {
		p.cabinet = cabinet
	}
	return p
}

func (p *poster) draw(h *hall, on surface, where area) {
	if p.trouble != nil {
		p.card.draw(h.session, on, where)
		return
	}
	if !p.hasScores {
		var err error
		p.scores, err = h.host.Scores(p.listing.ID, podium)
		p.hasScores = true
		h.warn(err)
	}
	const descriptionRows, leastPictureRows = 3, 7
	facts := p.facts()
	on.place(newPanel(p.name, slate).SetTitleColor(toTcell(gold)), where)
	inside := where.grown(-1, -1)
	if rows := inside.height - descriptionRows - len(facts); rows >= leastPictureRows {
		var picture area
		picture, inside = inside.splitTop(rows)
		p.drawPreview(h.session, on, picture)
	}
	description, rest := inside.grown(-1, 0).splitTop(inside.height - len(facts))
	on.place(newTextView().SetText(literal(p.description)), description)
	on.place(newTextView().SetWrap(false).SetText(strings.Join(facts, "\n")), rest)
}

// facts always returns as many lines, so that the picture above keeps its size.
func (p *poster) facts() []string {
	l := p.listing
	byline := "by " + l.Author + ", "
	if l.Author == "" {
		byline = ""
	}
	byline += plain.Count(l.Plays, "play")
	if l.Clears > 0 || l.Plays > 0 && !p.preview.run.Rank().HigherIsBetter() {
		byline += ", " + l.ClearRate() + " cleared"
	}
	lines := make([]string, 2+podium)
	lines[0], lines[1+podium] = inked(byline, gold), p.record()
	switch {
	case l.IsDraft:
		lines[1] = inked("A draft: win it, and it goes public.", red)
	case len(p.scores) == 0:
		lines[1] = inked("No records yet.", grey)
	}
	for _, score := range p.scores {
		lines[score.Place] = inked(fmt.Sprintf("#%d ", score.Place), grey) + inked(score.String(), green) + literal("  "+score.Nickname)
	}
	return lines
}

func (l *gameList) drawSide(on surface, where area) {
	const leastListRows = 8
	if where.height >= 1+logoHeight+2+leastListRows && where.width >= logoWidth {
		on.logo(where.x, where.y+1)
		_, where = where.splitTop(1 + logoHeight)
	}
	status, where := where.splitTop(2)
	rest := on.line("You are ", status.row(0), canvas.Style{Fg: grey, Bg: night})
	on.line(l.host.Nickname(), rest, canvas.Style{Fg: white, Bg: night, Bold: true})
	switch {
	case l.isSearching:
		on.line("Search: "+l.query.Search+"_", status.row(1), canvas.Style{Fg: gold, Bg: night, Bold: true})
	case l.query.Search != "":
		on.line("Search: "+l.query.Search, status.row(1), canvas.Style{Fg: gold, Bg: night})
	case l.playing > 0:
		on.line(fmt.Sprintf("%d playing now", l.playing), status.row(1), canvas.Style{Fg: green, Bg: night})
	}
	on.place(l.table, where)
}

func (l *gameList) hints() []game.Hint {
	if l.isSearching {
		return []game.Hint{{Key: "Enter", Action: "done"}, {Key: "Esc", Action: "clear"}, {Key: "Type", Action: "a name, author or word"}}
	}
	return []game.Hint{
		{Key: "Enter", Action: "play"}, {Key: "H", Action: "help"}, l.hint(controls.Quit, "quit"), {Key: "/", Action: "search"},
		{Key: "B", Action: "scores"}, {Key: "L", Action: "live"}, {Key: "I", Action: "inspect"}, {Key: "G", Action: "ghost"},
		{Key: "T", Action: "sort"}, {Key: "N", Action: "nickname"}, {Key: "O", Action: "settings"},
	}
}
