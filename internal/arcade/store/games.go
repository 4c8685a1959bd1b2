package store

import (
	"cmp"
	"database/sql"
	"errors"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Text is one version of a game, as it is handed in.
type Text struct {
	Name        string // of the game
	FileName    string // whose extension says how to load it
	Language    string
	Hash        string // texts with the same one are the same version
	Description string
	Source      []byte
}

// An OwnGame is one that the arcade offers itself.
type OwnGame struct {
	Origin lobby.Origin
	Text
}

// Offer makes these the arcade's own games, in this order, and returns their
// versions. Any others are no longer offered, but keep their leaderboards.
func (s *Store) Offer(games []OwnGame) ([]lobby.Version, error) {
	versions := make([]lobby.Version, len(games))
	err := s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`UPDATE games SET position = NULL, public = NULL WHERE position IS NOT NULL`); err != nil {
			return err
		}
		for position, g := range games {
			var id int64
			err := tx.QueryRow(`INSERT INTO games (name, origin, position) VALUES (?1, ?2, ?3)
				ON CONFLICT DO UPDATE SET name = ?1, position = ?3 RETURNING id`, g.Name, g.Origin, position).Scan(&id)
			if err == nil {
				versions[position], err = addVersion(tx, id, g.Text, true)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return versions, err
}

// MayPublish returns the error that Publish would for a name, so that nobody
// waits for the solver in vain.
func (s *Store) MayPublish(owner lobby.PlayerID, name string, quota Quota) error {
	return mayPublish(s.readers, owner, name, quota)
}

// mayPublish lets an author keep a name that the arcade has since used itself.
func mayPublish(db querier, owner lobby.PlayerID, name string, quota Quota) error {
	var isTaken bool
	err := db.QueryRow(`SELECT EXISTS (SELECT 1 FROM games WHERE name = ?1 AND (owner != ?2 OR position IS NOT NULL))
		AND NOT EXISTS (SELECT 1 FROM games WHERE name = ?1 AND owner = ?2)`, name, owner).Scan(&isTaken)
	if isTaken {
		return ErrTaken
	}
	return cmp.Or(err, checkGames(db, owner, name, quota))
}

// A Submission is a text to publish, with what the workers found out about it.
type Submission struct {
	Text
	Trial    Trial
	Playtest Playtest
	IsProved bool
}

// Publish adds a version to a player's game, which it makes if it is new. One
// that is not proved winnable, now or before, becomes the game's draft, and
// leaves the public version as it is.
func (s *Store) Publish(owner lobby.PlayerID, entry Submission, quota Quota) (version lobby.Version, err error) {
	err = s.write(func(tx *sql.Tx) error {
		if err := mayPublish(tx, owner, entry.Name, quota); err != nil {
			return err
		}
		return s.withRoomToSpare(tx, owner, quota, func() error {
			var id int64
			err := tx.QueryRow(`INSERT INTO games (name, origin, owner, remix_of)
				VALUES (?1, ?2, ?3, coalesce((SELECT remix_of FROM drafts WHERE owner = ?3 AND name = ?1), ''))
				ON CONFLICT DO UPDATE SET name = ?1, remix_of = iif(excluded.remix_of = '', remix_of, excluded.remix_of)
				RETURNING id`, entry.Name, lobby.Published, owner).Scan(&id)
			if err == nil {
				version, err = addVersion(tx, id, entry.Text, entry.IsProved)
			}
			if err != nil {
				return err
			}
			return cmp.Or(keepTrial(tx, version.ID, entry.Trial), keepPlaytest(tx, version.ID, entry.Playtest))
		})
	})
	return version, err
}

// addVersion stores a text in place of any draft. A text that the game has had
// before is the same version again, with its leaderboard.
func addVersion(tx *sql.Tx, game int64, text Text, isProved bool) (v lobby.Version, err error) {
	err = tx.QueryRow(`INSERT INTO versions (game, language, hash, file_name, description, source)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET file_name = ?4, description = ?5, source = ?6 RETURNING id, number`,
		game, text.Language, text.Hash, text.FileName, text.Description, text.Source).Scan(&v.ID, &v.Number)
	if err != nil {
		return v, err
	}
	if _, err := tx.Exec(`DELETE FROM versions WHERE game = ? AND number = 0 AND id != ?`, game, v.ID); err != nil {
		return v, err
	}
	if isProved || v.Number > 0 {
		return makePublic(tx, v.ID)
	}
	_, err = tx.Exec(`UPDATE games SET draft = ? WHERE id = ?`, v.ID, game)
	return v, err
}

func makePublic(tx *sql.Tx, version lobby.VersionID) (lobby.Version, error) {
	v := lobby.Version{ID: version}
	var game int64
	err := tx.QueryRow(`UPDATE versions AS v
		SET number = iif(number > 0, number, (SELECT versions_made + 1 FROM games WHERE id = v.game))
		WHERE id = ? RETURNING game, number`, version).Scan(&game, &v.Number)
	if err == nil {
		_, err = tx.Exec(`UPDATE games SET public = ?, draft = NULL, versions_made = max(versions_made, ?) WHERE id = ?`,
			version, v.Number, game)
	}
	return v, err
}

// ErrNotOwner is the error for a game that is someone else's.
var ErrNotOwner = errors.New("only its author may do that")

// Operator stands for the owner of every published game.
const Operator lobby.PlayerID = -1

// Unpublish removes a published game, with all its versions and scores.
func (s *Store) Unpublish(by lobby.PlayerID, name string) error {
	return s.write(func(tx *sql.Tx) error {
		var id int64
		var owner lobby.PlayerID
		err := tx.QueryRow(`SELECT id, coalesce(owner, 0) FROM games
			WHERE name = ? AND (owner IS NOT NULL OR position IS NOT NULL) ORDER BY owner IS NULL`, name).Scan(&id, &owner)
		if err != nil {
			return err
		}
		if owner == 0 || by != owner && by != Operator {
			return ErrNotOwner
		}
		_, err = tx.Exec(`DELETE FROM games WHERE id = ?`, id)
		return err
	})
}

// Source returns a version's file name and its bytes as they were handed in.
func (s *Store) Source(version lobby.VersionID) (fileName string, source []byte, err error) {
	err = s.readers.QueryRow(`SELECT file_name, source FROM versions WHERE id = ?`, version).Scan(&fileName, &source)
	return fileName, source, notFound(err)
}

// LastBuiltIn returns the newest source of a built-in game, whether or not it is on offer.
func (s *Store) LastBuiltIn(name string) (source []byte, err error) {
	err = s.readers.QueryRow(`SELECT source FROM games g JOIN versions v ON v.game = g.id
		WHERE g.name = ? AND g.origin = ? ORDER BY v.number DESC LIMIT 1`, name, lobby.BuiltIn).Scan(&source)
	return source, notFound(err)
}

// Versions lists the versions of the same game that have been public, oldest first.
func (s *Store) Versions(of lobby.VersionID) ([]lobby.Version, error) {
	return all(s.readers, func(row *sql.Rows) (v lobby.Version, err error) {
		err = row.Scan(&v.ID, &v.Number)
		return v, err
	}, `SELECT id, number FROM versions WHERE game = (SELECT game FROM versions WHERE id = ?) AND number > 0 ORDER BY number`, of)
}
