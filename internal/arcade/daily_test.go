package arcade

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func TestEachDayHasItsOwnLevelAndLeaderboard(t *testing.T) {
	skipIfShort(t)
	var day atomic.Int64
	now := func() time.Time { return time.Date(2027, 1, 4+int(day.Load()), 23, 59, 0, 0, time.UTC) }
	s := newSite(t, func(o *Options) { o.Now = now })
	ann := s.join("ann")
	ann.Expect("publish daily", short, 2, "is taken")
	ann.Expect("daily", "", 2, "ssh -t")
	ann.Open(t, "daily", termtest.Options{}).WaitFor(invitation, "Hopping Canyon")
	first := ann.Expect("source daily", "", 0, "2027-01-04")
	listing, err := s.store.Find(0, "daily")
	must(t, err)
	_, err = s.store.Report(store.Result{Version: listing.ID, Player: 1, Rank: &game.Rank{Count: 2000, Unit: game.InTicks}})
	must(t, err)

	// A server that starts again that day makes nothing, so it needs no worker.
	again := newSite(t, func(o *Options) { o.Now, o.Data, o.Solver = now, s.Data, []string{"no such program"} })
	again.guest().Expect("source daily", "", 0, first)

	day.Add(1)
	if today, yesterday := scoresOf(t, ann, "daily"), scoresOf(t, ann, "daily --version 1"); len(today) != 0 || len(yesterday) != 1 {
		t.Errorf("today has %v, and yesterday %v", today, yesterday)
	}
	if l := decode[lobby.Listing](t, ann, "list daily")[0]; l.Version != 2 || !strings.Contains(l.Description, "2027-01-05") {
		t.Errorf("listed as %+v", l)
	}
}
