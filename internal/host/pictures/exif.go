package pictures

import (
	"bytes"
	"encoding/binary"
	"image"
)

// An orientation is EXIF's number, from 1 to 8, for how a camera was held.
type orientation uint16

// orientationOf reads a JPEG's orientation. It is 1, upright, if none is given.
func orientationOf(jpeg []byte) orientation {
	const exifMarker, scanMarker = 0xe1, 0xda
	// After the two bytes that start a file, each segment is 0xff, a marker, and
	// a length that counts itself.
	for rest := jpeg[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != scanMarker; {
		if rest[1] == 0xff { // padding
			rest = rest[1:]
			continue
		}
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == exifMarker {
			return orientationInTIFF(tiff)
		}
		rest = rest[end:]
	}
	return 1
}

// orientationInTIFF looks through the first directory of tags.
func orientationInTIFF(tiff []byte) orientation {
	const headerSize, entrySize, orientationTag = 8, 12, 0x0112
	if len(tiff) < headerSize {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(tiff[4:]))
	if directory+2 > int64(len(tiff)) {
		return 1
	}
	entries := tiff[directory+2:]
	for i := range min(int(order.Uint16(tiff[directory:])), len(entries)/entrySize) {
		entry := entries[i*entrySize:]
		if value := order.Uint16(entry[8:]); order.Uint16(entry) == orientationTag && 1 <= value && value <= 8 {
			return orientation(value)
		}
	}
	return 1
}

// upright returns a stored picture as it is meant to be seen.
func (o orientation) upright(stored *image.RGBA) *image.RGBA {
	if o == 1 {
		return stored
	}
	reversesX, reversesY := o == 2 || o == 3 || o == 7 || o == 8, o == 3 || o == 4 || o == 6 || o == 7
	swapsAxes := o >= 5
	size := stored.Rect.Size()
	shown := image.NewRGBA(stored.Rect)
	if swapsAxes {
		shown = image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	}
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		colour := stored.RGBAAt(x, y)
		if reversesX {
			x = size.X - 1 - x
		}
		if reversesY {
			y = size.Y - 1 - y
		}
		if swapsAxes {
			x, y = y, x
		}
		shown.SetRGBA(x, y, colour)
	}
	return shown
}
