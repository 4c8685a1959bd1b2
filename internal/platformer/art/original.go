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

// An Original is an author's own picture: a sprite or an image.
type Original struct {
	sprite *pixel.Image
	image  image.Image
	size   image.Point
	colour canvas.Colour // the one that stands for it
}

func fromSprite(sprite *world.Sprite) *Original {
	picture := pixel.New(image.Pt(sprite.Width, sprite.Height))
	for i, c := range sprite.Pixels {
		picture.Set(i%sprite.Width, i/sprite.Width, pixel.Pixel{Colour: canvas.FromRGBA(c)})
	}
	return &Original{sprite: picture, size: picture.Size(), colour: commonest(picture)}
}

func fromImage(picture image.Image) *Original {
	o := &Original{image: picture, size: picture.Bounds().Size()}
	thumbnail := o.scaled(image.Pt(16, 16))
	thumbnail.Reduce(tileColours)
	o.colour = commonest(thumbnail)
	return o
}

func commonest(picture *pixel.Image) canvas.Colour {
	if shares := picture.Shares(); len(shares) > 0 {
		return shares[0].Colour
	}
	return canvas.Default
}

// scaled returns the picture at a size. An image that has to grow is treated
// as pixel art.
func (o *Original) scaled(size image.Point) *pixel.Image {
	switch {
	case o.sprite != nil:
		return o.sprite.Crisp(size)
	case o.size.X <= size.X && o.size.Y <= size.Y:
		return pixel.Smooth(o.image, o.size).Crisp(size)
	}
	return pixel.Smooth(o.image, size)
}

// Fitted returns the picture stretched to about a size.
func (o *Original) Fitted(size image.Point) *pixel.Image {
	return o.scaled(image.Pt(nearMultiple(size.X, o.size.X), nearMultiple(size.Y, o.size.Y)))
}

// Tile returns the picture at a height, in about its own proportions.
func (o *Original) Tile(height int) *pixel.Image {
	const widestTile = 2 * canvas.MaxWidth
	width := min(max((o.size.X*height+o.size.Y/2)/o.size.Y, 1), widestTile)
	picture := o.scaled(image.Pt(nearMultiple(width, o.size.X), height))
	if o.sprite == nil {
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
