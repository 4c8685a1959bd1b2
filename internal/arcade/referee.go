package arcade

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// A referee follows one visitor through one game. Its scores come only from the
// run that the server itself has stepped, so a client has no way to claim one.
type referee struct {
	*visitor
	broadcast *lobby.Broadcast

	isAtStart bool // of the game, and no input has been taken
	plays     int  // that are not yet stored, as a write would hold up the first tick
}

func (v *visitor) Referee(cabinet *lobby.Cabinet) lobby.Referee {
	r := &referee{visitor: v, broadcast: lobby.NewBroadcast(v.Nickname(), cabinet, v.arcade.presence.noteChange)}
	if v.isPublic(cabinet.ID) {
		v.arcade.presence.add(r.broadcast)
	}
	return r
}

func (r *referee) Broadcast() *lobby.Broadcast { return r.broadcast }

func (r *referee) Others() []*lobby.Broadcast { return r.arcade.presence.others(r.broadcast) }

func (r *referee) Begin(past *replay.Replay) {
	r.isAtStart = past.Ticks() == 0
	r.broadcast.Begin(past)
}

func (r *referee) Step(input game.Input) {
	if r.isAtStart {
		r.isAtStart = false
		r.plays++
	}
	r.broadcast.Step(input)
}

func (r *referee) Judge(run game.Run, inputs *replay.Replay, isAssisted bool) (string, error) {
	rank := run.Rank()
	result := store.Result{IsWin: run.Status() == game.Won}
	counts := !isAssisted && (result.IsWin || rank.HigherIsBetter() && rank.Count > 0)
	if counts && !r.IsGuest() {
		result.Rank, result.Replay = &rank, inputs.String()
		if len(result.Replay) > maxReplay {
			return "", errTooLong
		}
	}
	standing, err := r.report(result)
	if errors.Is(err, store.ErrNotFound) {
		return "This game has left the arcade, so the run is not kept.", nil
	} else if err != nil {
		return "", err
	}

	var verdict string
	name := r.broadcast.Cabinet.File.Name
	if standing.WentPublic {
		r.log.Info("a draft was won", "game", name)
		verdict = fmt.Sprintf("You have proved it: %s is now public.\n", name)
	}
	if counts && result.IsWin {
		verdict += r.medalFor(rank)
	}
	switch {
	case standing.IsBest:
		r.log.Info("record", "game", name, "nickname", r.Nickname(), "count", rank.Count, "unit", rank.Unit, "rank", standing.Place)
		verdict += fmt.Sprintf("On the leaderboard: #%d of %d.", standing.Place, standing.Of)
	case result.Rank != nil:
		verdict += fmt.Sprintf("You are still #%d of %d.", standing.Place, standing.Of)
	case counts:
		verdict += "Guests are not on the leaderboard: connect with an SSH key."
	}
	return strings.TrimSpace(verdict), nil
}

// medalFor returns a line, or nothing for a game that the computer has not won.
func (r *referee) medalFor(win game.Rank) string {
	playtest, err := r.arcade.store.Playtest(r.broadcast.Cabinet.ID)
	if err != nil || playtest.Unit != win.Unit {
		return ""
	}
	switch earned, next := playtest.MedalFor(win); {
	case win.Beats(playtest.Rank):
		return "A gold medal, and you beat the computer!\n"
	case next.Name == "":
		return "A gold medal!\n"
	case earned.Name == "":
		return fmt.Sprintf("A bronze medal takes %s.\n", next.Rank)
	default:
		return fmt.Sprintf("A %s medal; %s takes %s.\n", earned.Name, next.Name, next.Rank)
	}
}

func (r *referee) report(result store.Result) (store.Standing, error) {
	result.Version, result.Player, result.Plays = r.broadcast.Cabinet.ID, r.player.ID, r.plays
	if result.Plays == 0 && !result.IsWin && result.Rank == nil {
		return store.Standing{}, nil
	}
	defer r.turnToWrite()()
	standing, err := r.arcade.store.Report(result)
	if err == nil {
		r.plays = 0
		r.arcade.presence.noteChange()
	}
	return standing, r.logged(err)
}

func (r *referee) Leave() {
	_, _ = r.report(store.Result{}) // a count of plays is not worth a message
	r.broadcast.End()
	r.arcade.presence.remove(r.broadcast)
}
