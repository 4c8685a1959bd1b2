package pictures

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // a format that games may use
	_ "image/jpeg" // likewise
	_ "image/png"  // likewise
	"io"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // likewise
)

// The limits on one picture.
const (
	maxBytes  = 16 << 20
	maxPixels = 40_000_000
)

// keptSide is the longest side that is worth keeping in memory: twice what
// the largest screen can show.
const keptSide = 1000

var errTooManyBytes = fmt.Errorf("it is over the limit of %d MiB", maxBytes>>20)

func readLimited(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, errTooManyBytes
	}
	return data, err
}

// decode reads the header first, since a small file can claim a huge picture.
func decode(data []byte) (image.Image, error) {
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("it is not a PNG, JPEG, GIF or WebP")
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case int64(header.Width)*int64(header.Height) > maxPixels:
		return nil, fmt.Errorf("at %d x %d it is over the limit of %d megapixels",
			header.Width, header.Height, maxPixels/1_000_000)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	if picture.Bounds().Empty() {
		return nil, errors.New("it has no pixels")
	}
	return shrink(picture), nil
}

// shrink returns a picture of at most keptSide, in the form quickest to read.
func shrink(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	if longest := max(size.X, size.Y); longest > keptSide {
		size = image.Pt(max(size.X*keptSide/longest, 1), max(size.Y*keptSide/longest, 1))
	}
	kept := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(kept, kept.Rect, picture, picture.Bounds(), draw.Src, nil)
	return kept
}
