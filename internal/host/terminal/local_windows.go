package terminal

import (
	"cmp"
	"io"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

const keyboardPath = "CONIN$"

type system struct {
	screenMode uint32
}

// Getenv reads the environment that describes this terminal, for [Detect].
// A Windows console shows Unicode in 24-bit colour, and sets nothing to say so.
func (*Local) Getenv(name string) string {
	implied := map[string]string{"COLORTERM": "truecolor", "LANG": "C.UTF-8"}
	return cmp.Or(os.Getenv(name), implied[name])
}

// watch polls, since a console that is read as text does not report resizes.
func (l *Local) watch() {
	width, height := l.Size()
	go func() {
		ticker := time.NewTicker(200 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				if w, h := l.Size(); w != width || h != height {
					width, height = w, h
					notify(l.resized)
				}
			case <-l.closed:
				return
			}
		}
	}()
}

// keys hides the console from cancelreader, which would change its modes. So a
// read cannot be stopped here, and a program that is lent the keyboard loses a key.
func (l *Local) keys() io.Reader { return struct{ io.Reader }{l.keyboard} }

func (l *Local) prepareScreen() error {
	screen := windows.Handle(l.screen.Fd())
	if err := windows.GetConsoleMode(screen, &l.screenMode); err != nil {
		return err
	}
	return windows.SetConsoleMode(screen, l.screenMode|windows.ENABLE_PROCESSED_OUTPUT|
		windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING|windows.DISABLE_NEWLINE_AUTO_RETURN)
}

func (l *Local) restoreScreen() error {
	return windows.SetConsoleMode(windows.Handle(l.screen.Fd()), l.screenMode)
}

// Windows has no job control.
func (*Local) canStop() bool                  { return false }
func (*Local) stop()                          {}
func (*Local) stopRequests() <-chan os.Signal { return nil }
