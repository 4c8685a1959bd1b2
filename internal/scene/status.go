package scene

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/pixel"
	"github.com/gregor-lang/gregor/internal/plain"
	"github.com/gregor-lang/gregor/world"
)

var (
	barColour = canvas.Hex(0x16141f)

	brightText = canvas.Style{Fg: canvas.Hex(0xf0f0f5), Bold: true}
	plainText  = canvas.Style{Fg: canvas.Hex(0xb4b2c4)}
	faintText  = canvas.Style{Fg: canvas.Hex(0x6a6880)}
	healthText = canvas.Style{Fg: canvas.Hex(0xff5468), Bold: true}
	moneyText  = canvas.Style{Fg: gold, Bold: true}
	keysText   = canvas.Style{Fg: canvas.Hex(0x6ee0e8), Bold: true}
)

// A statusLine is the bottom row. It is laid out only when its text changes.
type statusLine struct {
	shown readings
	hints []game.Hint
	row   *canvas.Canvas
}

// readings are all that a status line depends on, apart from its hints.
type readings struct {
	width   int
	style   pixel.Style
	level   string
	seconds int

	health, fullHealth, money int64
	keysHeld, keys            int
}

func (s *statusLine) draw(c *canvas.Canvas, state *world.State, stage *stage, presentation game.Presentation) {
	width, height := c.Size()
	r := readings{
		width: width, style: styleOf(presentation), level: stage.Name, seconds: state.Ticks() / game.TicksPerSecond,
		health: state.Count(world.Health), fullHealth: stage.player.Health, money: state.Count(world.Money),
		keys: len(stage.keys),
	}
	for _, key := range stage.keys {
		if state.HasCollected(key) {
			r.keysHeld++
		}
	}
	if s.row == nil || r != s.shown || !slices.Equal(s.hints, presentation.Hints) {
		s.shown, s.hints = r, slices.Clone(presentation.Hints)
		s.row = r.layOut(s.hints)
	}
	copy(c.Row(height-1), s.row.Row(0))
}

// A field is text that is shown whole or not at all.
type field struct {
	parts []part
	rank  int // when not everything fits, the highest rank goes first
}

type part struct {
	text  string
	style canvas.Style
}

const fieldGap = 2

func (f field) width() int {
	width := 0
	for _, p := range f.parts {
		width += uniseg.StringWidth(plain.Line(p.text))
	}
	return width
}

// layOut puts the counters on the left and the hints on the right.
func (r readings) layOut(hints []game.Hint) *canvas.Canvas {
	left := []field{
		{r.healthParts(), 0},
		{[]part{{fmt.Sprintf("$%d", r.money), moneyText}}, 1},
	}
	if r.keys > 0 {
		style := pick(r.keysHeld > 0, keysText, plainText)
		left = append(left, field{[]part{{fmt.Sprintf("keys %d/%d", r.keysHeld, r.keys), style}}, 2})
	}
	left = append(left,
		field{[]part{{shorten(r.level, max(r.width/5, 8)), brightText}}, 4},
		field{[]part{{fmt.Sprintf("%d:%02d", r.seconds/60, r.seconds%60), plainText}}, 6},
	)
	var right []field
	for i, hint := range hints { // the first two rank above the level and the time
		right = append(right, field{[]part{{hint.Key, brightText}, {" " + hint.Action, plainText}}, 3 + 2*i})
	}
	for len(left)+len(right) > 1 && widthOf(left)+widthOf(right) > r.width {
		last := slices.MaxFunc(slices.Concat(left, right), func(a, b field) int { return a.rank - b.rank })
		isLast := func(f field) bool { return f.rank == last.rank }
		left, right = slices.DeleteFunc(left, isLast), slices.DeleteFunc(right, isLast)
	}

	row := canvas.New(r.width, 1)
	write(row, pick(widthOf(left) <= r.width, 1, 0), left)
	write(row, r.width-widthOf(right)+1, right)
	r.adapt(row.Row(0))
	return row
}

func (r readings) healthParts() []part {
	const mostHearts = 6
	health := max(r.health, 0)
	if r.style.ASCII || r.fullHealth > mostHearts {
		return []part{{fmt.Sprintf("%s %d/%d", pick(r.style.ASCII, "HP", "♥"), health, r.fullHealth), healthText}}
	}
	lost := max(r.fullHealth-health, 0)
	return []part{{strings.Repeat("♥", int(health)), healthText}, {strings.Repeat("·", int(lost)), faintText}}
}

func shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-2]) + ".."
}

// widthOf counts a gap after each field, which also leaves room for the margins.
func widthOf(fields []field) int {
	width := 0
	for _, f := range fields {
		width += f.width() + fieldGap
	}
	return width
}

func write(row *canvas.Canvas, x int, fields []field) {
	for _, f := range fields {
		for _, p := range f.parts {
			x = row.Print(x, 0, p.text, p.style)
		}
		x += fieldGap
	}
}

// adapt takes out of the cells whatever the screen cannot show.
func (r readings) adapt(cells []canvas.Cell) {
	depth := r.style.Depth
	for i := range cells {
		cell := &cells[i]
		cell.Fg, cell.Bg = depth.Shown(cell.Fg), depth.Shown(barColour)
		if r.style.ASCII && len(cell.Glyph) != 1 {
			cell.Glyph = "?"
		}
	}
}
