package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gregor-lang/gregor/internal/host/safefile"
)

func TestOfManyWhoCreateAFileOneDoes(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	path := filepath.Join(folder, "game")
	text := func(writer int) string { return strings.Repeat(strconv.Itoa(writer), 10_000) }
	errs := make([]error, 16)
	var writers sync.WaitGroup
	for i := range errs {
		writers.Go(func() { errs[i] = safefile.Create(path, []byte(text(i))) })
	}
	writers.Wait()

	saved, _ := os.ReadFile(path)
	for i, err := range errs {
		if won := string(saved) == text(i); won && err != nil || !won && !errors.Is(err, fs.ErrExist) {
			t.Errorf("writer %d: won is %v, with error %v", i, won, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) != 1 || len(saved) < 10_000 {
		t.Errorf("the folder holds %v, and the file %d bytes", left, len(saved))
	}
}
