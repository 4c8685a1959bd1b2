//go:build unix

package pictures

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestPipesAndLinksOutOfTheFolderAreRefused(t *testing.T) {
	folder := t.TempDir()
	if err := errors.Join(syscall.Mkfifo(filepath.Join(folder, "pipe"), 0o600), os.Symlink(t.TempDir(), filepath.Join(folder, "link"))); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"pipe": "not an ordinary file", "link/a.png": "escapes"} {
		if notice := Open([]string{name}, Options{Folder: folder}).Notice(); !strings.Contains(notice, want) {
			t.Errorf("%s: notice %q, want %q", name, notice, want)
		}
	}
}
