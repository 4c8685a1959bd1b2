// Package profile keeps what lasts between one player's games, in a folder
// or another [Store]:
//
//	settings.json
//	best/HASH.json      for each version of a game that has been won
//	saves/PLACE.replay  for each game that was left unfinished
//	saves/PLACE-bookmark.replay  for each adventure in which the player typed "save"
//
// Every file says its version and is written whole or not at all. One that
// cannot be read, being damaged or from a newer gregor, is never replaced or
// removed: the attempt is an error that says what to do.
package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A Profile is one player's files. It remembers nothing itself, so several
// processes may share them.
type Profile struct {
	store Store
}

// In returns the profile in a folder. If the folder is "", nothing is found
// and nothing can be kept.
func In(path string) *Profile { return On(folder(path)) }

// On returns the profile in a store.
func On(store Store) *Profile { return &Profile{store} }

// InMemory returns an empty profile that is kept only in memory.
func InMemory() *Profile { return On(memory{}) }

// OfUser returns the profile in the user's config folder.
func OfUser() *Profile {
	config, err := os.UserConfigDir()
	if err != nil {
		return In("")
	}
	return In(filepath.Join(config, "gregor"))
}

const version = 1

// A header begins every JSON file.
type header struct {
	Version int `json:"version"`
}

var errNewer = errors.New("it is from a newer gregor")

// A document is the whole of one JSON file.
type document interface {
	validate() error
}

// readJSON leaves the document alone if there is no such file.
func (p *Profile) readJSON(name string, into document) (found bool, err error) {
	data, found, err := p.store.Read(name)
	if !found {
		return false, err
	}
	if err := decode(data, into); err != nil {
		return false, p.unusable(name, err)
	}
	return true, nil
}

func decode(data []byte, into document) error {
	var h header
	switch err := json.Unmarshal(data, &h); {
	case err != nil:
		return err
	case h.Version > version:
		return errNewer
	case h.Version != version:
		return errors.New("it has no version")
	}
	if err := json.Unmarshal(data, into); err != nil {
		return err
	}
	return into.validate()
}

func (p *Profile) writeJSON(name string, contents document) error {
	data, err := json.MarshalIndent(contents, "", "  ")
	if err != nil {
		return err
	}
	return p.store.Write(name, append(data, '\n'))
}

func (p *Profile) unusable(name string, cause error) error {
	if errors.Is(cause, errNewer) {
		return fmt.Errorf("a newer gregor wrote %s, so it is neither used nor changed", p.store.Place(name))
	}
	return fmt.Errorf("damaged, so neither used nor changed until you mend or delete it: %s (%w)", p.store.Place(name), cause)
}
