package tetris_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/text/code"
)

func TestTheCasesPrintTheirOutputHoweverTheyAreSaved(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*.tetris")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		text := gametest.ReadFile(t, path)
		want := strings.Fields(gametest.ReadFile(t, strings.TrimSuffix(path, ".tetris")+".out"))
		for _, lineBreak := range []string{"\n", "\r\n", "\r", " \t\n\n  ", " # a remark\n", "\u00a0\n\ufeff"} {
			saved := strings.TrimSpace(strings.ReplaceAll(text, "\n", lineBreak))
			if got := play(t, saved, "").Output(0); !slices.Equal(got, want) {
				t.Errorf("%s with %q prints %v, want %v", path, lineBreak, got, want)
			}
		}
	}
}

// evaluate returns what an expression prints, or the code of its error.
func evaluate(tb testing.TB, expression string) string {
	tb.Helper()
	_, _, compiled := tetris.Compile(&diag.Source{Text: program("x = [call Print with value = "+expression+"]", "", "")}, new(diag.List))
	if compiled == nil {
		tb.Fatalf("%s does not compile", expression)
	}
	e := engine.New(compiled, 0)
	e.Start()
	if e.Fault() != nil {
		return string(e.Fault().Code)
	}
	return e.Line(e.Printed() - 1)
}

func TestValuesAtTheEdges(t *testing.T) {
	const most, least, overflow = "9223372036854775807", "-9223372036854775808", string(code.TetrisOverflow)
	for expression, want := range map[string]string{
		most + " + 1": overflow, least + " - 1": overflow, "0 - " + least: overflow, "(neg " + least + ")": overflow,
		"-1 * " + least: overflow, least + " * -1": overflow, "4294967296 * 2147483648": overflow,
		"-4294967296 * 2147483648": least, least + " % -1": "0", most + " + 0": most,
		most + " < " + most + ".0": "True", most + ".0 > " + most: "True", "9007199254740993 == 9007199254740992.0": "False",
		"007": "7", "5-3": "2", "-0.0": "-0.0", "10000000000000000.0": "1e+16", "1000000000000000.0": "1000000000000000.0",
		"(neg allowed_rotations)": "-inf", "allowed_rotations * 0": "nan", "allowed_rotations * 0 != allowed_rotations * 0": "True",
		"None == None": "True", "None == 0": "False", "rotate == rotate_CW": "True", "rotate and 1": "1",
		"rotate": "<built-in rotate_CW>", "board": "<board>", "None < 1": string(code.TetrisWrongType),
		"0 and 1 / 0": "0", "1 or 1 / 0": "1", "1 > 2 > 1 / 0": "False",
	} {
		if got := evaluate(t, expression); got != want {
			t.Errorf("%s gives %s, want %s", expression, got, want)
		}
	}
}

// randomExpression draws one that means the same in Python, once "neg" is "-".
func randomExpression(t *rapid.T, depth int) (ours, python string) {
	operators := strings.Fields("+ - * / % < <= > >= == != and or")
	atoms := strings.Fields("0 1 2 3 -1 -7 10 0.0 -0.0 0.1 2.5 -1.5 0.00003 123456789.125 9007199254740993 True False None")
	for i := range rapid.IntRange(1, 4).Draw(t, "operands") {
		if i > 0 {
			operator := " " + rapid.SampledFrom(operators).Draw(t, "operator") + " "
			ours, python = ours+operator, python+operator
		}
		if depth == 0 || rapid.IntRange(0, 3).Draw(t, "nests") > 0 {
			atom := rapid.SampledFrom(atoms).Draw(t, "atom")
			ours, python = ours+atom, python+atom
			continue
		}
		prefix := rapid.SampledFrom([]string{"", "neg", "not"}).Draw(t, "prefix")
		inner, innerPython := randomExpression(t, depth-1)
		ours += fmt.Sprintf("(%s %s)", prefix, inner)
		python += fmt.Sprintf("(%s (%s))", strings.Replace(prefix, "neg", "-", 1), innerPython)
	}
	return ours, python
}

func TestExpressionsAgreeWithPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	const count, script = 3000, `
import sys
for line in sys.stdin:
    try: print(eval(line))
    except ZeroDivisionError: print("T501")
    except TypeError: print("T503")`
	pairs := rapid.Custom(func(t *rapid.T) [2]string {
		ours, python := randomExpression(t, 2)
		return [2]string{ours, python}
	})
	var ours []string
	var theirs bytes.Buffer
	for seed := range count {
		pair := pairs.Example(seed)
		ours = append(ours, pair[0])
		fmt.Fprintln(&theirs, pair[1])
	}
	cmd := exec.Command("python3", "-W", "ignore", "-c", script)
	cmd.Stdin = &theirs
	printed, err := cmd.Output()
	answers := strings.Fields(string(printed))
	if err != nil || len(answers) != count {
		t.Fatalf("%d answers: %v", len(answers), err)
	}
	for i, expression := range ours {
		if got := evaluate(t, expression); got != answers[i] && got != string(code.TetrisOverflow) {
			t.Errorf("%s gives %s, but in Python %s", expression, got, answers[i])
		}
	}
}

