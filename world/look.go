package world

import "image/color"

// This file holds how a game looks and sounds. The rules never read any of it.

// A Look is how the author wants something drawn.
// The zero Look leaves it all to whoever draws.
type Look struct {
	Colour color.RGBA // transparent if not given
	Image  string     // a URL, or a path relative to the game's file
	Sprite *Sprite    // art from the file itself, in place of Image
	Poses  Poses

	// Tinted says that the pictures were inherited, and are to be repainted in
	// Colour. Otherwise a picture overrides a colour.
	Tinted bool

	Symbol string // its character in a map, which ASCII may draw; or empty
}

// Poses are sprites for what a thing is doing. Any of them may be nil.
type Poses struct {
	Idle, Run, Jump, Fall, Climb, Hurt *Sprite

	Active *Sprite // a checkpoint that has been reached, a spring that throws, or what has its variable "active" set
	Buried *Sprite // terrain that has more terrain on top
	Hidden *Sprite // a trace that shows while the thing is hidden
}

// A Sprite is a picture drawn in the source.
type Sprite struct {
	Name          string
	Width, Height int
	Pixels        []color.RGBA // row by row from the top; opaque or transparent
	Origin        Origin

	Frames [][]color.RGBA // of an animation, starting with Pixels; nil if it is still
	Rate   int            // frames a second
}

// A Layer is one strip of a level's backdrop, repeated from side to side.
type Layer struct {
	Look    Look   // its picture, or the colour of its Scenery
	Scenery string // the name of a built-in layer, in place of a picture
	Rate    int    // how far it scrolls, in thousandths of how far the level does

	// Its place in the window. With no Height it has a place that suits it.
	Y, Height Length
}

// A Tune is music, or a sound effect.
type Tune struct {
	Name   string
	Tempo  int      // beats a minute; a beat is two steps
	Voices []string // each an instrument and its notes, as written
	Origin Origin
}
