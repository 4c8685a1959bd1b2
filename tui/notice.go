package tui

import (
	"fmt"
	"time"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

const noticeTime = 8 * time.Second

// A notice is a message along the top of the window that goes by itself.
type notice struct {
	text  string
	until time.Time
}

func (n *notice) show(text string) { *n = notice{text, time.Now().Add(noticeTime)} }

// expire reports whether the notice has just gone.
func (n *notice) expire(now time.Time) bool {
	if n.text == "" || now.Before(n.until) {
		return false
	}
	*n = notice{}
	return true
}

func (n *notice) draw(on surface) {
	const mostLines = 3
	style := canvas.Style{Fg: gold, Bg: night, Reverse: true}
	window := whole(on.frame)
	lines := wrap(n.text, window.width-2)
	for i, line := range lines[:min(len(lines), mostLines)] {
		on.fill(window.row(i), style)
		on.centre(line, window.row(i), style)
	}
}

// The smallest window in which a game goes on.
const minWidth, minHeight = 30, 10

func (s *session) isCramped() bool {
	width, height := s.frame.Size()
	return width < minWidth || height < minHeight
}

func drawCramped(frame *canvas.Canvas) {
	on, window := surface{frame: frame}, whole(frame)
	style := canvas.Style{Fg: white, Bg: night}
	on.fill(window, style)
	lines := wrap(fmt.Sprintf("Window too small\nPaused until it is %dx%d", minWidth, minHeight), window.width)
	for i, line := range lines {
		on.centre(line, window.row(max(window.height-len(lines), 0)/2+i), style)
	}
}
