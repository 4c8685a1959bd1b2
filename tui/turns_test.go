package tui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// The passage is left by two steps right. The crypt is left by three steps
// left, just ahead of a scorpion, so that a wait is death.
const (
	passage = `Maze passage { player: (0, 0)  map: [[0, 0]]  exit: (1, 0, RIGHT)  next: crypt }
`
	crypt = `Maze crypt { player: (2, 0)  mummies: [(3, 0, SCORPION)]  map: [[0, 0, 0, 0]]  exit: (0, 0, LEFT) }
`
	twoMazes = "Player p: { speed: 1  health: 1 }\n" + passage + crypt
)

// The hall's door leads to the passage, and that to the yard.
var crossover = strings.Replace(twoRooms, "(out, yard,", "(out, passage,", 1) + strings.Replace(passage, "crypt", "(yard, none)", 1)

// A step down and a wait here let the scorpion come too close.
const deadEnd = `Player p: { speed: 1  health: 1 }
Maze pit {
    player: (1, 0)  mummies: [(4, 0, SCORPION)]
    map: [[0, 0, 0, 0, 0], [15, 13, 15, 15, 15]]
    exit: (0, 0, LEFT)
}
`

func TestKeysTypedAheadAreTurnsAndAWinIsComparedWithPar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: twoMazes}).play(Game{})
		v.WaitFor("at tick 0 in passage", "{Space wait} {U undo} {H hint}")
		v.assertStill()
		v.Type(" ddaaa")
		v.WaitFor("You won!", "in 6 turns", "Par is 5, so you were 1 over", "Your first win")
		v.Type("rddaaa")
		v.WaitFor("in 5 turns", "a perfect escape", "A new best!")
	})
}

func TestNoEscapeIsSaidAtOnceAndUndone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: deadEnd}).play(Game{})
		v.press("s", " ")
		v.WaitFor("at tick 2 ", "No escape from here: U undoes a turn")
		v.press("h", "u")
		v.WaitFor("at tick 1 ")
		v.WaitForNo("No escape")
		v.press("u", "u", "a", "a")
		v.WaitFor("You won!", "in 2 turns", "Not ranked: a turn was undone")
		v.quit()
		if !strings.HasSuffix(v.recorded.String(), "\n2 left\n") || v.recorded.Ticks() != 2 {
			t.Errorf("recorded\n%s", v.recorded)
		}
	})
}

func TestUndoAndRestartLeadOutOfALossButNotOutOfTheMaze(t *testing.T) {
	for _, key := range []string{"u", enter, "r"} {
		synctest.Test(t, func(t *testing.T) {
			v := newVisit(t, setting{source: twoMazes}).play(Game{})
			v.Type("dd aaa")
			v.WaitFor("Game over", "Undo the last turn", "Restart this maze", "Restart the game")
			v.press(key, "z", "r")
			v.WaitFor("playing at tick 2 in crypt")
			v.Type("aaa")
			v.WaitFor("You won!", "Not ranked")
		})
	}
}

func TestKeysTypedAheadDieWithThePlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: "Player p: { speed: 1  health: 1  lives: 3 }\n" + crypt}).play(Game{})
		v.Type("    ")
		v.wait(time.Minute)
		v.WaitFor("playing at tick 1 ", "lives 2")
	})
}

func TestAHintPointsTheWayForOneTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: twoMazes}).play(Game{})
		v.Type("ddh")
		v.WaitFor("suggested: left")
		v.Type("a")
		v.WaitForNo("suggested")
		v.Type("aa")
		v.WaitFor("Not ranked: a hint was given")
	})
}

func TestADoorIntoAMazeAndOutAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: crossover}).play(Game{})
		for range 100 { // a key held down
			v.Type(termtest.Right)
			v.wait(33 * time.Millisecond)
		}
		v.wait(time.Second)
		v.assertStill()
		v.WaitFor("at tick 116 in passage: x 0,")
		v.Type("dd")
		v.WaitFor("at tick 200 in yard: x 100,")
		v.crossThePit()
		v.WaitFor("Mazes took 2 turns", "Par is 2", "Your first win")
	})
}

func TestAMazeTooLargeToSearchSaysSoAndPlays(t *testing.T) {
	// Every cell must be tried, for each of many mummies that are walled in.
	var mummies []string
	for column := range 64 {
		mummies = append(mummies, fmt.Sprintf("(%d, 0)", column))
	}
	row := func(code string) string { return "[" + strings.Repeat(code+",", 64) + "]," }
	source := fmt.Sprintf("Player p: { speed: 1  health: 1 }\nMaze vast { player: (0, 63)  mummies: [%s]  map: [%s]  exit: (63, 1, RIGHT) }",
		strings.Join(mummies, ","), row("15")+strings.Repeat(row("0"), 63))
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: source}).play(Game{})
		v.WaitFor("too large to search")
		v.Type("d")
		v.WaitFor("at tick 1 in vast: x 1,")
		v.Type("h")
		v.WaitFor("there is no hint")
	})
}

func TestAReplayOfAMazeCanBeFollowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: twoMazes}).play(Game{Watch: holding(game.Wait, 10)})
		began := time.Now()
		v.press("d", "u", "h")
		v.WaitFor("End of the replay", "at tick 10 in passage: x 0,")
		if took := time.Since(began); took < 2*time.Second || took > 10*time.Second {
			t.Errorf("ten turns took %v", took)
		}
	})
}

func TestAMazeIsContinuedFromTheMenuWithItsUndos(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: twoMazes}).menu()
		v.assertStill()
		v.press(enter, "ddaq")
		v.WaitFor("Saved at 3 turns")
		v.press(enter, enter, "uaaa")
		v.WaitFor("You won!", "in 5 turns", "continued from a save")
	})
}

// escape types the way out of the maze that a replay has come to.
func (v *visit) escape(loaded game.Game, past *replay.Replay) {
	run := v.replayed(loaded, past)
	for level := run.Level(); run.Level() == level; {
		turn := run.Extras().Puzzle.Advise().Turn
		v.Type(map[game.Keys]string{game.Up: "w", game.Left: "a", game.Down: "s", game.Right: "d", game.Wait: "e"}[turn])
		run.Step(game.Input{Keys: turn})
	}
	v.wait(time.Minute)
}

func TestEndlessMazesKeepABestAndASave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, file := newVisit(t, setting{}), shelf.Endless()
		loaded, _ := file.Load()
		spy := &seedSpy{Game: loaded, setups: make(chan game.Setup, 2)}
		v.start(func(ctx context.Context) error { return Play(ctx, v.Player, Game{File: file, Loaded: spy}) })
		<-spy.setups // a trial, before the seed is chosen
		v.escape(loaded, &replay.Replay{Setup: <-spy.setups})
		v.press("h")
		v.quit()
		saved, _ := v.Profile.Save(file, loaded)

		next := newVisit(t, setting{})
		next.Profile = v.Profile
		next.start(func(ctx context.Context) error { return Menu(ctx, next.Player, []*shelf.File{file}, nil) })
		next.WaitFor("Best 1 maze ", fmt.Sprintf("Saved at %d turns", saved.Ticks()))
		next.press(enter, enter)
		next.escape(loaded, saved)
		next.WaitFor("maze3")
		next.press("q")
		next.WaitFor("Best 1 maze ")
	})
}

// A seedSpy tells of the first runs that are started.
type seedSpy struct {
	game.Game
	setups chan game.Setup
}

func (s *seedSpy) Start(setup game.Setup) (game.Run, error) {
	select {
	case s.setups <- setup:
	default:
	}
	return s.Game.Start(setup)
}
