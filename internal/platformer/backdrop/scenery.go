package backdrop

import (
	"cmp"
	"image"
	"math"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// repeatsAfter is the length of a strip of scenery, in heights of the window.
const repeatsAfter = 4

// scenery holds the built-in layers, by the names that authors give them.
var scenery = map[string]struct {
	bottom, top int // its own place, in hundredths of the window's height
	stance      stance
	colour      func(Theme) canvas.Colour
	draw        func(brush)
}{
	"glow":      {0, 75, stands, func(t Theme) canvas.Colour { return t.glow }, drawGlow},
	"stars":     {45, 100, floats, func(t Theme) canvas.Colour { return t.star }, drawStars},
	"sun":       {76, 92, floats, func(t Theme) canvas.Colour { return t.sun }, drawSun},
	"moon":      {76, 92, floats, func(t Theme) canvas.Colour { return t.sun }, drawMoon},
	"clouds":    {62, 92, floats, func(t Theme) canvas.Colour { return t.cloud }, drawClouds},
	"mountains": {0, 60, stands, func(t Theme) canvas.Colour { return t.litSlope }, drawMountains},
	"city":      {0, 55, stands, func(t Theme) canvas.Colour { return t.darkSlope }, drawCity},
	"forest":    {0, 40, stands, func(t Theme) canvas.Colour { return t.forest }, drawForest},
	"hills":     {0, 20, stands, func(t Theme) canvas.Colour { return t.hill }, drawHills},
	"sea":       {0, 30, stands, func(t Theme) canvas.Colour { return t.darkSlope }, drawSea},
	"cave":      {0, 100, hangs, func(t Theme) canvas.Colour { return t.darkSlope }, drawCave},
}

// drawGlow fades from the sky at the top to its colour at the bottom.
func drawGlow(b brush) {
	const steps = 12
	for row := range b.Size().Y {
		step := row * steps / b.Size().Y
		b.line(0, b.Size().X, row, b.skyAt(row).Mix(b.colour, 100*(step+1)/steps))
	}
}

func drawStars(b brush) {
	for range int(7 * b.width()) {
		at, isBright := b.pointAt(b.between(0, b.width()), b.between(0, 1)), b.random.IntN(4) == 0
		switch {
		case b.style.ASCII:
			b.write(at, b.colour, ".")
		case isBright || b.style.Depth == canvas.Colours16:
			b.line(at.X, at.X+1, at.Y, b.colour)
		default:
			b.line(at.X, at.X+1, at.Y, b.colour.Mix(b.skyAt(at.Y), 55))
		}
	}
}

// sunX returns where the sun or moon starts: near the right of the window.
func (b brush) sunX() float64 { return 0.86 * float64(min(b.window, b.Size().X)) / b.columns() }

func drawSun(b brush) {
	if b.style.ASCII {
		b.write(b.pointAt(b.sunX(), 1), b.colour, ` \ | / `, `- ( ) -`, ` / | \ `)
		return
	}
	b.shape(b.sunX(), 0.5, 0.5, func(dx, dy float64) bool { return math.Hypot(dx, dy) < 1 })
}

func drawMoon(b brush) {
	if b.style.ASCII {
		b.write(b.pointAt(b.sunX(), 1), b.colour, ` .-.`, `( (`, " `-'")
		return
	}
	b.shape(b.sunX(), 0.5, 0.5, func(dx, dy float64) bool {
		return math.Hypot(dx, dy) < 1 && math.Hypot(dx-0.55, dy-0.3) > 0.85
	})
}

func drawClouds(b brush) {
	for i, x := 0, 0.5; x < 0.86*b.width()-0.8; i, x = i+1, x+b.between(1.4, 2.2) {
		y, size := b.between(0.62, 0.74)-0.5*float64(i%2), b.between(0.15, 0.22)
		if b.style.ASCII {
			b.write(b.pointAt(x-size, y+0.28), b.colour, `    .--.`, ` .-(    )-.`, `(__________)`)
			continue
		}
		b.shape(x, y, size, func(dx, dy float64) bool {
			return dy > -0.3 && (math.Hypot(dx, dy-0.1) < 1 || math.Hypot(dx+1.3, dy+0.1) < 0.7 ||
				math.Hypot(dx-1.2, dy) < 0.75 || math.Hypot(dx-2.1, dy+0.3) < 0.55)
		})
	}
}

func drawMountains(b brush) {
	dark := b.theme.darkSlope
	if b.colour != b.theme.litSlope {
		dark = b.colour.Mix(canvas.Hex(0x1a1030), 14)
	}
	for x := 0.0; x < b.width(); x += b.between(0.5, 0.95) {
		drawMountain(b, b.pointAt(x, b.between(0.68, 1)), dark)
	}
}

func drawMountain(b brush, peak image.Point, dark canvas.Colour) {
	for row := peak.Y; row < b.Size().Y; row++ {
		drop := b.style.Columns(row - peak.Y)
		if b.style.ASCII {
			drop = row - peak.Y
		}
		left, right := peak.X-drop-1, peak.X+drop+1
		if b.style.ASCII {
			for column := left; column < right; column++ {
				b.set(column, row, pixel.Pixel{Glyph: ' '})
			}
			b.write(image.Pt(left, row), b.pencil(row), `/`)
			b.write(image.Pt(right-1, row), b.pencil(row), `\`)
			continue
		}
		ridge := peak.X + drop/4 + int(0.033*b.columns()*math.Sin(float64(drop)/b.columns()*19))
		b.line(left, ridge, row, b.colour)
		b.line(ridge, right, row, dark)
	}
}

func drawForest(b brush) {
	phase := b.between(0, 6)
	ground := func(x float64) float64 { return 0.6 + 0.09*b.wave(x, 3.9, phase) + 0.04*b.wave(x, 1.4, 0) }
	b.ridge(ground)
	for x := 0.1; x < b.width(); x += 0.17 + 0.5*math.Pow(b.random.Float64(), 3) {
		if b.style.ASCII {
			b.write(b.pointAt(x, ground(x)).Sub(image.Pt(0, 1)), b.colour, "^")
			continue
		}
		top, foot := b.pointAt(x, ground(x)+b.between(0.16, 0.32)), b.pointAt(x, ground(x)-0.05)
		for drop := range foot.Y - top.Y {
			reach := (2*b.style.Columns(drop) + 2) / 5
			b.line(top.X-reach, top.X+reach+1, top.Y+drop, b.colour)
		}
	}
}

func drawHills(b brush) {
	phase := b.between(0, 6)
	b.ridge(func(x float64) float64 { return 0.75 + 0.17*b.wave(x, 6.3, phase) + 0.08*b.wave(x, 3.8, 0) })
}

// drawSea draws a flat sea, with glints that lengthen as they come nearer.
func drawSea(b brush) {
	b.ridge(func(float64) float64 { return 1 })
	for range int(3 * b.width()) {
		x, y := b.between(0, b.width()), b.between(0.15, 1)
		at := b.pointAt(x, y)
		b.line(at.X, b.pointAt(x+0.5-0.35*y, y).X, at.Y, b.colour.Mix(canvas.White, 14))
	}
}

// drawCity draws towers, some with a pointed roof, and a few lit windows.
func drawCity(b brush) {
	lamp := cmp.Or(b.theme.star, b.colour).Mix(b.colour, 70)
	b.ridge(func(float64) float64 { return 0.3 })
	for x := 0.0; x < b.width(); {
		width, height, hasSpire := b.between(0.14, 0.3), b.between(0.4, 0.82), b.random.IntN(3) == 0
		corner, right := b.pointAt(x, height), b.pointAt(x+width, 0).X
		for row := corner.Y; row < b.Size().Y; row++ {
			b.line(corner.X, right, row, b.colour)
		}
		for rise := 1; hasSpire && rise <= corner.Y; rise++ {
			inset := b.style.Columns(rise) * 2 / 3
			b.line(corner.X+inset, right-inset, corner.Y-rise, b.colour)
		}
		window, side := b.pointAt(x+width*b.between(0.25, 0.6), height-b.between(0.08, 0.25)), b.style.Cell()
		for row := range side.Y {
			b.line(window.X, window.X+side.X, window.Y+row, lamp)
		}
		x += width + b.between(0, 0.15)
	}
}

// drawCave draws a rough roof and floor, with stalactites and stalagmites.
func drawCave(b brush) {
	phase := b.between(0, 6)
	b.ridge(func(x float64) float64 { return 0.2 + 0.05*b.wave(x, 1.1, phase) + 0.02*b.wave(x, 0.35, 0) })
	for column := range b.Size().X {
		x := float64(column) / b.columns()
		for row := range b.pointAt(0, 0.88+0.05*b.wave(x, 0.8, -phase)).Y {
			b.line(column, column+1, row, b.colour)
		}
	}
	for x := 0.0; x < b.width(); x += b.between(0.05, 0.3) {
		tip, step := b.pointAt(x, b.between(0.55, 0.8)), -1
		if b.random.IntN(3) == 0 {
			tip, step = b.pointAt(x, b.between(0.3, 0.5)), 1
		}
		for rows := range b.Size().Y / 2 {
			reach := b.style.Columns(rows) / 4
			b.line(tip.X-reach, tip.X+reach+1, tip.Y+rows*step, b.colour)
		}
	}
}
