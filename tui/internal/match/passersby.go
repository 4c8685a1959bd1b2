package match

import (
	"image"
	"slices"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// The passersBy are the other players in the same level. Only the nearest few are
// drawn, so that a crowd neither hides the level nor slows the link.
type passersBy struct {
	nearest  []*lobby.Broadcast
	chosenAt time.Time
}

const mostPassersBy = 3

// choose looks through everyone only now and then, since each of them does the same.
func (p *passersBy) choose(own game.Figure, referee lobby.Referee) {
	if time.Since(p.chosenAt) < time.Second {
		return
	}
	type candidate struct {
		*lobby.Broadcast
		distance int
	}
	var best []candidate
	for _, other := range referee.Others() {
		if figure := other.Figure(); figure.Level == own.Level {
			best = append(best, candidate{other, Distance(figure.Place, own.Place)})
			slices.SortFunc(best, func(a, b candidate) int { return a.distance - b.distance })
			best = best[:min(len(best), mostPassersBy)]
		}
	}
	p.nearest, p.chosenAt = nil, time.Now()
	for _, c := range best {
		p.nearest = append(p.nearest, c.Broadcast)
	}
}

func (p *passersBy) ghosts() (ghosts []game.Ghost) {
	for _, other := range p.nearest {
		ghosts = append(ghosts, game.Ghost{Figure: other.Figure(), IsFaint: true})
	}
	return ghosts
}

// Distance returns how far apart two places are, along and up.
func Distance(a, b image.Point) int {
	return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)
}
