package canvas

import "testing"

// Views send colours that are already Shown, and the terminal maps them again.
func TestPaletteColoursAreShownAsThemselves(t *testing.T) {
	for index := range 256 {
		depth, colour := Colours256, Indexed(uint8(index))
		if index < 16 {
			depth = Colours16
		}
		if shown := depth.Shown(colour); shown != colour {
			t.Errorf("index %d, %06x, is shown as %06x", index, colour, shown)
		}
	}
}

func TestSixteenColoursKeepTheHue(t *testing.T) {
	for rgb, want := range map[uint32]uint8{0x042b2b: 6, 0x8b0000: 1, 0xffd700: 11, 0x000080: 4, 0x101010: 0, 0xfafafa: 15} {
		if got := Colours16.Index(Hex(rgb)); got != want {
			t.Errorf("%06x is index %d, want %d", rgb, got, want)
		}
	}
}
