package backdrop

import (
	"cmp"
	"slices"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A Theme is the colours of a landscape. A part left Default is not drawn.
type Theme struct {
	zenith, sky, horizon canvas.Colour
	glow                 canvas.Colour
	sun, star, cloud     canvas.Colour
	litSlope, darkSlope  canvas.Colour
	forest, hill         canvas.Colour
	isMuted              bool // among 256 colours, dark ones turn grey
	banded               bool // the sky has its three colours and none between
}

var hex, indexed = canvas.Hex, canvas.Indexed

// The themes are day, dusk, night and dawn. With fewer colours the nearest
// ones make a poor picture, so those screens have themes of their own.
var themes = map[canvas.Depth][]Theme{
	canvas.TrueColour: {
		{
			zenith: hex(0x5aabf2), sky: hex(0x94d2fa), horizon: hex(0xdcf4fc), sun: hex(0xfffbe0), cloud: hex(0xf8fcff),
			litSlope: hex(0xb4d6f0), darkSlope: hex(0x9cc2e6), forest: hex(0x8cc4cc), hill: hex(0x9ad4bc),
		},
		{
			zenith: hex(0x1e1646), sky: hex(0x4f2a68), horizon: hex(0xa8487a), sun: hex(0xffc89a), star: hex(0x9a86c8),
			litSlope: hex(0x5e3070), darkSlope: hex(0x4a2662), forest: hex(0x351e52), hill: hex(0x261842),
		},
		{
			zenith: hex(0x080c26), sky: hex(0x14204c), horizon: hex(0x28487e), sun: hex(0xe8ecd8), star: hex(0x8c9cd0),
			litSlope: hex(0x24366a), darkSlope: hex(0x1b2a58), forest: hex(0x131f44), hill: hex(0x0d1634),
		},
		{
			zenith: hex(0x9cacee), sky: hex(0xf0c8dc), horizon: hex(0xffeccc), sun: hex(0xfffdf0), cloud: hex(0xfff0f0),
			litSlope: hex(0xe6c2d6), darkSlope: hex(0xd2b0d2), forest: hex(0xbea4d0), hill: hex(0xaa9ccc),
		},
	},
	canvas.Colours256: {
		{
			zenith: indexed(117), sky: indexed(153), horizon: indexed(195), sun: indexed(230), cloud: indexed(231),
			litSlope: indexed(152), darkSlope: indexed(110), forest: indexed(116), hill: indexed(115), banded: true,
		},
		{
			zenith: indexed(17), sky: indexed(17), horizon: indexed(53), sun: indexed(223), star: indexed(104),
			litSlope: indexed(237), darkSlope: indexed(236), forest: indexed(234), hill: indexed(233), banded: true,
		},
		{
			zenith: indexed(232), sky: indexed(233), horizon: indexed(236), sun: indexed(254), star: indexed(103),
			litSlope: indexed(237), darkSlope: indexed(236), forest: indexed(234), hill: indexed(233),
		},
		{
			zenith: indexed(189), sky: indexed(225), horizon: indexed(224), sun: indexed(230), cloud: indexed(231),
			litSlope: indexed(183), darkSlope: indexed(182), forest: indexed(146), hill: indexed(147), banded: true,
		},
	},
	canvas.Colours16: {
		{
			zenith: canvas.Black, sky: canvas.Black, horizon: canvas.Black, sun: indexed(7), star: indexed(8),
			litSlope: indexed(4), darkSlope: indexed(4), forest: canvas.Black, hill: canvas.Black,
		},
		{zenith: canvas.Black, sky: canvas.Black, horizon: canvas.Black, sun: indexed(7), star: indexed(8)},
	},
	canvas.NoColour: {plain(canvas.Black)},
}

func plain(sky canvas.Colour) Theme { return Theme{zenith: sky, sky: sky, horizon: sky} }

// Choose returns the theme against which most of a level's colours show.
// Among equals, each level's number gives it a different one.
func Choose(colours []canvas.Colour, level int, style pixel.Style) Theme {
	var best []Theme
	fewestLost := len(colours)
	for _, theme := range themes[style.Depth] {
		behind, lost := theme.contrast(style.Depth), 0
		for _, colour := range colours {
			if behind.Hides(colour) || style.ASCII && behind.HidesGlyph(colour) {
				lost++
			}
		}
		if lost < fewestLost {
			best, fewestLost = nil, lost
		}
		if lost == fewestLost {
			best = append(best, theme)
		}
	}
	if style.Depth == canvas.Colours16 {
		return best[0] // the other is only a last resort
	}
	return best[level%len(best)]
}

// Landscape returns the theme's own layers. A calm one moves only its hills,
// which costs a terminal least.
func (t Theme) Landscape(isCalm bool) []Layer {
	sun := "sun"
	if t.star != canvas.Default {
		sun = "moon"
	}
	if isCalm {
		return []Layer{{Scenery: "stars"}, {Scenery: sun}, {Scenery: "clouds"}, {Scenery: "mountains"}, {Scenery: "forest"}, {Scenery: "hills", Rate: 125}}
	}
	return []Layer{
		{Scenery: "stars"},
		{Scenery: sun},
		{Scenery: "clouds", Rate: 30},
		{Scenery: "mountains", Rate: 60},
		{Scenery: "forest", Rate: 160},
		{Scenery: "hills", Rate: 350},
	}
}

// Flat returns a theme whose sky is all one colour, and which has a colour for
// every kind of scenery that an author may put in front of it.
func Flat(sky canvas.Colour, depth canvas.Depth) Theme {
	t := Around(sky, depth)
	t.isMuted = true
	t.glow, t.zenith, t.horizon = t.horizon, t.sky, t.sky
	if depth == canvas.TrueColour || depth == canvas.Colours256 {
		t.star, t.cloud = cmp.Or(t.star, canvas.White), cmp.Or(t.cloud, sky.Mix(canvas.White, 15))
	}
	return t
}

// Around returns a theme whose sky is an author's own colour.
func Around(sky canvas.Colour, depth canvas.Depth) Theme {
	switch depth {
	case canvas.NoColour:
		return plain(canvas.Black)
	case canvas.Colours16:
		return plain(sky)
	default:
	}
	t := plain(sky)
	if sky.Brightness() < 110 {
		glow := hex(0x8ca0e6)
		t.horizon, t.star, t.sun = sky.Mix(glow, 22), sky.Mix(canvas.White, 45), sky.Mix(hex(0xfff8e0), 85)
		t.litSlope, t.darkSlope = sky.Mix(glow, 12), sky.Mix(glow, 5)
		t.forest, t.hill = sky.Mix(canvas.Black, 18), sky.Mix(canvas.Black, 36)
	} else {
		haze := hex(0x3c6e8c)
		t.horizon, t.cloud, t.sun = sky.Mix(canvas.White, 60), sky.Mix(canvas.White, 85), sky.Mix(hex(0xfffbe0), 90)
		t.litSlope, t.darkSlope = sky.Mix(canvas.White, 22).Mix(haze, 6), sky.Mix(haze, 12)
		t.forest, t.hill = sky.Mix(haze, 22), sky.Mix(haze, 32)
	}
	return t
}

// shown returns a colour as a frame for a screen holds it.
func (t Theme) shown(colour canvas.Colour, depth canvas.Depth) canvas.Colour {
	switch {
	case depth == canvas.NoColour:
		return colour
	case depth == canvas.Colours256 && t.isMuted:
		return muted(colour)
	default:
		return depth.Shown(colour)
	}
}

// muted picks one of the 256 colours for scenery. The nearest would not do: the
// palette's only dark colours are greys, so a dusk would be stripes of grey and
// of glaring purple. Here all that is dark is grey, and all else keeps its hue.
func muted(colour canvas.Colour) canvas.Colour {
	const darkest, greyest, lift = 112, 24, 8
	r, g, b := colour.RGB()
	if max(r, g, b) < darkest {
		grey := uint8(colour.Brightness())
		return canvas.Colours256.Shown(canvas.RGB(grey, grey, grey))
	}
	if max(r, g, b)-min(r, g, b) < greyest {
		return canvas.Colours256.Shown(colour)
	}
	for {
		shown := canvas.Colours256.Shown(canvas.RGB(r, g, b))
		if r2, g2, b2 := shown.RGB(); r2 != g2 || g2 != b2 || min(r, g, b) < lift {
			return shown
		}
		// It came out grey, so move its weakest channel away from the others.
		switch min(r, g, b) {
		case r:
			r -= lift
		case g:
			g -= lift
		default:
			b -= lift
		}
	}
}

// skyBands is how many steps the sky takes from zenith to horizon.
const skyBands = 13

// band returns the sky's colour at one of those steps.
func (t Theme) band(step int) canvas.Colour {
	const middle = skyBands / 2
	towards, distance := t.zenith, middle-step
	if step > middle {
		towards, distance = t.horizon, step-middle
	}
	if t.banded {
		return t.sky.Mix(towards, 100*min(distance/3, 1))
	}
	return t.sky.Mix(towards, 100*distance/middle)
}

// skyAt returns the sky's colour in a row of a frame of some height. It changes
// only between whole cells, which can then be sent as spaces.
func (t Theme) skyAt(row, height int, style pixel.Style) canvas.Colour {
	row -= row % style.PerRow()
	horizon := max(height*3/4, 1) // the land hides the rest
	return t.band(min(max(row, 0)*skyBands/horizon, skyBands-1))
}

func (t Theme) contrast(depth canvas.Depth) Contrast {
	colours := []canvas.Colour{t.cloud, t.litSlope, t.darkSlope, t.forest, t.hill}
	for step := range skyBands {
		colours = append(colours, t.band(step))
	}
	colours = slices.DeleteFunc(colours, func(c canvas.Colour) bool { return c == canvas.Default })
	for i, colour := range colours {
		colours[i] = depth.Shown(colour)
	}
	return Contrast{depth, colours}
}
