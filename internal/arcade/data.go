package arcade

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// The files in the data folder.
const (
	hostKeyName  = "host_key"
	databaseName = "arcade.db"
)

func makeDataFolder(folder string) error {
	if folder == "" {
		return errors.New("this user has no config folder, so name one with --data")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("cannot make %s: %w", folder, safefile.Cause(err))
	}
	return nil
}

// OpenStore opens an arcade's database for its operator, whether or not the
// server is running.
func OpenStore(data string) (*store.Store, error) {
	path := filepath.Join(data, databaseName)
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("there is no arcade in %s (%w); name its folder with --data", data, safefile.Cause(err))
	}
	return store.Open(path, 0)
}

// Backup makes a new data folder that is a copy of another at one moment. The
// folder appears whole or not at all.
func Backup(db *store.Store, data, destination string) error {
	if err := backup(db, data, filepath.Clean(destination)); err != nil {
		return fmt.Errorf("cannot back up to %s: %w", destination, safefile.Cause(err))
	}
	return nil
}

func backup(db *store.Store, data, destination string) error {
	if _, err := os.Lstat(destination); err == nil {
		return errors.New("it exists already")
	}
	temp, err := os.MkdirTemp(filepath.Dir(destination), ".gregor-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp) // after a rename, there is nothing to remove
	key, err := os.ReadFile(filepath.Join(data, hostKeyName))
	if err == nil {
		err = safefile.WritePrivate(filepath.Join(temp, hostKeyName), key)
	}
	if err == nil {
		err = db.Backup(filepath.Join(temp, databaseName))
	}
	if err != nil {
		return err
	}
	return os.Rename(temp, destination)
}
