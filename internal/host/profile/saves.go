package profile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// A save belongs to a game's place, so that an author who plays after every
// edit has one save and not hundreds.
func saveName(file *shelf.File) string {
	place := file.Name
	if absolute, err := filepath.Abs(file.Path); err == nil && file.Path != "" {
		place = absolute
	}
	sum := sha256.Sum256([]byte(place))
	return fmt.Sprintf("saves/%x.replay", sum[:8])
}

// Save returns the unfinished run of a game, or nil if there is none of the
// game as it is now.
func (p *Profile) Save(file *shelf.File, loaded game.Game) (*replay.Replay, error) {
	saved, err := p.readSave(saveName(file), file, loaded)
	if saved == nil || saved.Game != file.Hash() {
		return nil, err
	}
	return saved, nil
}

// KeepSave replaces the unfinished run of a game. A nil one removes it.
func (p *Profile) KeepSave(file *shelf.File, loaded game.Game, run *replay.Replay) error {
	old, err := p.readSave(saveName(file), file, loaded)
	switch {
	case err != nil:
		return err
	case run != nil:
		return p.store.Write(saveName(file), []byte(run.String()))
	case old != nil:
		return p.store.Remove(saveName(file))
	}
	return nil
}

func (p *Profile) readSave(name string, file *shelf.File, loaded game.Game) (*replay.Replay, error) {
	data, found, err := p.store.Read(name)
	if !found {
		return nil, err
	}
	var problems diag.List
	saved := replay.Parse(&diag.Source{Name: name, Text: string(data)}, loaded.Keys(), file.Hash(), &problems)
	if saved != nil {
		return saved, nil
	}
	shown, _ := problems.Shown()
	if shown[0].Code == code.ReplayVersion {
		return nil, p.unusable(name, errNewer)
	}
	if shown[0].Code == code.ReplayOtherGame { // of an earlier text, which may have had other keys
		return nil, nil
	}
	return nil, p.unusable(name, errors.New("it is not a replay"))
}
