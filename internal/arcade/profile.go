package arcade

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/host/profile"
)

// profile returns the visitor's settings and saves. A guest's last for the session.
func (v *visitor) profile() *profile.Profile {
	if v.IsGuest() {
		return profile.InMemory()
	}
	return profile.On(profileStore{v})
}

// A profileStore keeps a player's profile in the database.
type profileStore struct{ *visitor }

func (p profileStore) Read(name string) (data []byte, found bool, err error) {
	data, err = p.arcade.store.File(p.player.ID, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, false, nil
	}
	err = cmp.Or(err, p.holdReplay(len(data)))
	return data, err == nil, err
}

var errTooLong = fmt.Errorf("this run is too long for the arcade to keep (the limit is %d MiB of replay)", maxReplay>>20)

func (p profileStore) Write(name string, data []byte) error {
	if len(data) > maxReplay {
		return errTooLong
	}
	defer p.turnToWrite()()
	return p.whyNot(name, p.arcade.store.KeepFile(p.player.ID, name, data, p.arcade.Limits.quota()))
}

func (p profileStore) Remove(name string) error {
	defer p.turnToWrite()()
	return p.logged(p.arcade.store.RemoveFile(p.player.ID, name))
}

func (profileStore) Place(name string) string { return "your " + name + " in the arcade" }
