package profile

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// A bookmark is a save that the player asked for. It is kept apart, so that
// playing on and leaving does not replace it.
func bookmarkName(file *shelf.File) string {
	return strings.TrimSuffix(saveName(file), ".replay") + "-bookmark.replay"
}

// Bookmark returns the run that the player saved or, failing that, as [Profile.Save].
func (p *Profile) Bookmark(file *shelf.File, loaded game.Game) (*replay.Replay, error) {
	saved, err := p.readSave(bookmarkName(file), file, loaded)
	if err == nil && (saved == nil || saved.Game != file.Hash()) {
		return p.Save(file, loaded)
	}
	return saved, err
}

// KeepBookmark replaces the run that the player saved.
func (p *Profile) KeepBookmark(file *shelf.File, loaded game.Game, run *replay.Replay) error {
	if _, err := p.readSave(bookmarkName(file), file, loaded); err != nil {
		return err
	}
	return p.store.Write(bookmarkName(file), []byte(run.String()))
}
