package art

import (
	"cmp"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A Palette is the colours in which figures are drawn for one screen.
type Palette struct {
	style      pixel.Style
	tint, turf canvas.Colour
	filled     bool
}

// NewPalette returns the palette for a figure that its author wants in a
// colour, which may be Default.
func NewPalette(figure Figure, colour canvas.Colour, style pixel.Style) Palette {
	p := Palette{style: style, tint: cmp.Or(colour, figure.Colour())}
	p.turf = p.lighter(p.tint)
	if colour == canvas.Default {
		p.turf = grass
	}
	return p
}

// Filled returns the palette for an ASCII figure whose glyphs would be lost
// against the sky. Its colour goes behind them instead.
func (p Palette) Filled() Palette {
	p.filled = true
	return p
}

var (
	grass  = canvas.Hex(0x6cc644)
	shadow = canvas.Hex(0x1a1030) // what colours darken towards; black looks dirty

	// The characters of a block drawing that are the same in every palette.
	fixedColours = map[byte]canvas.Colour{
		'o': canvas.Hex(0xffffff),
		'@': canvas.Hex(0x1a1426),
		'f': canvas.Hex(0xffd5b0), // face
		'F': canvas.Hex(0xffe2d0), // a face that is not red in 16 colours
		'y': canvas.Hex(0xffd23e), // gold
		'Y': canvas.Hex(0xd98a1c),
		's': canvas.Hex(0xb8b4c8), // stone
		'S': canvas.Hex(0x6f6a88),
	}
)

// Colour returns the figure's colour when its author gives none.
func (f Figure) Colour() canvas.Colour {
	if material, ok := f.Material(); ok {
		return material.colour
	}
	switch f {
	case Standing, Running, Jumping, Falling, Cheering, Climbing, Reeling, Dashing, Sliding:
		return canvas.Hex(0xf0483c)
	case Walker:
		return canvas.Hex(0xb8683c)
	case Hopper, Flag, RaisedFlag:
		return canvas.Hex(0x38c050)
	case Lurker, Spiky:
		return canvas.Hex(0xb04ae0)
	case Follower:
		return canvas.Hex(0x3cb043)
	case Roller:
		return canvas.Hex(0xe8782a)
	case Riser, Sinker:
		return canvas.Hex(0xe0409a)
	case Turret:
		return canvas.Hex(0x2a9d8f)
	case Boss:
		return canvas.Hex(0xb866f5)
	case Gun:
		return canvas.Hex(0x929ab0)
	case Bullet, MuzzleFlash:
		return canvas.Hex(0xffb020)
	case HostileBullet:
		return canvas.Hex(0xff2850)
	case Explorer:
		return canvas.Hex(0x4aa8ff)
	case WhiteMummy:
		return canvas.Hex(0xeeeae0)
	case RedMummy:
		return canvas.Hex(0xff5040)
	case Scorpion:
		return canvas.Hex(0xd070ff)
	case Arrow, Hourglass:
		return canvas.Hex(0x50f0ff)
	case Torch:
		return canvas.Hex(0xff8a2a)
	case Door:
		return canvas.Hex(0xb5652b)
	case Goal:
		return canvas.Hex(0x3d5afe)
	case Coin:
		return canvas.Hex(0xffc61a)
	case Key:
		return canvas.Hex(0xffa51f)
	case Button:
		return canvas.Hex(0xff4f9a)
	case Plank, PlankEnd, Sign:
		return canvas.Hex(0xd08c46)
	default:
		return canvas.Hex(0x8f5a34)
	}
}

// colourOf returns what a character of a block drawing stands for.
func (p Palette) colourOf(role byte) canvas.Colour {
	if role == '.' {
		return canvas.Default
	}
	if p.style.Depth == canvas.NoColour {
		if role == '@' || role == '=' || role == ':' {
			return canvas.Black
		}
		return canvas.White
	}
	switch role {
	case '#':
		return p.tint
	case '+':
		return p.lighter(p.tint)
	case '-', ':':
		return p.tint.Mix(shadow, 28)
	case '=':
		return p.tint.Mix(shadow, 55)
	case 't':
		return p.turf
	case 'T':
		return p.turf.Mix(p.tint, 35).Mix(shadow, 15)
	}
	return fixedColours[role]
}

// glyph returns the pixel for a character of an ASCII drawing.
func (p Palette) glyph(figure Figure, glyph byte) pixel.Pixel {
	material, _ := figure.Material()
	switch {
	case material.isOpaque:
		return pixel.Pixel{Glyph: glyph, Colour: p.tint.Mix(shadow, 28), Ink: p.lighter(p.tint), Bold: figure == material.Top}
	case p.filled && figure != Growth && figure != Bedrock:
		return pixel.Pixel{Glyph: glyph, Colour: p.tint, Ink: p.tint.Opposite(), Bold: true}
	case figure == Surface:
		return pixel.Pixel{Glyph: glyph, Colour: p.tint, Ink: p.turf, Bold: true}
	case figure == Soil:
		return pixel.Pixel{Glyph: glyph, Colour: p.tint, Ink: p.lighter(p.tint)}
	case figure == Bedrock:
		return pixel.Pixel{Glyph: glyph, Colour: p.tint.Mix(shadow, 28), Ink: p.tint}
	case figure == Growth:
		return pixel.Pixel{Glyph: glyph, Ink: p.turf}
	}
	return pixel.Pixel{Glyph: glyph, Ink: p.tint, Bold: true}
}

// lighter returns a highlight that this screen can tell from the colour.
func (p Palette) lighter(c canvas.Colour) canvas.Colour {
	// Scaling the channels keeps the hue, where adding white would give grey.
	const lift = 70
	r, g, b := c.RGB()
	high := int(max(r, g, b, 1))
	raise := func(channel uint8) uint8 { return uint8(int(channel) * min(high+lift, 255) / high) }
	raised := canvas.RGB(raise(r), raise(g), raise(b))

	const enough = 36
	shown := p.style.Depth.Shown
	for percent := 12; percent <= 100; percent += 11 {
		if light := raised.Mix(canvas.White, percent); shown(light).Distance(shown(c)) >= enough {
			return light
		}
	}
	return c.Mix(canvas.Hex(0x6c88c0), 45) // nothing is lighter than white
}
