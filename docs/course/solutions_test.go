package course_test

import (
	"encoding/json"
	"flag"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var withSolver = flag.Bool("solver", false, "also run the solver's tests with every solution applied")

var exercises = []string{"test", "-v", "-vet=off", "-tags", "exercise", "./docs/course/exercises", "./docs/course/toy", "./docs/course/sets"}

// exerciseOf returns the name of the test that a chapter says to run.
func exerciseOf(t *testing.T, chapter string) string {
	t.Helper()
	match := regexp.MustCompile(`-tags exercise ./docs/course/\w+ -run (\w+)`).FindStringSubmatch(read(t, chapter))
	if match == nil {
		t.Fatalf("%s has no exercise", chapter)
	}
	return "Test" + match[1]
}

func TestEveryExerciseFailsUntilItIsDone(t *testing.T) {
	output, _ := run(t, "go", exercises...)
	for _, chapter := range chapters(t) {
		if !strings.Contains(output, "--- FAIL: "+exerciseOf(t, chapter)+" ") {
			t.Fatalf("the exercise of %s does not fail:\n%s", chapter, output)
		}
	}
}

// A workCopy is a folder of copies of the files that some solutions change.
type workCopy struct {
	folder string
	copies map[string]string
}

func newWorkCopy(t *testing.T) workCopy {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	return workCopy{t.TempDir(), map[string]string{}}
}

func (w workCopy) git(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "git", args...)
	cmd.Dir, cmd.Stdin = w.folder, strings.NewReader(stdin)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %s", args[0], output)
	}
	return string(output)
}

// copyFor copies the files that a patch changes, unless they are there.
func (w workCopy) copyFor(t *testing.T, patch string) {
	t.Helper()
	for _, match := range regexp.MustCompile(`(?m)^--- a/(.*)`).FindAllStringSubmatch(patch, -1) {
		if path := match[1]; w.copies[path] == "" {
			w.copies[path] = filepath.Join(w.folder, path)
			write(t, w.copies[path], read(t, filepath.Join(top, path)))
		}
	}
}

// apply needs only one line of context to match, so that an edit nearby does no harm.
func (w workCopy) apply(t *testing.T, patch string) {
	t.Helper()
	w.copyFor(t, patch)
	w.git(t, patch, "apply", "-C1")
}

// rediff writes a solution again, with the context that it has now.
func rediff(t *testing.T, path string) {
	t.Helper()
	w, patch := newWorkCopy(t), read(t, path)
	w.copyFor(t, patch)
	w.git(t, "", "init", "-q")
	w.git(t, "", "add", ".")
	w.apply(t, patch)
	write(t, path, regexp.MustCompile(`(?m)^index .*\n`).ReplaceAllString(w.git(t, "", "diff", "--no-ext-diff", "--no-color"), ""))
}

func TestTheSolutionsPass(t *testing.T) {
	w := newWorkCopy(t)
	for _, chapter := range chapters(t) {
		path := filepath.Join("solutions", strings.TrimSuffix(chapter, ".md")+".diff")
		if *update {
			rediff(t, path)
		}
		w.apply(t, read(t, path))
	}
	if testing.Short() {
		t.Skip("the solutions fit, but to try them compiles much of gregor again")
	}
	// With an overlay, the go command sees the copies in place of the files.
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": w.copies}) // strings cannot fail
	overlayPath := filepath.Join(w.folder, "overlay.json")
	write(t, overlayPath, string(overlay))
	args := slices.Insert(slices.Clone(exercises), 1, "-overlay", overlayPath)
	if *withSolver {
		args = append(args, "./internal/platformer/solve/...")
	}
	if output, ok := run(t, "go", args...); !ok {
		t.Error(output)
	}
}
