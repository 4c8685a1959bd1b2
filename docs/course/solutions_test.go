package course_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// solve applies every chapter's solution to copies of the files that they
// change. It returns an overlay, by which the go command sees those copies.
func solve(t *testing.T) (overlayPath string) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	folder, copies := t.TempDir(), map[string]string{}
	for _, chapter := range chapters(t) {
		patch := read(t, filepath.Join("solutions", strings.TrimSuffix(chapter, ".md")+".diff"))
		for _, match := range regexp.MustCompile(`(?m)^--- a/(.*)`).FindAllStringSubmatch(patch, -1) {
			if path := match[1]; copies[path] == "" {
				copies[path] = filepath.Join(folder, path)
				write(t, copies[path], read(t, filepath.Join(top, path)))
			}
		}
		apply := exec.CommandContext(t.Context(), "git", "apply")
		apply.Dir, apply.Stdin = folder, strings.NewReader(patch)
		if output, err := apply.CombinedOutput(); err != nil {
			t.Fatalf("the solution of %s no longer fits: %s", chapter, output)
		}
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": copies}) // strings cannot fail
	overlayPath = filepath.Join(folder, "overlay.json")
	write(t, overlayPath, string(overlay))
	return overlayPath
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestTheSolutionsPass(t *testing.T) {
	overlay := solve(t)
	if testing.Short() {
		t.Skip("the solutions fit, but to try them compiles much of gregor again")
	}
	if output, ok := run(t, "go", slices.Insert(slices.Clone(exercises), 1, "-overlay", overlay)...); !ok {
		t.Error(output)
	}
}
