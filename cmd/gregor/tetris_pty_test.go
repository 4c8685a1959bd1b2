//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// Gravity is too slow to matter, and every hook says that it ran.
const talkative = `# It tells you everything.
Section1
initial_move_down_duration = 600000
drop = engine.drop_piece
Section2
{ pre_play   [call Print with value = 100] }
{ move_left  [call Print with value = 101] [call _move_left] }
{ move_right [call Print with value = 102] [call _move_right] }
{ rotate     [call Print with value = 103] [call rotate_CW] }
{ speed_up   [call Print with value = 104] }
{ slow_down  [call Print with value = 105] }
{ drop_piece [call drop] engine.deleted_lines = deleted_lines + 1 }
{ post_play  [call Print with value = 999] }
Section3
[play with height = 12]
`

func TestTetrisIsPlayedLostRankedAndReplayed(t *testing.T) {
	for name, options := range map[string]termtest.Options{"plain": {}, "kitty": {Kitty: true}} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.write("talk.tetris", talkative)
			pty := termtest.Start(t, u.command("talk.tetris", "--record", "lost.replay"), options)
			pty.WaitFor(invitation, "NEXT", "1: 100")
			pty.Type(termtest.Up, "+", "-", "p")
			pty.WaitFor("2: 103", "3: 104", "4: 105", "PAUSED")
			pty.Type("p", strings.Repeat(" ", 30))
			pty.WaitFor("Game over", "A new best!", "5: 999")
			lines := regexp.MustCompile(`You cleared (\d+) lines`).FindStringSubmatch(pty.Text())[1]
			pty.Type("q")
			expectEnd(t, pty, exitFine)

			output, err := u.command("run", "talk.tetris", "--replay", "lost.replay", "--expect", "lost").CombinedOutput()
			if err != nil || !strings.HasPrefix(string(output), "100\n103\n104\n105\n999\n") || !strings.HasSuffix(string(output), "lines "+lines+"\n") {
				t.Errorf("%v: %s", err, output)
			}
			pty = u.start()
			pty.WaitFor("talk.tetris")
			pty.Type("\x1b[F")
			pty.WaitFor("It tells you everything.", "Best "+lines+" lines")
		})
	}
}

func TestTetrisKeepsItsScoreOverANewGameAndIsContinued(t *testing.T) {
	u := newUser(t)
	u.write("talk.tetris", talkative)
	pty := u.start("talk.tetris", "--ascii")
	pty.WaitFor(invitation)
	pty.Type(termtest.Left, "  ", "n", " ", termtest.Right, "q")
	expectEnd(t, pty, exitFine)
	pty.WaitFor("999") // post_play, once the screen has gone

	pty = u.start()
	pty.WaitFor("talk.tetris")
	pty.Type("\x1b[F")
	pty.WaitFor("Best 2 lines", "Saved at 0:")
	pty.Type(termtest.Enter)
	pty.WaitFor("Continue")
	pty.Type(termtest.Up, termtest.Enter) // so short a save is not the default
	pty.WaitFor(invitation, "LINES 1", "2: 101", "3: 102")
}

func TestTheTetrisMenuSavesTheBoardAndReplacesNoFile(t *testing.T) {
	u := newUser(t)
	u.write("talk.tetris", talkative)
	u.write("talk-board.txt", "mine")
	pty := u.start("talk.tetris")
	pty.WaitFor(invitation)
	choose := func(downs int) {
		pty.Type("\x1b")
		pty.WaitFor("Resume")
		pty.Type(strings.Repeat(termtest.Down, downs), termtest.Enter)
	}
	choose(4)
	pty.WaitFor("talk-board.txt_")
	pty.Type(termtest.Enter)
	pty.WaitFor("cannot write")
	pty.Type("\x7f\x7f\x7fQq", termtest.Enter)
	pty.WaitFor("Saved the board in talk-board.Qq")
	if saved := u.read("talk-board.Qq"); strings.Count(saved, "@") != 4 || strings.Count(saved, "\n") != 2+12 || u.read("talk-board.txt") != "mine" {
		t.Errorf("it saved\n%s", saved)
	}
	choose(5)
	pty.WaitFor("About talk", "It tells you everything.")
}

func TestATetrisThatNeverReturnsEndsWithItsLine(t *testing.T) {
	u := newUser(t)
	u.write("spin.tetris", "Section1 Section2\n{ move_pieces while (1) None end }\n{ move_left [call move_pieces] }\nSection3 [play]")
	pty := u.start("spin.tetris")
	pty.WaitFor(invitation)
	pty.Type(termtest.Left)
	expectEnd(t, pty, exitRejected)
	pty.WaitFor("T505", "spin.tetris:2:15", "called from line 3")

	pty = u.start()
	pty.WaitFor("spin.tetris")
	pty.Type("\x1b[F", termtest.Enter)
	pty.WaitFor(invitation)
	pty.Type(termtest.Left)
	pty.WaitFor("The program failed", "Line 2")
	pty.Type("q")
	pty.WaitFor("BUILT IN")
}

// Which pieces can turn at the right wall tells one seed from another.
func TestATetrisThatStartsOnlyWithSeedZeroFailsCleanly(t *testing.T) {
	const picky = `Section1 deal = engine.new_piece Section2
{ turns [call deal] [call rotate_CW] i = 0 while (i < 9) [call _move_right] i = i + 1 end return [call rotate_CW] }
{ new_piece
    pattern = 1
    while (pattern < 1000000000000000000)
        count = 0
        while ((not [call turns])) count = count + 1 end
        pattern = 2 * pattern + count % 2
    end
    [call Print with value = pattern]
    return 1 / (pattern == WANTED)
}
Section3 [play]`
	u := newUser(t)
	u.write("picky.tetris", strings.Replace(picky, "WANTED", "pattern", 1))
	output, _ := u.command("run", "picky.tetris", "--replay", "-").Output()
	pattern, _, _ := strings.Cut(string(output), "\n")
	u.write("picky.tetris", strings.Replace(picky, "WANTED", pattern, 1))
	if output, err := u.command("run", "picky.tetris", "--replay", "-").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	pty := u.start("picky.tetris")
	expectEnd(t, pty, exitRejected)
	pty.WaitFor("division by zero")
}
