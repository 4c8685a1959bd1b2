//go:build unix

package termtest

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// A Pty is a process in a pseudo-terminal of its own.
type Pty struct {
	*Screen
	cmd           *exec.Cmd
	master, slave *os.File
	initial       *term.State
	exited        chan struct{}
}

// Start runs a command until the test ends. Its standard files are the
// terminal, unless they are set already.
func Start(t *testing.T, cmd *exec.Cmd, options Options) *Pty {
	t.Helper()
	options = options.withSize()
	master, slave, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	p := &Pty{Screen: newScreen(t, options, master), cmd: cmd, master: master, slave: slave, exited: make(chan struct{})}
	p.Resize(options.Width, options.Height)
	p.initial = p.lineSettings()

	if cmd.Stdin == nil {
		cmd.Stdin = slave
	}
	if cmd.Stdout == nil {
		cmd.Stdout = slave
	}
	cmd.Stderr = slave
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 2}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go p.showAll(master)
	go func() {
		_ = cmd.Wait() // Wait reports the code
		close(p.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it has usually ended
		<-p.exited
		slave.Close()
		master.Close()
	})
	return p
}

// Resize changes the window.
func (p *Pty) Resize(width, height int) {
	p.t.Helper()
	p.resize(width, height)
	if err := pty.Setsize(p.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		p.t.Fatal(err)
	}
}

// Signal sends the process a signal.
func (p *Pty) Signal(signal os.Signal) {
	p.t.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
}

// Wait returns the process's exit code, once all its output has been shown.
func (p *Pty) Wait() int {
	p.t.Helper()
	p.WaitUntil("the process ends", func() bool {
		select {
		case <-p.exited:
			return true
		default:
			return false
		}
	})
	const lastBytes = "\x00\x00" // which show as nothing
	if _, err := p.slave.WriteString(lastBytes); err == nil {
		p.WaitUntil("its output ends", func() bool { return strings.HasSuffix(p.Output(), lastBytes) })
	}
	return p.cmd.ProcessState.ExitCode()
}

// WaitUntilRestored returns once the cursor, the screen, the keyboard's modes
// and the line settings are all as they began.
func (p *Pty) WaitUntilRestored() {
	p.t.Helper()
	p.WaitUntil("the terminal is restored", func() bool {
		return len(p.Changes()) == 0 && *p.lineSettings() == *p.initial
	})
}

func (p *Pty) lineSettings() *term.State {
	p.t.Helper()
	state, err := term.GetState(int(p.master.Fd()))
	if err != nil {
		p.t.Fatal(err)
	}
	return state
}
