package sema_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func compile2(t *testing.T, text string) *world.Definition {
	t.Helper()
	return gametest.Compile(t, "Game g: { edition: 2 } "+text)
}

// boxes writes each object of a level as "name x y w h", with any parts.
func boxes(t *testing.T, level *world.Level) (all []string) {
	t.Helper()
	for i, object := range level.Objects {
		expect(t, "id", object.ID, world.ObjectID(i))
		text := fmt.Sprint(object.Name, " ", object.Box)
		if object.Shape != nil {
			text += fmt.Sprint(object.Shape.Parts)
		}
		all = append(all, text)
	}
	return all
}

func TestEdition2ChangesTheDefaults(t *testing.T) {
	def := compile2(t, `Enemy e: { } Door d: { } Terrain t: { }
		Level l { Enemy: e: [(a, 0, 0)]  Door: d: [(b, win, win, 0, 0)]  Terrain: t: [(c, 200, 0, 300), (d, 100, 0, 50, 400)] }`)
	expect(t, "player", fmt.Sprint(def.Player.Size, def.Player.Lives, def.Player.Health, def.Player.Speed), "{80 90} 0 1 10")
	expect(t, "objects", boxes(t, def.Levels[0]), []string{"a {0 0 90 90}", "b {0 0 100 170}", "c {200 0 300 50}", "d {100 0 50 400}"})
	expect(t, "start", fmt.Sprint(def.Levels[0].Start), "{100 400}")
}

func TestEdition1IsClassic(t *testing.T) {
	classic := declarations + openLevel + "} " + lastLevel
	expect(t, "meaning", meaning(t, "Game g: { edition: 1 } "+classic), meaning(t, classic))
}

func TestLikeInheritsAllButTheSymbol(t *testing.T) {
	def := compile2(t, `
		Terrain child: { like: parent  belt: none  colour: red }
		Terrain parent: { like: oldest  symbol: "p"  belt: 1  damage: 2 }
		Terrain oldest: { bounce: 300  damage: 1  image: a.png  size: (100, 20) }
		Level l { }`)
	child := def.Subtypes[0]
	expect(t, "child", fmt.Sprint(child.Bounce, child.Damage, child.Belt, child.Size), "300 2 0 {100 20}")
	expect(t, "look", []any{child.Look.Image, child.Look.Symbol, child.Look.Tinted}, []any{"a.png", "", true})
}

func TestAChainOfLikesHasALimit(t *testing.T) {
	for _, step := range []int{1, -1} { // each base after its child, and before
		var text strings.Builder
		for i := range 150 {
			fmt.Fprintf(&text, "Coin c%d: { like: c%d }\n", i+1, i+1+step)
		}
		source := &diag.Source{Text: "Game g: { } Coin c0: { } " + text.String() + "Coin c151: { } Level l { }"}
		_, problems := gametest.Check(source)
		if said := gametest.Render(source, problems); problems.Count(diag.Error) != 1 || !strings.Contains(said, "limit of 100") {
			t.Error(said)
		}
	}
}

func TestWhichCellsOfAMapAreOneObject(t *testing.T) {
	for _, test := range []struct {
		declared, rows string
		want           []string
	}{
		{`Zone z: {`, `"zz", "zz"`, []string{"z1 {0 0 200 200}"}},
		{`Zone z: {`, `"z.", ".z"`, []string{"z1 {0 100 100 100}", "z2 {100 0 100 100}"}},
		{`Zone z: {`, `"z.z", "zzz"`, []string{"z1 {0 0 300 200}[{0 0 300 100} {0 100 100 100} {200 100 100 100}]"}},
		{`Zone z: { size: (60, 100)`, `"z", "z", "z"`, []string{"z1 {20 0 60 300}"}},
		{`Zone z: { size: (100, 40)`, `"zzz"`, []string{"z1 {0 0 300 40}"}},
		{`Zone z: { ON touch { Hide (self) }`, `"zz"`, []string{"z1 {0 0 100 100}", "z2 {100 0 100 100}"}},
		{`Terrain b: { ON bump { Hide (self) } } Terrain z: { like: b`, `"zz"`, []string{"z1 {0 0 100 100}", "z2 {100 0 100 100}"}},
		{`Platform z: { path: [(0, 100)] ON land { Hide (self) }`, `"zz"`, []string{"z1 {0 75 200 25}"}},
		{`Terrain z: { size: (50, 50)`, `"zz"`, []string{"z1 {25 0 50 50}", "z2 {125 0 50 50}"}},
		{`Enemy z: {`, `"zz"`, []string{"z1 {5 0 90 90}", "z2 {105 0 90 90}"}},
	} {
		def := compile2(t, test.declared+` symbol: "z" } Level l { Map: { rows: [`+test.rows+`] } }`)
		expect(t, test.declared+test.rows, boxes(t, def.Levels[0]), test.want)
	}
}

