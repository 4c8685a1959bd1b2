package play

import (
	"fmt"
	"math/rand/v2"

	"github.com/gregor-lang/gregor/internal/game/replay"
)

func (p *Play) isEndless() bool { return p.Loaded.IsEndless() }

// beginEndless starts with a new seed, short enough to tell a friend.
func (p *Play) beginEndless(fresh *replay.Replay) {
	fresh.Setup.Seed = 1 + rand.Uint64N(999_999)
	p.begin(fresh, "")
	var err error
	p.bestBefore, err = p.Profile.Best(p.File)
	p.ShowError(err)
}

// keepProgress ranks a run at each new level. So what it has earned stands,
// even if the player goes on with an undo or a hint.
func (p *Play) keepProgress() {
	if p.attempt.unranked == "" {
		_, err := p.Profile.KeepWin(p.File, p.attempt.run.Rank())
		p.ShowError(err)
	}
}

// rankProgress says how far a run has come, against the best before it.
func (p *Play) rankProgress() string {
	var verdict string
	switch rank := p.attempt.run.Rank(); {
	case p.attempt.unranked != "":
		verdict = p.whyUnranked() + "\n"
	case p.bestBefore != nil && !rank.Beats(*p.bestBefore):
		verdict = fmt.Sprintf("Your best is %s.\n", p.bestBefore)
	case rank.Count > 0:
		verdict = "A new best!\n"
	}
	return fmt.Sprintf("%sThis was seed %d.", verdict, p.attempt.replay.Setup.Seed)
}

// HasNewMaze reports whether the last step of an endless game led to a new level.
func (p *Play) HasNewMaze() bool {
	return p.isEndless() && p.attempt.levelStart == p.attempt.run.Ticks()
}
