package inspector

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A sourcePane is the text of the file, coloured by its tokens.
type sourcePane struct {
	*inspector
	lines     []diag.Span
	top, left int // the first line and the first character in sight

	// As it was last drawn.
	offsets [][]int32 // in the source, of each cell
}

func newSourcePane(i *inspector, top int) *sourcePane {
	p := &sourcePane{inspector: i, lines: []diag.Span{i.Source.Line(0)}, top: top}
	for text, line := i.Source.Text, p.lines[0]; int(line.End) < len(text); p.lines = append(p.lines, line) {
		next := line.End + 1
		if strings.HasPrefix(text[line.End:], "\r\n") {
			next++
		}
		line = i.Source.Line(next)
	}
	return p
}

func (p *sourcePane) title() string { return "Source" }

func (p *sourcePane) move(key terminal.Key) {
	page := max(len(p.offsets)-1, 1)
	switch key {
	case terminal.KeyLeft:
		p.Move(-1)
	case terminal.KeyRight:
		p.Move(1)
	case terminal.KeyUp:
		p.moveLines(-1)
	case terminal.KeyDown:
		p.moveLines(1)
	case terminal.KeyPageUp:
		p.moveLines(-page)
	case terminal.KeyPageDown:
		p.moveLines(page)
	case terminal.KeyHome:
		p.moveLines(-len(p.lines))
	case terminal.KeyEnd:
		p.moveLines(len(p.lines))
	default:
	}
}

// moveLines selects what is in the same column some lines on, or beyond if that
// line has nothing else. At an end of the file it comes back to the last that has.
func (p *sourcePane) moveLines(lines int) {
	from := p.Position(p.Selection.Start)
	direction := min(max(lines, -1), 1)
	tryLine := func(n int) bool {
		line := p.lines[n]
		stop, ok := p.StopAt(line.End - int32(len(skipCharacters(p.Source.Slice(line), from.Column-1))))
		ok = ok && stop != p.Selection
		if ok {
			p.Select(stop)
		}
		return ok
	}
	target := min(max(from.Line-1+lines, 0), len(p.lines)-1)
	for n := target; n != from.Line-1 && 0 <= n && n < len(p.lines); n += direction {
		if tryLine(n) {
			return
		}
	}
	for n := target; n != from.Line-1 && !tryLine(n); {
		n -= direction
	}
}

func skipCharacters(text string, count int) string {
	for ; count > 0 && text != ""; count-- {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	return text
}

func (p *sourcePane) click(at image.Point) {
	if at.Y < len(p.offsets) && p.offsets[at.Y] != nil {
		if stop, ok := p.StopAt(p.offsets[at.Y][at.X]); ok {
			p.pick(stop, nil, 0)
		}
	}
}

func (p *sourcePane) draw(on widgets.Surface, where widgets.Area) {
	digits := len(strconv.Itoa(len(p.lines)))
	gutter := digits + 1
	p.scroll(where.Width-gutter, where.Height)
	p.offsets = make([][]int32, where.Height)
	for y := range min(where.Height, len(p.lines)-p.top) {
		line := p.lines[p.top+y]
		number, style := fmt.Sprintf("%*d ", digits, p.top+y+1), canvas.Style{Fg: widgets.Slate, Bg: widgets.Night}
		for _, d := range p.Shown {
			if line.Start <= d.Span.Start && d.Span.Start <= line.End && style.Fg != widgets.Red {
				number, style.Fg = number[:digits]+"!", severityColours[d.Severity]
			}
		}
		rest := on.Line(number, where.Row(y), style)
		p.offsets[y] = append(slices.Repeat([]int32{line.Start}, gutter), p.drawLine(on, rest, line)...)
	}
}

const tabWidth = 4

// scroll brings the start of the selection into sight, and as much as it can of the rest.
func (p *sourcePane) scroll(width, height int) {
	start, end := p.Position(p.Selection.Start), p.Position(p.Selection.End)
	p.top = scrolledTo(start.Line-1, end.Line-1, p.top, height, len(p.lines))

	line := p.lines[start.Line-1]
	shown := p.Source.Text[line.Start:max(min(p.Selection.End, line.End), p.Selection.Start)]
	fits := func(left int) bool {
		text := inspect.Clip(skipCharacters(shown, left), width)
		return left < start.Column && uniseg.StringWidth(text)+tabWidth*strings.Count(text, "\t") < width
	}
	switch {
	case fits(0), start.Column <= width/4:
		p.left = 0
	case !fits(p.left):
		for p.left = start.Column - 1 - width/2; p.left < 0 || !fits(p.left) && p.left < start.Column-2; {
			p.left++
		}
	}
}

// scrolledTo returns the top row of a window that shows a first row, and if it
// can a last one, with a little before and after. It moves no more than it must.
func scrolledTo(first, last, top, height, rows int) int {
	margin := min((height-1)/3, 2)
	if first < top-height || first > top+2*height { // a leap, so there is no place to keep
		top = first - height/3
	}
	top = min(max(top, last+margin+1-height), first-margin)
	return max(min(top, rows-height), 0)
}

// drawLine returns the offset in the source of each cell.
func (p *sourcePane) drawLine(on widgets.Surface, where widgets.Area, line diag.Span) []int32 {
	offsets := make([]int32, 0, where.Width)
	text := skipCharacters(p.Source.Slice(line), p.left)
	for state := -1; where.Width > 0; {
		offset, glyph := line.End-int32(len(text)), " " // past the end, where something may be missing
		isEnd := text == ""
		if !isEnd {
			glyph, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		}
		if glyph == "\t" {
			glyph = strings.Repeat(" ", tabWidth)
		}
		rest := on.Line(glyph, where, p.styleAt(offset, isEnd))
		if isEnd || rest.Width == where.Width && where.Width < tabWidth {
			break
		}
		offsets, where = append(offsets, slices.Repeat([]int32{offset}, where.Width-rest.Width)...), rest
	}
	return append(offsets, slices.Repeat([]int32{line.End - int32(len(text))}, where.Width)...)
}

func (p *sourcePane) styleAt(offset int32, isEnd bool) canvas.Style {
	covers := func(span diag.Span) bool {
		return span.Start <= offset && offset < span.End && !isEnd || span == diag.Span{Start: offset, End: offset}
	}
	style := canvas.Style{Fg: widgets.Grey, Bg: widgets.Night}
	if token := p.TokenAt(offset); covers(token.Span) {
		style.Fg = toneColours[token.Tone]
	}
	for _, d := range p.Shown {
		if covers(d.Span) && style.Fg != widgets.Red {
			style.Fg, style.Bold = severityColours[d.Severity], true
		}
	}
	// A selection of many lines is a block of colour, and a short one a cursor.
	isShort := p.Selection.End <= p.Source.Line(p.Selection.Start).End
	switch {
	case covers(p.Selection) && p.Selection != diag.Span{} && (isShort || !p.hasShades()):
		style = canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Reverse: true}
	case covers(p.Selection) && p.Selection != diag.Span{}:
		style.Bg = amber
	case p.Names(offset):
		style = canvas.Style{Fg: widgets.Gold, Bg: amber, Bold: true}
	}
	return style
}

// hasShades reports whether the terminal can tell one dark background from another.
func (i *inspector) hasShades() bool { return i.Terminal.Abilities().Depth < canvas.Colours16 }
