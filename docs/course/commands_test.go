package course_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
)

// A "console" block is commands and what they print. Of the commands in an "sh"
// block, which may want a screen or a finished exercise, the flags and files are checked.
func TestCommandsPrintWhatIsShown(t *testing.T) {
	bin := t.TempDir()
	if output, ok := run(t, "go", "build", "-o", bin, "./cmd/gregor", "./docs/course/toy", "./docs/course/sets"); !ok {
		t.Fatal(output)
	}
	refresh(t, fence, func(_ string, block []string) string {
		if block[1] == "sh" {
			for line := range strings.Lines(block[3]) {
				checkUsage(t, bin, line)
			}
		}
		if block[1] != "console" {
			return block[0]
		}
		text := "```console\n"
		for _, session := range strings.Split("\n"+block[3], "\n$ ")[1:] {
			command, shown, _ := strings.Cut(session, "\n")
			shown = strings.TrimSuffix(shown, "\n") + "\n"
			if output := pipeline(t, bin, command); !isShortFor(shown, output) {
				shown = output
			}
			text += "$ " + command + "\n" + shown
		}
		return text + "```"
	})
}

// pipeline runs one of our programs, and then any "| head -N" and "| grep -E PATTERN".
func pipeline(t *testing.T, bin, command string) string {
	t.Helper()
	words, err := shellquote.Split(strings.TrimPrefix(command, "go run ./docs/course/"))
	if err != nil {
		t.Fatal(err)
	}
	end := slices.Index(append(words, "|"), "|")
	output, _ := run(t, filepath.Join(bin, words[0]), words[1:end]...)
	lines := slices.Collect(strings.Lines(output))
	for words = words[end:]; len(words) > 0; {
		if words[1] == "head" {
			count, _ := strconv.Atoi(words[2][1:])
			lines, words = lines[:min(count, len(lines))], words[3:]
		} else {
			pattern := regexp.MustCompile(words[3])
			lines, words = slices.DeleteFunc(lines, func(line string) bool { return !pattern.MatchString(strings.TrimSuffix(line, "\n")) }), words[4:]
		}
	}
	if len(lines) == 0 || strings.HasPrefix(output, "gregor: ") {
		t.Errorf("%s has nothing to show:\n%s", command, output)
	}
	return strings.Join(lines, "")
}

// isShortFor reports whether a text is an output, with any lines in place of each "...".
func isShortFor(shown, output string) bool {
	var pattern strings.Builder
	for line := range strings.Lines(shown) {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*?`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line))
		}
	}
	return regexp.MustCompile("^" + pattern.String() + "$").MatchString(output)
}

func checkUsage(t *testing.T, bin, line string) {
	t.Helper()
	line, _, _ = strings.Cut(line, "|")
	words := strings.Fields(line)
	for _, word := range words {
		if _, err := os.Stat(filepath.Join(top, strings.TrimSuffix(word, "..."))); err != nil && strings.Contains(word, "/") {
			t.Errorf("%s: %v", line, err)
		}
	}
	if words[0] == "gregor" {
		if output, ok := run(t, filepath.Join(bin, "gregor"), append(words[1:], "--help")...); !ok || !strings.Contains(output, "gregor "+words[1]) {
			t.Errorf("%s: %s", line, output)
		}
	}
}
