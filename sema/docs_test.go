package sema_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

const reference = "../docs/language.md"

func TestTheReferenceAgreesWithTheSchema(t *testing.T) {
	page := gametest.ReadFile(t, reference)
	for _, typ := range append(schema.Types, schema.Map) {
		_, section, _ := strings.Cut(page, "\n### "+typ.Name+"\n")
		section, _, _ = strings.Cut(section, "\n#")
		table := "|---|\n"
		for _, p := range typ.Properties {
			required := map[bool]string{true: "yes", false: "no"}[p.Required]
			row := fmt.Sprintf("| `%s` | %s | %s | %s | %s |\n", p.Name, p.Value, required, p.Default, p.Help)
			table += strings.ReplaceAll(row, "|  |", "| |")
		}
		if !strings.Contains(section+"\n", table+"\n") {
			t.Errorf("the table of %s should be:\n%s", typ.Name, table)
		}
		if typ.IsKind() && !strings.Contains(section, "Tuple: `"+schema.Shape(typ.Tuple)+"`") {
			t.Errorf("the tuple of %s should be %s", typ.Name, schema.Shape(typ.Tuple))
		}
	}
}

// A block of code marked "gregor" is a whole game; "gregor-level" goes in the
// frame called level, and so on.
func TestTheExamplesInTheDocsAreRight(t *testing.T) {
	for _, path := range []string{reference, "../README.md"} {
		blocks := regexp.MustCompile("(?s)```gregor-?(\\w*)\n(.*?)```").FindAllStringSubmatch(gametest.ReadFile(t, path), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no examples", path)
		}
		for _, block := range blocks {
			frame := frames[block[1]]
			source := &diag.Source{Name: path, Text: frame.before + block[2] + frame.after}
			if def, problems := gametest.Check(source); def == nil || block[1] == "" && problems.Count(diag.Warning) > 0 {
				t.Error(gametest.Render(source, problems))
			}
		}
	}
}
