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
	frame    int
	size     image.Point // of its box in pixels, which an author's picture fills
	mirrored bool
	flashing bool
}

// A spriteCache makes the pictures for one level on one screen, each only once.
type spriteCache struct {
	style      pixel.Style
	playerSize int
	pictures   art.Pictures
	backdrop   *backdrop.Backdrop
	made       map[pose]*pixel.Image
}

func newSpriteCache(level *levelInfo, view viewport, pictures art.Pictures) *spriteCache {
	c := &spriteCache{style: view.style, playerSize: view.playerSize(), pictures: pictures, made: map[pose]*pixel.Image{}}

	var theme backdrop.Theme
	if sky := canvas.FromRGBA(level.Background.Colour); sky != canvas.Default {
		theme = backdrop.Around(sky, c.style.Depth)
	} else {
		var colours []canvas.Colour
		for _, r := range level.roles {
			colours = append(colours, c.colour(r))
		}
		theme = backdrop.Choose(colours, level.number, c.style)
	}
	var picture *pixel.Image
	if background := pictures.Of(&level.Background); background != nil {
		picture = background.Covering(view.size, c.style)
	}
	c.backdrop = backdrop.New(theme, picture, view.size, c.style)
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
	if colour := c.colour(r); !c.style.ASCII && c.backdrop.Hides(colour) {
		return c.style.Depth.Shown(colour.Opposite())
	}
	return canvas.Default
}

func (c *spriteCache) picture(p pose) *pixel.Image {
	if c.made[p] == nil {
		c.made[p] = c.make(p)
	}
	return c.made[p]
}

func (c *spriteCache) make(p pose) *pixel.Image {
	var picture *pixel.Image
	if c.hasPicture(p.role) && p.figure != art.Crown && p.figure != art.MuzzleFlash {
		picture = posed(c.pictures.Of(p.look), p)
		picture.Recolour(c.style.Depth.Shown)
	} else {
		picture = art.Draw(p.figure, p.frame, c.playerSize, c.palette(p))
	}
	if p.mirrored {
		picture = picture.Mirrored()
	}
	isOverlay := p.figure == art.Gun || p.figure == art.MuzzleFlash // whose outline would hide its holder
	if outline := c.outline(p.role); outline != canvas.Default && !p.figure.IsTile() && !isOverlay {
		picture = picture.Outlined(outline)
	}
	if p.flashing {
		picture = c.flash(picture)
	}
	return picture
}

// posed returns an author's picture for a figure's box, or in its own
// proportions for a tile or a bullet, which have only a height.
func posed(original *art.Picture, p pose) *pixel.Image {
	if p.figure.IsTile() || p.figure == art.Bullet || p.figure == art.HostileBullet {
		return original.Tile(p.size.Y)
	}
	// A picture has no frames, so one that walks bobs up and down instead.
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
