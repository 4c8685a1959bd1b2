package world_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// A trial is a run that remembers what a test may ask about afterwards.
type trial struct {
	*world.State
	t       *testing.T
	resume  func(old *world.State) *world.State
	highest world.Length // that the player's feet have been
	events  map[world.EventKind]int
}

const edition2 = "Game g: { edition: 2 }\nUse kit\n"

// stageText is an edition-2 game whose player stands at (100, 100), at the left
// of a floor that is 1500 long.
func stageText(declarations, contents string) string {
	return edition2 + declarations + "\nLevel a { player: (100, 100) width: 5000 height: 2000\n" +
		"Terrain: ground: [(floor, 0, 0, 1500, 100)]\n" + contents + "\n}\n"
}

// stage starts that game, and plays the tick in which the player finds the floor.
func stage(t *testing.T, declarations, contents string) *trial {
	t.Helper()
	return begin(t, stageText(declarations, contents)).hold("1")
}

// drawn is stage for a level that is a map.
func drawn(t *testing.T, declarations string, rows ...string) *trial {
	t.Helper()
	return begin(t, edition2+declarations+"\nLevel a { Map: { rows: [\""+strings.Join(rows, "\", \"")+"\"] } }").hold("1")
}

func begin(t *testing.T, text string) *trial {
	t.Helper()
	w := world.New(gametest.Compile(t, text))
	return &trial{State: w.Start(0), t: t, resume: w.Resume, events: map[world.EventKind]int{}}
}

// hold plays stretches such as "20 right jump, 5, 3 left". The player must
// never be inside terrain.
func (r *trial) hold(stretches string) *trial {
	r.t.Helper()
	for stretch := range strings.SplitSeq(stretches, ",") {
		count, keys, _ := strings.Cut(strings.TrimSpace(stretch), " ")
		ticks, err := strconv.Atoi(count)
		if err != nil {
			r.t.Fatal(err)
		}
		has := func(key string) bool { return strings.Contains(keys, key) }
		for range ticks {
			r.Step(world.Input{
				Left: has("left"), Right: has("right"), Up: has("up"), Down: has("down"),
				Jump: has("jump"), Dash: has("dash"), Fire: has("fire"),
			})
			r.highest = max(r.highest, r.Body().Box.Y)
			for _, event := range r.Events() {
				r.events[event.Kind]++
			}
			if inside := terrainAround(r.State); inside != nil {
				r.t.Fatalf("after %d ticks the player %v is inside %s", r.Ticks(), r.Body().Box, inside.Name)
			}
		}
	}
	return r
}

// terrainAround returns terrain that a living player overlaps, or nil.
func terrainAround(s *world.State) *world.Object {
	for object, box := range s.Objects(s.Body().Box) {
		if object.Subtype.Kind == world.Terrain && box.Overlaps(s.Body().Box) && s.Status() == world.Playing {
			return object
		}
	}
	return nil
}

// until holds some keys until something is true.
func (r *trial) until(keys string, isDone func() bool) *trial {
	r.t.Helper()
	for range 2000 {
		if isDone() {
			return r
		}
		r.hold("1 " + keys)
	}
	r.t.Fatalf("holding %q never got there; the player is at %s", keys, r.place())
	return r
}

func (r *trial) place() string { return fmt.Sprint(r.Body().Box.X, " ", r.Body().Box.Y) }

// thing returns the first of a subtype that can be seen, and whether there is one.
func (r *trial) thing(subtype string) (world.Thing, bool) {
	for thing := range r.Things(everywhere) {
		if thing.Subtype.Name == subtype {
			return thing, true
		}
	}
	return world.Thing{}, false
}

func (r *trial) sees(subtype string) bool {
	_, ok := r.thing(subtype)
	return ok
}

func (r *trial) boxOf(subtype string) world.Box {
	r.t.Helper()
	thing, ok := r.thing(subtype)
	if !ok {
		r.t.Fatalf("no %s is there after %d ticks", subtype, r.Ticks())
	}
	return thing.Box
}

// variables lists them as "name=value", top-level ones first.
func (r *trial) variables() string {
	var all []string
	for v := range r.Variables() {
		all = append(all, v.Name+"="+v.Text)
	}
	return strings.Join(all, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
