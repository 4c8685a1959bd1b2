package scene

import (
	"cmp"
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/internal/platformer/backdrop"
)

// A pose is everything that decides how a figure or a tile looks.
type pose struct {
	role
	frame    int         // of our figure
	doing    art.Pose    // which chooses among an author's pictures
	since    int         // the tick on which their animation began
	size     image.Point // of its box in pixels, which an author's picture fills
	mirrored bool
	flashing bool

	isCell    bool // the picture is a tile of exactly that size
	isResized bool // our figure is to fill that size too
}

// A spriteKey is a pose with its time turned into the author's frame, if there is one.
type spriteKey struct {
	pose
	own *art.Picture
}

// A spriteCache makes the pictures for one level on one screen, each only once.
type spriteCache struct {
	style        pixel.Style
	playerSize   int
	trustsAuthor bool // the author chose the backdrop, so their pictures need no outlines
	ticks        int  // of the frame being painted
	pictures     art.Pictures
	backdrop     *backdrop.Backdrop
	made         map[spriteKey]*pixel.Image
	pixels       int // in all of those
}

func newSpriteCache(level *levelInfo, view viewport, pictures art.Pictures) *spriteCache {
	c := &spriteCache{style: view.style, playerSize: view.playerSize(), pictures: pictures, made: map[spriteKey]*pixel.Image{}}

	c.trustsAuthor = len(level.Backdrop) > 0 && c.style.Depth != canvas.Colours16
	theme, layers := c.scenery(level, view)
	c.backdrop = backdrop.New(theme, layers, view.size, c.style)
	return c
}

// colour returns the main colour of a role.
func (c *spriteCache) colour(r role) canvas.Colour {
	return cmp.Or(c.pictures.Tint(r.look), r.figure.Colour())
}

// hasPicture reports whether a role is drawn with its author's picture.
func (c *spriteCache) hasPicture(r role) bool { return !c.style.ASCII && c.pictures.Of(r.look) != nil }

// outline returns the colour of the line that a role needs around it in order
// to show against the backdrop, or Default if it needs none.
func (c *spriteCache) outline(r role) canvas.Colour {
	if c.style.ASCII || c.trustsAuthor && (c.hasPicture(r) || r.figure == art.Sign) || r.figure == art.Scenery {
		return canvas.Default
	}
	if colour := c.colour(r); c.backdrop.Hides(colour) {
		return c.style.Depth.Shown(colour.Opposite())
	}
	return canvas.Default
}

func (c *spriteCache) picture(p pose) *pixel.Image {
	key := spriteKey{pose: p}
	key.doing, key.since = art.Idle, 0
	if (p.isCell || c.hasPicture(p.role)) && p.figure != art.Crown && p.figure != art.MuzzleFlash {
		own := c.pictures.In(p.look, p.doing)
		if own != c.pictures.Of(p.look) || own.IsAnimated() {
			key.frame = 0 // it needs no bobbing
		}
		key.own = own.After(max(c.ticks-p.since, 0))
	}
	picture := c.made[key]
	if picture == nil {
		picture = c.make(key)
		c.keep(key, picture)
	}
	return picture
}

// keep empties the cache when it is full, as many frames of a vast thing could make it.
func (c *spriteCache) keep(key spriteKey, picture *pixel.Image) {
	const mostPixels = 2_000_000
	if c.pixels > mostPixels {
		clear(c.made)
		c.pixels = 0
	}
	c.made[key] = picture
	c.pixels += picture.Size().X * picture.Size().Y
}

func (c *spriteCache) make(key spriteKey) *pixel.Image {
	p := key.pose
	p.size = image.Pt(min(p.size.X, c.largest().X), min(p.size.Y, c.largest().Y))
	var picture *pixel.Image
	if key.own != nil {
		picture = c.fitted(key.own, p)
		picture.Recolour(c.style.Depth.Shown)
	} else {
		picture = c.figure(p)
	}
	if p.mirrored {
		picture = picture.Mirrored()
	}
	isOverlay := p.figure == art.Gun || p.figure == art.MuzzleFlash // an outline would hide the gun's holder
	if outline := c.outline(p.role); outline != canvas.Default && !p.figure.IsTile() && !p.isCell && !isOverlay {
		picture = picture.Outlined(outline)
	}
	if p.flashing {
		picture = c.flash(picture)
	}
	return picture
}

// figure returns our own drawing.
func (c *spriteCache) figure(p pose) *pixel.Image {
	if !p.isResized {
		return art.Draw(p.figure, p.frame, c.playerSize, c.palette(p))
	}
	picture := art.Draw(p.figure, p.frame, min(p.size.X, c.style.Columns(p.size.Y)), c.palette(p))
	return picture.Crisp(p.size)
}

// largest bounds a picture's size, however large its thing is.
func (c *spriteCache) largest() image.Point {
	return c.style.Pixels(image.Pt(canvas.MaxWidth, canvas.MaxHeight))
}

// fitted returns an author's picture for a figure's box, or in its own
// proportions for a tile or a bullet, which have only a height.
func (c *spriteCache) fitted(original *art.Picture, p pose) *pixel.Image {
	if p.isCell {
		return original.Cell(p.size)
	}
	if p.figure.IsTile() || p.figure == art.Bullet || p.figure == art.HostileBullet {
		return original.Tile(p.size.Y, c.style)
	}
	// A picture that has no frames for walking bobs up and down instead.
	fitted := original.Fitted(p.size)
	walks := p.figure == art.Running || p.figure == art.Follower || p.figure == art.Roller
	picture := pixel.New(fitted.Size().Add(image.Pt(0, pick(walks && fitted.Size().Y > 6, p.frame%2, 0))))
	picture.Draw(fitted, image.Point{})
	return picture
}

func (c *spriteCache) palette(p pose) art.Palette {
	palette := art.NewPalette(p.figure, c.pictures.Tint(p.look), c.style)
	// Terrain has its colour behind its glyphs already, so it is lost less easily.
	isTerrain := p.figure == art.Soil || p.figure == art.Surface || p.figure == art.Bedrock
	if colour := c.colour(p.role); pick(isTerrain, c.backdrop.Hides(colour), c.backdrop.HidesGlyph(colour)) {
		return palette.Filled()
	}
	return palette
}

// flash returns a picture as it blinks: in one colour, or with no colour gone.
func (c *spriteCache) flash(picture *pixel.Image) *pixel.Image {
	if c.style.Depth == canvas.NoColour {
		return pixel.New(picture.Size())
	}
	colour := canvas.White
	if c.backdrop.HidesGlyph(colour) {
		colour = canvas.Hex(0x5a1030)
	}
	picture.Recolour(func(canvas.Colour) canvas.Colour { return c.style.Depth.Shown(colour) })
	return picture
}
