//go:build unix

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

const draft = `Player p: { speed: 1  health: 2 }
Terrain rock: { colour: #804020  image: none }
Coin penny: { value: 1  image: none }
Enemy spike: { behaviour: STILL  speed: 0  colour: none  image: none }
Door gate: { key: none  image: none }
Level hall {
    player: (100, 50)  width: 1000  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 1000)]
    Coin: penny: [(first, 200, 60),
                  (second, 400, 300)]
    Enemy: spike: [(thorn, 500, 50)]
    Door: gate: [(out, yard, none, 850, 50)]
    Checks: [IF: (MONEY >= 1) { Coin: Add (bonus, penny, 700, 300) }]
}
Level yard {
    player: (100, 50)  width: 1000  height: 900  background: none
    Terrain: rock: [(lawn, 0, 0, 1000)]
    Door: gate: [(home, win, win, 300, 50)]
}
`

// An author has gregor dev open, with its panel shown.
type author struct {
	*user
	*termtest.Pty
	file string
}

func newAuthor(t *testing.T, options termtest.Options, env ...string) *author {
	t.Helper()
	a := newUser(t, env...).develop("draft.gregor", draft, options)
	a.WaitFor("winnable in")
	a.Type("6")
	a.expect("x, y", "100, 50")
	return a
}

func (u *user) develop(file, text string, options termtest.Options) *author {
	u.write(file, text)
	u.useRunning()
	return &author{u, termtest.Start(u.t, u.command("dev", file), options), file}
}

// edit saves as many editors do: by renaming.
func (a *author) edit(from, to string) {
	a.t.Helper()
	text := a.read(a.file)
	if !strings.Contains(text, from) {
		a.t.Fatalf("%s has no %q", a.file, from)
	}
	a.write("saving", strings.Replace(text, from, to, 1))
	if err := os.Rename(filepath.Join(a.home, "saving"), filepath.Join(a.home, a.file)); err != nil {
		a.t.Fatal(err)
	}
}

// expect waits for a row of the panel. The value is a pattern.
func (a *author) expect(name, value string) {
	a.t.Helper()
	row := regexp.MustCompile(name + " +" + value + " │")
	a.WaitUntil("the panel has "+row.String(), func() bool { return row.MatchString(a.Text()) })
}

// run holds Right for exactly some ticks, and leaves the game paused.
func (a *author) run(ticks int) { a.Type("[", termtest.Right, strings.Repeat("]", ticks)) }

func (a *author) mouse(button, column, row int) {
	a.Type(fmt.Sprintf("\x1b[<%d;%d;%dM", button, column+1, row+1))
}

func (a *author) quit() {
	a.t.Helper()
	a.Type(termtest.CtrlC)
	expectEnd(a.t, a.Pty, exitFine)
}

func TestAnEditKeepsThePlayersPlaceAndABrokenOneKeepsTheGame(t *testing.T) {
	a := newAuthor(t, termtest.Options{})
	a.run(10)
	a.expect("MONEY", "1")
	a.WaitFor("[x] IF: (MONEY >= 1)")

	a.edit("value: 1", "valeu: 7")
	a.WaitFor("This save cannot be played", "a Coin has no property `valeu`", "♥♥")
	a.Type(termtest.Esc)
	a.WaitFor("1 error (M)", "MONEY")
	a.edit("valeu", "value")
	a.expect("MONEY", "7")
	a.expect("x, y", "200, 50")

	a.Type("[[[[[[[[[") // to before the edit and the coin
	a.expect("x, y", "110, 50")
	a.expect("MONEY", "0")
	a.Type(termtest.Right, "]]]")
	a.expect("MONEY", "7")

	if err := os.Remove(filepath.Join(a.home, a.file)); err != nil {
		t.Fatal(err)
	}
	a.WaitFor("cannot read draft.gregor")
	a.write(a.file, draft)
	a.expect("MONEY", "1")
	a.quit()
}

func TestTheWorkshopOpensOnABrokenFile(t *testing.T) {
	a := newUser(t).develop("draft.gregor", strings.Replace(draft, "Player", "Playr", 1), termtest.Options{})
	a.WaitFor("Playr", "Q quits")
	a.Type(termtest.Esc, "b6g\t", termtest.Right)
	a.mouse(0, 5, 5)
	a.edit("Playr", "Player")
	a.WaitFor("winnable in", "♥♥")
	a.quit()
}

func TestTheSolverFollowsEachSave(t *testing.T) {
	a := newAuthor(t, termtest.Options{})
	a.run(10)
	a.Type("g")
	a.WaitFor("Won in 0:01", "G goes back")
	a.Type("[[[")
	a.WaitForNo("Won in")
	a.Type("p")
	a.WaitFor("Won in")
	a.Type("g")
	a.expect("x, y", "200, 50")

	a.edit("400, 300", "400, 700")
	a.WaitFor("winnable in", "1 unreachable", "second: unreachable")
	a.edit("850, 50", "850, 650")
	a.WaitFor("unwinnable (M)", "out: unreachable")
	a.Type("m")
	a.WaitFor("error[S101]", "too low")
	a.quit()
	if _, err := os.Stat(filepath.Join(a.home, ".config")); err == nil {
		t.Error("a win in the workshop was kept")
	}
}

func TestRewindingLastsWhileItsKeyIsHeld(t *testing.T) {
	a := newAuthor(t, termtest.Options{Kitty: true})
	a.run(25)
	a.expect("x, y", "350, 50")
	a.Type("\x1b[98u")
	a.expect("tick", "0")
	a.WaitFor("rewinding")
	a.Type("\x1b[98;1:3u")
	a.WaitForNo("rewinding")
	a.quit()
}

