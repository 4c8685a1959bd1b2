package scene

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gregor-lang/gregor/internal/art"
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/pixel"
	"github.com/gregor-lang/gregor/world"
)

// A burst is one way for specks to fly. Lengths are in world units, and say
// how far a speck has gone at the end.
type burst struct {
	ticks, specks int
	from, to      float64 // the radius at the start and the end
	height        float64 // of the ring, as a share of its width
	fall          float64
	glyphs        string          // in ASCII, from first to last
	colours       []canvas.Colour // with Default for the object's own
}

var (
	gold = canvas.Hex(0xffd23e)
	red  = canvas.Hex(0xff4848)
	grey = canvas.Hex(0xc8c4d4)

	dust     = burst{ticks: 10, specks: 2, from: 55, to: 105, fall: -20, glyphs: "o.", colours: []canvas.Colour{grey}}
	sparkle  = burst{ticks: 20, specks: 6, from: 20, to: 90, height: 1, glyphs: "*+.", colours: []canvas.Colour{canvas.Default, canvas.White}}
	ouch     = burst{ticks: 22, specks: 8, from: 50, to: 150, height: 1, fall: 50, glyphs: "X*.", colours: []canvas.Colour{red, canvas.White}}
	shatter  = burst{ticks: 45, specks: 16, from: 40, to: 300, height: 1, fall: 120, glyphs: "X*+.", colours: []canvas.Colour{red, canvas.White, gold}}
	arrival  = burst{ticks: 24, specks: 12, from: 70, to: 190, height: 1, glyphs: "o*.", colours: []canvas.Colour{canvas.White, gold}}
	appear   = burst{ticks: 26, specks: 8, from: 30, to: 130, height: 1, fall: -30, glyphs: "*+.", colours: []canvas.Colour{canvas.White, gold}}
	crumble  = burst{ticks: 32, specks: 8, from: 35, to: 70, height: 0.5, fall: 190, glyphs: "#%:.", colours: []canvas.Colour{canvas.Default}}
	confetti = burst{
		ticks: 70, specks: 30, from: 260, to: 560, height: 1, fall: 130, glyphs: "*o+.",
		colours: []canvas.Colour{gold, red, canvas.Hex(0x50e070), canvas.Hex(0xff70d0), canvas.White},
	}
)

// An effect is a burst that is under way. Its specks have no state of their
// own: where they are follows from its age.
type effect struct {
	*burst
	age   int
	box   world.Box
	owner role // whose colour it may use
	label string
}

type effects []effect

// mostEffects bounds the work when one check adds a thousand things.
const mostEffects = 64

func (e *effects) clear() { *e = (*e)[:0] }

func (e *effects) age() {
	for i := range *e {
		(*e)[i].age++
	}
	*e = slices.DeleteFunc(*e, func(old effect) bool { return old.age >= old.ticks })
}

// start begins whatever shows an event.
func (e *effects) start(event world.Event, state *world.State, stage *stage) {
	const reach = 3000 * world.Unit // further than a window shows
	player := state.Body().Box
	nearby := world.Box{X: player.X - reach, Y: player.Y - reach, W: 2 * reach, H: 2 * reach}
	if !event.Box.Meets(nearby) {
		return
	}
	shown := effect{box: event.Box}
	switch event.Kind {
	case world.Jumped, world.Landed:
		shown.burst, shown.box.H = &dust, 30*world.Unit
	case world.Hurt:
		shown.burst = &ouch
	case world.Died:
		shown.burst = &shatter
	case world.Arrived:
		shown.burst = &arrival
	case world.Escaped:
		shown.burst = &confetti
	case world.Added:
		shown.burst = &appear
	case world.Removed:
		shown.burst, shown.owner = &crumble, stage.roleOf(event.Object)
	case world.Took:
		shown.burst, shown.owner = &sparkle, stage.roleOf(event.Object)
		if taken := event.Object.Subtype; taken.Kind == world.Button {
			e.revealDoors(taken, state, nearby)
		} else if taken.Value != 0 {
			shown.label = fmt.Sprintf("%+d", taken.Value)
		}
	default:
		return
	}
	e.add(shown)
}

func (e *effects) revealDoors(key *world.Subtype, state *world.State, nearby world.Box) {
	for object, box := range state.Objects(nearby) {
		if object.Subtype.Key == key {
			e.add(effect{burst: &appear, box: box})
		}
	}
}

func (e *effects) add(started effect) {
	if len(*e) == mostEffects {
		*e = slices.Delete(*e, 0, 1)
	}
	*e = append(*e, started)
}

// paint gives a long object a burst every so often along the part in sight.
func (e effects) paint(p *painter) {
	const spacing = 150 * world.Unit
	area := p.view.area()
	step := max(spacing, p.view.across.length(4))
	for _, effect := range e {
		x, y := effect.box.X+min(effect.box.W, step)/2, effect.box.Y+effect.box.H/2
		x += max(area.X-x, 0) / step * step
		for ; x <= min(effect.box.Right(), area.Right()+step); x += step {
			effect.paint(p, x, y)
		}
	}
}

func (e effect) paint(p *painter, x, y world.Length) {
	progress := float64(e.age) / float64(e.ticks)
	radius := e.from + (e.to-e.from)*progress*(2-progress) // fast, then slow
	drop := e.fall * progress * progress

	speck := pixel.Pixel{Glyph: e.glyphs[e.age*len(e.glyphs)/e.ticks], Bold: true}
	side := max(int(float64(p.playerSize)/4.5*(1-progress)+0.5), 1)
	for i := range e.specks {
		sine, cosine := math.Sincos(2 * math.Pi * float64(i) / float64(e.specks))
		reach := radius
		if e.specks > 12 { // a big burst is a cloud, not a ring
			reach *= 1 - 0.18*float64(i*3%4)
		}
		at := p.view.point(x+units(reach*cosine), y+units(reach*sine*e.height-drop))
		colour := p.speckColour(e.colours[i%len(e.colours)], e.owner)
		if p.style.ASCII {
			speck.Ink = colour
			p.frame.Set(at.X, at.Y, speck)
		} else {
			p.frame.Fill(image.Rect(0, 0, side, side).Add(at).Sub(image.Pt(side/2, side/2)), colour)
		}
	}
}

func units(count float64) world.Length { return world.Length(count * float64(world.Unit)) }

func (p *painter) speckColour(colour canvas.Colour, owner role) canvas.Colour {
	if p.style.Depth == canvas.NoColour {
		return canvas.White
	}
	if colour == canvas.Default {
		colour = p.colour(owner)
	}
	return p.style.Depth.Shown(colour)
}

// label writes what coins were worth, rising from where they lay.
func (e effects) label(c *canvas.Canvas, view viewport) {
	for _, effect := range e {
		if effect.label == "" {
			continue
		}
		rise := units(120 + 80*float64(effect.age)/float64(effect.ticks))
		at := view.point(effect.box.X, effect.box.Y+rise)
		style := canvas.Style{Bold: true}
		if view.style.Depth != canvas.NoColour {
			style.Fg, style.Bg = view.style.Depth.Shown(barColour), view.style.Depth.Shown(art.Coin.Colour())
		}
		if row := at.Y / view.style.PerRow(); at.Y >= 0 && row < view.cells().Y {
			c.Print(at.X, row, effect.label, style)
		}
	}
}
