package shot

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

func TestAFilmEndsOnThePictureOfItsLastFrame(t *testing.T) {
	c, f := canvas.New(9, 3), newFilm(image.Pt(9, 3), canvas.TrueColour)
	for _, x := range []int{0, 3, 3, 5} {
		c.Print(x, 1, "▄g♥", canvas.Style{Fg: canvas.Hex(0x042b2b), Bg: canvas.RGB(200, uint8(x*40), 0)})
		f.add(c, 5)
	}
	movie, err := gif.DecodeAll(bytes.NewReader(f.file.end()))
	if err != nil {
		t.Fatal(err)
	}
	if want := []int{5, 10, 5}; !slices.Equal(movie.Delay, want) {
		t.Errorf("delays are %v, want %v", movie.Delay, want)
	}
	got := image.NewRGBA(movie.Image[0].Rect)
	for _, patch := range movie.Image {
		draw.Draw(got, patch.Rect, patch, patch.Rect.Min, draw.Over)
	}
	data, _ := PNG(c, canvas.TrueColour)
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil || !bytes.Equal(got.Pix, want.(*image.RGBA).Pix) {
		t.Errorf("the GIF and the PNG differ (%v)", err)
	}
}
