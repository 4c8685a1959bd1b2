package shot

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"math"
	"math/bits"
	"slices"
)

const (
	mostColours      = 256
	transparentIndex = 0
)

// A gifWriter writes the GIF89a format a frame at a time. Package image/gif
// needs every frame at once, uncompressed, which for a minute of play would be
// most of a gigabyte.
type gifWriter struct {
	bytes.Buffer
	delayAt int // the offset of the last frame's delay
}

func (w *gifWriter) begin(size image.Point) {
	w.WriteString("GIF89a")
	w.words(size.X, size.Y)
	w.Write([]byte{0x70, 0, 0})                                  // 8 bits a channel, and no shared palette
	w.WriteString("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00") // loop for ever
}

// add writes a frame that is drawn over the ones before it.
func (w *gifWriter) add(frame *image.Paletted) {
	const keepFrame, hasTransparency, hasPalette = 0x04, 0x01, 0x80
	w.Write([]byte{0x21, 0xf9, 4, keepFrame | hasTransparency})
	w.delayAt = w.Len()
	w.Write([]byte{0, 0, transparentIndex, 0})

	indexBits := max(bits.Len(uint(len(frame.Palette)-1)), 2)
	w.WriteByte(0x2c)
	w.words(frame.Rect.Min.X, frame.Rect.Min.Y, frame.Rect.Dx(), frame.Rect.Dy())
	w.WriteByte(hasPalette | byte(indexBits-1))
	for i := range 1 << indexBits {
		r, g, b, _ := frame.Palette[min(i, len(frame.Palette)-1)].RGBA()
		w.Write([]byte{byte(r >> 8), byte(g >> 8), byte(b >> 8)})
	}

	var compressed bytes.Buffer
	compressor := lzw.NewWriter(&compressed, lzw.LSB, indexBits)
	_, _ = compressor.Write(frame.Pix) // to memory, and every index fits
	_ = compressor.Close()
	w.WriteByte(byte(indexBits))
	for block := range slices.Chunk(compressed.Bytes(), math.MaxUint8) {
		w.WriteByte(byte(len(block)))
		w.Write(block)
	}
	w.WriteByte(0)
}

// hold shows the last frame for longer.
func (w *gifWriter) hold(hundredths int) {
	delay := w.Bytes()[w.delayAt:]
	binary.LittleEndian.PutUint16(delay, uint16(min(int(binary.LittleEndian.Uint16(delay))+hundredths, math.MaxUint16)))
}

func (w *gifWriter) end() []byte {
	w.WriteByte(0x3b)
	return w.Bytes()
}

func (w *gifWriter) words(values ...int) {
	for _, value := range values {
		w.Write(binary.LittleEndian.AppendUint16(nil, uint16(value)))
	}
}
