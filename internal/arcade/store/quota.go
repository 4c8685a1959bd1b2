package store

import (
	"database/sql"
	"errors"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Quota is the most that one player may keep.
type Quota struct {
	Games int   // published games and drafts, counted by name
	Bytes int64 // of all their versions, drafts and saves
}

// The errors for a write that would take too much.
var (
	ErrTooManyGames = errors.New("too many games")
	ErrTooManyBytes = errors.New("too many bytes")
	ErrNearlyFull   = errors.New("the arcade's storage is full, so nothing was kept")
)

func checkGames(db querier, owner lobby.PlayerID, name string, quota Quota) error {
	var others int
	err := db.QueryRow(`SELECT count(*) FROM
		(SELECT name FROM games WHERE owner = ?1 UNION SELECT name FROM drafts WHERE owner = ?1) WHERE name != ?2`,
		owner, name).Scan(&others)
	if err == nil && others >= quota.Games {
		return ErrTooManyGames
	}
	return err
}

// bytesKept counts something for each row, since even an empty one takes room.
func bytesKept(db querier, owner lobby.PlayerID) (total int64, err error) {
	err = db.QueryRow(`SELECT CAST(
		(SELECT total(2048 + octet_length(v.source) + coalesce(octet_length(p.replay), 0))
			FROM games g JOIN versions v ON v.game = g.id LEFT JOIN playtests p ON p.version = v.id WHERE g.owner = ?1) +
		(SELECT total(256 + octet_length(source) + coalesce(octet_length(unsaved), 0)) FROM drafts WHERE owner = ?1) +
		(SELECT total(256 + octet_length(data)) FROM files WHERE player = ?1) AS INTEGER)`, owner).Scan(&total)
	return total, err
}

// withinQuota makes a change, and then drops old versions that nobody has a score
// in until the owner is within the quota. Someone who was past it already, as when
// it has been lowered, may still make a change that adds nothing.
func withinQuota(tx *sql.Tx, owner lobby.PlayerID, quota Quota, change func() error) error {
	before, err := bytesKept(tx, owner)
	if err == nil {
		err = change()
	}
	for err == nil {
		var now int64
		now, err = bytesKept(tx, owner)
		if err != nil || now <= max(quota.Bytes, before) {
			break
		}
		err = dropOldestVersion(tx, owner)
	}
	return err
}

func dropOldestVersion(tx *sql.Tx, owner lobby.PlayerID) error {
	var dropped int64
	err := tx.QueryRow(`DELETE FROM versions WHERE id = (SELECT min(v.id) FROM games g JOIN versions v ON v.game = g.id
		WHERE g.owner = ? AND v.id IS NOT g.public AND v.id IS NOT g.draft
		AND NOT EXISTS (SELECT 1 FROM scores WHERE version = v.id)) RETURNING id`, owner).Scan(&dropped)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrTooManyBytes
	}
	return err
}

// withRoomToSpare is withinQuota for uploads. They may not take the last tenth of
// the database, so that those who only play can go on keeping scores and saves.
func (s *Store) withRoomToSpare(tx *sql.Tx, owner lobby.PlayerID, quota Quota, change func() error) error {
	if err := withinQuota(tx, owner, quota, change); err != nil {
		return err
	}
	var pages int64
	err := tx.QueryRow(`SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count`).Scan(&pages)
	if s.maxSize > 0 && pages*pageSize > s.maxSize/10*9 {
		return ErrNearlyFull
	}
	return err
}
