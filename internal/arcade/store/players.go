package store

import (
	"database/sql"
	"errors"
	"iter"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Player is the owner of a key. The zero Player is a guest.
type Player struct {
	ID       lobby.PlayerID
	Key      string // its fingerprint
	Nickname string
}

// ErrTaken is the error for a nickname or a game's name that is someone else's.
var ErrTaken = errors.New("that name is taken")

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
		for nickname := range nicknames {
			if _, err := tx.Exec(`INSERT OR IGNORE INTO players (key, nickname) VALUES (?, ?)`, key, nickname); err != nil {
				return err
			}
			if isIn, err := exists(tx, `SELECT 1 FROM players WHERE key = ?`, key); isIn || err != nil {
				return err
			}
		}
		return ErrTaken
	})
	if err != nil {
		return Player{}, err
	}
	return s.Player(key)
}

// Rename gives a player another nickname.
func (s *Store) Rename(player lobby.PlayerID, nickname string) error {
	return s.write(func(tx *sql.Tx) error {
		isTaken, err := exists(tx, `SELECT 1 FROM players WHERE nickname = ? AND id != ?`, nickname, player)
		if isTaken {
			return ErrTaken
		}
		if err == nil {
			_, err = tx.Exec(`UPDATE players SET nickname = ? WHERE id = ?`, nickname, player)
		}
		return err
	})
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

// Ban keeps a key out. To purge is also to remove its games and scores.
func (s *Store) Ban(key string, purge bool) error {
	statements := []string{`INSERT OR IGNORE INTO bans (key) VALUES (?)`}
	if purge {
		statements = append(statements,
			`DELETE FROM games WHERE owner = (SELECT id FROM players WHERE key = ?)`,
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
func (s *Store) KeepFile(player lobby.PlayerID, name string, data []byte) error {
	return s.exec(`INSERT OR REPLACE INTO files (player, name, data) VALUES (?, ?, ?)`, player, name, data)
}

// RemoveFile removes a file of a player's profile, if it is there.
func (s *Store) RemoveFile(player lobby.PlayerID, name string) error {
	return s.exec(`DELETE FROM files WHERE player = ? AND name = ?`, player, name)
}
