//go:build unix

package terminal

import (
	"io"
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

const keyboardPath = "/dev/tty"

type system struct {
	stopSignals chan os.Signal
}

// Getenv reads the environment that describes this terminal, for [Detect].
func (*Local) Getenv(name string) string { return os.Getenv(name) }

func (l *Local) watch() {
	l.stopSignals = make(chan os.Signal, 1)
	signal.Notify(l.stopSignals, unix.SIGTSTP)
	resizes := make(chan os.Signal, 1)
	signal.Notify(resizes, unix.SIGWINCH)
	go func() {
		defer signal.Stop(l.stopSignals)
		defer signal.Stop(resizes)
		for {
			select {
			case <-resizes:
				notify(l.resized)
			case <-l.closed:
				return
			}
		}
	}()
}

func (l *Local) keys() io.Reader { return l.keyboard }

// The line settings cover the screen as well as the keyboard.
func (*Local) prepareScreen() error { return nil }
func (*Local) restoreScreen() error { return nil }

func (l *Local) stopRequests() <-chan os.Signal { return l.stopSignals }

// canStop is false under "ssh -t HOST gregor", for one: a shell with job
// control would have put the process in a group apart from its own.
func (*Local) canStop() bool {
	leader, _ := unix.Getsid(0)
	group, _ := unix.Getpgid(0)
	return group != leader
}

// stop stops the whole job, as the terminal's own Ctrl+Z would. It has to be
// SIGSTOP, because Go never gives SIGTSTP its usual meaning back.
func (*Local) stop() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if unix.Kill(0, unix.SIGSTOP) == nil {
		<-continued
	}
}