func TestAidsAndLevels(t *testing.T) {
	a := newAuthor(t, termtest.Options{})
	a.Type("i")
	a.run(55)
	a.expect("x, y", "650, 50")
	a.expect("HEALTH", "2")
	a.Type("f", termtest.Up, "]]]]")
	a.expect("x, y", "650, 110")
	a.WaitFor("paused, no damage, fly")

	a.Type("l", termtest.Down, termtest.Enter)
	a.WaitFor("─ yard ─")
	a.expect("MONEY", "1")
	a.Type("r")
	a.expect("MONEY", "0")
	a.WaitFor("─ yard ─")
	a.quit()
}

func TestTheMouseMeasuresTeleportsAndSelects(t *testing.T) {
	const hover, leftButton = 35, 0
	a := newAuthor(t, termtest.Options{}, "EDITOR=sh editor.sh")
	a.write("editor.sh", `echo "at $1"; read word; sed "s/health: 2/health: $word/" "$2" >new; mv new "$2"`)
	a.Type("[12")
	a.WaitFor("|400", "600_", "second", "bonus")
	a.mouse(hover, 16, 10)
	a.WaitFor("(310, 500)")
	a.mouse(leftButton, 16, 10)
	a.expect("x, y", "260, 450")

	a.mouse(leftButton, 21, 14)
	a.WaitFor("Coin second  line 10", "(second, 400, 300)]")
	a.Type("o")
	a.WaitFor("at +10")
	a.WaitUntilRestored()
	a.Type("12\n") // and the workshop takes none of it
	a.expect("HEALTH", "12")
	a.Type(termtest.Enter, "]")
	a.expect("MONEY", "1")
	a.quit()
}

func TestAChangedImageIsShown(t *testing.T) {
	u := newUser(t, "COLORTERM=truecolor")
	a := u.develop("draft.gregor", strings.Replace(draft, "#804020  image: none", `none  image: "art/rock.png"`, 1), termtest.Options{})
	a.WaitFor("cannot show the image art/rock.png")
	if err := os.Mkdir(filepath.Join(u.home, "art"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, colour := range []color.RGBA{{250, 0, 250, 255}, {0, 250, 0, 255}} {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{colour})); err != nil {
			t.Fatal(err)
		}
		u.write("art/rock.png", data.String())
		a.WaitUntil("the floor has the image's colour", func() bool { return a.Cell(40, 22).Bg == canvas.FromRGBA(colour) })
	}
	a.quit()
}

func developStarter(t *testing.T, kind, file string) *author {
	t.Helper()
	u := newUser(t)
	if output, err := u.command("new", file, "--kind", kind).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	a := u.develop(file, u.read(file), termtest.Options{})
	a.WaitFor("winnable in")
	return a
}

func TestAnAdventureIsEditedInMidGame(t *testing.T) {
	a := developStarter(t, "wdl", "house.wdl")
	use := func(tool string) {
		a.Type(termtest.Esc)
		a.WaitFor("Workshop")
		a.Type(tool)
	}
	a.Type("go east\r", "take bra")
	a.WaitFor("A cold kitchen.", "> take bra")
	a.edit("A cold kitchen.", "A warm kitchen.")
	a.WaitFor("A warm kitchen.", "> take bra", "winnable in")
	use("g")
	a.WaitFor("Sunlight, at last.", "Not ranked")
	use("g")
	a.WaitFor("1 command", "A warm kitchen.")
	use("b")
	a.WaitForNo("A warm kitchen.")
	a.edit("to: kitchen", "to: hall")
	a.WaitFor("unwinnable (M)")
	a.quit()
}

func TestAMazeIsEditedInMidGame(t *testing.T) {
	a := developStarter(t, "maze", "tomb.gregor")
	a.Type("612g", strings.Repeat("]", 15))
	a.WaitFor("Won in")
	a.Type("bb")
	a.expect("tick", "13")
	place := regexp.MustCompile(`x, y +(\d, \d)`).FindStringSubmatch(a.Text())[1]
	a.Type(" b") // a turn of the author's own, and back
	a.WaitForNo("solution")
	a.edit("Maze tomb", "Player p: { speed: 1  health: 1  lives: 4 }\nMaze tomb")
	a.expect("LIVES", "4")
	a.expect("x, y", place)
	a.quit()
}

func TestATetrisIsEditedInMidGame(t *testing.T) {
	const program = `Section1
Section2
{ rotate
    engine.turns = turns + 1
    [call Print with value = 100 * turns]
}
Section3
[play]
`
	a := newUser(t).develop("draft.tetris", strings.Replace(program, "\n", "\nturns = 0\n", 1), termtest.Options{})
	a.WaitFor("no errors")
	a.Type(termtest.Up, termtest.Up)
	a.WaitFor("200")
	a.edit("100 * turns", "100 / (turns - 1)")
	a.WaitFor("The program failed", "T501")
	a.edit("100 / (turns - 1)", "333 * turns")
	a.WaitFor("666") // though the run had ended before the second turn
	a.Type("bbb")
	a.WaitFor("move to play")
	a.edit("turns = 0", "turns = 1 / 0")
	a.WaitFor("This save cannot be played", "T501")
	a.quit()
}

func TestEveryOverlayFitsEveryWindow(t *testing.T) {
	a := newAuthor(t, termtest.Options{})
	a.Type("12345\t")
	for _, size := range []image.Point{{30, 10}, {5, 3}, {200, 10}, {31, 60}} {
		a.Resize(size.X, size.Y)
		a.Type("m\t5m\t")
	}
	a.Resize(80, 24)
	a.Type("\x0c", termtest.Esc)
	a.WaitFor("Esc tools")
	a.quit()
}
