package sema_test

import (
	"fmt"
	"image/color"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
	"github.com/gregor-lang/gregor/world"
)

func TestMain(m *testing.M) { gametest.Main(m) }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestNoneSelectsTheDefaults(t *testing.T) {
	def := gametest.Compile(t, `
		Player p: { speed: none health: none }
		Enemy e: { behaviour: none speed: none colour: none image: none }
		Coin c: { value: none image: none }
		Door d: { key: none image: none }
		Level l { player: (0, 0) width: none height: none background: none
			Enemy: e: [(a, 500, 0)]
			Checks: [ IF: (MONEY == 0) { Door: Add (b, d, 100, 700, win, win) } ]
		}
		Level bare { player: (250, -300) width: none height: none background: none }`)
	enemy, coin, door := def.Subtypes[0], def.Subtypes[1], def.Subtypes[2]
	expect(t, "player", fmt.Sprint(def.Player.Speed, def.Player.Health), "10 1")
	expect(t, "enemy", *enemy, world.Subtype{
		Name: "e", Kind: world.Enemy, Speed: 10 * world.Unit, Range: 400 * world.Unit, Health: 1, Origin: enemy.Origin,
		Size: world.Size{W: 110 * world.Unit, H: 100 * world.Unit},
	})
	expect(t, "value", coin.Value, 0)
	expect(t, "key", door.Key, nil)
	expect(t, "size", fmt.Sprint(def.Levels[0].Width, def.Levels[0].Height), "610 870")
	expect(t, "size with no contents", fmt.Sprint(def.Levels[1].Width, def.Levels[1].Height), "350 100")
}

func TestSpeedsAreExact(t *testing.T) {
	for text, want := range map[string]world.Length{"0": 0, "-0": 0, "0.001": 1, "0.1": 100, "0.35": 350, "007": 7000, "2.500": 2500} {
		def := gametest.Compile(t, strings.Replace(inChecks("(lever)"), "speed: 1", "speed: "+text, 1))
		expect(t, "speed "+text, def.Player.Speed, want)
	}
}

func TestLooks(t *testing.T) {
	opaque := func(r, g, b uint8) color.RGBA { return color.RGBA{R: r, G: g, B: b, A: 255} }
	for text, want := range map[string]world.Look{
		`#042B2b`:                       {Colour: opaque(4, 0x2b, 0x2b)},
		`#f80`:                          {Colour: opaque(255, 0x88, 0)},
		`Teal`:                          {Colour: opaque(0, 128, 128)},
		`https://a.example/x_(1).png,`:  {Image: "https://a.example/x_(1).png"},
		`http://a.example/?a=1,2&b#c`:   {Image: "http://a.example/?a=1,2&b#c"},
		`../art//sky-2.png`:             {Image: "../art//sky-2.png"},
		`1.png`:                         {Image: "1.png"},
		`a,b.png`:                       {Image: "a,b.png"},
		`C:\art\sky.png`:                {Image: `C:\art\sky.png`},
		`"my art/a}b // c\.png"`:        {Image: `my art/a}b // c\.png`},
		"// the sky\n none// for now\n": {},
	} {
		def := gametest.Compile(t, "Player p: {speed:1 health:1} Level l {player:(0,0) width:1 height:1 background:"+text+"}")
		expect(t, text, def.Levels[0].Background, want)
	}
}

func TestSprites(t *testing.T) {
	def := gametest.Compile(t, `
		Player p: { speed: 1 health: 1 image: red }
		Sprite red: { legend: [("é", #f00)] rows: ["é. é", "é"] }
		Level l { player: (0, 0) width: 1 height: 1 background: red }`)
	sprite, r := def.Player.Look.Sprite, color.RGBA{R: 255, A: 255}
	expect(t, "size", [2]int{sprite.Width, sprite.Height}, [2]int{4, 2})
	expect(t, "pixels", sprite.Pixels, []color.RGBA{r, {}, {}, r, r, {}, {}, {}})
	expect(t, "a sprite before a colour", def.Levels[0].Background, world.Look{Sprite: sprite})
}

