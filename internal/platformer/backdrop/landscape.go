package backdrop

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A landscape is drawn from formulas, so that it fits any screen. They measure
// in screen heights, with x from the left and y up from the bottom.
type landscape struct {
	theme Theme
	style pixel.Style
	size  image.Point
}

// shown returns a colour as a frame for this screen holds it.
func (l landscape) shown(colour canvas.Colour) canvas.Colour {
	if l.style.Depth == canvas.NoColour {
		return colour
	}
	return l.style.Depth.Shown(colour)
}

// columns returns how many of them are as long as the screen is high.
func (l landscape) columns() float64 { return float64(max(l.size.Y*2/l.style.PerRow(), 1)) }

func (l landscape) xOf(column int) float64 { return (float64(column) + 0.5) / l.columns() }

func (l landscape) yOf(row int) float64 { return 1 - (float64(row)+0.5)/float64(l.size.Y) }

func (l landscape) pointAt(x, y float64) image.Point {
	return image.Pt(int(x*l.columns()), int((1-y)*float64(l.size.Y)))
}

func (l landscape) drawSky(m *pixel.Image) {
	const horizon = 0.75 // of the way down; the land hides the rest
	perRow := l.style.PerRow()
	for y := 0; y < l.size.Y; y += perRow { // whole cells, which are sent as spaces
		step := min(int(float64(y*skyBands)/(horizon*float64(l.size.Y))), skyBands-1)
		m.Fill(image.Rect(0, y, l.size.X, y+perRow), l.theme.band(step))
	}
}

// drawDistance draws all that is too far away to move.
func (l landscape) drawDistance(m *pixel.Image) {
	random := rand.New(rand.NewPCG(7, 7)) // the same scenery every time
	width := l.xOf(l.size.X)
	if l.theme.star != canvas.Default {
		for range int(12 * width) {
			l.drawStar(m, l.pointAt(random.Float64()*width, 0.45+random.Float64()*0.55), random.IntN(4) == 0)
		}
	}
	if l.theme.sun != canvas.Default {
		l.drawSun(m, width*0.86, 0.84)
	}
	if l.theme.cloud != canvas.Default {
		for i := 0.0; 0.3+i*0.45 < width*0.8; i++ {
			l.drawCloud(m, 0.15+i*0.45+random.Float64()*0.1, 0.84-0.15*math.Mod(i, 2)-random.Float64()*0.04, 0.045+random.Float64()*0.02)
		}
	}
	if l.theme.litSlope != canvas.Default {
		for x := -0.2; x < width+0.5; x += 0.3 + random.Float64()*0.25 {
			l.drawMountain(m, x, 0.42+random.Float64()*0.17)
		}
	}
	if l.theme.forest != canvas.Default {
		l.drawForest(m, random)
	}
}

func (l landscape) drawStar(m *pixel.Image, at image.Point, bright bool) {
	colour := l.theme.star
	switch {
	case l.style.ASCII:
		m.Set(at.X, at.Y, pixel.Pixel{Glyph: '.', Ink: colour})
	case bright || l.style.Depth == canvas.Colours16:
		m.Set(at.X, at.Y, pixel.Pixel{Colour: colour})
	default:
		m.Set(at.X, at.Y, pixel.Pixel{Colour: colour.Mix(m.At(at.X, at.Y).Colour, 55)})
	}
}

// drawSun draws the sun, or under stars a crescent moon.
func (l landscape) drawSun(m *pixel.Image, x, y float64) {
	const radius = 0.07
	isMoon := l.theme.star != canvas.Default
	if l.style.ASCII {
		rows := []string{` \ | / `, `- ( ) -`, ` / | \ `}
		if isMoon {
			rows = []string{` .-.`, `( (`, " `-'"}
		}
		write(m, l.pointAt(x, y+radius), l.theme.sun, rows)
		return
	}
	l.paint(m, x, y, radius, l.theme.sun, func(dx, dy float64) bool {
		return math.Hypot(dx, dy) < 1 && (!isMoon || math.Hypot(dx-0.55, dy-0.3) > 0.85)
	})
}

func (l landscape) drawCloud(m *pixel.Image, x, y, size float64) {
	if l.style.ASCII {
		write(m, l.pointAt(x-size, y+size), l.theme.cloud, []string{`    .--.`, ` .-(    )-.`, `(__________)`})
		return
	}
	l.paint(m, x, y, size, l.theme.cloud, func(dx, dy float64) bool {
		return dy > -0.3 && (math.Hypot(dx, dy-0.1) < 1 || math.Hypot(dx+1.3, dy+0.1) < 0.7 ||
			math.Hypot(dx-1.2, dy) < 0.75 || math.Hypot(dx-2.1, dy+0.3) < 0.55)
	})
}

