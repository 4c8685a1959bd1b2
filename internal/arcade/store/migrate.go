package store

import (
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

// Each file takes the schema from one version to the next, in the order of
// their names. One that has been released never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate applies those that the database lacks: all of them, or none.
func (s *Store) migrate() error {
	steps, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	return s.transact(func(tx *sql.Tx) error {
		var version int
		if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
			return err
		}
		if version < 0 || version > len(steps) {
			return fmt.Errorf("a newer gregor wrote it (its schema is version %d, and this one knows %d)", version, len(steps))
		}
		for _, step := range steps[version:] {
			script, err := migrations.ReadFile(step)
			if err != nil {
				return err
			}
			version++
			if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", script, version)); err != nil {
				return fmt.Errorf("cannot bring its schema to version %d: %w", version, err)
			}
		}
		return addSkeletons(tx)
	})
}
