package inspect_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
)

const cave = `Player p: { speed: 1  health: 1 }
Terrain rock: { colour: gray  image: none }
Coin gem: { value: 5  image: none }
Door gate: { key: none  image: none }
Level one {
    background: none
    Coin: gem: [(loose, 300, 200)]
    Map: { legend: [("#", rock), ("o", gem), ("D", gate, two, none)]  rows: ["@.oD#", "#####"] }
}
Level two {
    player: (0, 50)  width: 900  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 900)]
    Door: gate: [(home, win, win, 400, 50)]
}
`

type explorer struct {
	*inspect.Explorer
	t *testing.T
}

func explore(t *testing.T, kind game.Kind, text string) explorer {
	t.Helper()
	e, err := inspect.Explore(kind, &diag.Source{Name: "test", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return explorer{e, t}
}

// click selects what is at the start of the first such text.
func (e explorer) click(text string) {
	stop, _ := e.StopAt(int32(strings.Index(e.Source.Text, text)))
	e.Select(stop)
}

// expect is given the selection, and how each pane's linked item starts, or "".
func (e explorer) expect(selection string, linked ...string) {
	e.t.Helper()
	if got := e.Source.Slice(e.Selection); got != selection {
		e.t.Errorf("%q is selected, want %q", got, selection)
	}
	panes := slices.DeleteFunc(slices.Clone(e.Panes), func(p *inspect.Pane) bool { return p.Name == game.BytecodeStage && len(p.Items) == 0 })
	for i, want := range linked {
		got := ""
		if pane := panes[i]; pane.IsLinked {
			got = e.Describe(pane.Items[pane.Current])
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			e.t.Errorf("%s is at %q, want %q", panes[i].Name, got, want)
		}
	}
}

func (e explorer) marked(stage game.StageName) string {
	var texts []string
	for _, item := range e.Pane(stage).Items {
		if e.IsMarked(item) {
			texts = append(texts, item.Text)
		}
	}
	return strings.Join(texts, " ")
}

func TestACoinLeadsToItsTupleNodeAndTokens(t *testing.T) {
	for _, text := range []string{cave, strings.ReplaceAll(cave, "\n", "\r\n")} {
		e := explore(t, platformer.Kind, text)
		world := e.Pane(game.WorldStage)
		e.Choose(world, slices.IndexFunc(world.Items, func(item game.Item) bool { return item.Text == "loose" }))
		e.expect("(loose, 300, 200)", "symbol (", "Tuple", "Coin loose", "Coin loose  x=300 y=200")
		if got := e.marked(game.TokenStage); got != "( loose , 300 , 200 )" {
			t.Errorf("the marked tokens are %s", got)
		}
		e.Jump()
		e.expect("Coin gem: { value: 5  image: none }", "name Coin", "Declaration Coin gem", "Coin gem", "Coin loose")
		if got := e.marked(game.WorldStage); got != "loose gem1" {
			t.Errorf("the marked objects are %s", got)
		}
	}
}

func TestEachCharacterOfAMapCanBeSelected(t *testing.T) {
	e := explore(t, platformer.Kind, cave)
	e.click("@")
	e.expect("@", `string "@.oD#"`, `Literal "@.oD#"`, "", "Player p")
	e.Move(1)
	e.expect("o", `string "@.oD#"`, `Literal "@.oD#"`, "Coin gem1", "Coin gem1  x=235 y=135")
	e.click(".oD")
	e.expect(`"@.oD#"`)
}

func TestAUseLeadsToItsDeclarationAndBack(t *testing.T) {
	e := explore(t, platformer.Kind, cave)
	e.click("two, none")
	e.expect("two", "name two", "Name two", "Level two", "Level one")
	e.Jump()
	if declared := int32(strings.Index(cave, "two {")); e.Selection.Start != declared || !e.Names(int32(strings.Index(cave, "two, none"))) {
		t.Errorf("the jump went to %s", e.Place(e.Selection))
	}
	e.click("gem: {")
	var places []string
	for range 3 {
		e.NextUse()
		places = append(places, e.Place(e.Selection))
	}
	if want := []string{"7:11", "8:40", "7:11"}; !slices.Equal(places, want) {
		t.Errorf("the uses are %v, want %v", places, want)
	}
}

func TestASaveKeepsThePlaceUnlessItBreaksTheFile(t *testing.T) {
	old := explore(t, platformer.Kind, cave)
	old.click("floor")
	e := explore(t, platformer.Kind, "// Ünïcode\n"+cave)
	e.Resume(old.Explorer)
	e.expect("floor", "name floor")

	broken := explore(t, platformer.Kind, strings.Replace(cave, "gem: [", "gme: [", 1))
	broken.Resume(e.Explorer)
	broken.expect("gme", "name gme", "Group gme", "", "")
	if d := broken.Problem(); d == nil || !broken.Pane(game.WorldStage).IsMissing {
		t.Errorf("the problem is %v", d)
	}
}

func (e explorer) begin(name string) {
	e.Begin(slices.IndexFunc(e.Walks, func(walk game.Walk) bool { return walk.Name == name }))
}

// expectStep is given a part of the step's text, and the first panel's kinds.
func (e explorer) expectStep(text, panel string) {
	e.t.Helper()
	var kinds []string
	for _, item := range e.Recording.Panels[0].Items {
		kinds = append(kinds, strings.TrimSpace(item.Kind))
	}
	if got := strings.Join(kinds, " "); !strings.Contains(e.Recording.Step.Text, text) || got != panel {
		e.t.Errorf("the step is %q with %q, want %q with %q", e.Recording.Step.Text, got, text, panel)
	}
}

func (e explorer) lastMade(stage game.StageName) string {
	pane := e.Pane(stage)
	return e.Describe(pane.Items[pane.Made-1])
}

func TestSteppingThroughTheParser(t *testing.T) {
	e := explore(t, platformer.Kind, strings.Replace(cave, "value: 5", "value 5", 1))
	e.begin("parse")
	e.GoTo(1)
	e.expectStep("enter declaration", "declaration file")
	e.Over(1)
	e.expectStep("leave declaration", "file")
	e.Over(-1)
	e.expectStep("enter declaration", "declaration file")

	e.NextTrouble()
	e.expectStep("a colon is missing", "property member body declaration file")
	if got := e.lastMade(game.TreeStage); got != "Property value" {
		t.Errorf("the tree so far ends with %s", got)
	}
	e.Out()
	e.expectStep("leave property", "member body declaration file")
	if e.GoTo(inspect.MaxSteps); e.Pane(game.TreeStage).Made != len(e.Pane(game.TreeStage).Items) {
		t.Error("the tree is not whole at the end")
	}
}

func TestSteppingThroughTheChecker(t *testing.T) {
	e := explore(t, platformer.Kind, cave)
	e.click("two, none")
	use := e.Selection
	e.begin("check")
	e.Seek(use)
	e.expectStep("look up `two`, wanting a level: found", "declare define > link advise")
	e.GoTo(2)
	if got := e.lastMade(game.SymbolStage); !strings.HasPrefix(got, "Coin gem") {
		t.Errorf("the symbols so far end with %s", got)
	}
}

func TestSteppingThroughAMap(t *testing.T) {
	e := explore(t, platformer.Kind, cave)
	e.begin("lower")
	e.GoTo(8)
	e.expectStep("makes the piece of `rock` 5 cells long", "Terrain Terrain Door Coin")
	if got := e.lastMade(game.WorldStage); !strings.HasPrefix(got, "Coin loose") {
		t.Errorf("before lowering, the world ends with %s", got)
	}
	e.GoTo(9)
	e.expectStep("to the Coin `gem1` at (235, 135)", "Door Terrain Terrain")
	if got := e.lastMade(game.WorldStage); !strings.HasPrefix(got, "Coin gem1") {
		t.Errorf("the world so far ends with %s", got)
	}
	e.GoTo(inspect.MaxSteps)
	e.expectStep("move `gate1` from x = 300 to 290", "")
}

func TestTheLimits(t *testing.T) {
	_, err := inspect.Explore(platformer.Kind, &diag.Source{Name: "big", Text: strings.Repeat(" ", inspect.MaxExplored+1)})
	if err == nil || !strings.Contains(err.Error(), "limit of 2 MiB") {
		t.Errorf("a large file gives %v", err)
	}
	e := explore(t, platformer.Kind, "Coin c { value: ["+strings.Repeat("1,", inspect.MaxSteps/3))
	if e.begin("parse"); !e.Recording.IsCut || len(e.Recording.Recorded) != inspect.MaxSteps {
		t.Errorf("%d steps were kept", len(e.Recording.Recorded))
	}
	e = explore(t, platformer.Kind, "Coin c { value: "+strings.Repeat("(", 190)+strings.Repeat("1,", inspect.MaxSteps/3))
	if e.begin("parse"); !e.Recording.IsCut || len(e.Recording.Recorded) > inspect.MaxSteps/10 {
		t.Errorf("%d deep steps were kept", len(e.Recording.Recorded))
	}
}
