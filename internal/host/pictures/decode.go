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
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case format == "webp" && isAnimatedWebP(data):
		return nil, errors.New("it is an animated WebP; save one frame as a still picture")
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
	switch format {
	case "jpeg":
		return orientationOf(data).upright(shrink(picture)), nil
	case "gif":
		return shrink(onScreen(picture, header)), nil
	default:
		return shrink(picture), nil
	}
}

// isAnimatedWebP reads the flag in the extended header, which comes first.
func isAnimatedWebP(data []byte) bool {
	const chunkAt, flagsAt, animationFlag = 12, 20, 1 << 1
	return len(data) > flagsAt && bytes.HasPrefix(data[chunkAt:], []byte("VP8X")) && data[flagsAt]&animationFlag != 0
}

// onScreen puts a GIF's frame in its place on the logical screen, which may be larger.
func onScreen(frame image.Image, screen image.Config) image.Image {
	bounds := image.Rect(0, 0, screen.Width, screen.Height)
	if frame.Bounds() == bounds {
		return frame
	}
	whole := image.NewRGBA(bounds)
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole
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
