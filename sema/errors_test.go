package sema_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

// The files in testdata hold many small programs, each with its diagnostics
// written where they are expected:
//
//	--- FRAME what this one is about
//	Behavoir: STILL   //! G302 «Behavoir» part of the message, label, notes or help
//	=> behaviour: STILL
//
// The quoted text is exactly what is underlined; "abc‸" is the empty span after
// abc. A diagnostic that is missing fails the test, and so does an extra one.
// "=>" says that the fixes must leave no errors and write that text; without
// it, no fix may be offered. The frame is the rest of a right game.

const (
	declarations = `Player hero: { speed: 1 health: 3 } Terrain rock: { colour: gray image: none } ` +
		`Platform plank: { colour: tan image: none } Door gate: { key: none image: none } ` +
		`Enemy goblin: { behaviour: FOLLOW speed: 1 colour: red image: none } ` +
		`Coin gem: { value: 5 image: none } Button lever: { image: none } `
	levelProperties = `player: (100, 50) width: 2000 height: 900 background: none `
	openLevel       = `Level level1 { ` + levelProperties + `Terrain: rock: [(floor, 0, 0, 2000)] ` +
		`Enemy: goblin: [(guard, 900, 50)] Door: gate: [(east, level2, west, 1800, 50)] `
	lastLevel = `Level level2 { ` + levelProperties + `Platform: plank: [(deck, 0, 25, 2000)] ` +
		`Coin: gem: [(prize, 500, 50)] Button: lever: [(pull, 700, 50)] ` +
		`Door: gate: [(west, level1, east, 0, 50), (home, win, win, 1800, 50)] }`
)

var frames = map[string]struct{ before, after string }{
	"file":         {"", ""},
	"game":         {`Game g: { edition: 2 } Terrain rock: { symbol: "#" } Door out: { symbol: "D" } `, `Level last { Map: { rows: ["@D", "##"] } }`},
	"declarations": {declarations, openLevel + "} " + lastLevel},
	"levels":       {declarations + openLevel + "} " + lastLevel, ""},
	"level":        {declarations + openLevel, "} " + lastLevel},
	"checks":       {declarations + openLevel + "Checks: [", "] } " + lastLevel},
	"actions":      {declarations + openLevel + "Checks: [ IF: (lever) {", "} ] } " + lastLevel},
}

type expectation struct {
	line              int
	code              diag.Code
	underlined, words string
}

type program struct {
	title    string
	text     string
	expected []expectation
	fixed    []string
}

var annotation = regexp.MustCompile(`^ (\w+) «(.*?)» ?(.*?) *$`)

// readPrograms pads each program, so that its line numbers are the file's.
func readPrograms(tb testing.TB, path string) []program {
	tb.Helper()
	var programs []program
	var after string
	finish := func() {
		if len(programs) > 0 {
			programs[len(programs)-1].text += after
		}
	}
	for i, line := range strings.Split(gametest.ReadFile(tb, path), "\n") {
		if heading, ok := strings.CutPrefix(line, "--- "); ok {
			finish()
			name, title, _ := strings.Cut(heading, " ")
			frame, known := frames[name]
			if !known {
				tb.Fatalf("%s:%d: no frame %q", path, i+1, name)
			}
			programs = append(programs, program{title: title, text: strings.Repeat("\n", i) + frame.before + "\n"})
			after = frame.after
			continue
		}
		p := &programs[len(programs)-1]
		if fixed, ok := strings.CutPrefix(line, "=> "); ok {
			p.fixed, line = append(p.fixed, strings.ReplaceAll(fixed, `\n`, "\n")), ""
		}
		parts := strings.Split(line, "//!")
		p.text += strings.TrimRight(parts[0], " ") + "\n"
		for _, part := range parts[1:] {
			match := annotation.FindStringSubmatch(part)
			if match == nil {
				tb.Fatalf("%s:%d: bad annotation", path, i+1)
			}
			p.expected = append(p.expected, expectation{i + 1, diag.Code(match[1]), match[2], match[3]})
		}
	}
	finish()
	return programs
}

func allPrograms(tb testing.TB) map[string][]program {
	tb.Helper()
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		tb.Fatal("no test files", err)
	}
	programs := map[string][]program{}
	for _, path := range paths {
		programs[path] = readPrograms(tb, path)
	}
	return programs
}

func (e expectation) matches(source *diag.Source, d diag.Diagnostic) bool {
	said := fmt.Sprintln(d.Message, d.Label, d.Related, d.Notes, d.Help)
	isUnderlined := source.Slice(d.Span) == e.underlined
	if before, isGap := strings.CutSuffix(e.underlined, "‸"); isGap {
		isUnderlined = d.Span.Start == d.Span.End && strings.HasSuffix(source.Text[:d.Span.Start], before)
	}
	return d.Code == e.code && source.Position(d.Span.Start).Line == e.line && isUnderlined && strings.Contains(said, e.words)
}

func TestDiagnostics(t *testing.T) {
	for path, programs := range allPrograms(t) {
		for _, p := range programs {
			t.Run(filepath.Base(path)+"/"+p.title, func(t *testing.T) {
				source := &diag.Source{Name: path, Text: p.text}
				_, problems := gametest.Check(source)
				found, _ := problems.Shown()
				if !slices.EqualFunc(p.expected, found, func(e expectation, d diag.Diagnostic) bool { return e.matches(source, d) }) {
					t.Fatalf("expected %v, but got:\n%s", p.expected, gametest.Render(source, problems))
				}
				checkFixes(t, p, source, problems)
			})
		}
	}
}

func checkFixes(t *testing.T, p program, source *diag.Source, problems *diag.List) {
	t.Helper()
	if p.fixed == nil {
		if problems.Fixes() != nil {
			t.Errorf("expected no fix, but got:\n%s", gametest.Render(source, problems))
		}
		return
	}
	for round := 0; round < 3 && problems.Fixes() != nil; round++ {
		text, _ := diag.Apply(source.Text, problems.Fixes())
		source = &diag.Source{Name: "fixed", Text: text}
		_, problems = gametest.Check(source)
	}
	if problems.Count(diag.Error) > 0 {
		t.Errorf("errors are left after fixing:\n%s", gametest.Render(source, problems))
	}
	for _, want := range p.fixed {
		if !strings.Contains(source.Text, want) {
			t.Errorf("the fixes did not write %q:\n%s", want, strings.TrimSpace(source.Text))
		}
	}
}

func TestEveryCodeIsTestedAndDocumented(t *testing.T) {
	tested := map[diag.Code]bool{
		"G101": true, "G102": true, "G212": true, "G319": true, // by TestBytesAndLimits: they are no text to annotate
		"G327": true, // by TestAMistakeIsReportedOnceInItsFile
	}
	for _, programs := range allPrograms(t) {
		for _, p := range programs {
			for _, e := range p.expected {
				tested[e.code] = true
			}
		}
	}
	codes := regexp.MustCompile(`\b[GR]\d{3}\b`)
	declared := codes.FindAllString(gametest.ReadFile(t, "../internal/text/code/code.go"), -1)
	documented := regexp.MustCompile(`(?m)^\| [GR]\d{3} `).FindAllString(gametest.ReadFile(t, "../docs/diagnostics.md"), -1)
	if documented := codes.FindAllString(strings.Join(documented, ""), -1); !slices.Equal(declared, documented) {
		t.Errorf("the codes are %v, but docs/diagnostics.md lists %v", declared, documented)
	}
	for _, code := range declared {
		if code[0] == 'G' && !tested[diag.Code(code)] {
			t.Errorf("no program in testdata expects %s", code)
		}
	}
}
