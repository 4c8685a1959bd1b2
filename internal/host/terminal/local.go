package terminal

import (
	"errors"
	"os"

	"github.com/muesli/cancelreader"
	"golang.org/x/term"
)

// ErrNoTerminal is the error for a process whose output is a pipe or a file,
// or that has no keyboard.
var ErrNoTerminal = errors.New("there is no terminal to play in")

// A Local is the Device that this process runs in.
type Local struct {
	keyboard, screen *os.File
	reader           keyReader
	saved            *term.State
	resized          chan struct{}
	closed           chan struct{}
	system
}

// OpenLocal finds the process's terminal and changes nothing about it yet.
// The keyboard is found even when standard input is a pipe.
func OpenLocal() (*Local, error) {
	l := &Local{keyboard: os.Stdin, screen: os.Stdout, resized: make(chan struct{}, 1), closed: make(chan struct{})}
	if !term.IsTerminal(int(l.screen.Fd())) {
		return nil, ErrNoTerminal
	}
	if !term.IsTerminal(int(l.keyboard.Fd())) {
		var err error
		l.keyboard, err = os.OpenFile(keyboardPath, os.O_RDWR, 0)
		if err != nil {
			return nil, ErrNoTerminal
		}
	}
	var err error
	l.reader.current, err = cancelreader.NewReader(l.keys())
	if err != nil {
		return nil, err
	}
	l.watch()
	return l, nil
}

// Close stops watching the window. The keyboard stays open, since a read of
// it cannot be interrupted on every system.
func (l *Local) Close() { close(l.closed) }

func (l *Local) Read(b []byte) (int, error)  { return l.reader.read(b) }
func (l *Local) Write(b []byte) (int, error) { return l.screen.Write(b) }

// Size returns the window's columns and rows, or zeros if it has none.
func (l *Local) Size() (width, height int) {
	width, height, _ = term.GetSize(int(l.screen.Fd()))
	return width, height
}

// Resized delivers a value whenever the size may have changed.
func (l *Local) Resized() <-chan struct{} { return l.resized }

func (l *Local) makeRaw() (err error) {
	if err := l.prepareScreen(); err != nil {
		return err
	}
	l.saved, err = term.MakeRaw(int(l.keyboard.Fd()))
	return err
}

func (l *Local) restore() error {
	return errors.Join(term.Restore(int(l.keyboard.Fd()), l.saved), l.restoreScreen())
}