func TestScope(t *testing.T) {
	const show = "{ show [call Print with value = n] } "
	for name, c := range map[string]struct{ settings, functions, want string }{
		"an argument hides the engine's variable for one call": {
			"n = 1", show + "{ pre_play [call show with n = 2] [call show] }", "2 1",
		},
		"a local is the engine's until it is assigned": {
			"n = 1", show + "{ pre_play n = n + 1 [call Print with value = n] [call show] }", "2 1",
		},
		"a call starts with no locals of the last": {
			"n = 1", "{ f [call Print with value = n] n = 5 } { pre_play [call f] [call f] }", "1 1",
		},
		"a function is looked up when it is called": {
			"", "{ a return 1 } { b return n } { pre_play engine.a = b [call Print with value = [call a with n = 7]] }", "7",
		},
		"the last function of a name wins, over a variable too": {
			"f = 3", "{ f return 1 } { f return 2 } { pre_play [call Print with value = [call f]] }", "2",
		},
		"Print can be replaced": {
			"say = Print", "{ Print [call say with value = value * 2] } { pre_play [call Print with value = 4] }", "8",
		},
		"the middle of a chain is worked out once": {
			"", "{ two [call Print with value = 0] return 2 } { pre_play [call Print with value = 1 < ([call two]) < 3] }", "0 True",
		},
		"calls go 1000 deep": {
			"", "{ f if (n == 1) then return 1 end return 1 + ([call f with n = n - 1]) } { pre_play [call Print with value = [call f with n = 1000]] }", "1000",
		},
		"words of Python and of other scripts are names": {
			"in = 1 größe = 2 score = 3", "{ pre_play [call Print with value = in + größe + score] }", "6",
		},
	} {
		if got := output(play(t, program(c.settings, c.functions, ""), "")); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestEachHookHasLimitsOfItsOwn(t *testing.T) {
	const nearlyAll = "{ rotate i = 0 while (i < 1000000) i = i + 1 end while (i < 1009000) i = i + 1 [call Print] end }"
	if run := play(t, program("", nearlyAll, ""), "2 rotate"); run.Fault() != nil || run.Printed() != 18_000 {
		t.Errorf("%d lines, and %v", run.Printed(), run.Fault())
	}
}

func TestHooksCannotKeepAProcessorBusy(t *testing.T) {
	// Here a new game counts as some 800 instructions, and takes far less time.
	text := program("", "{ rotate i = 0 while (i < 9000) i = i + 1 [call new_game] end }", "width = 4 height = 200")
	if run := play(t, text, "30 rotate, 300 -, 30 rotate"); run.Fault() != nil {
		t.Errorf("with a rest: %v", run.Fault())
	}
	if fault := play(t, text, "60 rotate").Fault(); fault == nil || !strings.Contains(fault.Error(), "instructions a tick") {
		t.Errorf("with no rest: %v", fault)
	}
}

func TestASlowFloodEndsToo(t *testing.T) {
	run := play(t, program("", "{ rotate i = 0 while (i < 5000) i = i + 1 [call Print] end }", ""), "300 rotate")
	if fault := run.Fault(); fault == nil || fault.Diagnostic.Code != code.TetrisPrintedTooMuch || run.Status() != game.Lost {
		t.Errorf("%d lines, and %v", run.Printed(), fault)
	}
}

func TestAnObserverSeesEveryInstructionAndChangesNothing(t *testing.T) {
	text := program("", "{ add return a + b } { pre_play [call Print with value = 10 * ([call add with b = 2 a = 1])] }", "")
	_, _, compiled := tetris.Compile(&diag.Source{Text: text}, new(diag.List))
	e := engine.New(compiled, 0)
	var seen []string
	e.Machine().Observe(func() {
		if frames := e.Machine().Frames(); len(frames) == 2 {
			address := e.Machine().Address()
			seen = append(seen, fmt.Sprint(frames[0].Stack, frames[1].Locals, frames[1].Stack, " ",
				compiled.Code[address].Op, " ", compiled.Source.Slice(compiled.Spans[address])))
		}
	})
	e.Start()
	want := []string{
		"[10] [1 2] [] load-local a", "[10] [1 2] [1] load-local b", "[10] [1 2] [1 2] add a + b", "[10] [1 2] [3] return return a + b",
	}
	if !slices.Equal(seen, want) || e.Line(0) != "30" {
		t.Errorf("saw %q, and it printed %s", seen, e.Line(0))
	}
}
