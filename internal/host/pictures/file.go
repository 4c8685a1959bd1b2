package pictures

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// loadFile loads a picture from inside a folder. Neither ".." nor a symbolic
// link leads out of it.
func loadFile(folder, path string) (image.Image, error) {
	if folder == "" {
		return nil, errors.New("this game is not in a folder")
	}
	if !filepath.IsLocal(path) {
		return nil, errors.New("it is outside the game's folder")
	}
	data, err := readFile(folder, path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathError.Err // the notice names the path itself
	}
	if err != nil {
		return nil, err
	}
	return decode(data)
}

func readFile(folder, path string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()

	// Without O_NONBLOCK, opening a named pipe would wait for a writer.
	file, err := root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	return readLimited(file)
}
