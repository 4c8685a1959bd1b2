package game

import (
	"image"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// An Editable is a Run that an author can change by other means than inputs.
// Any other run survives an edit by taking all its inputs again.
type Editable interface {
	Run
	// Copy returns a run that goes on from here and never affects this one.
	Copy() Editable
	// Adopt makes this run stand where another does, which may be a run of the
	// game as it was before an edit. Views go on following it.
	Adopt(Editable)

	Aid(Aids)
	// GoTo puts the player at the start of a level, by its index in [Game.Levels].
	GoTo(level int)
	// Place returns where the player is: their middle in a level, or their square.
	Place() image.Point
	// Teleport puts the player at a place that a Layout gave.
	Teleport(place image.Point)

	Readings() []Reading
}

// Aids are rules that an author wants left out for now.
type Aids struct {
	NoDamage bool
	Fly      bool // by the keys Left, Right, Up and Down
}

// A Reading is one part of the current level's state, as it is now.
type Reading struct {
	Kind        ReadingKind
	Name, Value string    // safe to print; a check has no name, since its source says it best
	IsMet       bool      // a key is held, or a check has fired
	Span        diag.Span // of a key, a check, or the WAIT of a handler
}

// A ReadingKind says what a Reading is of.
type ReadingKind uint8

// The kinds of reading, in the order in which they are listed.
const (
	CounterReading ReadingKind = iota
	KeyReading
	CheckReading
	HandlerReading // one that is waiting; its value is the ticks left
	VariableReading
)

// A LevelView is the View of an Editable. It can show more than the player sees.
type LevelView interface {
	View
	// Overview draws the whole of the current level, at the scale that a window
	// of so many cells would have, or smaller if it must be to fit the limit.
	Overview(window, limit image.Point, presentation Presentation) *canvas.Canvas
	// Figure returns the player as of the last Tick, for another view to show.
	Figure() Figure
	// ShowGhosts sets the other players that Draw shows, where they are in this
	// level and in sight. It copies the list.
	ShowGhosts([]Ghost)
	// Overlay changes what Draw draws from now on.
	Overlay(Overlays)
	// KeepCamera takes up the camera of a view from before an edit.
	KeepCamera(earlier LevelView)
	// Layout says what is where in the last Draw.
	Layout() Layout
}

// Overlays are what only a view itself can draw.
type Overlays struct {
	TouchBoxes bool
	JumpArc    bool
	WholeLevel bool
	Latent     bool // outlines of what a check has yet to add, or a key to reveal
}

// A Layout ties the cells of a picture to a level. A place is in the numbers that
// the level is written in.
type Layout struct {
	Level      diag.Span
	Things     []Thing // from back to front
	Player     image.Rectangle
	Across, Up []RulerMark

	// CellAt returns the cell that would show a place, even outside the picture.
	CellAt func(place image.Point) (cell image.Point)
	// PlaceAt returns the place that a cell shows, if it shows one.
	PlaceAt func(cell image.Point) (place image.Point, ok bool)
}

// A Thing is something in sight that the source declares.
type Thing struct {
	Kind, Name string
	IsScenery  bool // it is only to stand on
	Span       diag.Span
	Place      image.Point // of its middle
	Cells      image.Rectangle
}

// A RulerMark is a round number on a ruler, and the column or row that it is at.
type RulerMark struct {
	Number, Cell int
}
