package store

import (
	"cmp"
	"database/sql"
	"time"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// Drafts lists the games in a player's editor, newest first, without their texts.
func (s *Store) Drafts(owner lobby.PlayerID) ([]lobby.Draft, error) {
	return all(s.readers, readDraft, `SELECT name, file_name, remix_of, at, '', NULL FROM drafts WHERE owner = ? ORDER BY at DESC`, owner)
}

// Draft returns one of them whole.
func (s *Store) Draft(owner lobby.PlayerID, name string) (lobby.Draft, error) {
	found, err := all(s.readers, readDraft,
		`SELECT name, file_name, remix_of, at, source, unsaved FROM drafts WHERE owner = ? AND name = ?`, owner, name)
	if len(found) == 0 {
		return lobby.Draft{}, cmp.Or(err, ErrNotFound)
	}
	return found[0], err
}

func readDraft(row *sql.Rows) (d lobby.Draft, err error) {
	var at int64
	err = row.Scan(&d.Name, &d.FileName, &d.RemixOf, &at, &d.Text, &d.Unsaved)
	d.Saved = dateOf(at)
	return d, err
}

// KeepDraft makes or replaces a draft.
func (s *Store) KeepDraft(owner lobby.PlayerID, d lobby.Draft, quota Quota) error {
	var unsaved sql.Null[[]byte]
	if d.Unsaved != nil {
		unsaved = sql.Null[[]byte]{V: []byte(*d.Unsaved), Valid: true}
	}
	return s.write(func(tx *sql.Tx) error {
		if err := checkGames(tx, owner, d.Name, quota); err != nil {
			return err
		}
		return s.withRoomToSpare(tx, owner, quota, func() error {
			_, err := tx.Exec(`INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?)`,
				owner, d.Name, d.FileName, d.RemixOf, time.Now().UnixNano(), []byte(d.Text), unsaved)
			return err
		})
	})
}

// RemoveDraft removes one, and leaves any game that was published from it.
func (s *Store) RemoveDraft(owner lobby.PlayerID, name string) error {
	return s.write(func(tx *sql.Tx) error {
		return tx.QueryRow(`DELETE FROM drafts WHERE owner = ? AND name = ? RETURNING name`, owner, name).Scan(&name)
	})
}
