package art

import (
	"image"
	"image/color"
	"testing"

	"golang.org/x/image/colornames"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/world"
)

// dusk is 10 by 10: a purple sky with one star, over three rows of green land.
func dusk() *Picture {
	sprite := &world.Sprite{Width: 10, Height: 10, Pixels: make([]color.RGBA, 100)}
	for i := range sprite.Pixels {
		sprite.Pixels[i] = colornames.Indigo
		if i >= 70 {
			sprite.Pixels[i] = colornames.Seagreen
		}
	}
	sprite.Pixels[22] = colornames.White
	return fromSprite(sprite)
}

func TestABackgroundKeepsItsScaleBehindAWholeLevel(t *testing.T) {
	style, sky := pixel.Style{Depth: canvas.TrueColour}, canvas.FromRGBA(colornames.Indigo)
	star := canvas.FromRGBA(colornames.White)
	for frame, stars := range map[image.Point][]image.Point{
		{100, 10}: {{2, 2}, {17, 2}, {82, 2}},
		{10, 100}: {{2, 92}},
	} {
		picture := dusk().Covering(frame, style)
		for _, at := range stars {
			if picture.At(at.X, at.Y).Colour != star || picture.At(at.X+1, at.Y).Colour != sky {
				t.Errorf("a frame of %v has no star of one pixel at %v", frame, at)
			}
		}
		if picture.At(frame.X-1, 0).Colour != sky {
			t.Errorf("the sky does not reach the corner of a frame of %v", frame)
		}
	}
}

func TestABackgroundIsQuietInSixteenColours(t *testing.T) {
	picture := dusk().Covering(image.Pt(10, 10), pixel.Style{Depth: canvas.Colours16})
	for at, want := range map[image.Point]canvas.Colour{{0, 0}: canvas.Black, {0, 9}: canvas.Indexed(4), {2, 2}: canvas.Indexed(7)} {
		if got := picture.At(at.X, at.Y).Colour; got != want {
			t.Errorf("%v is %x, want %x", at, got, want)
		}
	}
}