func TestConditions(t *testing.T) {
	money := func(low, high int64) world.Condition { return world.Compare{Counter: world.Money, Min: low, Max: high} }
	const least, most = math.MinInt64, math.MaxInt64
	for text, want := range map[string]world.Condition{
		"(MONEY < 3)":   money(least, 2),
		"(MONEY <= 3)":  money(least, 3),
		"(MONEY > -3)":  money(-2, most),
		"(money>=3)":    money(3, most),
		"((Health==3))": world.Compare{Counter: world.Health, Min: 3, Max: 3},
		"(MONEY == 1 OR MONEY == 2 AND MONEY == 3)":   world.Any{money(1, 1), world.All{money(2, 2), money(3, 3)}},
		"((MONEY == 1 or MONEY == 2) and MONEY == 3)": world.All{world.Any{money(1, 1), money(2, 2)}, money(3, 3)},
	} {
		expect(t, text, gametest.Compile(t, inChecks(text)).Levels[0].Checks[0].Condition, want)
	}
}

func TestAButtonSubtypeComesBeforeAnInstance(t *testing.T) {
	frame := frames["level"]
	def := gametest.Compile(t, frame.before+
		"Button: lever: [(lever, 0, 0), (gem, 0, 0)] Checks: [ IF: (lever OR gem) {} ]"+frame.after)
	lever := def.Subtypes[len(def.Subtypes)-1]
	expect(t, "condition", def.Levels[0].Checks[0].Condition,
		world.Condition(world.Any{world.Collected{Button: lever}, world.PickedUp{Name: "gem"}}))
}

func TestAnAddedDoorHasTwoOrders(t *testing.T) {
	frame := frames["actions"]
	expect(t, "the game",
		meaning(t, frame.before+"Door: Add (d, gate, 10, 20, level2, west)"+frame.after),
		meaning(t, frame.before+"Door: Add (d, gate, level2, west, 10, 20)"+frame.after))
}

func TestSymbolsOfABrokenFile(t *testing.T) {
	frame := frames["actions"]
	source := &diag.Source{Text: frame.before + "Enemy: Remove (guard) Coin: Add (" + frame.after}
	var problems diag.List
	def, table := sema.Check(parser.Parse(source, &problems), &problems)
	expect(t, "definition", def, nil)

	for use, want := range map[string]string{
		"guard)":     "Enemy guard in level1, used 1",
		"west, 1800": "Door west in level2, used 1",
		"gate: [":    "Door gate, used 2",
		"level2 {":   "Level level2, used 1",
		"lever) {":   "Button lever, used 2",
	} {
		symbol := table.At(int32(strings.Index(source.Text, use)))
		if symbol == nil {
			t.Fatalf("no symbol at %q", use)
		}
		got := symbol.Type() + " " + source.Slice(symbol.Declared)
		if symbol.Level != nil {
			got += " in " + symbol.Level.Name
		}
		expect(t, use, fmt.Sprint(got, ", used ", len(symbol.Uses)), want)
	}
	expect(t, "the symbol at a keyword", table.At(0), nil)
}

func TestCorpusErrors(t *testing.T) {
	for name, want := range map[string][]int{"failure.gregor": {5, 46, 68, 111, 112}, "player.gregor": {4}} {
		source := &diag.Source{Name: name, Text: gametest.ReadFile(t, filepath.Join(gametest.Corpus(t), name))}
		_, problems := gametest.Check(source)
		var lines []int
		for _, record := range diag.Records(source, problems) {
			lines = append(lines, record.Line)
		}
		if !slices.Equal(lines, want) {
			t.Errorf("want errors in lines %v, got:\n%s", want, gametest.Render(source, problems))
		}
	}
}
