package backdrop

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A brush draws scenery on a strip from formulas, so that it fits any screen.
// They measure in heights of the strip, with x from the left and y up from the
// bottom. What goes off one end comes back at the other.
type brush struct {
	*pixel.Image
	style  pixel.Style
	window int // how many columns show at once
	theme  Theme
	colour canvas.Colour
	random *rand.Rand
	skyAt  func(row int) canvas.Colour
}

// columns returns how many of them are as long as the strip is high.
func (b brush) columns() float64 {
	cell := b.style.Cell()
	return float64(2*b.Size().Y*cell.X) / float64(cell.Y)
}

func (b brush) width() float64 { return float64(b.Size().X) / b.columns() }

func (b brush) pointAt(x, y float64) image.Point {
	return image.Pt(int(math.Floor(x*b.columns())), int((1-y)*float64(b.Size().Y)))
}

func (b brush) between(low, high float64) float64 { return low + (high-low)*b.random.Float64() }

func (b brush) set(column, row int, p pixel.Pixel) {
	width := b.Size().X
	b.Set((column%width+width)%width, row, p)
}

func (b brush) line(left, right, row int, colour canvas.Colour) {
	for column := left; column < right; column++ {
		b.set(column, row, pixel.Pixel{Colour: colour})
	}
}

// wave is a sine of about some length, adjusted so that it fits the strip.
func (b brush) wave(x, length, phase float64) float64 {
	cycles := max(math.Round(b.width()/length), 1)
	return math.Sin(2*math.Pi*cycles*x/b.width() + phase)
}

// shape fills a formula that measures from (x, y) in units of size, and holds
// no further out than three of them.
func (b brush) shape(x, y, size float64, inside func(dx, dy float64) bool) {
	area := image.Rectangle{b.pointAt(x-3*size, y+3*size), b.pointAt(x+3*size, y-3*size)}
	for row := max(area.Min.Y, 0); row <= min(area.Max.Y, b.Size().Y); row++ {
		for column := area.Min.X; column <= area.Max.X; column++ {
			px, py := (float64(column)+0.5)/b.columns(), 1-(float64(row)+0.5)/float64(b.Size().Y)
			if inside((px-x)/size, (py-y)/size) {
				b.line(column, column+1, row, b.colour)
			}
		}
	}
}

// ridge fills everything below a skyline.
func (b brush) ridge(height func(x float64) float64) {
	for column := range b.Size().X {
		for row := b.pointAt(0, height((float64(column)+0.5)/b.columns())).Y; row < b.Size().Y; row++ {
			b.line(column, column+1, row, b.colour)
		}
	}
}

func (b brush) write(at image.Point, ink canvas.Colour, rows ...string) {
	for y, row := range rows {
		for x := range len(row) {
			b.set(at.X+x, at.Y+y, pixel.Pixel{Glyph: row[x], Ink: ink})
		}
	}
}

// pencil returns an ink that shows against the sky at a row, but only just.
func (b brush) pencil(row int) canvas.Colour {
	if b.style.Depth == canvas.Colours16 {
		return b.theme.litSlope
	}
	return b.skyAt(row).Mix(b.skyAt(row).Opposite(), 18)
}
