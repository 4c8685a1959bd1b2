package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/art"
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/pixel"
	"github.com/gregor-lang/gregor/world"
)

// The most colours that an image keeps. Sprites keep all of theirs.
const (
	backgroundColours = 12
	tileColours       = 4
)

// An original is an author's own picture: a sprite or an image.
type original struct {
	sprite *pixel.Image
	image  image.Image
	size   image.Point
	colour canvas.Colour // the one that stands for it
}

// originals holds the pictures of those looks that have one.
type originals map[*world.Look]*original

// gatherOriginals finds a level's pictures, and lists the images that are not
// there, as they may yet arrive.
func gatherOriginals(stage *stage, images game.Images) (found originals, awaited []string) {
	found = originals{}
	for _, r := range append([]role{{look: &stage.Background}}, stage.cast...) {
		if look := r.look; look.Sprite != nil {
			found[look] = fromSprite(look.Sprite)
		} else if look.Image != "" && images != nil {
			if picture := images.Image(look.Image); picture != nil {
				found[look] = fromImage(picture)
			} else {
				awaited = append(awaited, look.Image)
			}
		}
	}
	return found, awaited
}

func fromSprite(sprite *world.Sprite) *original {
	picture := pixel.New(image.Pt(sprite.Width, sprite.Height))
	for i, c := range sprite.Pixels {
		picture.Set(i%sprite.Width, i/sprite.Width, pixel.Pixel{Colour: colourOf(c)})
	}
	return &original{sprite: picture, size: picture.Size(), colour: commonest(picture)}
}

func fromImage(picture image.Image) *original {
	o := &original{image: picture, size: picture.Bounds().Size()}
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
func (o *original) scaled(size image.Point) *pixel.Image {
	switch {
	case o.sprite != nil:
		return o.sprite.Crisp(size)
	case o.size.X <= size.X && o.size.Y <= size.Y:
		return pixel.Smooth(o.image, o.size).Crisp(size)
	}
	return pixel.Smooth(o.image, size)
}

// posed returns the picture for a figure's box, or as a tile of its height.
func (o *original) posed(p pose, depth canvas.Depth) *pixel.Image {
	var picture *pixel.Image
	if p.figure.IsTile() {
		const widestTile = 2 * canvas.MaxWidth
		width := clamp((o.size.X*p.size.Y+o.size.Y/2)/o.size.Y, 1, widestTile)
		picture = o.scaled(image.Pt(nearMultiple(width, o.size.X), p.size.Y))
		if o.sprite == nil {
			picture.Reduce(tileColours)
		}
	} else {
		// A picture has no frames, so one that walks bobs up and down instead.
		size := image.Pt(nearMultiple(p.size.X, o.size.X), nearMultiple(p.size.Y, o.size.Y))
		walks := p.figure == art.Running || p.figure == art.Follower
		picture = pixel.New(size.Add(image.Pt(0, pick(walks && size.Y > 6, p.frame%2, 0))))
		picture.Draw(o.scaled(size), image.Point{})
	}
	picture.Recolour(depth.Shown)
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

// covering returns the picture as a background: in true proportion, just large
// enough to cover a frame, with the middle of its bottom edge on the frame's.
func (o *original) covering(frame image.Point, style pixel.Style) *pixel.Image {
	tall := 2 / style.PerRow() // how many times higher than wide a pixel is
	size := image.Pt(
		max(frame.X, o.size.X*frame.Y*tall/o.size.Y),
		max(frame.Y, o.size.Y*frame.X/o.size.X/tall),
	)
	const mostCropped = 3 // a picture of absurd shape is squeezed instead
	size = image.Pt(min(size.X, mostCropped*frame.X), min(size.Y, mostCropped*frame.Y))

	picture := pixel.New(frame)
	picture.Draw(o.scaled(size), image.Pt((frame.X-size.X)/2, frame.Y-size.Y))
	if o.sprite == nil {
		picture.Reduce(backgroundColours)
	}
	return picture
}
