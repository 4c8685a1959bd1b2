// Package course_test holds the course, and the inspector's page, to the code.
package course_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

const top = "../.." // of the repository, where every command is run

func chapters(t *testing.T) []string {
	t.Helper()
	paths, _ := filepath.Glob("[0-9]-*.md")
	if len(paths) == 0 {
		t.Fatal("there are no chapters")
	}
	return paths
}

func pages(t *testing.T) []string {
	t.Helper()
	return append(chapters(t), "README.md", "../inspector.md")
}

// A block is fenced code. If its language is followed by a path, it is a quotation.
type block struct{ language, path, text string }

var fence = regexp.MustCompile("(?s)```(\\w+) ?([^\n]*)\n(.*?)```")

func blocks(t *testing.T, page string) (all []block) {
	t.Helper()
	for _, match := range fence.FindAllStringSubmatch(read(t, page), -1) {
		all = append(all, block{match[1], match[2], match[3]})
	}
	return all
}

func read(t *testing.T, path string) string {
	t.Helper()
	return strings.ReplaceAll(gametest.ReadFile(t, path), "\r\n", "\n")
}

// pattern matches the lines of a text, with any others in place of an ellipsis.
func pattern(text, ellipsis string, line func(string) string) string {
	var p strings.Builder
	for l := range strings.Lines(text) {
		if strings.TrimSpace(l) == ellipsis {
			p.WriteString(`(?:.*\n)*?`)
		} else {
			p.WriteString(line(strings.TrimSuffix(l, "\n")) + `\n`)
		}
	}
	return p.String()
}

func TestQuotedCodeIsInItsFile(t *testing.T) {
	anySpacing := func(line string) string {
		return `[ \t]*` + strings.Join(strings.Fields(regexp.QuoteMeta(line)), `[ \t]+`)
	}
	for _, page := range pages(t) {
		for _, b := range blocks(t, page) {
			if b.path == "" && b.language == "go" {
				t.Errorf("%s does not say where this is from:\n%s", page, b.text)
			} else if b.path != "" && !regexp.MustCompile(pattern(b.text, "// ...", anySpacing)).MatchString(read(t, filepath.Join(top, b.path))) {
				t.Errorf("%s quotes what %s does not have:\n%s", page, b.path, b.text)
			}
		}
	}
}

// A link whose text is `name` leads to the Go file that declares that name.
func TestLinksLeadToWhatTheyName(t *testing.T) {
	link := regexp.MustCompile("\\[(?:`(\\w+)`|[^][]+)]\\(([^)#]+)(#[^)]*)?\\)")
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(fence.ReplaceAllString(read(t, page), ""), -1) {
			name, path, anchor := match[1], filepath.Join(filepath.Dir(page), match[2]), match[3]
			switch _, err := os.Stat(path); {
			case err != nil:
				t.Errorf("%s: %v", page, err)
			case name != "" && !declares(t, path, name):
				t.Errorf("%s: %s does not declare %s", page, path, name)
			case anchor != "" && !strings.Contains(strings.ToLower(read(t, path)), "# "+strings.ReplaceAll(anchor[1:], "-", " ")+"\n"):
				t.Errorf("%s: %s has no heading %s", page, path, anchor)
			}
		}
	}
}

func declares(t *testing.T, path, name string) (found bool) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			found = found || node.Name.Name == name
			return false
		case *ast.Ident: // outside any function
			found = found || node.Name == name
		}
		return true
	})
	return found
}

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

// A "console" block is commands and what they print. Of the commands in an "sh"
// block, which may want a screen or a finished exercise, the flags and files are checked.
func TestCommandsPrintWhatIsShown(t *testing.T) {
	gregor := filepath.Join(t.TempDir(), "gregor.exe")
	if output, ok := run(t, "go", "build", "-o", gregor, "./cmd/gregor"); !ok {
		t.Fatal(output)
	}
	for _, page := range pages(t) {
		for _, b := range blocks(t, page) {
			switch b.language {
			case "console":
				for _, session := range strings.Split("\n"+b.text, "\n$ gregor ")[1:] {
					command, shown, _ := strings.Cut(session, "\n")
					output, _ := run(t, gregor, strings.Fields(command)...)
					if !regexp.MustCompile("^" + pattern(shown, "...", regexp.QuoteMeta) + "$").MatchString(output) {
						t.Errorf("%s: gregor %s prints\n%s", page, command, output)
					}
				}
			case "sh":
				for line := range strings.Lines(b.text) {
					checkUsage(t, gregor, line)
				}
			}
		}
	}
}

func checkUsage(t *testing.T, gregor, line string) {
	t.Helper()
	line, _, _ = strings.Cut(line, "|")
	words := strings.Fields(line)
	for _, word := range words {
		if _, err := os.Stat(filepath.Join(top, word)); err != nil && strings.Contains(word, "/") {
			t.Errorf("%s: %v", line, err)
		}
	}
	if words[0] == "gregor" {
		if output, ok := run(t, gregor, append(words[1:], "--help")...); !ok || !strings.Contains(output, "gregor "+words[1]) {
			t.Errorf("%s: %s", line, output)
		}
	}
}

var exercises = []string{"test", "-v", "-vet=off", "-tags", "exercise", "./docs/course/exercises"}

// exerciseOf returns the name of the test that a chapter says to run.
func exerciseOf(t *testing.T, chapter string) string {
	t.Helper()
	match := regexp.MustCompile(`-tags exercise ./docs/course/exercises -run (\w+)`).FindStringSubmatch(read(t, chapter))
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
