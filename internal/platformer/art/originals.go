package art

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/world"
)

// Originals are the authors' pictures that one screen shows of one level.
type Originals struct {
	found   map[*world.Look]*Original
	images  game.Images
	awaited []string // images that are not here, and may yet arrive
}

// Gather finds the pictures of some looks. Images may be nil. A screen with no
// colour gets none, since there only our own shapes tell things apart.
func Gather(looks []*world.Look, images game.Images, depth canvas.Depth) Originals {
	o := Originals{found: map[*world.Look]*Original{}, images: images}
	if depth == canvas.NoColour {
		return o
	}
	for _, look := range looks {
		if look.Sprite != nil {
			o.found[look] = fromSprite(look.Sprite)
		} else if look.Image != "" && images != nil {
			if picture := images.Image(look.Image); picture != nil {
				o.found[look] = fromImage(picture)
			} else {
				o.awaited = append(o.awaited, look.Image)
			}
		}
	}
	return o
}

// Of returns the picture of a look, or nil.
func (o Originals) Of(look *world.Look) *Original { return o.found[look] }

// Tint returns the colour that the author asks for, or Default. A picture
// overrides a colour, even where the picture itself cannot be shown.
func (o Originals) Tint(look *world.Look) canvas.Colour {
	if original := o.found[look]; original != nil {
		return original.colour
	}
	return canvas.FromRGBA(look.Colour)
}

// AreStale reports whether an image has arrived since they were gathered.
func (o Originals) AreStale() bool {
	return slices.ContainsFunc(o.awaited, func(location string) bool { return o.images.Image(location) != nil })
}
