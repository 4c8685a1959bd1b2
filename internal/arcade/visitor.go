package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/arcade/nickname"
	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/platformer/daily"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// A visitor is the arcade as one session uses it.
type visitor struct {
	arcade   *Arcade
	ctx      context.Context // the session's
	identity sshd.Identity
	player   store.Player // zero for a guest, and for a key that has not yet enrolled
	log      *slog.Logger

	clock        *meter.Clock
	gameMemory   *meter.Claim // for the game last opened or uploaded
	sourceMemory *meter.Claim // for the game in the editor or the inspector
	replayMemory *meter.Claim // for the record or the save last read
}

var _ lobby.Host = (*visitor)(nil)

var errGuest = errors.New("guests can only play and look: connect with an SSH key, which 'ssh-keygen' makes")

// newVisitor must be followed by leave.
func (a *Arcade) newVisitor(ctx context.Context, session *sshd.Session) (*visitor, error) {
	player, err := a.store.Player(session.Key)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return &visitor{
		arcade: a, ctx: ctx, identity: session.Identity, player: player, log: session.Log,
		clock:      a.processor.NewClock(ctx, session.Owner()),
		gameMemory: session.Claim(meter.Essential), sourceMemory: session.Claim(meter.Optional),
		replayMemory: session.Claim(meter.Essential),
	}, nil
}

func (v *visitor) leave() {
	v.clock.Stop()
	v.gameMemory.Release()
	v.sourceMemory.Release()
	v.replayMemory.Release()
}

// enrol gives a key its nickname, when it first does more than look.
func (v *visitor) enrol() (err error) {
	switch {
	case v.identity.Key == "":
		return errGuest
	case v.player.ID != 0:
		return nil
	}
	defer v.turnToWrite()()
	v.player, err = v.arcade.store.Enrol(v.identity.Key, nickname.Candidates(v.identity.User))
	if err == nil {
		v.log.Info("enrolled", "nickname", v.player.Nickname)
	}
	return v.logged(err)
}

// logged tells the operator of an error that is the server's own trouble.
func (v *visitor) logged(err error) error {
	if _, isFault := errors.AsType[*store.Fault](err); isFault {
		v.log.Error("a write failed", "error", err)
	}
	return err
}

func (v *visitor) Nickname() string { return cmp.Or(v.player.Nickname, nickname.Guest) }
func (v *visitor) IsGuest() bool    { return v.player.ID == 0 }

func (v *visitor) Rename(text string) error {
	name, err := nickname.Parse(text)
	if err != nil {
		return err
	}
	if err := v.enrol(); err != nil {
		return err
	}
	defer v.turnToWrite()()
	switch err := v.arcade.store.Rename(v.player.ID, name); {
	case errors.Is(err, store.ErrTaken):
		return fmt.Errorf("the nickname %s %w", plain.Quote(name), err)
	case err != nil:
		return v.logged(err)
	}
	v.log.Info("renamed", "from", v.player.Nickname, "to", name)
	v.player.Nickname = name
	v.arcade.presence.noteChange()
	return nil
}

func (v *visitor) Games(query lobby.Query) ([]lobby.Listing, error) {
	return v.arcade.store.Games(v.player.ID, query)
}

func (v *visitor) Find(name string) (lobby.Listing, error) {
	stem := stemOf(name)
	if strings.EqualFold(stem, daily.Name) {
		_, _ = v.Daily() // if there is none today, another game may have the name
	}
	for _, candidate := range []string{name, stem} {
		if listing, err := v.arcade.store.Find(v.player.ID, candidate); !errors.Is(err, store.ErrNotFound) {
			return listing, err
		}
	}
	const mostCompared = 500
	known, err := v.Games(lobby.Query{Order: lobby.MostPlayed, Limit: mostCompared})
	if err != nil {
		return lobby.Listing{}, err
	}
	names := make([]string, len(known))
	for i, listing := range known {
		names[i] = listing.Name
	}
	advice := "'list' shows them all"
	if guess := spelling.Among(stem, names...).Word; guess != "" {
		advice = fmt.Sprintf("did you mean %s?", guess)
	}
	return lobby.Listing{}, fmt.Errorf("there is no game %s; %s", plain.Quote(name), advice)
}

