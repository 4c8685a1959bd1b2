package match

import (
	"time"

	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A costWatch stops a game that passed its trial and turns costly later. The
// session's meter finds that out on an idle server. On a busy one, no session gets
// enough of the processor to pass its share, but the ticks are still slow.
type costWatch struct {
	isOverShare func() bool
	slowTicks   int // less the quick ones since
}

const (
	slowTick      = session.TickLength / 4
	mostSlowTicks = 60
)

func newCostWatch(s *session.Session) costWatch { return costWatch{isOverShare: s.WatchCost()} }

// tick takes a tick of the game, or else stops it.
func (w *costWatch) tick(s *session.Session, take func()) {
	if w.slowTicks > mostSlowTicks || w.isOverShare() {
		s.OpenDialog(stoppedDialog(s))
		return
	}
	began := time.Now()
	take()
	if time.Since(began) > slowTick {
		w.slowTicks++
	} else {
		w.slowTicks = max(w.slowTicks-1, 0)
	}
}

func stoppedDialog(s *session.Session) *session.Dialog {
	d := s.NewDialog("Stopped", widgets.Red)
	d.Say("This game is too costly: it needs more of the arcade's processor than one player may have.",
		"It will run on your own machine.")
	d.Add(session.Choice{Label: "Leave", Shortcut: controls.Quit, Choose: s.Pop})
	return d
}
