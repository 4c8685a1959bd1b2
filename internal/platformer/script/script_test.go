package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/script"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// The messages for wrong scripts are tested with all others, in sema/testdata.

const parts = `Game g: { edition: 2 }  Terrain rock: { symbol: "#" }  Coin gem: { symbol: "o"  value: 1 }  Door gate: { symbol: "D" } `

// play walks right for some ticks.
func play(t *testing.T, text string, ticks int) *world.State {
	t.Helper()
	state := world.New(gametest.Compile(t, parts+text)).Start(0)
	for range ticks {
		state.Step(world.Input{Right: true})
	}
	return state
}

func TestScriptsDoWhatTheySay(t *testing.T) {
	const bells = ` Map: { rows: ["@.b.c.b.", "########"] } }`
	for name, test := range map[string]struct{ text, said string }{
		"each object has its own variables, and inherits its base's": {`
			Var log = 0
			Zone bell: { symbol: "b"  Var n = 1  Var twice = n * 2  ON touch { n += 1  log = log * 10 + n } }
			Zone chime: { like: bell  symbol: "c"  Var extra = 1  Var n = 4  ON touch { log = log * 10 + twice + extra } }
			Level l { EVERY 70 { Say ("{log}") }` + bells, "2592"},
		"variables get their first values in the order of need": {`
			Var a = b + 1  Var b = HEALTH * 0 + 5
			Level l { Var c = d * a  Var d = TIME + 1  ON start { Say ("{a} {b} {c}") } }`, "6 5 12"},
		"text holds every type": {`
			Const N = 3  Const WORDS = "{N} {{x}} {N > 2} {-1.50}"  Weapon gun: {}
			Level l { Coin: gem: [(one, 900, 0)]  ON start { Var w = WORDS  Say ("{w}|{one}|{gem}|{gun}|{PLAYER.speed / 4}") } }`,
			"3 {x} yes -1.5|one|gem|gun|0.25"},
		"a button is a truth where one is needed": {`
			Button lever: { symbol: "b" }
			Level l { Checks: [ IF: (lever1 AND NOT lever2) { Var got = lever == yes  Say ("{got} {lever2}") } ]
			Map: { rows: ["@.b.........b", "#############"] } }`, "yes lever2"},
		"an author's names hide the language's": {`
			Var time = 7  Var wait = 1  Var not = 2  Action lose (if: Number) { wait = if + not }
			Level l { ON start { lose (time)  Say ("{wait} {TIME}") } }`, "9 1"},
		"a subtype's classic actions work in whichever level it is": {`
			Action reward () { Coin: Add (prize, gem, 500, 110) }
			Zone bell: { symbol: "b"  ON touch { reward () } }
			Zone chime: { symbol: "c"  ON touch { Coin: Remove (lure) } }
			Level first { ON start { Goto (second, none) } }
			Level second { Coin: gem: [(lure, 700, 110)]  EVERY 70 { Say ("{MONEY} {COUNT (gem)}") }
			Map: { rows: ["@.b.c...", "########"] } }`, "1 0"},
	} {
		if said := play(t, test.text, 75).Message(); said != test.said {
			t.Errorf("%s: it says %q, want %q", name, said, test.said)
		}
	}
}

func TestConstantsAloneMakeNoProgram(t *testing.T) {
	calculated := gametest.Compile(t, parts+`Const GAP = 2*200  Level l { Terrain: rock: [(a, -GAP, GAP-1, (GAP+1)*2)] }`)
	written := gametest.Compile(t, parts+`Level l { Terrain: rock: [(a, -400, 399, 802)] }`)
	if gametest.Describe(calculated) != gametest.Describe(written) {
		t.Errorf("they differ:\n%s\n%s", gametest.Describe(calculated), gametest.Describe(written))
	}
}

func TestConstantsAreFolded(t *testing.T) {
	def := gametest.Compile(t, parts+`Const GAP = 400  Level l { ON start { IF (GAP < 0) { Lose () }  MONEY = MONEY + GAP * 2 } }`)
	want := []bytecode.Instruction{
		{Op: bytecode.Get, A: int32(bytecode.Money)}, {Op: bytecode.Push, A: 800}, {Op: bytecode.Add},
		{Op: bytecode.Set, A: int32(bytecode.Money)}, {Op: bytecode.Return},
	}
	if got := def.Program.Routines[0].Code; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestPastALimitThereIsOneError(t *testing.T) {
	const many = 3000
	for name, test := range map[string]struct {
		text string
		want diag.Code
	}{
		"a long sum":           {"Var a = 1" + strings.Repeat("+1", many), code.NestedTooDeep},
		"many signs":           {"Var a = " + strings.Repeat("NOT ", many) + "yes", code.NestedTooDeep},
		"many brackets":        {"Var a = " + strings.Repeat("(", many) + "1" + strings.Repeat(")", many), code.NestedTooDeep},
		"many blocks":          {"Action a () " + strings.Repeat("{ REPEAT 1 ", many) + "{}" + strings.Repeat("}", many), code.NestedTooDeep},
		"many ELSE IFs":        {"Action a () { IF (yes) {}" + strings.Repeat(" ELSE IF (no) {}", many) + "}", code.NestedTooDeep},
		"a chain of constants": {repeated(300, "Const c%d = c%d\n") + "Const c300 = 1", code.NestedTooDeep},
		"a chain of calls":     {repeated(many, "Action a%d () { a%d () }\n") + "Action a3000 () {}", code.NestedTooDeep},
		"calls that double":    {"Action a0 () {}" + repeated(20, "\nAction a%[2]d () { a%[1]d () a%[1]d () }"), code.TooCostly},
		"text that doubles":    {`Const c0 = "ab"` + repeated(60, "\nConst c%[2]d = \"{c%[1]d}{c%[1]d}\""), code.OutOfRange},
	} {
		source := &diag.Source{Text: parts + "\n" + test.text + "\nLevel l {}"}
		_, problems := gametest.Check(source)
		if shown, _ := problems.Shown(); len(shown) != 1 || shown[0].Code != test.want {
			t.Errorf("%s should give %s:\n%.1000s", name, test.want, gametest.Render(source, problems))
		}
	}
}

// FuzzScripts checks that any text is either refused, or runs within its bounds.
func FuzzScripts(f *testing.F) {
	f.Add(gametest.Scripted)
	f.Add(randomProgram(1))
	f.Add(parts + `Use kit Zone z: { symbol: "z" ON touch { Coin: Add (c, gem, 1, 2) Goto (l, none) } } Level l { Map: { rows: ["@zkKL"] } }`)
	f.Fuzz(func(t *testing.T, text string) {
		def, _ := gametest.Check(&diag.Source{Text: text})
		if def == nil || def.Program == nil {
			return
		}
		for _, routine := range def.Program.Routines {
			if routine.Cost > script.MaxCost || len(routine.Spans) != len(routine.Code) {
				t.Fatalf("%+v", routine)
			}
		}
		state := world.New(def).Start(0)
		for range 70 {
			state.Step(world.Input{Right: true})
			state.Message()
		}
	})
}
