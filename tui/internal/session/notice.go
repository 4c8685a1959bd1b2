package session

import (
	"fmt"
	"time"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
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

func (n *notice) draw(on widgets.Surface) {
	const mostLines = 3
	style := canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Reverse: true}
	window := widgets.Whole(on.Frame)
	lines := widgets.WrapSentences(n.text, window.Width-2, mostLines)
	if lines == nil { // one long sentence, such as an error with a path in it
		lines = widgets.Wrap(n.text, window.Width-2)
	}
	for i, line := range lines[:min(len(lines), window.Height-1)] {
		on.FillArea(window.Row(i), style)
		on.Centre(line, window.Row(i), style)
	}
}

// The size of the smallest window in which a game goes on.
const (
	MinWidth  = 30
	MinHeight = 10
)

func (s *Session) isCramped() bool {
	width, height := s.Frame.Size()
	return width < MinWidth || height < MinHeight
}

func drawCramped(frame *canvas.Canvas) {
	on, window := widgets.Surface{Frame: frame}, widgets.Whole(frame)
	style := canvas.Style{Fg: widgets.White, Bg: widgets.Night}
	on.FillArea(window, style)
	lines := widgets.Wrap(fmt.Sprintf("Window too small\nPaused until it is %dx%d", MinWidth, MinHeight), window.Width)
	for i, line := range lines {
		on.Centre(line, window.Row(max(window.Height-len(lines), 0)/2+i), style)
	}
}

// Notify shows a message along the top of the window for a while. An empty
// one takes the last away.
func (s *Session) Notify(text string) {
	s.notice = notice{}
	if text != "" {
		s.notice.show(text)
	}
}
