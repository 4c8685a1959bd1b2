package tetris_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
)

const reference = "../../docs/tetris.md"

func TestTheReferencesExamplesDoWhatItSays(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```tetris\n(.*?)```\n(?:\n```(output|error)\n(.*?)```)?")
	examples := blocks.FindAllStringSubmatch(gametest.ReadFile(t, reference), -1)
	if len(examples) < 5 {
		t.Fatalf("there are only %d examples", len(examples))
	}
	for _, example := range examples {
		source := &diag.Source{Name: "mine.tetris", Text: example[1]}
		got := gametest.Render(source, diagnose(source))
		if got == "" && example[2] != "error" {
			got = strings.Join(play(t, source.Text, "").Output(0), "\n")
		}
		if strings.TrimSpace(got) != strings.TrimSpace(example[3]) {
			t.Errorf("%s\ngives\n%s", source.Text, got)
		}
	}
}

func TestTheReferenceHasEveryNameWithItsDefault(t *testing.T) {
	text := gametest.ReadFile(t, reference)
	for name, entry := range prelude.All() {
		want := "`" + entry.Text + "`"
		if name.Is(prelude.Setting) || name.Is(prelude.State) && name != prelude.Title {
			want = "| " + want + " | " + output(play(t, program("", "{ rotate [call Print with value = "+entry.Text+"] }", ""), "1 rotate")) + " |"
		}
		if !strings.Contains(text, want) {
			t.Errorf("it lacks %s", want)
		}
	}
}

func TestTheReferenceListsEveryCode(t *testing.T) {
	find := func(pattern, path string) (codes []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(gametest.ReadFile(t, path), -1) {
			codes = append(codes, match[1])
		}
		return codes
	}
	if declared, listed := find(`"(T\d+)"`, "../text/code/tetris.go"), find(`\| (T\d+) \|`, reference); len(listed) == 0 || !slices.Equal(declared, listed) {
		t.Errorf("the codes are %v, but it lists %v", declared, listed)
	}
}

func TestTheStarterIsCleanAndGetsFaster(t *testing.T) {
	for seed := range uint64(6) {
		text, _ := tetris.Kind.Starters[0].Write(seed, nil)
		source := &diag.Source{Text: text}
		if problems := gametest.Render(source, diagnose(source)); problems != "" {
			t.Fatal(problems)
		}
		run := start(t, load(t, text), 1)
		playWell(t, run, 1)
		if run.Status() != game.Playing || output(run) != "780" {
			t.Errorf("after one line: %s", run.Report())
		}
	}
}
