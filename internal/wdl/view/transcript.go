package view

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// scrollback is how many paragraphs can be scrolled back to.
const scrollback = 1000

// A transcript is the story's paragraphs, wrapped and scrolled.
type transcript struct {
	paragraphs []game.Paragraph
	lines      []game.Paragraph // nil until they are wrapped again
	width      int
	height     int
	top        int // the first line shown
}

// follow reports whether anything new has been said.
func (t *transcript) follow(paragraphs []game.Paragraph) bool {
	if len(paragraphs) == len(t.paragraphs) {
		return false
	}
	t.paragraphs, t.lines = paragraphs, nil
	return true
}

func (t *transcript) scroll(pages int) { t.top += pages * max(t.height-1, 1) }

// draw reports whether there is more to scroll to.
func (t *transcript) draw(p pane) (above, below bool) {
	if t.lines == nil || t.width != p.Dx() || t.height != p.Dy() {
		t.width, t.height = p.Dx(), p.Dy()
		t.layOut()
	}
	t.top = max(min(t.top, len(t.lines)-t.height), 0)
	for y, line := range t.lines[t.top:min(t.top+t.height, len(t.lines))] {
		p.print(0, y, line.Text, voices[line.Voice])
	}
	return t.top > 0, t.top+t.height < len(t.lines)
}

// layOut goes to the last command, so that a long answer is read from its start.
func (t *transcript) layOut() {
	t.lines, t.top = []game.Paragraph{}, 0
	previous := game.Typed
	for _, paragraph := range t.paragraphs[max(len(t.paragraphs)-scrollback, 0):] {
		voice := paragraph.Voice
		if len(t.lines) > 0 && (voice == game.Typed || voice == game.Triumph || voice == game.Heading && previous != game.Typed) {
			t.lines = append(t.lines, game.Paragraph{})
		}
		previous = voice
		if voice == game.Typed {
			t.top = len(t.lines)
		}
		for _, line := range plain.Wrap(paragraph.String(), max(t.width, 2)) {
			t.lines = append(t.lines, game.Paragraph{Voice: voice, Text: line})
		}
	}
}
