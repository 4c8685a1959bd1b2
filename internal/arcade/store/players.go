package store

import (
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/gregor-lang/gregor/internal/arcade/nickname"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Player is the owner of a key. The zero Player is a guest.
type Player struct {
	ID       lobby.PlayerID
	Key      string // its fingerprint
	Nickname string
}

// ErrTaken is the error for a nickname or a game's name that is someone else's. Its
// text follows the name.
var ErrTaken = errors.New("is taken")

// Player finds a player by key or by nickname, which never look alike.
func (s *Store) Player(keyOrNickname string) (Player, error) {
	var p Player
	err := s.readers.QueryRow(`SELECT id, key, nickname FROM players WHERE key = ?1 OR nickname = ?1`, keyOrNickname).
		Scan(&p.ID, &p.Key, &p.Nickname)
	return p, notFound(err)
}

// Enrol returns the player with a key. A new one gets the first of the nicknames
// that is free.
func (s *Store) Enrol(key string, nicknames iter.Seq[string]) (Player, error) {
	if p, err := s.Player(key); !errors.Is(err, ErrNotFound) {
		return p, err
	}
	err := s.write(func(tx *sql.Tx) error {
		if isIn, err := exists(tx, `SELECT 1 FROM players WHERE key = ?`, key); isIn || err != nil {
			return err // another session of theirs came first
		}
		for name := range nicknames {
			if err := checkNickname(tx, 0, name); errors.Is(err, ErrTaken) {
				continue
			} else if err != nil {
				return err
			}
			looks := nickname.SkeletonsOf(name)
			_, err := tx.Exec(`INSERT INTO players (key, nickname, skeleton, folded_skeleton) VALUES (?, ?, ?, ?)`,
				key, name, looks.Written, looks.Folded)
			return err
		}
		return ErrTaken
	})
	if err != nil {
		return Player{}, err
	}
	return s.Player(key)
}

// Rename gives a player another nickname.
func (s *Store) Rename(player lobby.PlayerID, name string) error {
	return s.write(func(tx *sql.Tx) error {
		if err := checkNickname(tx, player, name); err != nil {
			return err
		}
		return setNickname(tx, player, name)
	})
}

// checkNickname fails with [ErrTaken] for a name that is, or looks like, another player's.
func checkNickname(tx *sql.Tx, player lobby.PlayerID, name string) error {
	var other string
	looks := nickname.SkeletonsOf(name)
	err := tx.QueryRow(`SELECT nickname FROM players WHERE (skeleton = ? OR folded_skeleton = ?) AND id != ?`,
		looks.Written, looks.Folded, player).Scan(&other)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil:
		return err
	case strings.EqualFold(other, name):
		return ErrTaken
	}
	return fmt.Errorf("%w: it looks like %s", ErrTaken, other)
}

func setNickname(tx *sql.Tx, player lobby.PlayerID, name string) error {
	looks := nickname.SkeletonsOf(name)
	_, err := tx.Exec(`UPDATE players SET nickname = ?, skeleton = ?, folded_skeleton = ? WHERE id = ?`,
		name, looks.Written, looks.Folded, player)
	return err
}

// addSkeletons is the part of a migration that SQL cannot do. Look-alikes from
// before it keep their names.
func addSkeletons(tx *sql.Tx) error {
	players, err := all(tx, func(row *sql.Rows) (p Player, err error) {
		err = row.Scan(&p.ID, &p.Nickname)
		return p, err
	}, `SELECT id, nickname FROM players WHERE skeleton = ''`)
	for _, p := range players {
		if err == nil {
			err = setNickname(tx, p.ID, p.Nickname)
		}
	}
	return err
}

func exists(tx *sql.Tx, query string, args ...any) (found bool, err error) {
	err = tx.QueryRow(`SELECT EXISTS (`+query+`)`, args...).Scan(&found)
	return found, err
}

// An Account is a key as the operator sees it. Its JSON fields are promised to programs.
type Account struct {
	Key      string `json:"key"`
	Nickname string `json:"nickname"` // empty for a key that was banned before it came
	Games    int    `json:"games"`
	IsBanned bool   `json:"banned"`
}

// Accounts lists every key that is known, by nickname.
func (s *Store) Accounts() ([]Account, error) {
	return all(s.readers, func(row *sql.Rows) (a Account, err error) {
		err = row.Scan(&a.Key, &a.Nickname, &a.Games, &a.IsBanned)
		return a, err
	}, `SELECT key, coalesce(nickname, ''), (SELECT count(*) FROM games WHERE owner = p.id), b.key IS NOT NULL
		FROM players p FULL JOIN bans b USING (key) ORDER BY nickname`)
}

// Ban keeps a key out. To purge is also to remove its games, drafts and scores.
func (s *Store) Ban(key string, purge bool) error {
	statements := []string{`INSERT OR IGNORE INTO bans (key) VALUES (?)`}
	if purge {
		statements = append(statements,
			`DELETE FROM games WHERE owner = (SELECT id FROM players WHERE key = ?)`,
			`DELETE FROM drafts WHERE owner = (SELECT id FROM players WHERE key = ?)`,
			`DELETE FROM scores WHERE player = (SELECT id FROM players WHERE key = ?)`)
	}
	return s.write(func(tx *sql.Tx) error {
		for _, statement := range statements {
			if _, err := tx.Exec(statement, key); err != nil {
				return err
			}
		}
		return nil
	})
}

// Unban lets a key in again.
func (s *Store) Unban(key string) error {
	return s.write(func(tx *sql.Tx) error {
		return tx.QueryRow(`DELETE FROM bans WHERE key = ? RETURNING key`, key).Scan(&key)
	})
}

// IsBanned reports whether a key is kept out.
func (s *Store) IsBanned(key string) (isBanned bool, err error) {
	err = s.readers.QueryRow(`SELECT EXISTS (SELECT 1 FROM bans WHERE key = ?)`, key).Scan(&isBanned)
	return isBanned, err
}

// File returns a file of a player's profile.
func (s *Store) File(player lobby.PlayerID, name string) (data []byte, err error) {
	err = s.readers.QueryRow(`SELECT data FROM files WHERE player = ? AND name = ?`, player, name).Scan(&data)
	return data, notFound(err)
}

// KeepFile makes or replaces a file of a player's profile.
func (s *Store) KeepFile(player lobby.PlayerID, name string, data []byte, quota Quota) error {
	return s.write(func(tx *sql.Tx) error {
		return withinQuota(tx, player, quota, func() error {
			_, err := tx.Exec(`INSERT OR REPLACE INTO files (player, name, data) VALUES (?, ?, ?)`, player, name, data)
			return err
		})
	})
}

// RemoveFile removes a file of a player's profile, if it is there.
func (s *Store) RemoveFile(player lobby.PlayerID, name string) error {
	return s.exec(`DELETE FROM files WHERE player = ? AND name = ?`, player, name)
}