func TestADoorDrawnByItsSymbolLeadsOn(t *testing.T) {
	def := compile2(t, `Door d: { symbol: "D" } Coin c: { }
		Level a { Map: { rows: ["@D"] } }
		Level b { Map: { legend: [("D", d, a, none)]  rows: ["@D"] } }
		Level c1 { Map: { legend: [("x", c)]  rows: ["@Dx"] } }`)
	for i, want := range []world.Exit{{Level: 1}, {Level: 0}, {Win: true}} {
		expect(t, def.Levels[i].Name, *def.Levels[i].Objects[0].Exit, want)
	}
}

func TestACharacterIsWhatAPersonSeesAsOne(t *testing.T) {
	const family, flag = "👨\u200d👩\u200d👧", "🇳🇿"
	for written, drawn := range map[string]string{
		"⛰\ufe0f": "⛰\ufe0f", "❤\ufe0f": "❤", "❤": "❤\ufe0f", "é": "e\u0301", "e\u0301": "é",
		family: family, flag: flag, "👍🏽": "👍🏽", "#\ufe0f\u20e3": "#\ufe0f\u20e3", "कि": "कि",
	} {
		row := `["` + drawn + drawn + "." + drawn + `"]`
		def := compile2(t, `Terrain t: { symbol: "`+written+`"  image: s } Terrain u: { }
			Sprite s: { legend: [("`+written+`", red)]  rows: `+row+` }
			Level a { Map: { rows: `+row+` } }
			Level b { Map: { legend: [("`+written+`", u)]  rows: `+row+` } }`)
		expect(t, "by symbol "+written, boxes(t, def.Levels[0]), []string{"t1 {0 0 200 100}", "t2 {300 0 100 100}"})
		expect(t, "by legend "+written, boxes(t, def.Levels[1]), []string{"u1 {0 0 200 100}", "u2 {300 0 100 100}"})
		expect(t, "pixels of "+written, def.Subtypes[0].Look.Sprite.Width, 4)
	}
}

// The first edition counted code points, so a legend could list the letters of a flag.
func TestCodePointsThatALegendListsStayApart(t *testing.T) {
	def := compile2(t, `Coin a: { } Coin b: { } Level l { Map: { legend: [("🇳", a), ("🇿", b), ("🏽", b)]  rows: ["🇳🇿.🏽"] } }`)
	expect(t, "objects", boxes(t, def.Levels[0]), []string{"a1 {35 35 30 30}", "b1 {135 35 30 30}", "b2 {335 35 30 30}"})
}

func TestFramesAreListedOrSideBySide(t *testing.T) {
	game := func(frames string) string {
		return `Game g: { } Player p: { poses: [(run, s)] } Sprite s: { legend: [("r", red), ("b", blue)]  rate: 4 ` + frames + ` } Level l { }`
	}
	listed := game(`frames: [["rb", "r"], ["b"]]`)
	expect(t, "meaning", meaning(t, listed), meaning(t, game(`frames: 2  rows: ["rbb.", "r"]`)))
	sprite := gametest.Compile(t, listed).Player.Look.Poses.Run
	expect(t, "sprite", []int{sprite.Width, sprite.Height, len(sprite.Frames), sprite.Rate}, []int{2, 2, 2, 4})
}

func TestMusicAndBackdrops(t *testing.T) {
	def := gametest.Compile(t, `Game l: { music: l } Tune l: { tempo: 90  notes: ["C4 -", "drums x ."] }
		Sprite sun: { legend: [("y", gold)]  rows: ["y"] }
		Level l { music: l  backdrop: [(Stars, 0), (sun, 0.25, 300), (art/far.png, 1, 0, 200, red)] }`)
	level := def.Levels[0]
	expect(t, "music", []any{def.Music.Tempo, def.Music.Voices, level.Music == def.Music}, []any{90, []string{"C4 -", "drums x ."}, true})
	expect(t, "scenery", level.Backdrop[0], world.Layer{Scenery: "stars"})
	expect(t, "sprite", fmt.Sprint(level.Backdrop[1].Look.Sprite.Name, " ", level.Backdrop[1].Rate, level.Backdrop[1].Y), "sun 250 300")
	expect(t, "image", fmt.Sprint(level.Backdrop[2].Look.Image, " ", level.Backdrop[2].Height), "art/far.png 200")
}

func TestAMazeMeansTheSameHoweverItIsDrawn(t *testing.T) {
	codes := meaning(t, `Maze m { player: (0, 0)  mummies: [(2, 1, RED)]  exit: (2, 0, RIGHT)  map: [[11, 5, 9], [7, 3, 12]] }`)
	for _, drawn := range []string{
		`map: ["#######", "#@#....", "#.#.###", "#....R#", "#######"]`,
		`rows: ["+---+---+---+", "| @ |", "+   +   +---+", "|         R |", "+---+---+---+"]`,
		`Map: { rows: ["┌─┬───┐", "│@│", "│ ╵ ╶─┤", "│    R│", "└─────┘"] }`,
		`player: (0, 0)  mummies: [(2, 1, RED)]  map: ["+-+-+-+", "| |", "+ + +-+", "|     |", "+-+-+-+"]`,
	} {
		expect(t, drawn, meaning(t, "Maze m { "+drawn+" }"), codes)
	}
}
