// Package prelude lists the names that every .tetris program starts with: the
// engine's variables, built-ins and hooks. The checker, the compiler and the
// engine all read this one table, and a test holds the reference page to it.
package prelude

import (
	"fmt"
	"iter"
	"math"

	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// A Name is the number of a name, and the place of the engine variable that is
// so called. A program's own names are numbered from Count.
type Name int32

// The names.
const (
	Width Name = iota
	Height
	InitialMoveDownDuration
	FgColor
	BgColor
	Extetrominoes
	AllowedRotations
	Rotations
	WallKicks
	Hold
	Preview
	Bag
	Scoring

	MoveDownDuration
	UpdateDuration
	DeletedLines
	PauseStatus
	GameOverStatus
	Title
	Points

	ExtetrominoDistribution
	Cursor
	DefaultCursor
	Piece
	Board
	Score

	Print
	ShiftLeft
	ShiftRight
	RotateCW
	RotateAntiCW
	HalveInterval
	DoubleInterval
	DropPiece
	MoveDownForce
	MoveDownStep
	NewPiece
	NewGame
	TogglePauseStatus
	SaveFile
	ExtetricksHelp
	HoldPiece
	Render
	UpdateStep
	CreateMenu
	Run
	MovePiece

	PrePlay
	PostPlay
	MoveLeft
	MoveRight
	Rotate
	SpeedUp
	SlowDown

	PrintedValue
	Accelerated

	Count
)

// A Role is what a name is for.
type Role uint8

// The roles.
const (
	Setting   Role = iota // a variable that has a value from the first
	State                 // a variable that gets its value when the game starts
	Object                // a variable whose value is opaque
	Builtin               // a function of the engine
	Action                // a built-in that the engine itself calls by name
	Hook                  // a name that the engine calls, and no built-in has
	Parameter             // of a built-in, and no engine variable
)

// An Entry describes one name.
type Entry struct {
	Text string
	Role Role
	Help string

	first value.Value // where the role does not imply it
}

// The limits of a board's width and height. Every piece fits in the smallest.
const (
	SmallestSide = 4
	LargestSide  = 200
)

// LongestPreview is the most pieces that can be shown as coming next.
const LongestPreview = 5

// Colours is how many colours a program can choose from.
const Colours = 5

var entries = [Count]Entry{
	Width:                   {"width", Setting, "the columns of the board", value.OfInt(10)},
	Height:                  {"height", Setting, "the rows of the board", value.OfInt(20)},
	InitialMoveDownDuration: {"initial_move_down_duration", Setting, "milliseconds between gravity steps in a new game", value.OfInt(1000)},
	FgColor:                 {"fg_color", Setting, "the colour of the pieces", value.OfInt(4)},
	BgColor:                 {"bg_color", Setting, "the colour of the well", value.OfInt(1)},
	Extetrominoes:           {"extetrominoes", Setting, "if true, all 34 shapes are dealt", value.OfInt(0)},
	AllowedRotations:        {"allowed_rotations", Setting, "for programs to use; the engine ignores it", value.OfFloat(math.Inf(1))},
	Rotations:               {"rotations", Setting, "for programs to count in; zeroed for each new piece", value.OfInt(0)},
	WallKicks:               {"rules.wall_kicks", Setting, "if true, a piece turns about its centre, and is nudged if that is blocked", value.OfInt(0)},
	Hold:                    {"rules.hold", Setting, "if true, the player can put a piece by for later", value.OfInt(0)},
	Preview:                 {"rules.preview", Setting, "how many of the next pieces are shown", value.OfInt(1)},
	Bag:                     {"rules.bag", Setting, "if true, every shape is dealt before any is dealt again", value.OfInt(0)},
	Scoring:                 {"rules.scoring", Setting, "if true, drops and lines earn `rules.score`, and it is shown", value.OfInt(0)},

	MoveDownDuration: {Text: "move_down_duration", Role: State, Help: "milliseconds between gravity steps now"},
	UpdateDuration:   {"update_duration", State, "ignored, as the screen is redrawn whenever it changes", value.OfInt(100)},
	DeletedLines:     {"deleted_lines", State, "the lines cleared, which are the score", value.OfInt(0)},
	PauseStatus:      {"pauseStatus", State, "whether the game is paused", value.OfBool(false)},
	GameOverStatus:   {"game_over_status", State, "a hook that makes it true ends the game", value.OfBool(false)},
	Title:            {"title", State, "shown beside the board, if it is a number", value.Reference(value.Object, int(Title))},
	Points:           {"rules.score", State, "the points earned, if `rules.scoring` is on", value.OfInt(0)},

	ExtetrominoDistribution: {Text: "extetromino_distribution", Role: Object, Help: "stands for the shapes that are dealt"},
	Cursor:                  {Text: "cursor", Role: Object, Help: "stands for the place of the piece"},
	DefaultCursor:           {Text: "default_cursor", Role: Object, Help: "stands for the place where pieces appear"},
	Piece:                   {Text: "piece", Role: Object, Help: "stands for the falling piece"},
	Board:                   {Text: "board", Role: Object, Help: "stands for the board"},
	Score:                   {Text: "score", Role: Object, Help: "stands for the label of the score"},

	Print:             {Text: "Print", Role: Builtin, Help: "writes `value` on a line of its own"},
	ShiftLeft:         {Text: "_move_left", Role: Builtin, Help: "moves the piece one column left, if that is free"},
	ShiftRight:        {Text: "_move_right", Role: Builtin, Help: "moves the piece one column right, if that is free"},
	RotateCW:          {Text: "rotate_CW", Role: Builtin, Help: "turns the piece clockwise, and says whether it could"},
	RotateAntiCW:      {Text: "rotate_AntiCW", Role: Builtin, Help: "turns the piece anticlockwise, and says whether it could"},
	HalveInterval:     {Text: "_speed_up", Role: Builtin, Help: "halves `move_down_duration`"},
	DoubleInterval:    {Text: "_slow_down", Role: Builtin, Help: "doubles `move_down_duration`"},
	DropPiece:         {Text: "drop_piece", Role: Action, Help: "drops the piece and locks it"},
	MoveDownForce:     {Text: "move_down_force", Role: Action, Help: "calls `move_down_step` with `accelerated = True`"},
	MoveDownStep:      {Text: "move_down_step", Role: Action, Help: "moves the piece down a row, or else locks it"},
	NewPiece:          {Text: "new_piece", Role: Action, Help: "replaces the piece with the next, and zeroes `rotations`"},
	NewGame:           {Text: "new_game", Role: Action, Help: "empties the board, resets speed, lines and pause, and calls `new_piece`"},
	TogglePauseStatus: {Text: "toggle_pause_status", Role: Action, Help: "pauses or resumes"},
	SaveFile:          {Text: "save_file", Role: Action, Help: "saves the board as text, if the player has just asked to"},
	ExtetricksHelp:    {Text: "extetricks_help", Role: Action, Help: "shows what the game is about"},
	HoldPiece:         {Text: "rules.hold_piece", Role: Action, Help: "swaps the piece with the one that is held, once until the next lock"},
	Render:            {Text: "render", Role: Builtin, Help: "does nothing, as the screen draws itself"},
	UpdateStep:        {Text: "update_step", Role: Builtin, Help: "does nothing, as the screen draws itself"},
	CreateMenu:        {Text: "create_menu", Role: Builtin, Help: "does nothing, as the menu is always there"},
	Run:               {Text: "run", Role: Builtin, Help: "does nothing, as `[play]` has started the game"},
	MovePiece:         {Text: "move_piece", Role: Builtin, Help: "fails, as it needs a direction that no program can write"},

	PrePlay:   {Text: "pre_play", Role: Hook, Help: "runs once, before the board exists"},
	PostPlay:  {Text: "post_play", Role: Hook, Help: "runs once, when the game is over or left"},
	MoveLeft:  {"move_left", Hook, "runs on the left key", builtin(ShiftLeft)},
	MoveRight: {"move_right", Hook, "runs on the right key", builtin(ShiftRight)},
	Rotate:    {"rotate", Hook, "runs on the rotate key", builtin(RotateCW)},
	SpeedUp:   {"speed_up", Hook, "runs on the faster key, and every 100 lines", builtin(HalveInterval)},
	SlowDown:  {"slow_down", Hook, "runs on the slower key", builtin(DoubleInterval)},

	PrintedValue: {Text: "value", Role: Parameter, Help: "what `Print` writes"},
	Accelerated:  {Text: "accelerated", Role: Parameter, Help: "whether the player, and not gravity, asks for a step"},
}

func builtin(n Name) value.Value { return value.Reference(value.Builtin, int(n)) }

// All yields each name with its entry.
func All() iter.Seq2[Name, Entry] {
	return func(yield func(Name, Entry) bool) {
		for n, entry := range entries {
			if !yield(Name(n), entry) {
				return
			}
		}
	}
}

// Entry describes a name below Count.
func (n Name) Entry() Entry { return entries[n] }

// Is reports whether a name is of the prelude, and has a role.
func (n Name) Is(role Role) bool { return n < Count && entries[n].Role == role }

// First returns the value that the engine gives to a name below Count. That of
// a State comes only when the game starts.
func (n Name) First() value.Value {
	switch {
	case n.Is(Builtin), n.Is(Action), n == PrePlay, n == PostPlay:
		return builtin(n)
	case n.Is(Object):
		return value.Reference(value.Object, int(n))
	}
	return entries[n].first
}

// Takes reports whether a built-in has a parameter. None has more than one.
func (n Name) Takes(parameter Name) bool {
	return n == Print && parameter == PrintedValue || n == MoveDownStep && parameter == Accelerated
}

// Usage says which arguments a built-in takes.
func (n Name) Usage() string {
	for parameter, entry := range All() {
		if n.Takes(parameter) {
			return fmt.Sprintf("its only argument is `%s`", entry.Text)
		}
	}
	return "it takes no arguments"
}

// Requirement returns what the engine needs a variable to be, such as
// "a number", or nothing if the value will do.
func (n Name) Requirement(v value.Value) string {
	isWithin := func(least, most int64) bool { return v.IsWhole() && least <= v.Int() && v.Int() <= most }
	switch n {
	case Width, Height:
		if !isWithin(SmallestSide, LargestSide) {
			return fmt.Sprintf("an integer from %d to %d", SmallestSide, LargestSide)
		}
	case FgColor, BgColor:
		if !isWithin(0, Colours-1) {
			return "0 (red), 1 (blue), 2 (green), 3 (yellow) or 4 (light grey)"
		}
	case InitialMoveDownDuration, MoveDownDuration:
		if !v.IsNumber() || math.IsNaN(v.Float()) {
			return "a number of milliseconds"
		}
	case Preview:
		if !isWithin(0, LongestPreview) {
			return fmt.Sprintf("an integer from 0 to %d", LongestPreview)
		}
	case DeletedLines, Points:
		if !v.IsNumber() || !(math.Abs(v.Float()) <= math.MaxInt32) {
			return fmt.Sprintf("a number within %d of zero", math.MaxInt32)
		}
	default:
	}
	return ""
}
