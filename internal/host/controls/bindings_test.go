package controls_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

func TestRebindingNeverLeavesAnActionWithoutAKey(t *testing.T) {
	random, keys, actions := rand.New(rand.NewPCG(1, 2)), []terminal.Key("adw s,.prvqjkl"), controls.Actions()
	var bindings controls.Bindings
	for range 500 {
		action, key := actions[random.IntN(len(actions))], keys[random.IntN(len(keys))]
		var err error
		bindings, err = bindings.With(action, key)
		if err != nil {
			t.Fatal(err)
		}
		if err := bindings.Validate(); err != nil || bindings.Action(key) != action {
			t.Fatalf("after binding %v to %s: %v, %v", key, action, bindings, err)
		}
		for _, action := range actions {
			if len(bindings.Keys(action)) == 0 {
				t.Fatalf("%s has no key in %v", action, bindings)
			}
		}
		if bindings.Action(left) != controls.Left || bindings.Action(terminal.KeyCtrlC) != controls.Quit {
			t.Fatalf("a fixed key is lost in %v", bindings)
		}
	}
}

// So a file stays good when a later gregor gives its keys a usual meaning.
func TestAChosenKeyWinsOverAUsualOne(t *testing.T) {
	bindings := controls.Bindings{controls.Jump: {space}, controls.Left: {'h'}}
	if err := bindings.Validate(); err != nil || bindings.Action(space) != controls.Jump || bindings.Action('h') != controls.Left {
		t.Errorf("%v: Space is %s", err, bindings.Action(space))
	}
}

func TestWhatTheKeysDoInEachMode(t *testing.T) {
	for mode, want := range map[controls.Mode]string{
		controls.Unarmed: "jump [Space W Up], fire [], wait []",
		controls.Armed:   "jump [W Up], fire [Space X], wait []",
		controls.InMaze:  "jump [W Up], fire [], wait [Space E]",
	} {
		keys := func(action controls.Action) []terminal.Key { return mode.Keys(nil, action) }
		if got := fmt.Sprintf("jump %v, fire %v, wait %v", keys(controls.Jump), keys(controls.Fire), keys(controls.Wait)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadBindingsAreRefused(t *testing.T) {
	for _, key := range []terminal.Key{left, terminal.KeyEscape, terminal.KeyCtrlC, terminal.KeyEnter} {
		if _, err := (controls.Bindings{}).With(controls.Jump, key); err == nil {
			t.Errorf("%v can be rebound", key)
		}
	}
	for _, bindings := range []controls.Bindings{{"fly": {'f'}}, {controls.Jump: {'k'}, controls.Fire: {'k'}}, {controls.Jump: {left}}} {
		if bindings.Validate() == nil {
			t.Errorf("%v passes", bindings)
		}
	}
}
