package shelf

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// A Folder reads the files that a game uses. It reads each once, so that the
// game's definition and its hash come from the same text, whatever is saved
// meanwhile.
type Folder struct {
	path string

	mutex sync.Mutex
	read  map[string]usedFile
}

type usedFile struct {
	source *diag.Source
	err    error
}

// FolderOf returns the folder of the game at a path.
func FolderOf(game string) *Folder {
	return &Folder{path: filepath.Dir(game), read: map[string]usedFile{}}
}

// Open is for [diag.Source.Open].
func (f *Folder) Open(name string) (*diag.Source, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	file, isRead := f.read[name]
	if !isRead {
		file.source, file.err = f.readFile(filepath.FromSlash(name))
		file.err = safefile.Cause(file.err)
		f.read[name] = file
	}
	return file.source, file.err
}

// readFile goes through an os.Root, which follows no link out of the folder.
func (f *Folder) readFile(name string) (*diag.Source, error) {
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	switch info, err := root.Stat(name); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errFolder
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return diag.Read(filepath.Join(f.path, name), file, MaxSize)
}

// paths lists every file that was asked for, whether or not it was there.
func (f *Folder) paths() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	paths := slices.Sorted(maps.Keys(f.read))
	for i, name := range paths {
		paths[i] = filepath.Join(f.path, filepath.FromSlash(name))
	}
	return paths
}

// UsedPaths lists the other files that the game uses, or would if they were
// there. A change to any of them calls for opening the game again.
func (f *File) UsedPaths() []string {
	if f.folder == nil {
		return nil
	}
	f.usedSources()
	return f.folder.paths()
}

func (f *File) usedSources() []*diag.Source {
	if f.Kind.Uses == nil || f.Source.Open == nil {
		return nil
	}
	return f.Kind.Uses(f.Source)
}
