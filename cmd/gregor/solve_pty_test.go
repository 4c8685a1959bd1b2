//go:build unix

package main

import (
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func TestALongSearchShowsProgressAndStopsAtCtrlC(t *testing.T) {
	u := newUser(t)
	u.write("hard.gregor", gametest.ReadFile(t, "../../internal/platformer/solve/testdata/many-states.gregor"))
	pty := u.start("solve", "hard.gregor", "--timeout", "0")
	pty.WaitFor("states, in 1 of 1 levels")
	pty.Type(termtest.CtrlC)
	pty.WaitFor("unknown; the search was stopped")
	pty.WaitForNo(" s: ")
	expectEnd(t, pty, exitUndecided)
}
