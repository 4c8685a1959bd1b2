package pictures

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"slices"
	"strings"
	"testing"
)

// photograph is a JPEG of 32 by 16 whose stored top-left corner is white.
func photograph(order binary.AppendByteOrder, mark string, held uint16) []byte {
	stored := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(stored, image.Rect(0, 0, 8, 8), image.White, image.Point{}, draw.Src)
	var plain bytes.Buffer
	_ = jpeg.Encode(&plain, stored, nil)

	exif := order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+mark), 42), 8)
	exif = order.AppendUint16(exif, 2)
	for _, tag := range [][2]uint16{{0x0100, 5}, {0x0112, held}} {
		exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, tag[0]), 3), 1)
		exif = order.AppendUint16(order.AppendUint16(exif, tag[1]), 0)
	}
	comment := []byte("\xff\xfe\x00\x04hi")
	header := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(exif)+2))
	return slices.Concat(plain.Bytes()[:2], comment, header, exif, plain.Bytes()[2:])
}

func TestAPhotographIsTurnedUpright(t *testing.T) {
	corners := []image.Point{0: {0, 0}, 1: {0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}, 9: {0, 0}}
	for mark, order := range map[string]binary.AppendByteOrder{"II": binary.LittleEndian, "MM": binary.BigEndian} {
		for held, corner := range corners {
			picture, err := decode(photograph(order, mark, uint16(held)))
			if err != nil {
				t.Fatal(err)
			}
			isTall := picture.Bounds().Dy() == 32
			if red, _, _, _ := picture.At(corner.X, corner.Y).RGBA(); red < 0xe000 || isTall != (5 <= held && held <= 8) {
				t.Errorf("%s orientation %d: %v, with red %x at %v", mark, held, picture.Bounds(), red, corner)
			}
		}
	}
}

func FuzzOrientation(f *testing.F) {
	f.Add(photograph(binary.BigEndian, "MM", 6)[2:60])
	f.Fuzz(func(t *testing.T, segments []byte) {
		if o := orientationOf(append([]byte{0xff, 0xd8}, segments...)); o < 1 || o > 8 {
			t.Error(o)
		}
	})
}

func TestAGIFKeepsItsLogicalScreen(t *testing.T) {
	palette := color.Palette{color.White}
	var data bytes.Buffer
	_ = gif.EncodeAll(&data, &gif.GIF{
		Image: []*image.Paletted{image.NewPaletted(image.Rect(6, 2, 8, 4), palette)}, Delay: []int{0},
		Config: image.Config{ColorModel: palette, Width: 10, Height: 4},
	})
	picture, err := decode(data.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if picture.Bounds() != image.Rect(0, 0, 10, 4) || picture.At(6, 2) != (color.RGBA{255, 255, 255, 255}) || picture.At(5, 2) != (color.RGBA{}) {
		t.Errorf("it is %v, with %v and %v", picture.Bounds(), picture.At(5, 2), picture.At(6, 2))
	}
}

func TestAnAnimatedWebPIsCalledThat(t *testing.T) {
	_, err := decode([]byte("RIFF\x24\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x03\x00\x00\x03\x00\x00ANIM\x06\x00\x00\x00\x00\x00\x00\x00\x00\x00"))
	if err == nil || !strings.Contains(err.Error(), "animated WebP") {
		t.Error(err)
	}
}
