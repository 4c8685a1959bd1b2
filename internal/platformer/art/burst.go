package art

import (
	"cmp"
	"image"
	"math"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A Burst is one way for specks to fly. They have no state of their own: where
// they are follows from its age. Lengths are in hundredths of the player's size.
type Burst struct {
	ticks, specks int
	from, to      float64 // the radius at the start and the end
	height        float64 // of the ring, as a share of its width
	fall          float64
	glyphs        string // in ASCII, from first to last
	colours       colours
}

// colours are taken in turn by the specks. Default is the colour of what burst.
type colours []canvas.Colour

var (
	gold   = canvas.Hex(0xffd23e)
	orange = canvas.Hex(0xff8a2a)
	red    = canvas.Hex(0xff4848)
	cyan   = canvas.Hex(0x8ce4ff)
	grey   = canvas.Hex(0xc8c4d4)
)

// The bursts.
var (
	Dust      = &Burst{ticks: 10, specks: 2, from: 55, to: 105, fall: -20, glyphs: "o.", colours: colours{grey}}
	Sparkle   = &Burst{ticks: 20, specks: 6, from: 20, to: 90, height: 1, glyphs: "*+.", colours: colours{canvas.Default, canvas.White}}
	Ouch      = &Burst{ticks: 22, specks: 8, from: 50, to: 150, height: 1, fall: 50, glyphs: "X*.", colours: colours{red, canvas.White}}
	Shatter   = &Burst{ticks: 45, specks: 16, from: 40, to: 300, height: 1, fall: 120, glyphs: "X*+.", colours: colours{red, canvas.White, gold}}
	Arrival   = &Burst{ticks: 24, specks: 12, from: 70, to: 190, height: 1, glyphs: "o*.", colours: colours{canvas.White, gold}}
	Revival   = &Burst{ticks: 60, specks: 12, from: 200, to: 70, height: 1, glyphs: ".*o.", colours: colours{canvas.White, gold}}
	Appear    = &Burst{ticks: 26, specks: 8, from: 30, to: 130, height: 1, fall: -30, glyphs: "*+.", colours: colours{canvas.White, gold}}
	Crumble   = &Burst{ticks: 32, specks: 8, from: 35, to: 70, height: 0.5, fall: 190, glyphs: "#%:.", colours: colours{canvas.Default}}
	Ricochet  = &Burst{ticks: 9, specks: 5, from: 8, to: 45, height: 1, fall: 15, glyphs: "*+.", colours: colours{gold, canvas.White}}
	Chips     = &Burst{ticks: 14, specks: 5, from: 45, to: 100, height: 1, fall: 40, glyphs: "*'.", colours: colours{canvas.White, canvas.Default}}
	Puff      = &Burst{ticks: 14, specks: 4, from: 20, to: 80, height: 0.3, fall: 20, glyphs: "o-.", colours: colours{canvas.White}}
	Trail     = &Burst{ticks: 12, specks: 3, from: 5, to: 25, height: 1, glyphs: "=-.", colours: colours{canvas.White, cyan}}
	Splash    = &Burst{ticks: 22, specks: 7, from: 20, to: 90, height: 1, fall: -40, glyphs: "o'.", colours: colours{canvas.White, cyan}}
	Bubble    = &Burst{ticks: 40, specks: 1, from: 10, to: 20, fall: -120, glyphs: "oo.", colours: colours{canvas.White}}
	Explosion = &Burst{
		ticks: 34, specks: 20, from: 20, to: 150, height: 1, fall: 50, glyphs: "@#*+.",
		colours: colours{canvas.Default, gold, orange, canvas.Default, canvas.White},
	}
	Confetti = &Burst{
		ticks: 70, specks: 30, from: 260, to: 560, height: 1, fall: 130, glyphs: "*o+.",
		colours: colours{gold, red, canvas.Hex(0x50e070), canvas.Hex(0xff70d0), canvas.White},
	}
)

// Ticks returns how long the burst lasts.
func (b *Burst) Ticks() int { return b.ticks }

// A Target is where a burst is painted.
type Target struct {
	Frame      *pixel.Image
	Style      pixel.Style
	PlayerSize int           // in columns
	Colour     canvas.Colour // of what burst, if the burst uses that
}

// Paint paints the burst at an age below its Ticks. Locate returns the pixel that
// is so far right of and above its centre.
func (b *Burst) Paint(target Target, age int, locate func(right, up float64) image.Point) {
	progress := float64(age) / float64(b.ticks)
	radius := b.from + (b.to-b.from)*progress*(2-progress) // fast, then slow
	drop := b.fall * progress * progress

	speck := pixel.Pixel{Glyph: b.glyphs[age*len(b.glyphs)/b.ticks], Bold: true}
	side := max(int(float64(target.PlayerSize)/4.5*(1-progress)+0.5), 1)
	for i := range b.specks {
		sine, cosine := math.Sincos(2 * math.Pi * float64(i) / float64(b.specks))
		reach := radius
		if b.specks > 12 { // a big burst is a cloud, not a ring
			reach *= 1 - 0.18*float64(i*3%4)
		}
		at := locate(reach*cosine, reach*sine*b.height-drop)
		colour := target.Style.Lit(cmp.Or(b.colours[i%len(b.colours)], target.Colour))
		if target.Style.ASCII {
			speck.Ink = colour
			target.Frame.Set(at.X, at.Y, speck)
		} else {
			target.Frame.Fill(image.Rect(0, 0, side, side).Add(at).Sub(image.Pt(side/2, side/2)), colour)
		}
	}
}
