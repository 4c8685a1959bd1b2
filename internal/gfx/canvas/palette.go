package canvas

// Terminals disagree about their first 16 colours. These are typical.
var basicColours = [16]Colour{
	Hex(0x000000), Hex(0xc23030), Hex(0x2a9d3a), Hex(0xc08a1c), Hex(0x2446b0), Hex(0xa03cb0), Hex(0x1e9eaa), Hex(0xc0c0c0),
	Hex(0x6c6c6c), Hex(0xff5c5c), Hex(0x5ce65c), Hex(0xffe650), Hex(0x6c8cff), Hex(0xff70f0), Hex(0x64f0f0), Hex(0xffffff),
}

// The rest of xterm's palette is a cube of colours and a ramp of greys.
const (
	firstCubeIndex = 16
	firstGreyIndex = 232
	greyCount      = 24
)

var cubeLevels = [6]uint8{0, 95, 135, 175, 215, 255}

// Indexed returns the colour at an index of the xterm palette.
func Indexed(index uint8) Colour {
	switch {
	case index < firstCubeIndex:
		return basicColours[index]
	case index < firstGreyIndex:
		i := index - firstCubeIndex
		return RGB(cubeLevels[i/36], cubeLevels[i/6%6], cubeLevels[i%6])
	}
	grey := 8 + 10*(index-firstGreyIndex)
	return RGB(grey, grey, grey)
}

// Index returns the entry of the xterm palette that stands for a colour other
// than Default: 0 to 15 at Colours16, and otherwise 16 to 255, which no theme
// changes.
func (d Depth) Index(c Colour) uint8 {
	if d == Colours16 {
		return basicIndex(c)
	}
	return extendedIndex(c)
}

// Shown returns the colour that a screen of this depth shows for c.
func (d Depth) Shown(c Colour) Colour {
	switch {
	case d == TrueColour, c == Default:
		return c
	case d == NoColour:
		return Default
	}
	return Indexed(d.Index(c))
}

func extendedIndex(c Colour) uint8 {
	r, g, b := c.RGB()
	cube := firstCubeIndex + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)
	mean := (int(r) + int(g) + int(b)) / 3
	grey := firstGreyIndex + uint8(min(max(mean-3, 0)/10, greyCount-1))

	// The cube has few dark colours, so by distance alone they all turn grey.
	const colourful = 32
	if max(r, g, b)-min(r, g, b) < colourful && c.Distance(Indexed(grey)) < c.Distance(Indexed(cube)) {
		return grey
	}
	if cube == firstCubeIndex && c != Indexed(cube) {
		return grey
	}
	return cube
}

// cubeStep returns the nearest of cubeLevels.
func cubeStep(channel uint8) uint8 {
	switch {
	case channel < 48:
		return 0
	case channel < 115:
		return 1
	}
	return (channel - 35) / 40
}

// basicIndex goes by hue, not distance: the exact colours are the terminal's
// secret, but its red is always some red.
func basicIndex(c Colour) uint8 {
	const black, white, darkGrey, brightWhite, bright = 0, 7, 8, 15, 8
	r, g, b := c.RGB()
	high, low := int(max(r, g, b)), int(min(r, g, b))
	if isGrey := high-low < 28 || high-low < high/5; isGrey {
		switch {
		case high < 56:
			return black
		case high < 150:
			return darkGrey
		case high < 224:
			return white
		}
		return brightWhite
	}
	var index uint8
	for bit, channel := range [...]uint8{r, g, b} {
		if 2*int(channel) > high+low {
			index |= 1 << bit
		}
	}
	if high >= 220 {
		index += bright
	}
	return index
}
