//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func newAdventurer(t *testing.T) *user {
	t.Helper()
	u := newUser(t)
	if output, err := u.command("new", "house.wdl").CombinedOutput(); err != nil {
		t.Fatal(err, string(output))
	}
	return u
}

func TestAnAdventureIsWonWithCompletionHistoryAndUndo(t *testing.T) {
	u := newAdventurer(t)
	pty := u.start("house.wdl", "--record", "win.replay")
	pty.WaitFor("A dusty hall.", "Exits", "Inventory", "Map")
	pty.Type("Quux [red] Ж\r")
	pty.WaitFor("> Quux [red] Ж", "I don't understand")
	pty.Type("rubbish\x15e\r", "ta\t b\t\r")
	pty.WaitFor("> take brass key", "still warm", "─kitchen")
	pty.Type("undo\r")
	pty.WaitFor("Undone: take brass key")
	pty.Type(termtest.Up, termtest.Up, "\r", "w\r", "use key on door\r", "s\r")
	pty.WaitFor("You won, in 8 commands!", "a command was undone")
	pty.Type("\x1b[5~\x1b[5~\x1b[5~\x1b[5~")
	pty.WaitFor("has slammed", "more: PgDn")
	pty.Type("quit\r")
	expectEnd(t, pty, exitFine)
	if output, err := u.command("run", "house.wdl", "--replay", "win.replay", "--expect", "won").CombinedOutput(); err != nil {
		t.Error(err, string(output))
	}
}

func TestTheMenuListsOnlyTheYAMLThatIsAGame(t *testing.T) {
	u := newAdventurer(t)
	u.write("story.yml", u.read("house.wdl"))
	u.write("settings.yaml", "game: chess\n")
	pty := termtest.Start(t, u.command(), termtest.Options{Width: 100, Height: 40})
	pty.WaitFor("story.yml")
	if strings.Contains(pty.Text(), "settings.yaml") {
		t.Error(pty.Text())
	}
	pty.Type("\x1b[F", "\r")
	pty.WaitFor("Tab complete")
	pty.Type("e\r", "\x04")
	pty.WaitFor("Saved at 1 command")
	pty.Type("q")
	expectEnd(t, pty, exitFine)
}

func TestPlainLinesInATerminalHaveAPromptAndNoEscapes(t *testing.T) {
	pty := newAdventurer(t).start("house.wdl", "--plain")
	pty.WaitFor("Exits: east, south.")
	pty.Type("s\r")
	pty.WaitFor("> s", "The front door is locked.")
	pty.Type(termtest.CtrlC)
	expectEnd(t, pty, 130)
	if strings.Contains(pty.Output(), "\x1b") {
		t.Errorf("%q", pty.Output())
	}
}