// paint colours a shape, whose formula measures from (x, y) in units of size
// and holds no further out than three of them.
func (l landscape) paint(m *pixel.Image, x, y, size float64, colour canvas.Colour, inside func(dx, dy float64) bool) {
	area := image.Rectangle{l.pointAt(x-3*size, y+3*size), l.pointAt(x+3*size, y-3*size)}
	for row := area.Min.Y; row <= area.Max.Y; row++ {
		for column := area.Min.X; column <= area.Max.X; column++ {
			if inside((l.xOf(column)-x)/size, (l.yOf(row)-y)/size) {
				m.Set(column, row, pixel.Pixel{Colour: colour})
			}
		}
	}
}

func write(m *pixel.Image, at image.Point, ink canvas.Colour, rows []string) {
	for y, row := range rows {
		for x := range len(row) {
			m.Set(at.X+x, at.Y+y, pixel.Pixel{Glyph: row[x], Ink: ink})
		}
	}
}

func (l landscape) drawMountain(m *pixel.Image, x, height float64) {
	peak := l.pointAt(x, height)
	for row := peak.Y; row < l.size.Y; row++ {
		drop := row - peak.Y
		left, right := peak.X-drop-1, peak.X+drop+1
		if l.style.ASCII {
			for column := left; column < right; column++ {
				m.Set(column, row, pixel.Pixel{Glyph: ' '})
			}
			ink := l.pencil(m.At(0, row).Colour)
			m.Set(left, row, pixel.Pixel{Glyph: '/', Ink: ink})
			m.Set(right-1, row, pixel.Pixel{Glyph: '\\', Ink: ink})
			continue
		}
		ridge := peak.X + drop/4 + int(0.02*l.columns()*math.Sin(float64(drop)/l.columns()*32))
		m.Fill(image.Rect(left, row, ridge, row+1), l.theme.litSlope)
		m.Fill(image.Rect(ridge, row, right, row+1), l.theme.darkSlope)
	}
}

// pencil returns an ink that shows against a colour, but only just.
func (l landscape) pencil(paper canvas.Colour) canvas.Colour {
	if l.style.Depth == canvas.Colours16 {
		return l.theme.litSlope
	}
	return paper.Mix(paper.Opposite(), 18)
}

func (l landscape) drawForest(m *pixel.Image, random *rand.Rand) {
	ground := func(x float64) float64 { return 0.25 + 0.035*math.Sin(x*4+1) + 0.015*math.Sin(x*11) }
	l.drawRidge(m, 0, l.theme.forest, ground)
	for x := 0.05; x < l.xOf(l.size.X); x += 0.04 + 0.2*math.Pow(random.Float64(), 3) {
		if l.style.ASCII {
			foot := l.pointAt(x, ground(x))
			m.Set(foot.X, foot.Y, pixel.Pixel{Glyph: '^', Ink: l.pencil(m.At(foot.X, foot.Y).Colour)})
			continue
		}
		top, foot := l.pointAt(x, ground(x)+0.06+0.04*random.Float64()), l.pointAt(x, ground(x)-0.02)
		for drop := range foot.Y - top.Y {
			reach := (drop + 1) / 3
			m.Fill(image.Rect(top.X-reach, top.Y+drop, top.X+reach+1, top.Y+drop+1), l.theme.forest)
		}
	}
}

func (l landscape) drawHills(m *pixel.Image, scroll int) {
	if l.theme.hill != canvas.Default {
		l.drawRidge(m, scroll, l.theme.hill, func(x float64) float64 {
			return 0.15 + 0.035*math.Sin(x*5+4) + 0.015*math.Sin(x*8.3)
		})
	}
}

// drawRidge fills everything below a skyline.
func (l landscape) drawRidge(m *pixel.Image, scroll int, colour canvas.Colour, height func(x float64) float64) {
	colour = l.shown(colour)
	for column := range l.size.X {
		top := l.pointAt(0, height(l.xOf(column+scroll))).Y
		if l.style.ASCII {
			top++
		}
		for row := top; row < l.size.Y; row++ {
			m.Row(row)[column] = pixel.Pixel{Colour: colour}
		}
	}
}
