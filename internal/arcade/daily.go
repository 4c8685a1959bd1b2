package arcade

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/platformer/daily"
)

// The daily level is a built-in game with a new version each day. So each day has a
// leaderboard of its own, and the old ones stay.

// dailyTime is far more than a level takes on an idle machine.
const dailyTime = time.Minute

func (v *visitor) Daily() (lobby.VersionID, error) {
	defer v.clock.Pause()()
	return v.arcade.today(v.ctx, v.awaitJob)
}

// today returns the version of today's level, and makes it first if it must.
func (a *Arcade) today(ctx context.Context, run runner) (lobby.VersionID, error) {
	now := a.Now()
	date := daily.DateOf(now)
	if version, isMade := a.catalogue.dailyOf(date); isMade {
		return version, nil
	}
	select {
	case a.makingDaily <- struct{}{}:
		defer func() { <-a.makingDaily }()
	case <-ctx.Done():
		return 0, context.Cause(ctx)
	}
	if version, isMade := a.catalogue.dailyOf(date); isMade {
		return version, nil
	}

	result, err := run(prover.Job{Task: prover.Daily, Day: now, Time: dailyTime})
	if result.Daily == "" {
		return 0, cmp.Or(err, prover.ErrBusy)
	}
	if err := a.catalogue.setDaily([]byte(result.Daily)); err != nil {
		return 0, err
	}
	a.refresh()
	version, isMade := a.catalogue.dailyOf(date)
	if !isMade {
		return 0, errors.New("the arcade cannot store today's level")
	}
	a.Log.Info("made the daily level", "date", date)
	return version, nil
}

// restoreDaily offers the last level that was made. If that was today, it stays
// today's, even if this is a newer gregor that would make another.
func (a *Arcade) restoreDaily() {
	if source, err := a.store.LastBuiltIn(daily.Name); err == nil {
		_ = a.catalogue.setDaily(source) // if it no longer loads, a new one is made
	}
}
