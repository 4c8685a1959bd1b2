package examples_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// A released game plays tick for tick as it did. Each row of released.tsv is a
// run, and a digest of every tick that the release made of it. A release adds
// rows; no row is ever changed.
func TestReleasedGamesPlayAsTheyDid(t *testing.T) {
	for _, row := range gametest.Table(t, "testdata/released.tsv") {
		t.Run(row["game"]+"/"+row["level"]+"/"+row["input"], func(t *testing.T) {
			t.Parallel()
			file, err := shelf.Open(row["game"])
			if err != nil {
				t.Fatal(err)
			}
			loaded, _ := file.Load()
			setup, inputs := inputsOf(t, loaded, row)
			digest := sha256.New()
			writeReports(t, digest, loaded, setup, inputs)
			if file.Kind.Name == "gregor" && row["game"] != "endless" {
				writeStates(digest, gametest.Compile(t, file.Source.Text), setup.Level, inputs)
			}
			if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != row["digest"] {
				t.Errorf("the digest is %s, and was %s", got, row["digest"])
			}
		})
	}
}

// inputsOf reads a row's replay, or makes random inputs from its seed.
func inputsOf(t *testing.T, loaded game.Game, row map[string]string) (game.Setup, []game.Input) {
	t.Helper()
	read := func(path string) *replay.Replay {
		source := &diag.Source{Name: path, Text: gametest.ReadFile(t, path)}
		recorded := replay.Parse(source, loaded.Keys(), "", new(diag.List))
		if recorded == nil {
			t.Fatalf("%s is no longer a replay", path)
		}
		return recorded
	}
	seed, err := strconv.ParseUint(row["input"], 10, 64)
	if err != nil {
		recorded := read(row["input"])
		return recorded.Setup, slices.Collect(recorded.Inputs())
	}

	random, setup := rand.NewPCG(seed, 0), game.Setup{Level: strings.Trim(row["level"], "-"), Seed: seed}
	var choices, inputs []game.Input
	if loaded.Keys() == 0 {
		choices = slices.Collect(read(row["game"] + ".replay").Inputs())
	}
	for combination := range strings.SplitSeq(strings.Trim(row["keys"], "-"), ",") {
		var keys game.Keys
		for name := range strings.FieldsSeq(combination) {
			key, _ := game.KeyNamed(name)
			keys |= key
		}
		choices = append(choices, game.Input{Keys: keys})
	}
	longestHold, _ := strconv.ParseUint(row["hold"], 10, 64)
	for range 200 {
		input := choices[random.Uint64()%uint64(len(choices))]
		inputs = append(inputs, slices.Repeat([]game.Input{input}, int(1+random.Uint64()%longestHold))...)
	}
	return setup, inputs
}

// releasedFields are the fields of "gregor run --json" that a digest covers. A
// report may have gained others.
type releasedFields struct {
	Status, Level, Room               string
	Tick, Lines                       int
	X, Y, Health, Money, Lives, Score json.Number
	Inventory, Output                 []string
}

func writeReports(t *testing.T, w io.Writer, loaded game.Game, setup game.Setup, inputs []game.Input) {
	t.Helper()
	run, err := loaded.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range inputs {
		if run.Status() != game.Playing {
			return
		}
		run.Step(input)
		var fields releasedFields
		data, _ := json.Marshal(run.Report()) // a failure shows in the next line
		if err := json.Unmarshal(data, &fields); err != nil {
			t.Fatal(err)
		}
		if loaded.Keys() == 0 {
			fields.Output = nil // the wording of an adventure's answers is no promise
		}
		fmt.Fprintln(w, fields)
	}
}

// writeStates writes what a report leaves out: enemies, bullets and events.
func writeStates(w io.Writer, def *world.Definition, level string, inputs []game.Input) {
	first := slices.IndexFunc(def.Levels, func(l *world.Level) bool { return l.Name == level })
	s := world.New(def).Start(max(first, 0))
	for _, input := range inputs {
		if s.Status() != world.Playing {
			return
		}
		has := input.Keys.Has
		s.Step(world.Input{
			Left: has(game.Left), Right: has(game.Right), Jump: has(game.Jump), Fire: has(game.Fire),
			Up: has(game.Up), Down: has(game.Down), Wait: has(game.Wait),
		})
		body := s.Body()
		fmt.Fprintln(w, body.Box, body.VY, body.OnFloor, body.FacesLeft, body.JumpGrace, body.Invulnerable, s.Board())
		var lines []string
		for object, box := range s.Objects(world.Box{Y: -1 << 30, W: 1 << 40, H: 1 << 40}) {
			if object.Subtype.Kind == world.Enemy || box.Meets(world.Box{X: body.Box.X - 300*world.Unit, W: 700 * world.Unit, H: 1 << 40}) {
				lines = append(lines, fmt.Sprint(object.Name, int64(box.X), int64(box.Y)))
			}
		}
		slices.Sort(lines)
		fmt.Fprintln(w, lines)
		for bullet := range s.Bullets() {
			fmt.Fprintln(w, bullet.At, bullet.FliesLeft, bullet.Hostile)
		}
		for _, event := range s.Events() {
			if event.Kind <= world.Respawned {
				fmt.Fprintln(w, int(event.Kind), event.Box)
			}
		}
	}
}
