//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
	"github.com/gregor-lang/gregor/tui"
)

func TestEveryEndRestoresTheTerminalAndKeepsTheRecording(t *testing.T) {
	for name, test := range map[string]struct {
		key    string
		signal syscall.Signal
	}{
		"Q": {key: "q"}, "Ctrl+C": {key: termtest.CtrlC}, "Ctrl+C in a flood": {key: strings.Repeat("x", 2000) + termtest.CtrlC},
		"SIGTERM": {signal: syscall.SIGTERM}, "SIGHUP": {signal: syscall.SIGHUP},
		"SIGINT": {signal: syscall.SIGINT}, "SIGQUIT": {signal: syscall.SIGQUIT},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			pty := u.start("corridor.gregor", "--record", "run.replay")
			pty.WaitFor(invitation)
			if len(pty.Changes()) == 0 {
				t.Error("the emulator sees nothing to restore")
			}
			pty.Type(termtest.Left)
			pty.WaitForNo(invitation)

			want := exitFine
			if pty.Type(test.key); test.signal != 0 {
				pty.Signal(test.signal)
				want = 128 + int(test.signal)
			}
			expectEnd(t, pty, want)
			if recording := u.read("run.replay"); !strings.Contains(recording, " left\n") {
				t.Errorf("the recording is %q", recording)
			}
		})
	}
}

type (
	crashingGame struct{ game.Game }
	crashingRun  struct{ game.Run }
)

func (g crashingGame) Start(setup game.Setup) (game.Run, error) {
	run, err := g.Game.Start(setup)
	return crashingRun{run}, err
}

func (r crashingRun) Step(input game.Input) {
	if r.Ticks() == 9 {
		panic("the floor fell in")
	}
	r.Run.Step(input)
}

// TestCrashingProcess is the process that the next test watches.
func TestCrashingProcess(t *testing.T) {
	if os.Getenv("GREGOR_TEST_CRASH") == "" {
		t.Skip("only for another test to run")
	}
	file, _ := shelf.Open("corridor.gregor")
	loaded, _ := file.Load()
	c := playCommand{screen: new(screen), record: "run.replay"}
	t.Fatal(c.show(tui.Game{File: file, Loaded: crashingGame{loaded}}))
}

func TestAPanicIsReadableAndRecorded(t *testing.T) {
	u := newUser(t, "GREGOR_TEST_CRASH=1", "TMPDIR="+t.TempDir())
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, "-test.run=^TestCrashingProcess$")
	cmd.Dir, cmd.Env = u.home, u.env
	pty := termtest.Start(t, cmd, termtest.Options{Width: 200, Height: 100})
	pty.WaitFor(invitation)
	pty.Type(termtest.Left)
	expectEnd(t, pty, 2)
	pty.WaitFor("\npanic: the floor fell in", "\ngoroutine ")
	if recording := u.read("run.replay"); !strings.HasSuffix(recording, "\n10 left\n") {
		t.Errorf("the recording is %q", recording)
	}
}

func TestCtrlZAndFg(t *testing.T) {
	u := newUser(t)
	// With -m the shell has job control, and with no prompt it leaves the
	// terminal's settings alone.
	script := `gregor corridor.gregor; echo stopped; read line; fg >/dev/null`
	shell := exec.Command("sh", "-mc", script)
	shell.Dir, shell.Env = u.home, u.env
	pty := termtest.Start(t, shell, termtest.Options{})
	pty.WaitFor(invitation)
	pty.Type(termtest.CtrlZ)
	pty.WaitFor("stopped")
	pty.WaitUntilRestored()

	pty.Resize(60, 20)
	pty.Type("\n")
	pty.WaitFor("Paused")
	pty.Type(termtest.Enter)
	winAndQuit(t, pty, termtest.Right)
}

func TestCtrlZWithNoShellOnlyPauses(t *testing.T) {
	pty := newUser(t).start("corridor.gregor")
	pty.WaitFor(invitation)
	pty.Type(termtest.CtrlZ)
	pty.WaitFor("Paused")
	pty.Type(termtest.Enter)
	winAndQuit(t, pty, termtest.Right)
}

func TestAnyResizeIsSurvived(t *testing.T) {
	pty := newUser(t).start("corridor.gregor")
	pty.WaitFor(invitation)
	for _, size := range [][2]int{{1, 1}, {0, 0}, {200, 1}, {1, 60}, {600, 210}} {
		before := len(pty.Output())
		pty.Resize(size[0], size[1])
		pty.WaitUntil("it is redrawn", func() bool { return len(pty.Output()) > before })
		pty.Resize(25, 8)
		pty.WaitFor("Window too small")
	}
	pty.Resize(80, 24)
	winAndQuit(t, pty, termtest.Right)
}

func TestSlowAndSilentTerminalsAreRestored(t *testing.T) {
	for name, options := range map[string]termtest.Options{
		"slow": {BytesPerSecond: 8000}, "silent": {Silent: true}, "both": {BytesPerSecond: 8000, Silent: true},
	} {
		t.Run(name, func(t *testing.T) {
			pty := termtest.Start(t, newUser(t).command("corridor.gregor"), options)
			winAndQuit(t, pty, termtest.Right)
			if left := strings.Trim(pty.Text(), " \n"); left != "" {
				t.Errorf("the shell's screen shows %q", left)
			}
		})
	}
}
