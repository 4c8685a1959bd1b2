package session

import "github.com/gregor-lang/gregor/internal/host/terminal"

// A frameRate spaces out the frames of a moving screen. A new key cuts the wait
// short, so that its effect is seen after one tick and not after several.
type frameRate struct {
	owed    int // ticks until the next frame
	lastKey terminal.KeyEvent
}

func (f *frameRate) isDue() bool { return f.owed <= 0 }

func (f *frameRate) tick() { f.owed-- }

func (f *frameRate) drawn(ticksPerFrame int) { f.owed = ticksPerFrame }

func (f *frameRate) hear(event terminal.KeyEvent) {
	if event != f.lastKey {
		f.lastKey, f.owed = event, min(f.owed, 1)
	}
}
