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

// A wardrobe makes the pictures for one level on one screen, each only once.
type wardrobe struct {
	style      pixel.Style
	playerSize int
	originals  art.Originals
	backdrop   *backdrop.Backdrop
	made       map[pose]*pixel.Image
}

func newWardrobe(stage *stage, view viewport, originals art.Originals) *wardrobe {
	w := &wardrobe{style: view.style, playerSize: view.playerSize(), originals: originals, made: map[pose]*pixel.Image{}}

	var theme backdrop.Theme
	if sky := canvas.FromRGBA(stage.Background.Colour); sky != canvas.Default {
		theme = backdrop.Around(sky, w.style.Depth)
	} else {
		var colours []canvas.Colour
		for _, r := range stage.cast {
			colours = append(colours, w.colour(r))
		}
		theme = backdrop.Choose(colours, stage.number, w.style)
	}
	var picture *pixel.Image
	if background := originals.Of(&stage.Background); background != nil {
		picture = background.Covering(view.size, w.style)
	}
	w.backdrop = backdrop.New(theme, picture, view.size, w.style)
	return w
}

// colour returns the main colour of a role.
func (w *wardrobe) colour(r role) canvas.Colour {
	return cmp.Or(w.originals.Tint(r.look), r.figure.Colour())
}

// hasPicture reports whether a role is drawn with its author's picture.
func (w *wardrobe) hasPicture(r role) bool { return !w.style.ASCII && w.originals.Of(r.look) != nil }

// outline returns the colour of the line that a role needs around it in order
// to show against the backdrop, or Default if it needs none.
func (w *wardrobe) outline(r role) canvas.Colour {
	if colour := w.colour(r); !w.style.ASCII && w.backdrop.Hides(colour) {
		return w.style.Depth.Shown(colour.Opposite())
	}
	return canvas.Default
}

func (w *wardrobe) picture(p pose) *pixel.Image {
	if w.made[p] == nil {
		w.made[p] = w.make(p)
	}
	return w.made[p]
}

func (w *wardrobe) make(p pose) *pixel.Image {
	var picture *pixel.Image
	if w.hasPicture(p.role) && p.figure != art.Crown && p.figure != art.MuzzleFlash {
		picture = posed(w.originals.Of(p.look), p)
		picture.Recolour(w.style.Depth.Shown)
	} else {
		picture = art.Draw(p.figure, p.frame, w.playerSize, w.palette(p))
	}
	if p.mirrored {
		picture = picture.Mirrored()
	}
	isOverlay := p.figure == art.Gun || p.figure == art.MuzzleFlash // whose outline would hide its holder
	if outline := w.outline(p.role); outline != canvas.Default && !p.figure.IsTile() && !isOverlay {
		picture = picture.Outlined(outline)
	}
	if p.flashing {
		picture = w.flash(picture)
	}
	return picture
}

// posed returns an author's picture for a figure's box, or in its own
// proportions for a tile or a bullet, which have only a height.
func posed(original *art.Original, p pose) *pixel.Image {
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

func (w *wardrobe) palette(p pose) art.Palette {
	palette := art.NewPalette(p.figure, w.originals.Tint(p.look), w.style)
	// Terrain has its colour behind its glyphs already, so it is lost less easily.
	isTerrain := p.figure == art.Soil || p.figure == art.Surface || p.figure == art.Bedrock
	if colour := w.colour(p.role); pick(isTerrain, w.backdrop.Hides(colour), w.backdrop.HidesGlyph(colour)) {
		return palette.Filled()
	}
	return palette
}

// flash returns a picture as it blinks: in one colour, or with no colour gone.
func (w *wardrobe) flash(picture *pixel.Image) *pixel.Image {
	if w.style.Depth == canvas.NoColour {
		return pixel.New(picture.Size())
	}
	colour := canvas.White
	if w.backdrop.HidesGlyph(colour) {
		colour = canvas.Hex(0x5a1030)
	}
	picture.Recolour(func(canvas.Colour) canvas.Colour { return w.style.Depth.Shown(colour) })
	return picture
}
