package tetris_test

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

// cellsOf finds a mark in a snapshot: @ for the piece, or # for what has settled.
func cellsOf(run played, mark rune) (cells []image.Point) {
	for y, row := range strings.Split(run.Snapshot(), "\n")[2:] {
		for x, r := range row {
			if r == mark {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

// corner returns the top left of the box around the piece.
func corner(run played) image.Point {
	cells := cellsOf(run, '@')
	return image.Pt(slices.MinFunc(cells, func(a, b image.Point) int { return a.X - b.X }).X, cells[0].Y)
}

var plain = program("", "", "")

func TestThePieceMoves(t *testing.T) {
	for lines, want := range map[string]image.Point{
		"":                               {4, 0},
		"1 left":                         {3, 0},
		"20 left":                        {0, 0},
		"2 right, 3 down":                {6, 3},
		"3 rotate":                       {4, 0},
		"59 -":                           {4, 0},
		"60 -":                           {4, 1},
		"1 faster, 89 -":                 {4, 3},
		"1 slower, 178 -":                {4, 1},
		"1 pause, 200 left down drop":    {4, 0},
		"1 pause, 9 down, 1 pause, 59 -": {4, 1},
		"70 faster, 1 new, 1 left":       {3, 0},
	} {
		if got := corner(play(t, plain, lines)); got != want {
			t.Errorf("after %q the piece is at %v, want %v", lines, got, want)
		}
	}
}

func TestGravityKeepsAnIntervalThatIsNoWholeNumberOfTicks(t *testing.T) {
	run := play(t, program("initial_move_down_duration = 25", "", "height = 200"), "150 -")
	if got := corner(run).Y; got != 100 {
		t.Errorf("it fell %d rows in 2500 ms", got)
	}
}

func TestHooks(t *testing.T) {
	say := func(name, value string) string {
		return fmt.Sprintf("{ %s [call Print with value = %s] }", name, value)
	}
	for name, c := range map[string]struct{ settings, functions, overrides, lines, want string }{
		"keys of one tick go in order": {
			functions: say("move_left", "1") + say("rotate", "2") + say("move_down_force", "3") + say("drop_piece", "4") +
				say("toggle_pause_status", "5") + say("new_game", "6") + say("save_file", "7") + say("extetricks_help", "8"),
			lines: "1 about save new pause drop down rotate left", want: "1 2 3 4 5 6 7 8",
		},
		"key hooks fire while paused, and gravity does not": {
			functions: say("rotate", "[call rotate_CW]") + say("move_down_step", "0"),
			lines:     "1 rotate, 1 pause, 1 rotate, 200 down", want: "True None",
		},
		"a replaced step does not stop gravity": {
			functions: say("move_down_step", "accelerated"), lines: "1 down, 119 -", want: "True False False",
		},
		"keys are bound once": {
			functions: say("other", "2") + "{ rotate engine.rotate = other [call Print with value = 1] }", lines: "2 rotate", want: "1 1",
		},
		"but after pre_play and the overrides": {
			functions: say("other", "2") + "{ pre_play engine.rotate = other }", overrides: "move_left = other",
			lines: "1 rotate left", want: "2 2",
		},
		"a default hook keeps its built-in": {
			functions: say("rotate_CW", "1") + say("_move_left", "2"), lines: "1 rotate left",
		},
		"speed stays within bounds, and comes back": {
			functions: say("rotate", "move_down_duration"),
			lines:     "1 pause, 4 faster, 1 rotate, 80 faster, 1 rotate, 1 slower, 1 rotate, 80 slower, 1 rotate, 1 new, 1 rotate",
			want:      "62 1 2 3600000 1000",
		},
		"play overrides any variable": {
			settings:  "mine = 1",
			functions: say("pre_play", "mine") + say("rotate", "mine + deleted_lines + move_down_duration + fg_color"),
			overrides: "mine = 2 deleted_lines = 30 initial_move_down_duration = 400 fg_color = 0", lines: "1 rotate", want: "1 432",
		},
		"a new piece zeroes rotations": {
			functions: "{ rotate engine.rotations = rotations + 1 [call Print with value = rotations] }",
			lines:     "2 rotate, 1 drop, 1 rotate", want: "1 2 1",
		},
		"post_play runs once at game over": {functions: say("post_play", "game_over_status"), lines: "100 drop", want: "False"},
		"a program can end the game": {
			functions: "{ rotate engine.game_over_status = True }" + say("move_left", "1") + say("post_play", "2"),
			lines:     "1 rotate, 1 left", want: "2",
		},
		"a fault is the last thing that runs": {
			functions: say("move_left", "1 / 0") + say("rotate", "1") + say("post_play", "2"), lines: "2 left rotate",
		},
	} {
		run := play(t, program(c.settings, c.functions, c.overrides), c.lines)
		run.Finish()
		if output(run) != c.want {
			t.Errorf("%s: got %q, want %q", name, output(run), c.want)
		}
	}
}

func TestOnlyThePlayerSaves(t *testing.T) {
	text := program("", "{ rotate [call save_file] }", "")
	if play(t, text, "1 rotate").Requests() != 0 || play(t, text, "1 save").Requests() != game.Save {
		t.Error("the wrong key asks for a file")
	}
}

func TestJumpingOverAHundredLinesSpeedsUp(t *testing.T) {
	loaded, hasJumped := load(t, program("", "{ speed_up [call Print with value = deleted_lines] }", "deleted_lines = 99")), false
	for seed := range uint64(40) {
		run := start(t, loaded, seed)
		playWell(t, run, 100)
		reached := run.Rank().Count
		playWell(t, run, reached+1)
		if output(run) != fmt.Sprint(reached) {
			t.Fatalf("with seed %d it sped up at %q, not at %d", seed, output(run), reached)
		}
		hasJumped = hasJumped || reached > 100
	}
	if !hasJumped {
		t.Error("no seed jumped over 100")
	}
}

func TestWhichShapesAreDealt(t *testing.T) {
	for settings, want := range map[string]int{"": 7, "extetrominoes = 1": 34} {
		run, seen := play(t, program(settings, "", ""), ""), map[string]bool{}
		for range 600 {
			seen[run.Snapshot()] = true
			run.Step(game.Input{Keys: game.New})
		}
		if len(seen) != want {
			t.Errorf("%q deals %d shapes, want %d", settings, len(seen), want)
		}
	}
}

func TestCellsAreNeitherMadeNorLost(t *testing.T) {
	keys := []game.Keys{game.Left, game.Right, game.Rotate, game.Down, game.Drop, game.Left | game.Rotate | game.Down}
	rapid.Check(t, func(r *rapid.T) {
		width := rapid.IntRange(4, 7).Draw(r, "width")
		settings := fmt.Sprintf("deal = engine.new_piece width = %d extetrominoes = %d", width, rapid.IntRange(0, 1).Draw(r, "strange"))
		loaded, seed := load(t, program(settings, "{ new_piece [call deal] [call Print] }", "")), rapid.Uint64().Draw(r, "seed")
		run, twin := start(t, loaded, seed), start(t, loaded, seed)
		for range 200 {
			input := game.Input{Keys: run.Suggest()}
			if rapid.IntRange(0, 9).Draw(r, "slip") == 0 {
				input.Keys = rapid.SampledFrom(keys).Draw(r, "keys")
			}
			run.Step(input)
			twin.Step(input)
			if run.Status() != game.Playing {
				break
			}
			settled := len(cellsOf(run, '#')) + width*run.Rank().Count
			if settled != 4*(run.Printed()-1) || len(cellsOf(run, '@')) != 4 || run.Snapshot() != twin.Snapshot() {
				r.Fatalf("after %d pieces:\n%s", run.Printed(), run.Snapshot())
			}
		}
	})
}

func TestTheCorpusBehavesAsItsAuthorSays(t *testing.T) {
	folder := filepath.Join(gametest.Corpus(t), "..", "tetris")
	read := func(name string) string { return gametest.ReadFile(t, filepath.Join(folder, name+".tetris")) }

	verbose := play(t, read("verbose_actions"), "1 left, 1 right, 1 rotate, 1 faster, 1 slower")
	verbose.Finish()
	if output(verbose) != "1 3 4 5 6 7 2" {
		t.Error("verbose_actions prints", output(verbose))
	}
	small := play(t, read("UI_Configurations"), "")
	if rows := strings.Fields(small.Snapshot())[4:]; len(rows) != 10 || len(rows[0]) != 10 || small.Printed() > 0 {
		t.Error("UI_Configurations starts as", small.Snapshot())
	}
	for seed := range 10 {
		begin := fmt.Sprintf("seed %d, ", seed)
		limited := play(t, read("limit_rotations"), begin+"1 rotate, 1 drop, 4 rotate")
		if output(limited) != "-1.1 -1.1" || limited.Snapshot() != play(t, plain, begin+"1 rotate, 1 drop, 2 rotate").Snapshot() {
			t.Errorf("limit_rotations prints %s, with\n%s", output(limited), limited.Snapshot())
		}
		inverted := play(t, read("invert_input"), begin+"2 left, 1 right, 1 rotate, 2 -, 1 slower, 100 -")
		if inverted.Printed() > 0 || inverted.Snapshot() != play(t, plain, begin+"2 right, 1 left, 3 rotate, 1 faster, 100 -").Snapshot() {
			t.Errorf("invert_input gives\n%s", inverted.Snapshot())
		}
	}
}

// busyHooks has every key call functions with arguments, and built-ins.
const busyHooks = `
{ clamp if (n < 0.5) then return 0 end return n % 7 }
{ rotate engine.rotations = [call clamp with n = rotations + 1] [call rotate_CW] }
{ move_left [call _move_left] }
{ new_piece [call deal] }`

func pressEachKey(run game.Run) {
	for _, keys := range [...]game.Keys{game.Rotate, game.Left, game.Down, game.Drop, game.New} {
		run.Step(game.Input{Keys: keys})
	}
}

func TestAHookCallAllocatesNothing(t *testing.T) {
	run := play(t, program("deal = engine.new_piece", busyHooks, ""), "")
	if allocations := testing.AllocsPerRun(100, func() { pressEachKey(run) }); allocations > 0 || run.Status() != game.Playing {
		t.Errorf("%g allocations, and %s", allocations, run.Report())
	}
}

func BenchmarkHook(b *testing.B) {
	for _, c := range []struct{ name, functions string }{{"built-in", ""}, {"program", busyHooks}} {
		b.Run(c.name, func(b *testing.B) {
			run := play(b, program("deal = engine.new_piece", c.functions, "initial_move_down_duration = allowed_rotations"), "")
			b.ReportAllocs()
			for b.Loop() {
				keys := game.Rotate
				if run.Ticks()%1000 == 0 {
					keys |= game.New // before the piece can land
				}
				run.Step(game.Input{Keys: keys})
			}
			if run.Status() != game.Playing {
				b.Fatal(run.Report())
			}
		})
	}
}

func TestEveryKeyHasAName(t *testing.T) {
	if got := load(t, program("", "", "")).Keys().String(); got != "left right down rotate drop faster slower pause new save about" {
		t.Error(got)
	}
}
