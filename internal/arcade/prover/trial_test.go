package prover

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game/shelf"
)

func trialOf(t *testing.T, fileName, text string) Trial {
	t.Helper()
	file, err := shelf.Named(fileName, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	checked, trial := Job{}.try(file)
	if checked.Errors > 0 {
		t.Fatal(checked.Text)
	}
	return trial
}

// Any of them can be remixed, so each must be fit to publish. Times are left out, as
// they depend on the machine.
func TestTheBuiltInGamesPassTheirTrials(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every game")
	}
	for _, file := range shelf.BuiltIn() {
		if trial := trialOf(t, file.Source.Name, file.Source.Text); trial.Refusal != "" && !trial.IsCostly || trial.Memory > maxMemory/4 {
			t.Errorf("%s: %+v", file.Name, trial)
		}
	}
}

func TestAProgramThatFailsAsItStartsIsRefusedWithItsFault(t *testing.T) {
	trial := trialOf(t, "wide.tetris", "Section1\nSection2\nSection3\n[play with width = 1 / 0]\n")
	if trial.Refusal != "it fails as it starts" || trial.IsCostly || !strings.Contains(trial.Fault, "wide.tetris:4") {
		t.Errorf("%+v", trial)
	}
}
