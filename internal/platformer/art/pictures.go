package art

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/world"
)

// Pictures are the authors' pictures that one screen shows of one level.
type Pictures struct {
	found   map[*world.Look]*Picture
	images  game.Images
	awaited []string // images that are not here, and may yet arrive
}

// LoadPictures finds the pictures of some looks. Images may be nil. A screen with no
// colour gets none, since there only our own shapes tell things apart.
func LoadPictures(looks []*world.Look, images game.Images, depth canvas.Depth) Pictures {
	p := Pictures{found: map[*world.Look]*Picture{}, images: images}
	if depth == canvas.NoColour {
		return p
	}
	for _, look := range looks {
		if look.Sprite != nil {
			p.found[look] = fromSprite(look.Sprite)
		} else if look.Image != "" && images != nil {
			if picture := images.Image(look.Image); picture != nil {
				p.found[look] = fromImage(picture)
			} else {
				p.awaited = append(p.awaited, look.Image)
			}
		}
	}
	return p
}

// Of returns the picture of a look, or nil.
func (p Pictures) Of(look *world.Look) *Picture { return p.found[look] }

// Tint returns the colour that the author asks for, or Default. A picture
// overrides a colour, even where the picture itself cannot be shown.
func (p Pictures) Tint(look *world.Look) canvas.Colour {
	if original := p.found[look]; original != nil {
		return original.colour
	}
	return canvas.FromRGBA(look.Colour)
}

// AreStale reports whether an image has arrived since they were gathered.
func (p Pictures) AreStale() bool {
	return slices.ContainsFunc(p.awaited, func(location string) bool { return p.images.Image(location) != nil })
}
