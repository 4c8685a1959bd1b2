package sema_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

const reference = "../docs/language.md"

var updateReference = flag.Bool("update-reference", false, "rewrite the tables of docs/language.md from the schema")

func propertyTable(properties []schema.Property) string {
	table := "| Property | Takes | Default | Meaning |\n|---|---|---|---|\n"
	for _, p := range properties {
		otherwise := p.DefaultIn(world.Edition2).String()
		if p.Essential && p.OnMap && p.Value != schema.WallCodes {
			otherwise = "as drawn"
		} else if p.Essential {
			otherwise = "required"
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", p.Name, p.Value, otherwise, p.Help)
	}
	return table
}

func classicTable() string {
	table := "| Type | Requires | Other defaults |\n|---|---|---|\n"
	for _, typ := range append(slices.Clone(schema.Types), schema.Map) {
		var required, defaults []string
		for _, p := range typ.Properties {
			if p.Required && !p.Essential {
				required = append(required, "`"+p.Name+"`")
			}
			if p.Edition2.Exists() && p.Default.Exists() {
				defaults = append(defaults, fmt.Sprintf("`%s: %s`", p.Name, p.Default))
			}
		}
		if required != nil {
			table += strings.ReplaceAll(fmt.Sprintf("| %s | %s | %s |\n", typ.Name, strings.Join(required, ", "), strings.Join(defaults, ", ")), "|  |", "| |")
		}
	}
	return table
}

// withTable replaces the first table after a heading that starts as the new one does.
func withTable(t *testing.T, page, heading, table string) string {
	t.Helper()
	header, _, _ := strings.Cut(table, "\n")
	old := regexp.MustCompile(`(?s)\n#+ ` + heading + `\n.*?\n(` + regexp.QuoteMeta(header) + `\n(?:\|[^\n]*\n)*)`).FindStringSubmatchIndex(page)
	if old == nil {
		t.Fatalf("there is no table under %q", heading)
	}
	return page[:old[2]] + table + page[old[3]:]
}

func TestTheReferenceAgreesWithTheSchema(t *testing.T) {
	page := gametest.ReadFile(t, reference)
	want := withTable(t, page, "Every kind", propertyTable(schema.Common))
	want = withTable(t, want, "Classic files", classicTable())
	for _, typ := range append(slices.Clone(schema.Types), schema.Map) {
		own := typ.Properties
		if typ.IsKind() {
			own = own[:len(own)-len(schema.Common)]
		}
		want = withTable(t, want, typ.Name, propertyTable(own))
		_, section, _ := strings.Cut(page, "\n### "+typ.Name+"\n")
		if opening, _, _ := strings.Cut(section, "|"); typ.IsKind() && !strings.Contains(opening, "`"+schema.Shape(typ.Tuple)+"`") {
			t.Errorf("the tuple of %s should be %s", typ.Name, schema.Shape(typ.Tuple))
		}
	}
	if *updateReference {
		expect(t, "error", os.WriteFile(reference, []byte(want), 0o600), nil)
	} else if page != want {
		t.Error("the tables are out of date: run go test ./sema -run Reference -update-reference")
	}
	for _, word := range slices.Concat(schema.PoseNames, schema.Scenery) {
		if !strings.Contains(page, "`"+word+"`") {
			t.Errorf("%s is not mentioned", word)
		}
	}
}

// A block of code marked "gregor" is a whole game; "gregor-level" goes in the
// frame called level, and so on.
func TestTheExamplesInTheDocsAreRight(t *testing.T) {
	for _, path := range []string{reference, "../docs/kit.md", "../README.md"} {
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
