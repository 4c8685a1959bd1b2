package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func (v *visit) inspect() *visit {
	v.file.Path = "" // a watch on a real folder would hold up synctest's clock
	return v.start(func(ctx context.Context) error { return Inspect(ctx, v.Player, v.file) })
}

// clickOn clicks the first place where the screen shows a text.
func (v *visit) clickOn(text string) {
	v.t.Helper()
	v.WaitFor(text)
	for y, line := range strings.Split(v.Text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			v.press(fmt.Sprintf("\x1b[<0;%d;%dM", len([]rune(before))+1, y+1))
			return
		}
	}
}

const oneCoin = `// [red]No tag[-], and no ` + "\x1b[2J" + `escape.
Player p: { speed: 1  health: 1 }
Terrain rock: { colour: gray  image: none }
Coin gem: { value: 5  image: none }
Level hall {
    player: (0, 50)  width: 900  height: 400  background: none
    Terrain: rock: [(floor, 0, 0, 900)]
    Coin: gem: [(shiny, 420, 90)]
    Checks: [ IF: (MONEY > 0) { Game: Win } ]
}
`

func TestTheInspectorLinksACoinOnScreenToItsSource(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: oneCoin, Abilities: terminal.Abilities{Depth: canvas.NoColour}})
		v.ASCII = true
		v.inspect().WaitFor("Source", "Tokens", "Syntax tree", "Symbols", "World: hall", "// [red]No tag[-], and no", "comment // [red]No tag")
		v.clickOn("$")
		v.WaitFor("8:17  Coin shiny  x=420 y=90", "[$", "|name shiny", "Literal 420", "Coin shiny level=hall")
		for x := range 30 {
			want := x >= 19 // where the tuple starts
			y := slices.IndexFunc(strings.Split(v.Text(), "\n"), func(line string) bool { return strings.Contains(line, "(shiny") })
			if cell := v.Cell(x, y); cell.Reverse != want {
				t.Errorf("column %d of the tuple's line is %+v", x, cell)
			}
		}
		v.clickOn("gem: [")
		v.WaitFor("a use of Coin gem, which is declared at 4:6")
		v.press("\r")
		v.WaitFor("4:6  Coin gem  used at 8:11")
		v.assertStill()

		v.press("2")
		v.WaitFor("take the name `gem`", "Syntax tree so far", "declaration = name name", "parser/declaration.go:")
		v.press(termtest.Left, termtest.Left)
		v.WaitFor("enter declaration")
		v.press("?")
		v.WaitFor("Among the stages")
		v.press("?", "4")
		v.WaitFor("There is nothing to lower in this file.")
		v.quit()
		if changes := v.Changes(); len(changes) > 0 {
			t.Errorf("the terminal is left with %v", changes)
		}
	})
}

func TestTheInspectorShowsABrokenFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		broken := strings.NewReplacer("value: 5", "value 5", "rock: [", "rokc: [").Replace(oneCoin)
		v := newVisit(t, setting{source: broken}).inspect()
		v.WaitFor("2 errors", "Errors", "a colon is missing", "Property value")
		v.press("e")
		v.WaitFor("rokc")
		v.WaitForNo("a colon is missing")
		v.quit()
	})
}
