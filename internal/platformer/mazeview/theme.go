package mazeview

import (
	"cmp"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A theme is the colours of a tomb. The floor is dark and the walls are light,
// so that a thin wall is never missed and every figure shows.
type theme struct {
	floor, otherFloor, shadow canvas.Colour
	wall, wallFace, joint     canvas.Colour
	stairs                    canvas.Colour
	brick, mortar, carving    canvas.Colour // around the board
	danger                    canvas.Colour // the floor where the player is caught
}

var (
	sandstone = canvas.Hex(0xe6b866)
	daylight  = canvas.Hex(0x5ee88a)
	firelight = canvas.Hex(0xff9a3c)
	darkness  = canvas.Hex(0x140c18)
)

// newTheme takes the author's colours for the walls and the background, which
// may be Default.
func newTheme(wall, background canvas.Colour, style pixel.Style) theme {
	wall = cmp.Or(wall, sandstone)
	t := theme{
		floor: wall.Mix(darkness, 76), otherFloor: wall.Mix(darkness, 81), shadow: wall.Mix(darkness, 89),
		wall: wall, wallFace: wall.Mix(darkness, 36), joint: wall.Mix(darkness, 52),
		stairs: daylight,
		brick:  cmp.Or(background, canvas.Hex(0x241a2a)), danger: canvas.Hex(0xb02030),
	}
	const darkest = 70
	if wall.Brightness() < darkest { // such walls would be lost on a floor made from them
		t.wallFace, t.joint = wall.Mix(canvas.White, 35), wall.Mix(canvas.White, 15)
		if !style.ASCII { // in blocks, a thin wall has no room for a darker face
			t.floor, t.otherFloor, t.shadow = canvas.Hex(0x585264), canvas.Hex(0x504a5c), canvas.Hex(0x443e50)
		}
	}
	t.mortar, t.carving = t.brick.Mix(canvas.Black, 32-t.brick.Brightness()/10), t.brick.Mix(wall, 28)

	switch style.Depth {
	case canvas.Colours256: // this palette's only dark colours are greys
		t.floor, t.otherFloor, t.shadow = grey(t.floor), grey(t.otherFloor), grey(t.shadow)
	case canvas.Colours16:
		t.floor, t.otherFloor, t.shadow = canvas.Black, canvas.Black, canvas.Black
		t.brick = cmp.Or(background, canvas.Black)
		t.mortar, t.carving = t.brick, canvas.Indexed(8)
		if style.Depth.Shown(wall) == canvas.Black {
			t.wall, t.wallFace, t.joint = t.carving, t.carving, t.carving
		}
	case canvas.NoColour:
		t = theme{wall: canvas.White}
		for _, unlit := range []*canvas.Colour{&t.floor, &t.otherFloor, &t.shadow, &t.stairs, &t.brick, &t.mortar, &t.danger} {
			*unlit = canvas.Black
		}
	case canvas.TrueColour:
	}
	return t
}

func grey(c canvas.Colour) canvas.Colour {
	level := uint8(c.Brightness())
	return canvas.RGB(level, level, level)
}

// adapt repaints a picture in the colours that a screen shows.
func adapt(picture *pixel.Image, depth canvas.Depth) {
	if depth != canvas.NoColour {
		picture.Recolour(depth.Shown)
	}
}
