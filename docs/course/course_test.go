// Package course_test holds the course, and the inspector's page, to the code.
//
// After a change to the code, this brings the quotations, the outputs, the links
// and the solutions up to date. Then read the diff, and mend the prose around it.
//
//	go test ./docs/course -update
package course_test

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

var update = flag.Bool("update", false, "rewrite what the course quotes from the code")

const top = "../.." // of the repository, where every command is run

func chapters(t *testing.T) []string {
	t.Helper()
	paths, _ := filepath.Glob("[0-9][0-9]-*.md")
	if len(paths) == 0 {
		t.Fatal("there are no chapters")
	}
	return paths
}

func pages(t *testing.T) []string {
	t.Helper()
	return append(chapters(t), "README.md", "../inspector.md")
}

func read(t *testing.T, path string) string {
	t.Helper()
	return strings.ReplaceAll(gametest.ReadFile(t, path), "\r\n", "\n")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// refresh gives each match in each page to a function, which returns what it should be.
func refresh(t *testing.T, pattern *regexp.Regexp, right func(page string, match []string) string) {
	t.Helper()
	for _, page := range pages(t) {
		text := pattern.ReplaceAllStringFunc(read(t, page), func(found string) string {
			want := right(page, pattern.FindStringSubmatch(found))
			if want != found && !*update {
				t.Errorf("%s is out of date; run go test ./docs/course -update. It should have\n%s", page, want)
			}
			return want
		})
		if *update && text != read(t, page) {
			write(t, page, text)
		}
	}
}

// fence matches a block of code: its language, the rest of its first line, and its text.
var fence = regexp.MustCompile("(?s)```(\\w+) ?([^\n]*)\n(.*?)```")

// run returns all that a program prints, and whether it succeeded.
func run(t *testing.T, program string, args ...string) (output string, ok bool) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = top
	printed, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(printed), err == nil
}
