//go:build unix

package main

import (
	"runtime"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// The guard must be shot three times, which wins.
const (
	armed = `Player p: { speed: 1  health: 1  lives: 2  weapon: rifle }
Weapon rifle: { range: 2000 }
Enemy guard: { behaviour: PATROL  speed: 1  colour: red  range: 100  health: 3  points: 50  image: none }
Terrain rock: { colour: gray  image: none }
`
	arena = `Level arena {
    player: (100, 50)  width: 2000  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 2000)]
    Enemy: guard: [(boss, 900, 50)]
    Checks: [ IF: (ENEMIES == 0) { Game: Win } ]
}
`
)

// Three steps right lead out, just ahead of the scorpion.
const tomb = `Maze tomb {
    player: (1, 0)  mummies: [(0, 0, SCORPION)]
    map: [[0, 0, 0, 0]]  exit: (3, 0, RIGHT)  next: win
}
`

const porch = `Door gate: { key: none  image: none }
Level porch {
    player: (100, 50)  width: 2000  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 2000)]
    Door: gate: [(down, tomb, none, 500, 50)]
}
`

// shootUntilWon taps fire for as long as it takes.
func shootUntilWon(pty *termtest.Pty) {
	pty.WaitUntil("the game is won", func() bool {
		pty.Type(" ")
		return strings.Contains(pty.Text(), "You won!")
	})
}

// quitAndRerun checks that what was recorded wins without a screen too.
func (u *user) quitAndRerun(pty *termtest.Pty, want string) {
	u.t.Helper()
	pty.Type("q")
	expectEnd(u.t, pty, exitFine)
	output, err := u.command("run", "game.gregor", "--replay", "win.replay", "--expect", "won").CombinedOutput()
	if err != nil || !strings.Contains(string(output), want) {
		u.t.Errorf("%v: got %s, want %s", err, output, want)
	}
}

func TestAShooterIsWonWithTheBellOn(t *testing.T) {
	u := newUser(t)
	u.write("game.gregor", armed+arena)
	pty := u.start("game.gregor", "--record", "win.replay", "--sound", "bell")
	pty.WaitFor("Space fires, and Up jumps")
	shootUntilWon(pty)
	u.quitAndRerun(pty, "score 50")
	if !strings.Contains(pty.Output(), "\a") || strings.Contains(u.read("win.replay"), "jump") {
		t.Error("Space jumped, or no bell rang")
	}
}

func TestAMazeIsLostUndoneWonAndWatched(t *testing.T) {
	u := newUser(t)
	u.write("game.gregor", "Player p: { speed: 1  health: 1 }\n"+tomb)
	pty := u.start("game.gregor", "--record", "win.replay")
	pty.WaitFor("Space wait")
	pty.Type(" ")
	pty.WaitFor("Game over")
	pty.Type("u", termtest.Right, "d", termtest.Right)
	pty.WaitFor("You won!", "in 3 turns", "Par is 3", "Not ranked")
	u.quitAndRerun(pty, "won at tick 3 ")
	u.start("game.gregor", "--replay", "win.replay").WaitFor("You won!", "Watch again")
}

func TestADoorLeadsThroughATombToABoss(t *testing.T) {
	for name, options := range map[string]termtest.Options{"plain": {}, "kitty": {Kitty: true}} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.write("game.gregor", armed+porch+strings.Replace(tomb, "win", "(arena, none)", 1)+arena)
			pty := termtest.Start(t, u.command("game.gregor", "--record", "win.replay"), options)
			pty.WaitFor(invitation)
			pty.Type(termtest.Right) // and never let go
			pty.WaitFor("Space wait")
			pty.Type("d", termtest.Right, "d")
			pty.WaitFor("Space fire")
			shootUntilWon(pty)
			pty.WaitFor("Mazes took 3 turns", "Your first win")
			u.quitAndRerun(pty, "in arena: x 100,")
		})
	}
}

func TestEndlessMazesAreOnTheMenuAndTakeASeed(t *testing.T) {
	u := newUser(t)
	u.start().WaitFor("endless")
	pty := u.start("endless", "--seed", "5", "--record", "start.replay")
	pty.WaitFor("maze1", "Space wait")
	pty.Type("q")
	expectEnd(t, pty, exitFine)
	output, err := u.command("run", "endless", "--replay", "start.replay").CombinedOutput()
	if err != nil || !strings.Contains(string(output), "in maze1") || !strings.Contains(u.read("start.replay"), "seed 5") {
		t.Errorf("%v: %s", err, output)
	}
}

// The user's environment names no sound server.
func TestAudioWithoutADeviceSaysSoAndPlays(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("this would reach the real speaker")
	}
	pty := newUser(t).start("corridor.gregor", "--sound", "audio")
	pty.WaitFor(invitation)
	pty.Type(termtest.Right)
	pty.WaitFor("You won!")
	if said := strings.Count(pty.Output(), "No audio: no PulseAudio"); said != 1 {
		t.Errorf("it is said %d times", said)
	}
}
