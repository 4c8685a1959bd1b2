package terminal

import (
	"errors"
	"os/exec"
	"sync"

	"github.com/muesli/cancelreader"
)

// Lend gives the screen and keyboard to another program until that ends. Its
// failure is the first error; the second is a failure of the terminal.
func (t *Terminal) Lend(program *exec.Cmd) (failure, err error) {
	local, ok := t.device.(*Local)
	if !ok {
		return errors.New("the terminal is on another machine"), nil
	}
	if err := t.leave(); err != nil {
		return nil, err
	}
	failure = local.run(program)
	t.measure()
	return failure, t.enter()
}

// A keyReader reads the keyboard in a way that can be stopped. An ordinary read that
// was under way would take a key from the program that the keyboard is lent to.
type keyReader struct {
	lent    sync.Mutex // held while the keyboard is lent
	current cancelreader.CancelReader
	inUse   cancelreader.CancelReader // by the goroutine that reads
}

func (r *keyReader) read(b []byte) (int, error) {
	for {
		r.lent.Lock()
		if r.inUse != nil && r.inUse != r.current {
			r.inUse.Close()
		}
		r.inUse = r.current
		r.lent.Unlock()
		if n, err := r.inUse.Read(b); !errors.Is(err, cancelreader.ErrCanceled) {
			return n, err
		}
	}
}

func (l *Local) run(program *exec.Cmd) error {
	next, err := cancelreader.NewReader(l.keys())
	if err != nil {
		return err
	}
	l.reader.lent.Lock()
	defer l.reader.lent.Unlock()
	l.reader.current.Cancel()
	l.reader.current = next

	program.Stdin, program.Stdout, program.Stderr = l.keyboard, l.screen, l.screen
	if err := program.Start(); err != nil {
		return err
	}
	ended := make(chan error)
	go func() { ended <- program.Wait() }()
	for {
		select {
		case err := <-ended:
			return err
		case <-l.stopRequests(): // Ctrl+Z in the program, and the shell waits for both of us
			if l.canStop() {
				l.stop()
			}
		}
	}
}