func (v *visitor) Open(version lobby.VersionID) (*lobby.Cabinet, error) {
	trial, err := v.arcade.trialOf(version, v.awaitJob)
	if err != nil {
		return nil, err
	}
	if trial.Refusal != "" {
		return nil, errors.New("this game cannot be played, as " + trial.Refusal)
	}
	const runsAtOnce = 2 // the player's, and a preview's or a ghost's
	if err := v.gameMemory.Resize(runsAtOnce * trial.Memory); err != nil {
		return nil, err
	}
	return v.arcade.cabinet(version)
}

func (v *visitor) Playtest(version lobby.VersionID) (lobby.Playtest, error) {
	found, err := v.arcade.playtestOf(version, v.awaitJob, false)
	if err == nil && found.Replay == "" {
		err = errors.New("the computer has no run of this game")
	}
	return found.Playtest, err
}

func (v *visitor) replayOf(version lobby.VersionID, player lobby.PlayerID) (text string, err error) {
	if player == lobby.Computer {
		var found store.Playtest
		found, err = v.arcade.store.Playtest(version)
		text = found.Replay
	} else {
		text, err = v.arcade.store.Replay(version, player)
	}
	return text, cmp.Or(err, v.holdReplay(len(text)))
}

func (v *visitor) Versions(of lobby.VersionID) ([]lobby.Version, error) {
	return v.arcade.store.Versions(of)
}

func (v *visitor) Scores(version lobby.VersionID, limit int) ([]lobby.Score, error) {
	return v.arcade.store.Scores(version, limit)
}

func (v *visitor) Record(cabinet *lobby.Cabinet, score lobby.Score) (*replay.Replay, error) {
	text, err := v.replayOf(cabinet.ID, score.Player)
	if err != nil {
		return nil, fmt.Errorf("cannot get that record: %w", err)
	}
	record := replay.Parse(&diag.Source{Text: text}, cabinet.Loaded.Keys(), cabinet.File.Hash(), new(diag.List))
	if record == nil {
		return nil, errors.New("this gregor cannot read that record")
	}
	return record, nil
}

func (v *visitor) Live() []*lobby.Broadcast { return v.arcade.presence.live() }

func (v *visitor) Races() []lobby.RaceListing { return v.arcade.races.List() }

// The goals of a race in a game that cannot be won.
var raceGoals = map[game.Unit]int{game.InLines: 20, game.InMazes: 3}

func (v *visitor) JoinRace(cabinet *lobby.Cabinet, wake func()) (lobby.Race, error) {
	if !v.isPublic(cabinet.ID) {
		return nil, errors.New("a draft cannot be raced until it is public")
	}
	run, err := cabinet.Loaded.Start(game.Setup{})
	if err != nil {
		return nil, err
	}
	if run.Pace() == game.Lines {
		return nil, fmt.Errorf("%s is an adventure; races are for levels, mazes and Tetris", cabinet.File.Name)
	}
	unit := run.Rank().Unit
	return v.arcade.races.Join(cabinet, game.Rank{Count: raceGoals[unit], Unit: unit}, v.Nickname(), wake), nil
}

func (v *visitor) WatchRace(id lobby.RaceID, wake func()) (lobby.Race, error) {
	if race, isOn := v.arcade.races.Watch(id, wake); isOn {
		return race, nil
	}
	return nil, errors.New("that race is over")
}

// isPublic is false for a draft, which is its author's alone and has no number.
func (v *visitor) isPublic(id lobby.VersionID) bool {
	versions, _ := v.Versions(id) // with an error there are none
	return slices.ContainsFunc(versions, func(v lobby.Version) bool { return v.ID == id })
}

func (v *visitor) Subscribe(changed func()) (cancel func()) {
	return v.arcade.presence.subscribe(changed)
}
