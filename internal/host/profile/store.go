package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// A Store holds one player's files, by names such as "settings.json".
type Store interface {
	Read(name string) (data []byte, found bool, err error)
	// Write replaces a file whole or not at all.
	Write(name string, data []byte) error
	Remove(name string) error
	// Place says where a file is, for a message.
	Place(name string) string
}

// A folder is a Store on disk, which is made when it is first needed.
type folder string

func (f folder) Read(name string) (data []byte, found bool, err error) {
	if f == "" {
		return nil, false, nil
	}
	data, err = os.ReadFile(f.Place(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, false, nil
	case err != nil:
		return nil, false, fmt.Errorf("cannot read %s: %w", f.Place(name), safefile.Cause(err))
	}
	return data, true, nil
}

func (f folder) Write(name string, data []byte) error {
	if f == "" {
		return errors.New("settings, best times and saves are not kept, as this user has no config folder")
	}
	if err := os.MkdirAll(filepath.Dir(f.Place(name)), 0o700); err != nil {
		return fmt.Errorf("cannot write %s: %w", f.Place(name), safefile.Cause(err))
	}
	return safefile.Write(f.Place(name), data)
}

func (f folder) Remove(name string) error { return os.Remove(f.Place(name)) }

func (f folder) Place(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// A memory is a Store for one goroutine, that lasts as long as its profile.
type memory map[string][]byte

func (m memory) Read(name string) (data []byte, found bool, err error) {
	data, found = m[name]
	return data, found, nil
}

func (m memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

func (m memory) Remove(name string) error {
	delete(m, name)
	return nil
}

func (memory) Place(name string) string { return name }
