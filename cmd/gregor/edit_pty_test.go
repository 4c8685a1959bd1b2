//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// A gap that no jump clears, saved as Notepad would.
var chasm = "\ufeff" + strings.ReplaceAll(`// A chasm.
Game chasm: { edition: 2  ending: "宽 [red]Daylight." }
Use kit

Level one {
    Map: { rows: [
        "................",
        ".@............D.",
        "###..........###"  // the floor
    ] }
}
`, "\n", "\r\n")

const ctrlS = "\x13"

func (u *user) paint(options termtest.Options) *author {
	u.useRunning()
	return &author{u, termtest.Start(u.t, u.command("edit", "chasm.gregor"), options), "chasm.gregor"}
}

func newPainter(t *testing.T) *author {
	t.Helper()
	u := newUser(t)
	u.write("chasm.gregor", chasm)
	a := u.paint(termtest.Options{})
	a.WaitFor("unwinnable", "Brush")
	return a
}

// bridge drags along the bottom row of the map. At 80 by 24 a cell is 4 by 2.
func (a *author) bridge() {
	a.mouse(0, 17, 18)
	a.mouse(32, 53, 18)
	a.Type("\x1b[<0;54;19m")
	a.WaitFor("winnable in", "unsaved")
}

func bridged(text string) string {
	return strings.Replace(text, "###..........###", "################", 1)
}

