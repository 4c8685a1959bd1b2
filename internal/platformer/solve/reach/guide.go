package reach

import (
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/space"
	"github.com/gregor-lang/gregor/world"
)

// An Outlook is how much a guide takes for granted.
type Outlook uint8

// The outlooks, from the least hopeful.
const (
	Careful Outlook = iota // the level stays as it is, and whatever hurts is a wall
	Bold                   // it stays as it is, but the player can take a hit, and stomp
	Hopeful                // all that can ever appear or vanish does so when it is wanted
)

// Guide returns a map of the level that a state is in, for a search to steer by.
// It proves nothing. With all, every pick-up is on it, and not only those that
// matter. It is nil if the meter has stopped.
func (g *Game) Guide(s *world.State, outlook Outlook, all bool, meter *budget.Meter) *space.Map {
	l, a := g.LevelOf(s), g.newAnalysis(s, Goal{}, meter)
	a.wantsAll = all
	ever := g.Ever(meter)
	for _, object := range l.All {
		switch {
		case outlook == Hopeful:
			a.learn(l.Number, object, ever.marks(l.Number)[object.ID])
		case ever.Is(l.Number, object, Moved):
			a.learn(l.Number, object, Moved)
		}
	}
	if outlook == Hopeful {
		a.effects = ever.effects
	} else {
		a.effects[l.Number].launches = ever.effects[l.Number].launches
	}
	a.isGuide, a.isHopeful = true, outlook == Hopeful
	p := forBold
	if outlook == Careful {
		p = forCareful
	}
	return l.mapOf(a.layOut(l, p), meter)
}
