package art

import (
	"image"
	"image/color"

	"github.com/gregor-lang/gregor/internal/game"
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

	repaint func(canvas.Colour) canvas.Colour // nil unless it is tinted

	frames []*Picture // if it is animated
	rate   int        // frames a second
}

func fromSprite(sprite *world.Sprite) *Picture {
	p := fromPixels(sprite.Pixels, sprite.Width, sprite.Height)
	p.rate = sprite.Rate
	for _, frame := range sprite.Frames {
		p.frames = append(p.frames, fromPixels(frame, sprite.Width, sprite.Height))
	}
	return p
}

func fromPixels(pixels []color.RGBA, width, height int) *Picture {
	picture := pixel.New(image.Pt(width, height))
	for i, c := range pixels {
		picture.Set(i%width, i/width, pixel.Pixel{Colour: canvas.FromRGBA(c)})
	}
	return &Picture{sprite: picture, size: picture.Size(), colour: commonest(picture)}
}

// IsAnimated reports whether the picture has frames.
func (p *Picture) IsAnimated() bool { return len(p.frames) > 0 }

// After returns the frame that shows after so many ticks.
func (p *Picture) After(ticks int) *Picture {
	if !p.IsAnimated() {
		return p
	}
	return p.frames[ticks*p.rate/game.TicksPerSecond%len(p.frames)]
}

// Size returns the picture's own size in pixels.
func (p *Picture) Size() image.Point { return p.size }

// tinted returns a sprite in shades of one colour, which takes the place of its
// main one. The two share their pixels. An image, or nil, is returned as it is.
func (p *Picture) tinted(main, tint canvas.Colour) *Picture {
	if p == nil || p.sprite == nil || tint == canvas.Default {
		return p
	}
	painted := *p
	painted.colour, painted.frames = tint, nil
	painted.repaint = func(c canvas.Colour) canvas.Colour {
		lift := c.Brightness() - main.Brightness()
		if lift > 0 {
			return tint.Mix(canvas.White, 100*lift/(255-main.Brightness()))
		}
		return tint.Mix(shadow, -100*lift/max(main.Brightness(), 1))
	}
	for _, frame := range p.frames {
		painted.frames = append(painted.frames, frame.tinted(main, tint))
	}
	return &painted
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
		picture := p.sprite.Crisp(size)
		if p.repaint != nil {
			picture.Recolour(p.repaint)
		}
		return picture
	case p.size.X <= size.X && p.size.Y <= size.Y:
		return pixel.Smooth(p.image, p.size).Crisp(size)
	}
	return pixel.Smooth(p.image, size)
}

// Fitted returns the picture stretched to about a size.
func (p *Picture) Fitted(size image.Point) *pixel.Image {
	return p.scaled(image.Pt(nearMultiple(size.X, p.size.X), nearMultiple(size.Y, p.size.Y)))
}

// WidthAt returns how many columns the picture takes in its own proportions, if
// it is as high as so many columns are long.
func (p *Picture) WidthAt(columns int) int {
	const widest = 4 * canvas.MaxWidth
	return min(max((p.size.X*columns+p.size.Y/2)/p.size.Y, 1), widest)
}

// Tile returns the picture at a height, in about its own proportions.
func (p *Picture) Tile(height int, style pixel.Style) *pixel.Image {
	return p.reduced(image.Pt(nearMultiple(p.WidthAt(style.Columns(height)), p.size.X), height), tileColours)
}

// Cell returns the picture at exactly a size, to be tiled in step with a map's cells.
func (p *Picture) Cell(size image.Point) *pixel.Image { return p.reduced(size, tileColours) }

// Strip returns the picture as a layer of a backdrop, at a height.
func (p *Picture) Strip(height int, style pixel.Style) *pixel.Image {
	strip := p.reduced(image.Pt(p.WidthAt(style.Columns(height)), height), backgroundColours)
	if style.Depth == canvas.Colours16 {
		silhouette(strip)
	}
	return strip
}

// reduced returns the picture at a size, and an image in at most so many colours.
func (p *Picture) reduced(size image.Point, colours int) *pixel.Image {
	picture := p.scaled(size)
	if p.sprite == nil {
		picture.Reduce(colours)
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
