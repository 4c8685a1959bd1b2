package safefile

import (
	"errors"
	"os"
	"path/filepath"
)

// WritePrivate is [Write] for a secret: at no moment can another user read it.
func WritePrivate(path string, data []byte) error { return cannotWrite(path, writePrivate(path, data)) }

func writePrivate(path string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(path), ".gregor-*.tmp") // for its owner only
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name()) // after a rename, there is nothing to remove
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
