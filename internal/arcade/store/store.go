// Package store is the arcade's database: players, games, their versions and
// scores, in one SQLite file.
//
// Each write is one transaction, on the disk before it returns. Any goroutine
// may use a Store, and the operator's commands may open the same file while the
// server runs.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// A Store is an open database.
type Store struct {
	// SQLite has one writer at a time. A pool of one queues them without polling,
	// and no reader ever waits for it.
	writer, readers *sql.DB
	maxSize         int64
}

const (
	maxReaders = 4
	pageSize   = 4096 // SQLite's default
)

// Open opens a database, makes it if it is new, and brings its schema up to
// date. Writes that would take it past maxSize bytes fail, unless that is 0.
func Open(path string, maxSize int64) (*Store, error) {
	s, err := open(path, maxSize)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return s, nil
}

func open(path string, maxSize int64) (*Store, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	name := address.String() + "?_busy_timeout=10000"
	s := &Store{maxSize: maxSize}
	s.writer, err = sql.Open("sqlite", fmt.Sprintf(
		"%s&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_txlock=immediate&_pragma=max_page_count(%d)",
		name, maxSize/pageSize))
	if err != nil {
		return nil, err
	}
	s.writer.SetMaxOpenConns(1)
	err = s.migrate()
	if err == nil {
		s.readers, err = sql.Open("sqlite", name+"&_query_only=1")
	}
	if err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	s.readers.SetMaxOpenConns(maxReaders)
	s.readers.SetMaxIdleConns(maxReaders)
	return s, nil
}

// Close waits for what is under way.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// Backup writes a copy of the database, as it is at one moment, to a new file.
func (s *Store) Backup(path string) error {
	_, err := s.writer.Exec(`VACUUM INTO ?`, path)
	return err
}

// Revision returns a number that changes whenever another process writes.
func (s *Store) Revision() (revision int64, err error) {
	err = s.writer.QueryRow(`PRAGMA data_version`).Scan(&revision)
	return revision, err
}

// ErrNotFound is the error for a game, version, score or player that is not there.
var ErrNotFound = errors.New("it is no longer in the arcade")

// A Fault is a write that the database could not make, as on a full disk.
// Nothing of it was kept, and a later one may succeed.
type Fault struct{ cause *sqlite.Error }

func (f *Fault) Error() string {
	if f.cause.Code() == codes.SQLITE_FULL {
		return "the arcade's storage is full, so nothing was kept"
	}
	return "the arcade cannot write to its storage, so nothing was kept: " + f.cause.Error()
}

// IsOutOfSpace reports whether an error is one that a full disk gives.
func IsOutOfSpace(err error) bool {
	const primaryCode = 0xff
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains([]int{codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN}, cause.Code()&primaryCode)
}

func (f *Fault) Unwrap() error { return f.cause }

func (s *Store) write(change func(*sql.Tx) error) error {
	err := s.transact(change)
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return &Fault{cause}
	}
	return notFound(err)
}

func (s *Store) transact(change func(*sql.Tx) error) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only after the transaction has ended
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// exec is a write of one statement.
func (s *Store) exec(statement string, args ...any) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

func notFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// A querier is the database, or a transaction in it.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// all runs a query and reads each row. The list is never nil, so JSON shows [].
func all[T any](db querier, read func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	list := []T{}
	for rows.Next() {
		item, err := read(rows)
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}
