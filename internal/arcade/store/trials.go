package store

import (
	"database/sql"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Trial is what a published version was found to cost.
type Trial struct {
	Refusal string // why it is too costly to play, if it is
	Memory  int    // in bytes, for one player
}

// Trial reports false for a published version that has not been tried. The
// arcade's own games need no trial.
func (s *Store) Trial(version lobby.VersionID) (trial Trial, isKnown bool, err error) {
	err = s.readers.QueryRow(`SELECT coalesce(t.refusal, ''), coalesce(t.memory, 0), g.owner IS NULL OR t.version IS NOT NULL
		FROM versions v JOIN games g ON g.id = v.game LEFT JOIN trials t ON t.version = v.id WHERE v.id = ?`,
		version).Scan(&trial.Refusal, &trial.Memory, &isKnown)
	return trial, isKnown, notFound(err)
}

// KeepTrial does nothing for a version that has gone.
func (s *Store) KeepTrial(version lobby.VersionID, trial Trial) error {
	return s.write(func(tx *sql.Tx) error { return keepTrial(tx, version, trial) })
}

func keepTrial(tx *sql.Tx, version lobby.VersionID, trial Trial) error {
	_, err := tx.Exec(`INSERT OR REPLACE INTO trials SELECT id, ?, ? FROM versions WHERE id = ?`, trial.Refusal, trial.Memory, version)
	return err
}

// A Playtest is what the playtester found in a version.
type Playtest struct {
	lobby.Playtest
	Replay     string // of its win, or empty
	IsComplete bool   // more time would find no more
}

const playtestColumns = `coalesce(test.count, 0), coalesce(test.unit, ''), coalesce(test.tightest, 0),
	coalesce(test.traps, 0), coalesce(test.difficulty, '')`

// Playtest fails with [ErrNotFound] for a version that has had none.
func (s *Store) Playtest(version lobby.VersionID) (p Playtest, err error) {
	err = s.readers.QueryRow(`SELECT `+playtestColumns+`, is_complete, replay FROM playtests test WHERE version = ?`, version).
		Scan(&p.Count, &p.Unit, &p.Window, &p.Traps, &p.Difficulty, &p.IsComplete, &p.Replay)
	return p, notFound(err)
}

// KeepPlaytest does nothing for a version that has gone.
func (s *Store) KeepPlaytest(version lobby.VersionID, p Playtest) error {
	return s.write(func(tx *sql.Tx) error { return keepPlaytest(tx, version, p) })
}

// keepPlaytest never replaces a win with none, nor a complete playtest at all: medals
// that have been won stay won.
func keepPlaytest(tx *sql.Tx, version lobby.VersionID, p Playtest) error {
	_, err := tx.Exec(`INSERT OR REPLACE INTO playtests SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM versions WHERE id = ?1
		AND NOT EXISTS (SELECT 1 FROM playtests WHERE version = ?1 AND (is_complete OR unit != '' AND ?3 = ''))`,
		version, p.Count, p.Unit, p.Window, p.Traps, p.Difficulty, p.IsComplete, p.Replay)
	return err
}

// NextUntested returns the first version after another that is on offer and has had
// no playtest, or has had only part of one though it is public. After the last, the
// error is [ErrNotFound].
func (s *Store) NextUntested(after lobby.VersionID) (next lobby.VersionID, err error) {
	err = s.readers.QueryRow(`SELECT v.id FROM versions v CROSS JOIN games g ON g.id = v.game
		LEFT JOIN playtests test ON test.version = v.id
		WHERE v.id > ? AND v.id IN (g.public, g.draft) AND (test.version IS NULL OR NOT test.is_complete AND v.id = g.public)
		ORDER BY v.id LIMIT 1`, after).Scan(&next)
	return next, notFound(err)
}
