package game

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A Figure is a player at one moment, as much as another view needs to draw it.
// It is a plain value, so it can be passed between goroutines.
type Figure struct {
	Level     string
	Place     image.Point // in a level's units, or hundredths of a maze's square
	FacesLeft bool
	Pose      string // only a view knows these two
	Frame     int
}

// A Ghost is another player of the same game, who is seen but cannot be touched.
type Ghost struct {
	Figure
	Name    string        // written above it, if not empty
	Colour  canvas.Colour // Default for the usual one
	IsFaint bool          // a passer-by, not a rival
}
