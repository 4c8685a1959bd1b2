package match

import (
	"fmt"
	"iter"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A ghost is a record that is played beside the player, one input for each of
// theirs. It has a run of its own, so neither can touch the other.
type ghost struct {
	score  lobby.Score
	record *replay.Replay
	splits map[string]int // the tick on which the record first enters each level

	run     game.Run
	view    game.View
	next    func() (game.Input, bool) // of the record
	release func()                    // of next
	level   string                    // the player's
	gap     string                    // between the two, as the player entered that level
}

func newGhost(s *session.Session, loaded game.Game, score lobby.Score, record *replay.Replay) (*ghost, error) {
	run, err := loaded.Start(record.Setup)
	if err != nil {
		return nil, err
	}
	g := &ghost{score: score, record: record, splits: map[string]int{run.Level(): 0}}
	for range record.Play(run) {
		if err := s.Yield(); err != nil {
			return nil, err
		}
		if _, seen := g.splits[run.Level()]; !seen {
			g.splits[run.Level()] = run.Ticks()
		}
	}
	return g, nil
}

// begin brings the ghost as far as the player's new attempt has come.
func (g *ghost) begin(p *play.Play) error {
	run, err := p.Loaded.Start(g.record.Setup)
	if err != nil {
		return err
	}
	g.stop()
	g.next, g.release = iter.Pull(g.record.Inputs())
	g.run, g.level, g.gap = run, p.Run().Level(), ""
	for range p.Run().Ticks() {
		err = p.Yield()
		if err != nil {
			break
		}
		g.advance()
	}
	g.view = run.NewView(nil)
	return err
}

func (g *ghost) figure() game.Ghost {
	return game.Ghost{Figure: FigureOf(g.view), Name: strings.TrimPrefix(g.score.Nickname, "the ")}
}

func (g *ghost) advance() {
	if input, more := g.next(); more {
		g.run.Step(input)
	}
}

func (g *ghost) step(player game.Run) {
	g.advance()
	g.view.Tick()
	for g.view.IsAnimating() { // a turn in a maze
		g.view.Tick()
	}
	if level := player.Level(); level != g.level {
		g.level, g.gap = level, g.compare(player)
	}
}

// compare says who reached the player's level first, in a game that goes by time.
func (g *ghost) compare(run game.Run) string {
	split, known := g.splits[run.Level()]
	if !known || split == 0 || g.score.Unit != game.InTicks {
		return ""
	}
	lead := split - run.Ticks()
	if lead < 0 {
		return fmt.Sprintf("you are %s behind", game.Rank{Count: -lead, Unit: game.InTicks})
	}
	return fmt.Sprintf("you are %s ahead", game.Rank{Count: lead, Unit: game.InTicks})
}

func (g *ghost) caption() string {
	caption := fmt.Sprintf("Ghost: %s, %s", g.score.Nickname, g.score.Rank)
	switch {
	case g.run.Ticks() >= g.record.Ticks():
		return caption + " (finished)"
	case g.score.HigherIsBetter():
		return fmt.Sprintf("%s (now at %d)", caption, g.run.Rank().Count)
	case g.gap != "":
		return fmt.Sprintf("%s (%s)", caption, g.gap)
	case g.run.Level() != g.level:
		return fmt.Sprintf("%s (in %s)", caption, g.run.Level())
	default:
		return caption
	}
}

func (g *ghost) stop() {
	if g.release != nil {
		g.release()
	}
}
