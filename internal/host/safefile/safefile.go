// Package safefile writes files whole or not at all.
package safefile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write creates or replaces a file. A reader, or a crash, finds the old
// contents or the new, never a part. An existing file keeps its owner, group,
// permissions and links.
//
// Where no new file could keep those, the old one is written in place. A full
// disk still leaves it as it was, but a crash in that instant may not.
func Write(path string, data []byte) error { return cannotWrite(path, write(path, data)) }

// Create writes a new file, and any folders that it needs. If the name is
// taken, even by a link to nothing, the error is [fs.ErrExist].
func Create(path string, data []byte) error { return cannotWrite(path, create(path, data)) }

// Rewrite replaces the text that was read from a file. It saves UTF-8, after
// the byte-order mark if the file has one.
func Rewrite(path, oldText, newText string) error {
	return cannotWrite(path, rewrite(path, oldText, newText))
}

func cannotWrite(path string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
}

// Cause strips the operation and path from a file error, for a message that
// names the file in its own way.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return throughTemp(path, data, nil, os.Rename)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return os.WriteFile(path, data, 0) // a device or pipe must not be replaced
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	err = throughTemp(target, data, func(temp *os.File) error { return copyIdentity(temp, target, old) }, os.Rename)
	if errors.Is(err, errNotReplaceable) || errors.Is(err, fs.ErrPermission) {
		return overwrite(target, data)
	}
	return err
}

// errNotReplaceable says that a new file could not be all that the old one is.
var errNotReplaceable = errors.New("the file cannot be replaced")

// overwrite writes in place. It first writes the part that makes the file
// longer, since that can be taken back if the disk is full.
func overwrite(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	shared := min(info.Size(), int64(len(data)))
	if _, err := file.WriteAt(data[shared:], shared); err != nil {
		_ = file.Truncate(info.Size()) // the first error is the one to report
		return err
	}
	if _, err := file.WriteAt(data[:shared], 0); err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(data))), file.Sync())
}

func rewrite(path, oldText, newText string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	mark, isUTF8 := bytes.CutSuffix(saved, []byte(oldText))
	if !isUTF8 {
		mark = nil
	}
	return write(path, append(mark, newText...))
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return errors.New("its folder cannot be made: " + Cause(err).Error())
	}
	// Unlike a rename, a hard link never takes a name from another file.
	return throughTemp(path, data, nil, func(temp, path string) error {
		if os.Link(temp, path) == nil {
			return nil
		}
		return writeNew(path, data, nil) // fails too, unless the disk just has no links
	})
}

// throughTemp writes a temporary file beside a path, and then publishes it there.
func throughTemp(path string, data []byte, prepare func(*os.File) error, publish func(temp, path string) error) error {
	temp := filepath.Join(filepath.Dir(path), ".gregor-"+rand.Text()+".tmp")
	if err := writeNew(temp, data, prepare); err != nil {
		return err
	}
	defer os.Remove(temp) // after a rename, there is nothing to remove
	return publish(temp, path)
}

// writeNew writes a file that is not there yet, and calls prepare, if any,
// while it is empty. It removes what it could not finish.
func writeNew(path string, data []byte, prepare func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if prepare != nil {
		err = prepare(file)
	}
	if err == nil {
		_, err = file.Write(data)
	}
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		os.Remove(path)
	}
	return err
}