func (a *author) expectFile(name, want string) {
	a.t.Helper()
	if got := a.read(name); got != want {
		a.t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func TestALevelIsPaintedPlayedAndSaved(t *testing.T) {
	a := newPainter(t)
	a.bridge()
	a.Type(termtest.Up, "e", termtest.Right)
	a.WaitFor("Won in 0:00.", "宽 [red]Daylight.")
	a.Type("e", "q")
	a.WaitFor("changes that are not saved")
	a.expectFile(a.file, chasm)
	a.Type(termtest.Esc)
	a.WaitForNo("changes that are not saved")
	a.Type(ctrlS)
	a.WaitFor("Saved.")
	a.expectFile(a.file, bridged(chasm))
	a.Type("u", "q", termtest.Enter)
	expectEnd(t, a.Pty, exitFine)
	a.expectFile(a.file, chasm)
	if left, _ := filepath.Glob(filepath.Join(a.home, ".*")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestEditBeginsAFileThatIsNotThere(t *testing.T) {
	u := newUser(t, "LANG=C")
	if err := u.command("edit", "chasm").Run(); err == nil {
		t.Error("it ran with no terminal")
	}
	if made, _ := filepath.Glob(filepath.Join(u.home, "chasm*")); len(made) > 0 {
		t.Errorf("with no terminal it made %v", made)
	}
	a := u.paint(termtest.Options{})
	a.WaitFor("winnable in", "Brush")
	if strings.ContainsFunc(a.Text(), func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("this is not ASCII:\n%s", a.Text())
	}
	a.quit()
	starter, _ := u.command("new", "-").Output()
	a.expectFile(a.file, string(starter))
}

func TestASaveFromElsewhereLosesNothing(t *testing.T) {
	a := newPainter(t)
	a.edit("Level one", "Level uno")
	a.WaitFor("Level uno")
	a.bridge()
	a.edit("A chasm.", "A gulf.")
	a.WaitFor("Merge the two")
	a.Type(termtest.Enter, ctrlS)
	a.WaitFor("Saved.")
	merged := strings.NewReplacer("one", "uno", "A chasm.", "A gulf.").Replace(bridged(chasm))
	a.expectFile(a.file, merged)

	a.Type("x")
	a.WaitFor("unsaved")
	a.edit("the floor", "the ground")
	a.WaitFor("Keep mine")
	a.WaitForNo("Merge the two")
	a.Type(termtest.Down, termtest.Enter)
	a.WaitFor("The other version is in chasm.mine.gregor")
	a.expectFile("chasm.mine.gregor", strings.Replace(merged[len("\ufeff"):], "################", "############.###", 1))
	a.quit()
	a.expectFile(a.file, strings.Replace(merged, "the floor", "the ground", 1))
}

func TestUnsavedWorkSurvivesACrashAndADroppedLink(t *testing.T) {
	a := newPainter(t)
	a.bridge()
	a.WaitUntil("the work is kept", func() bool {
		_, err := os.Stat(filepath.Join(a.home, ".chasm.gregor.unsaved"))
		return err == nil
	})
	a.Signal(syscall.SIGKILL)
	a.Wait()

	a = a.paint(termtest.Options{})
	a.WaitFor("Recover them")
	a.Type(termtest.Enter)
	a.WaitFor("winnable in", "unsaved")
	a.Type("t", "\x1b[200~o\x1b[201~")
	a.WaitFor(`".o@`)
	a.Signal(syscall.SIGHUP)
	a.Wait()
	a.edit("A chasm.", "A gulf.")
	later := time.Now().Add(time.Minute) // whatever the grain of the file system's clock
	if err := os.Chtimes(filepath.Join(a.home, a.file), later, later); err != nil {
		t.Fatal(err)
	}

	a = a.paint(termtest.Options{})
	a.WaitFor("Recover them")
	a.Type(termtest.Enter, ctrlS)
	a.WaitFor("Saved.", "chasm.theirs.gregor")
	a.expectFile(a.file, strings.Replace(bridged(chasm), ".@", ".o@", 1))
	a.expectFile("chasm.theirs.gregor", strings.Replace(chasm[len("\ufeff"):], "A chasm.", "A gulf.", 1))
	a.quit()
}

func TestTheTextPaneShowsAndFixesAMistake(t *testing.T) {
	u := newUser(t)
	u.write("chasm.gregor", strings.Replace(chasm, "ending", "endnig", 1))
	a := u.paint(termtest.Options{})
	a.WaitFor("1 error", "The text has errors")
	a.Type("t")
	a.WaitFor("Line 2, error: a Game has no property `endnig`", "Ctrl+F fix")
	a.Type("\x06", ctrlS)
	a.WaitFor("unwinnable", "Saved.")
	a.expectFile(a.file, chasm)
	a.quit()
}

func TestAFormChangesAThing(t *testing.T) {
	a := newPainter(t)
	a.Type(termtest.Enter)
	a.WaitFor("Player", "speed", "(300)")
	a.Type(termtest.Enter, "fast", termtest.Enter)
	a.WaitFor("`fast`")
	a.Type("\x153", termtest.Enter)
	a.WaitFor("winnable in")
	a.Type(ctrlS)
	a.mouse(2, 1, 1)
	a.Type(ctrlS)
	a.WaitFor("Saved.")
	a.expectFile(a.file, strings.Replace(chasm, "Use kit", "Use kit\r\nPlayer player: { speed: 3 }", 1))
	a.quit()
}

func TestThePanelFollowsScriptsThroughASaveOfAUsedFile(t *testing.T) {
	u := newUser(t)
	u.write("parts.gregor", `Var rung = 0
Var word = "ding"
Zone bell: { symbol: "b"  ON touch { rung += 1  WAIT 100  rung += 10 } }`)
	a := u.develop("draft.gregor", `Game g: { edition: 2 }
Use kit
Use "parts.gregor"
Level one { Map: { rows: ["@b......D", "#########"] } }`, termtest.Options{Width: 100, Height: 30})
	a.WaitFor("winnable in")
	a.Type("6")
	a.run(10)
	a.expect("rung", "1")
	a.expect("bell1 ON touch", `9\d`)
	a.file = "parts.gregor"
	a.edit("ding", "dong")
	a.expect("word", `"dong"`)
	a.WaitFor("The last save kept 1", "It", "reset word.")
	a.edit("rung += 10", "rnug += 10")
	a.WaitFor("parts.gregor:3:", "`rnug`")
	a.quit()
}
