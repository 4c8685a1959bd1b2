package game

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A View draws one run. It keeps what is only for the eye, such as the
// camera and effects, and never changes the run.
type View interface {
	// Tick moves the camera and the effects on by one tick. Call it after
	// every Step, whether or not that tick is drawn.
	Tick()
	// Draw paints every cell of the canvas, the status line included.
	// Without a Tick or a newly loaded image, it paints the same again.
	Draw(*canvas.Canvas, Presentation)
	// IsAnimating reports whether the last Step is still being shown, as a turn
	// is for some ticks. A Step that comes before then cuts it short.
	IsAnimating() bool
	Extras() ViewExtras
}

// ViewExtras are the same view, as each of the things that only some views are.
// The others are nil.
type ViewExtras struct {
	Levels LevelView
	Story  StoryView
}

// A Presentation is how one screen wants a view drawn.
type Presentation struct {
	ASCII  bool          // plain ASCII figures, not half-block pixels
	Blocks canvas.Blocks // the finest that the screen draws; a view may use coarser ones
	Depth  canvas.Depth  // the colours that the screen can show
	Hints  []Hint        // for the status line, most important first

	Suggested Keys // a turn to point out, when the player has asked for one
}

// Images finds the pictures that a game names by path or URL.
type Images interface {
	// Image never waits for the network. It returns nil for a picture that
	// is missing, bad or not here yet.
	Image(location string) image.Image
}
