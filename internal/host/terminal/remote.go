package terminal

import (
	"bytes"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// SetDepth changes the colours in use, from the next frame on. SSH seldom says
// all that a terminal can show, so its player may know better.
func (t *Terminal) SetDepth(depth canvas.Depth) error {
	if depth == t.abilities.Depth {
		return nil
	}
	abilities := Abilities{depth, t.abilities.Charset}
	painter, _, err := newPainter(abilities) // the screen is taken over already
	if err != nil {
		return err
	}
	t.painter.finish()
	t.abilities, t.painter = abilities, painter
	return nil
}

// IsOnlyReceipts reports whether some input is nothing but what a terminal
// sends by itself for each frame, and so no sign that anybody is there.
func IsOnlyReceipts(input []byte) bool {
	receipt := []byte("\x1b[0n")
	return bytes.Count(input, receipt)*len(receipt) == len(input)
}
