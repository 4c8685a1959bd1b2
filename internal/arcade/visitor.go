package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// A visitor is the arcade as one session uses it.
type visitor struct {
	arcade   *Arcade
	identity sshd.Identity
	player   store.Player // zero for a guest, and for a key that has not yet enrolled
	log      *slog.Logger
}

var _ lobby.Host = (*visitor)(nil)

var errGuest = errors.New("guests can only play and look: connect with an SSH key, which 'ssh-keygen' makes")

func (a *Arcade) newVisitor(identity sshd.Identity, log *slog.Logger) (*visitor, error) {
	player, err := a.store.Player(identity.Key)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return &visitor{a, identity, player, log}, nil
}

// enrol gives a key its nickname, when it first does more than look.
func (v *visitor) enrol() (err error) {
	switch {
	case v.identity.Key == "":
		return errGuest
	case v.player.ID != 0:
		return nil
	}
	if v.player, err = v.arcade.store.Enrol(v.identity.Key, nicknamesFor(v.identity.User)); err == nil {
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

func (v *visitor) Nickname() string { return cmp.Or(v.player.Nickname, guestName) }
func (v *visitor) IsGuest() bool    { return v.player.ID == 0 }

func (v *visitor) Rename(nickname string) error {
	if err := checkNickname(nickname); err != nil {
		return err
	}
	if err := v.enrol(); err != nil {
		return err
	}
	switch err := v.arcade.store.Rename(v.player.ID, nickname); {
	case errors.Is(err, store.ErrTaken):
		return fmt.Errorf("the nickname %s is taken", plain.Quote(nickname))
	case err != nil:
		return v.logged(err)
	}
	v.log.Info("renamed", "from", v.player.Nickname, "to", nickname)
	v.player.Nickname = nickname
	v.arcade.floor.noteChange()
	return nil
}

func (v *visitor) Games(query lobby.Query) ([]lobby.Listing, error) {
	return v.arcade.store.Games(v.player.ID, query)
}

// find takes a game's name in any letter case, with or without an extension.
func (v *visitor) find(name string) (lobby.Listing, error) {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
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
	return v.arcade.cabinet(version)
}

func (v *visitor) Versions(of lobby.VersionID) ([]lobby.Version, error) {
	return v.arcade.store.Versions(of)
}

func (v *visitor) Scores(version lobby.VersionID, limit int) ([]lobby.Score, error) {
	return v.arcade.store.Scores(version, limit)
}

func (v *visitor) Record(cabinet *lobby.Cabinet, score lobby.Score) (*replay.Replay, error) {
	text, err := v.arcade.store.Replay(cabinet.ID, score.Player)
	if err != nil {
		return nil, fmt.Errorf("cannot get that record: %w", err)
	}
	record := replay.Parse(&diag.Source{Text: text}, cabinet.Loaded.Keys(), cabinet.File.Hash(), new(diag.List))
	if record == nil {
		return nil, errors.New("this gregor cannot read that record")
	}
	return record, nil
}

func (v *visitor) Live() []*lobby.Broadcast { return v.arcade.floor.live() }

func (v *visitor) Subscribe(changed func()) (cancel func()) { return v.arcade.floor.subscribe(changed) }

// profile returns the visitor's settings and saves. A guest's last for the session.
func (v *visitor) profile() *profile.Profile {
	if v.IsGuest() {
		return profile.InMemory()
	}
	return profile.On(locker{v})
}

// A locker keeps a player's profile in the database.
type locker struct{ *visitor }

func (l locker) Read(name string) (data []byte, found bool, err error) {
	data, err = l.arcade.store.File(l.player.ID, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, false, nil
	}
	return data, err == nil, err
}

var errTooLong = fmt.Errorf("this run is too long for the arcade to keep (the limit is %d MiB of replay)", maxReplay>>20)

func (l locker) Write(name string, data []byte) error {
	if len(data) > maxReplay {
		return errTooLong
	}
	return l.logged(l.arcade.store.KeepFile(l.player.ID, name, data))
}

func (l locker) Remove(name string) error {
	return l.logged(l.arcade.store.RemoveFile(l.player.ID, name))
}

func (locker) Place(name string) string { return "your " + name + " in the arcade" }
