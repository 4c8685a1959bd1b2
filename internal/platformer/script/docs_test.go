package script_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/script"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func manual(t *testing.T) string {
	t.Helper()
	return gametest.ReadFile(t, "../../../docs/scripts.md")
}

func TestTheManualsGamesAreRight(t *testing.T) {
	games := regexp.MustCompile("(?s)```gregor\n(.*?)```").FindAllStringSubmatch(manual(t), -1)
	if len(games) == 0 {
		t.Fatal("there are no games")
	}
	for _, game := range games {
		source := &diag.Source{Text: game[1]}
		if _, problems := gametest.Check(source); gametest.Render(source, problems) != "" {
			t.Error(gametest.Render(source, problems))
		}
	}
}

func TestTheManualHasEveryBuiltinAndEveryRule(t *testing.T) {
	page := manual(t)
	for _, builtin := range slices.Concat(script.Values, script.Verbs, script.Types, script.PlayerFields, script.Events) {
		prefix, _, _ := strings.Cut(builtin.Signature, builtin.Name)
		if !strings.Contains(page, "`"+prefix+builtin.Name) {
			t.Errorf("it lacks %s", builtin.Signature)
		}
	}
	for line := range strings.Lines(gametest.ReadFile(t, "../../../parser/grammar.txt")) {
		if strings.Contains(line, " = ") && !strings.Contains(page, line) {
			t.Errorf("it lacks the rule %s", line)
		}
	}
}
