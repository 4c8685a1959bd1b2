package sema_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func onKit(declared, row string) string {
	return "Game g: { } Use kit " + declared + ` Level l { Map: { rows: ["@` + row + `D", "#"] } }`
}

// clean compiles a game that must have no warning either.
func clean(t *testing.T, text string) *world.Definition {
	t.Helper()
	source := &diag.Source{Text: text}
	def, problems := gametest.Check(source)
	if said := gametest.Render(source, problems); said != "" {
		t.Fatal(said)
	}
	return def
}

func subtypeNames(def *world.Definition) string {
	var names []string
	for _, subtype := range def.Subtypes {
		names = append(names, subtype.Name)
	}
	return strings.Join(names, " ")
}

func TestTheKitIsRightAsAGameOfItsOwn(t *testing.T) { clean(t, kit.Sampler()) }

func TestEachPartIsRightAloneInEitherEdition(t *testing.T) {
	for symbol, part := range loader.Kit().BySymbol {
		classic := `Use kit Player p: { speed: 1  health: 1 } Level l { background: none  Map: { rows: ["@` + symbol + `D", "#"] } }`
		for _, text := range []string{onKit("", symbol), classic} {
			object := clean(t, text).Levels[0].Objects[0]
			expect(t, symbol, object.Subtype.Name, part.Name.Text)
			if object.Subtype.Look.Sprite == nil {
				t.Errorf("%s has no art", part.Name.Text)
			}
		}
	}
}

func TestAGameHoldsOnlyThePartsThatItUses(t *testing.T) {
	plain := clean(t, onKit("", ""))
	expect(t, "subtypes", subtypeNames(plain), "goal ground")
	expect(t, "has scripts", plain.Program != nil, false)
	expect(t, "a base", subtypeNames(clean(t, onKit(`Terrain mine: { like: ice  symbol: "m" }`, "m"))), "mine goal ground")
	expect(t, "what a part's script names", subtypeNames(clean(t, onKit("", "L"))), "lever goal ground redBlock blueBlock")
}

func TestAnAuthorsDeclarationOrSymbolHidesTheKits(t *testing.T) {
	for declared, want := range map[string]string{
		``:                                    "coin 1",
		`Coin gem: { symbol: "o"  value: 7 }`: "gem 7",
		`Coin coin: { value: 5 }`:             "coin 5",
		`Coin coin: { like: coin  size: (9, 9) }`:   "coin 1",
		`Var coin = 3 Action f () { MONEY = coin }`: "coin 1", // which is no coin, so the symbol keeps its part
	} {
		drawn := gametest.Compile(t, onKit(declared, "o")).Levels[0].Objects[0].Subtype
		expect(t, declared, fmt.Sprint(drawn.Name, " ", drawn.Value), want)
	}
}

func TestAPartWorksWithTheAuthorsReplacementButKeepsItsVariables(t *testing.T) {
	def := gametest.Compile(t, onKit(`Terrain redBlock: { like: redBlock  colour: pink } Var keys = "mine"`, "LRkK"))
	expect(t, "subtypes", subtypeNames(def), "redBlock lever key lock goal ground blueBlock")
	variables := def.Program.Globals.Variables
	expect(t, "variables", fmt.Sprint(variables[0].Name, " ", variables[0].Type, ", ", variables[1].Name), "keys Text, kit.keys")
}

func TestForgettingTheKitIsOneMistake(t *testing.T) {
	for _, text := range []string{
		`Game g: { } Level a { Map: { rows: ["@o^D", "####"] } } Level b { Map: { rows: ["@gD", "###"] } }`,
		`Game g: { } Terrain t: { like: ice } Level a { }`,
	} {
		source := &diag.Source{Text: text}
		_, problems := gametest.Check(source)
		if said := gametest.Render(source, problems); problems.Count(diag.Error) != 1 || !strings.Contains(said, "add `Use kit`") {
			t.Error(said)
		}
	}
}

func TestTheManualListsEveryPart(t *testing.T) {
	var want, listed []string
	for symbol, part := range loader.Kit().BySymbol {
		want = append(want, fmt.Sprint(symbol, " ", part.Name.Text, " ", part.Type.Text))
	}
	for _, row := range regexp.MustCompile("(?m)^\\| `\\\\?(.)` \\| `(\\w+)` \\| (\\w+) ").FindAllStringSubmatch(gametest.ReadFile(t, "../docs/kit.md"), -1) {
		listed = append(listed, strings.Join(row[1:], " "))
	}
	expect(t, "parts", slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(want)))
}
