//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestTheInspectorFollowsSaves(t *testing.T) {
	u := newUser(t)
	pty := u.start("inspect", "corridor.gregor")
	pty.WaitFor("Syntax tree", "World", "corridor.gregor  ok")
	u.write("corridor.gregor", "Coin gem: { value 5  image: none }\n"+corridor)
	pty.WaitFor("1 error", "a colon is missing after `value`", "Declaration Coin gem")
	u.write("corridor.gregor", strings.Replace(corridor, "Player", "// mended\nPlayer", 1))
	pty.WaitFor("corridor.gregor  ok", "// mended")
	pty.Type("q")
	expectEnd(t, pty, exitFine)
}
