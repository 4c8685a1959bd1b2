//go:build unix

package tui_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// The example imports only what another module may, so it stands for one.
func TestAnotherProgramCanPlayAWorld(t *testing.T) {
	if os.Getenv("PLAY_THE_EXAMPLE") != "" {
		ExamplePlayWorld()
		return
	}
	home := t.TempDir()
	cmd := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	cmd.Env = []string{"PLAY_THE_EXAMPLE=1", "TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + home}
	pty := termtest.Start(t, cmd, termtest.Options{})
	pty.WaitFor("Press any key")
	pty.Type(termtest.Right)
	pty.WaitFor("You won!", "tiny in")
	pty.Type("q")
	pty.WaitFor("won: true")
	if code := pty.Wait(); code != 0 || len(pty.Changes()) > 0 {
		t.Errorf("it ended with %d, and left the terminal with %v", code, pty.Changes())
	}
	if kept, _ := os.ReadDir(home); len(kept) > 0 {
		t.Errorf("it kept %v", kept)
	}
}
