package art

import (
	"cmp"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/world"
)

// Pictures are the authors' pictures that one screen shows of one level.
type Pictures struct {
	found   map[*world.Look]*[poseCount]*Picture
	sprites map[*world.Sprite]*Picture // which many looks may share
	images  game.Images
	depth   canvas.Depth
	awaited []string // images that are not here, and may yet arrive
}

// A Pose is what a thing is doing, as far as its author can draw it.
type Pose uint8

// The poses.
const (
	Idle Pose = iota
	Run
	Jump
	Fall
	Climb
	Hurt
	Active
	Buried
	Hidden
	poseCount
)

// LoadPictures finds the pictures of some looks. Images may be nil. A screen with no
// colour gets none, since there only our own shapes tell things apart.
func LoadPictures(looks []*world.Look, images game.Images, depth canvas.Depth) Pictures {
	p := Pictures{found: map[*world.Look]*[poseCount]*Picture{}, sprites: map[*world.Sprite]*Picture{}, images: images, depth: depth}
	for _, look := range looks {
		p.Load(look)
	}
	return p
}

// Load finds the pictures of one more look, unless that has been done.
func (p *Pictures) Load(look *world.Look) {
	if p.depth != canvas.NoColour && p.found[look] == nil {
		p.found[look] = p.load(look)
	}
}

func (p *Pictures) load(look *world.Look) *[poseCount]*Picture {
	var pictures [poseCount]*Picture
	poses := look.Poses
	for pose, sprite := range [poseCount]*world.Sprite{
		cmp.Or(poses.Idle, look.Sprite), poses.Run, poses.Jump, poses.Fall, poses.Climb, poses.Hurt, poses.Active, poses.Buried,
		poses.Hidden,
	} {
		if sprite != nil && p.sprites[sprite] == nil {
			p.sprites[sprite] = fromSprite(sprite)
		}
		pictures[pose] = p.sprites[sprite]
	}
	if pictures[Idle] == nil && look.Image != "" && p.images != nil {
		if picture := p.images.Image(look.Image); picture != nil {
			pictures[Idle] = fromImage(picture)
		} else {
			p.awaited = append(p.awaited, look.Image)
		}
	}
	// One pose is enough to replace our art, or the figure would change as it moved.
	if look.Image == "" {
		pictures[Idle] = cmp.Or(pictures[:Active]...)
	}
	pictures[Jump], pictures[Fall] = cmp.Or(pictures[Jump], pictures[Fall]), cmp.Or(pictures[Fall], pictures[Jump])
	if idle := pictures[Idle]; look.Tinted && idle != nil {
		for pose, picture := range pictures {
			pictures[pose] = picture.tinted(idle.colour, canvas.FromRGBA(look.Colour))
		}
	}
	return &pictures
}

// Of returns the picture of a look at rest, or nil.
func (p Pictures) Of(look *world.Look) *Picture { return p.Only(look, Idle) }

// In returns the picture of a look in a pose, or else at rest, or nil.
func (p Pictures) In(look *world.Look, pose Pose) *Picture {
	return cmp.Or(p.Only(look, pose), p.Of(look))
}

// Only returns the picture that a look has for a pose, or nil.
func (p Pictures) Only(look *world.Look, pose Pose) *Picture {
	if pictures := p.found[look]; pictures != nil {
		return pictures[pose]
	}
	return nil
}

// Tint returns the colour that the author asks for, or Default. A picture
// overrides a colour, even where the picture itself cannot be shown.
func (p Pictures) Tint(look *world.Look) canvas.Colour {
	if original := p.Of(look); original != nil {
		return original.colour
	}
	return canvas.FromRGBA(look.Colour)
}

// AreStale reports whether an image has arrived since they were gathered.
func (p Pictures) AreStale() bool {
	return slices.ContainsFunc(p.awaited, func(location string) bool { return p.images.Image(location) != nil })
}
