package art

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// Covering returns the picture as a background: in true proportion, just large
// enough to cover a frame, with the middle of its bottom edge on the frame's.
//
// A frame of no window's shape, such as a whole level, would magnify one corner.
// So the picture is repeated along a wide one, and its sky goes on up a tall one.
func (p *Picture) Covering(frame image.Point, style pixel.Style) *pixel.Image {
	const widest, tallest = 3, 2 // times as wide as high, and as high as wide
	pane, height := frame, style.Columns(frame.Y)
	if frame.X > widest*height {
		pane.X = min(max(p.size.X*height/p.size.Y, height), frame.X)
	} else if height > tallest*frame.X {
		pane.Y = max(style.Rows(frame.X), 1)
	}
	view := p.cropped(pane, style)
	if style.Depth == canvas.Colours16 {
		silhouette(view)
	}

	picture, top := pixel.New(frame), frame.Y-pane.Y
	topRow := pixel.New(image.Pt(pane.X, 1))
	topRow.Draw(view, image.Point{})
	picture.Fill(image.Rect(0, 0, frame.X, top), commonest(topRow))
	for x := 0; x < frame.X; x += max(pane.X, 1) {
		picture.Draw(view, image.Pt(x, top))
		view = view.Mirrored() // so that no seam shows
	}
	return picture
}

func (p *Picture) cropped(frame image.Point, style pixel.Style) *pixel.Image {
	size := image.Pt(
		max(frame.X, p.size.X*style.Columns(frame.Y)/p.size.Y),
		max(frame.Y, style.Rows(p.size.Y*frame.X/p.size.X)),
	)
	const mostCropped = 3 // a picture of absurd shape is squeezed instead
	size = image.Pt(min(size.X, mostCropped*frame.X), min(size.Y, mostCropped*frame.Y))

	picture := pixel.New(frame)
	picture.Draw(p.scaled(size), image.Pt((frame.X-size.X)/2, frame.Y-size.Y))
	if p.sprite == nil {
		picture.Reduce(backgroundColours)
	}
	return picture
}

// silhouette redraws a background in the few quiet colours among the basic 16,
// since by hue every dusky shade would be as loud as the figures in front of
// it. The larger of its dark and light parts turns black, and the other blue.
func silhouette(picture *pixel.Image) {
	const blue, grey, darkGrey = 4, 7, 8
	const leastGlow, mostGlowPercent, mostBrightPercent = 160, 10, 2 // as of a moon, or stars
	var counts [256]int
	all, glowing := 0, 0
	for _, share := range picture.Shares() {
		counts[share.Colour.Brightness()] += share.Count
		all += share.Count
		if share.Colour.Brightness() >= leastGlow {
			glowing += share.Count
		}
	}
	lights, light := len(counts), canvas.Indexed(grey)
	if glowing*100 > all*mostBrightPercent { // pale figures would be lost against so much
		light = canvas.Indexed(darkGrey)
	}
	if glowing*100 <= all*mostGlowPercent {
		lights, all = leastGlow, all-glowing
	}
	darkest, dark := darkPart(counts[:lights])
	picture.Recolour(func(c canvas.Colour) canvas.Colour {
		switch {
		case c.Brightness() >= lights:
			return light
		case (c.Brightness() <= darkest) == (2*dark >= all):
			return canvas.Black
		}
		return canvas.Indexed(blue)
	})
}

// darkPart splits the counts of each brightness where the two parts differ most
// (Otsu's method). It returns the dark part's top brightness, and its count.
func darkPart(counts []int) (top, count int) {
	var all, sum, dark, darkSum, best float64
	for brightness, n := range counts {
		all, sum = all+float64(n), sum+float64(n*brightness)
	}
	for brightness, n := range counts {
		dark, darkSum = dark+float64(n), darkSum+float64(n*brightness)
		if dark == 0 || dark == all {
			continue
		}
		gap := darkSum/dark - (sum-darkSum)/(all-dark)
		if spread := dark * (all - dark) * gap * gap; spread > best {
			best, top, count = spread, brightness, int(dark)
		}
	}
	if count == 0 { // all of one brightness
		return len(counts), int(all)
	}
	return top, count
}
