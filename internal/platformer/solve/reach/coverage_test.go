package reach

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func TestTheBuiltInGamesAreCovered(t *testing.T) {
	for name, text := range examples.All() {
		if strings.HasSuffix(name, ".gregor") {
			if missing := uncovered(gametest.Compile(t, text)); len(missing) > 0 {
				t.Errorf("%s uses %v", name, missing)
			}
		}
	}
}

// A newAction is one that the relaxed game has never heard of.
type newAction struct{ world.Lose }

func TestWhatIsAddedLaterIsNotCovered(t *testing.T) {
	const text = `Game g: { edition: 2 }  Use kit
		Level one { Map: { rows: ["@?gD", "####"] }  Checks: [IF: (MONEY > 0) { Game: Win }] }`
	first := func(def *world.Definition) *bytecode.Instruction { return &def.Program.Routines[0].Code[0] }
	for want, change := range map[string]func(*world.Definition){
		"Kind 99":      func(def *world.Definition) { def.Subtypes[0].Kind = 99 },
		"Behaviour 99": func(def *world.Definition) { def.Subtypes[0].Behaviour = 99 },
		"Edition 99":   func(def *world.Definition) { def.Edition = 99 },
		"Counter 99":   func(def *world.Definition) { def.Levels[0].Checks[0].Condition = world.All{world.Compare{Counter: 99}} },
		"newAction":    func(def *world.Definition) { def.Levels[0].Checks[0].Actions[0] = newAction{} },
		"Op 99":        func(def *world.Definition) { first(def).Op = 99 },
		"Builtin 99":   func(def *world.Definition) { *first(def) = bytecode.Instruction{Op: bytecode.Get, A: 99} },
	} {
		def := gametest.Compile(t, text)
		change(def)
		if got := uncovered(def); len(got) != 1 || got[0] != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
