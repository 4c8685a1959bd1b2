package art

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/world"
)

// The most colours that an image keeps. Sprites keep all of theirs.
const (
	backgroundColours = 12
	tileColours       = 4
)

// A Picture is an author's own picture: a sprite or an image.
type Picture struct {
	sprite *pixel.Image
	image  image.Image
	size   image.Point
	colour canvas.Colour // the one that stands for it
}

func fromSprite(sprite *world.Sprite) *Picture {
	picture := pixel.New(image.Pt(sprite.Width, sprite.Height))
	for i, c := range sprite.Pixels {
		picture.Set(i%sprite.Width, i/sprite.Width, pixel.Pixel{Colour: canvas.FromRGBA(c)})
	}
	return &Picture{sprite: picture, size: picture.Size(), colour: commonest(picture)}
}

func fromImage(picture image.Image) *Picture {
	p := &Picture{image: picture, size: picture.Bounds().Size()}
	thumbnail := p.scaled(image.Pt(16, 16))
	thumbnail.Reduce(tileColours)
	p.colour = commonest(thumbnail)
	return p
}

func commonest(picture *pixel.Image) canvas.Colour {
	if shares := picture.Shares(); len(shares) > 0 {
		return shares[0].Colour
	}
	return canvas.Default
}

// scaled returns the picture at a size. An image that has to grow is treated
// as pixel art.
func (p *Picture) scaled(size image.Point) *pixel.Image {
	switch {
	case p.sprite != nil:
		return p.sprite.Crisp(size)
	case p.size.X <= size.X && p.size.Y <= size.Y:
		return pixel.Smooth(p.image, p.size).Crisp(size)
	}
	return pixel.Smooth(p.image, size)
}

// Fitted returns the picture stretched to about a size.
func (p *Picture) Fitted(size image.Point) *pixel.Image {
	return p.scaled(image.Pt(nearMultiple(size.X, p.size.X), nearMultiple(size.Y, p.size.Y)))
}

// Tile returns the picture at a height, in about its own proportions.
func (p *Picture) Tile(height int) *pixel.Image {
	const widestTile = 2 * canvas.MaxWidth
	width := min(max((p.size.X*height+p.size.Y/2)/p.size.Y, 1), widestTile)
	picture := p.scaled(image.Pt(nearMultiple(width, p.size.X), height))
	if p.sprite == nil {
		picture.Reduce(tileColours)
	}
	return picture
}

// nearMultiple returns a whole multiple of a picture's own size if that is
// within a quarter of the size wanted, since then all its pixels come out alike.
func nearMultiple(wanted, own int) int {
	multiple := (wanted + own/2) / own * own
	if off := multiple - wanted; 4*max(off, -off) <= wanted {
		return multiple
	}
	return wanted
}
