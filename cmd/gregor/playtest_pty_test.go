//go:build unix

package main

import (
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func TestThePlaytesterWatchesTheLevelBeingEdited(t *testing.T) {
	u := newUser(t)
	u.write("chasm.gregor", `Game g: { edition: 2 }
Use kit
Level one { Map: { rows: ["@.............D", "##...........##"] } }
Level two { Map: { rows: [
    "@.......D",
    "###...###",
    "###...###",
    "###...###",
    "###...###",
    "#########"
] } }
Level three { Map: { rows: ["@..D", "####"] } }`)
	a := u.paint(termtest.Options{Width: 120, Height: 30})
	a.WaitFor("unwinnable (M)")
	a.Type("n")
	a.WaitFor("two can be won, but the game is unwinnable", "trap 1")
	a.Type("g")
	a.WaitFor("That is the end of two")
	a.Type("8")
	a.WaitFor("Trap 1, in two")
	a.Type(termtest.Down, termtest.Enter)
	a.WaitFor("two at (", "A move takes over")

	a.Type("e")
	a.WaitFor("Level two")
	a.Type("l", "[")
	a.WaitFor("1. two")
	a.Type(termtest.Esc)
	a.WaitForNo("Move it earlier")
	a.Type("n", "l", "x")
	a.WaitFor("winnable in")
	a.Type("n")
	a.WaitFor("1 trap (M)")
	a.Type("q", termtest.Down, termtest.Enter)
	expectEnd(t, a.Pty, exitFine)
}
