package arcade

import (
	"errors"
	"fmt"
	"slices"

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
	r := &referee{visitor: v, broadcast: lobby.NewBroadcast(v.Nickname(), cabinet)}
	// A draft is its author's alone, and has no number.
	if versions, err := v.Versions(cabinet.ID); err == nil && hasVersion(versions, cabinet.ID) {
		v.arcade.floor.add(r.broadcast)
	}
	return r
}

func hasVersion(versions []lobby.Version, id lobby.VersionID) bool {
	return slices.ContainsFunc(versions, func(v lobby.Version) bool { return v.ID == id })
}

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
		if result.Rank, result.Replay = &rank, inputs.String(); len(result.Replay) > maxReplay {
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
	switch {
	case standing.IsBest:
		r.log.Info("record", "game", name, "nickname", r.Nickname(), "count", rank.Count, "unit", rank.Unit, "rank", standing.Place)
		verdict += fmt.Sprintf("On the leaderboard: #%d of %d.", standing.Place, standing.Of)
	case result.Rank != nil:
		verdict += fmt.Sprintf("You are still #%d of %d.", standing.Place, standing.Of)
	case counts:
		verdict += "Guests are not on the leaderboard: connect with an SSH key."
	}
	return verdict, nil
}

func (r *referee) report(result store.Result) (store.Standing, error) {
	result.Version, result.Player, result.Plays = r.broadcast.Cabinet.ID, r.player.ID, r.plays
	if result.Plays == 0 && !result.IsWin && result.Rank == nil {
		return store.Standing{}, nil
	}
	standing, err := r.arcade.store.Report(result)
	if err == nil {
		r.plays = 0
		r.arcade.floor.noteChange()
	}
	return standing, r.logged(err)
}

func (r *referee) Leave() {
	_, _ = r.report(store.Result{}) // a count of plays is not worth a message
	r.broadcast.End()
	r.arcade.floor.remove(r.broadcast)
}
