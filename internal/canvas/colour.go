package canvas

// A Colour is a 24-bit colour, or Default.
type Colour uint32

// Default is the terminal's own foreground or background.
const Default Colour = 0

// RGB returns the colour with these channels.
func RGB(r, g, b uint8) Colour {
	return 1<<24 | Colour(r)<<16 | Colour(g)<<8 | Colour(b)
}

// RGB returns the channels of a colour that is not Default.
func (c Colour) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }
