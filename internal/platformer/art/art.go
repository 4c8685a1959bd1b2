// Package art is gregor's own drawings, in both styles, and the authors'
// pictures that replace them.
//
// A figure five pixels high cannot be made by shrinking a larger one, so each
// is drawn at several sizes. The drawings are the text files in sheets.
package art

import (
	"cmp"
	"image"
	"strings"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A Figure is something that has drawings. Its value is its name in the sheets.
type Figure string

// The figures. Those that face a way face right.
const (
	Standing Figure = "player standing"
	Running  Figure = "player running"
	Jumping  Figure = "player jumping"
	Falling  Figure = "player falling"
	Cheering Figure = "player cheering"
	Climbing Figure = "player climbing"
	Reeling  Figure = "player hurt"
	Dashing  Figure = "player dashing"
	Sliding  Figure = "player sliding" // down a wall on the right

	Lurker   Figure = "still enemy"
	Follower Figure = "following enemy"
	Roller   Figure = "rolling enemy" // on a horizontal patrol
	Riser    Figure = "rising enemy"  // on the way up a vertical one
	Sinker   Figure = "sinking enemy" // and on the way down
	Walker   Figure = "walking enemy"
	Hopper   Figure = "hopping enemy" // its frames sit and leap
	Spiky    Figure = "spiky enemy"   // which walks or hops, and cannot be stomped on
	Turret   Figure = "turret"
	Boss     Figure = "boss"

	Gun           Figure = "gun"
	MuzzleFlash   Figure = "muzzle flash"
	Bullet        Figure = "bullet"
	HostileBullet Figure = "hostile bullet"

	Door   Figure = "door"
	Goal   Figure = "winning door"
	Coin   Figure = "coin"
	Key    Figure = "key"
	Button Figure = "button"
	Crown  Figure = "crown" // worn by a winning door that has its author's picture

	Sign       Figure = "sign"
	Flag       Figure = "flag" // a checkpoint
	RaisedFlag Figure = "raised flag"

	Soil    Figure = "soil"    // a tile for the inside of terrain
	Surface Figure = "surface" // a tile for its top edge
	Growth  Figure = "growth"  // a tile that stands on that edge
	Bedrock Figure = "bedrock" // a tile for the depths of thick terrain

	PlankEnd Figure = "plank end" // the left end of a platform
	Plank    Figure = "plank"     // a tile for the rest
)

// The figures of a maze, whose size is the height of a square's floor in pixels.
const (
	Explorer   Figure = "explorer"
	WhiteMummy Figure = "white mummy"
	RedMummy   Figure = "red mummy"
	Scorpion   Figure = "scorpion"

	Arrow     Figure = "arrow" // its frames point up, right, down and left
	Hourglass Figure = "hourglass"
	Torch     Figure = "torch"
	Carving   Figure = "carving" // each frame is a different one
)

// Named returns the figure that both sheets draw for a word of the language,
// such as "Coin". A button stands in for one that has yet to be drawn.
func Named(word string) Figure { return cmp.Or(figuresByWord[word], Button) }

var figuresByWord = func() map[string]Figure {
	figures := map[string]Figure{}
	for figure := range blockSheet {
		if asciiSheet[figure] != nil {
			figures[strings.ToUpper(string(figure[:1]))+string(figure[1:])] = figure
		}
	}
	return figures
}()

// Scenery stands for a zone that does nothing, or only what its script says.
// It has no drawing.
const Scenery Figure = "scenery"

// IsTile reports whether the figure is repeated to fill an area.
func (f Figure) IsTile() bool {
	_, isMaterial := f.Material()
	return isMaterial || f == Soil || f == Surface || f == Growth || f == Bedrock || f == PlankEnd || f == Plank
}

// Cycle is a number of frames after which every animation has come round.
const Cycle = 4

// Draw returns one frame of a figure, for a world in which the player is so
// many columns wide.
func Draw(figure Figure, frame, playerSize int, palette Palette) *pixel.Image {
	sheet := blockSheet
	if palette.style.ASCII {
		sheet = asciiSheet
	}
	playerSize = max(playerSize, 1)
	// Sextants are higher than wide, so a smaller drawing is widened to suit them.
	height := playerSize
	if !palette.style.ASCII {
		height = palette.style.Rows(playerSize)
	}
	drawing, zoom := choose(sheet[figure], height)
	rows := drawing.frames[frame%len(drawing.frames)]

	picture := pixel.New(image.Pt(len(rows[0]), len(rows)))
	for y, row := range rows {
		if !palette.style.ASCII {
			for x := range len(row) {
				picture.Set(x, y, pixel.Pixel{Colour: palette.colourOf(row[x])})
			}
			continue
		}
		// Spaces inside a figure hide what is behind it; those around it do not.
		for x := len(row) - len(strings.TrimLeft(row, " ")); x < len(strings.TrimRight(row, " ")); x++ {
			picture.Set(x, y, palette.glyph(figure, row[x]))
		}
	}
	if palette.style.Depth != canvas.NoColour {
		picture.Recolour(palette.style.Depth.Shown)
	}
	size := picture.Size().Mul(zoom)
	size.X = (size.X*playerSize + height/2) / height
	if size != picture.Size() {
		return picture.Crisp(size)
	}
	return picture
}

// choose returns the drawing and whole zoom that come nearest to a size
// without passing it. Drawings are in order of size.
func choose(drawings []drawing, playerSize int) (best drawing, bestZoom int) {
	const smallestToZoom = 8 // anything smaller has too little detail
	best, bestZoom = drawings[0], 1
	for _, d := range drawings {
		zoom := playerSize / d.playerSize
		if d.playerSize < smallestToZoom {
			zoom = min(zoom, 1)
		}
		if d.playerSize*zoom >= best.playerSize*bestZoom {
			best, bestZoom = d, zoom
		}
	}
	return best, bestZoom
}
