// Package engine plays Tetris under the control of a program. The engine calls
// the program's hooks when keys are pressed and gravity pulls, and the program
// calls the engine's built-ins to make anything happen.
//
// An engine has no clock and no I/O: a program, a seed and the keys of each
// tick always give the same game.
package engine

import (
	"errors"
	"image"
	"math/rand/v2"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/tetris/vm"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

// keyHooks is what each key calls, in the order of keys that share a tick.
var keyHooks = [...]struct {
	key  game.Keys
	hook prelude.Name
}{
	{game.Hold, prelude.HoldPiece},
	{game.Left, prelude.MoveLeft},
	{game.Right, prelude.MoveRight},
	{game.Rotate, prelude.Rotate},
	{game.Down, prelude.MoveDownForce},
	{game.Drop, prelude.DropPiece},
	{game.Faster, prelude.SpeedUp},
	{game.Slower, prelude.SlowDown},
	{game.Pause, prelude.TogglePauseStatus},
	{game.New, prelude.NewGame},
	{game.Save, prelude.SaveFile},
	{game.About, prelude.ExtetricksHelp},
}

// Keys returns the keys of a program's game. Only one that assigns to
// rules.hold, or has its own rules.hold_piece, has the key for that.
func Keys(program *bytecode.Program) (keys game.Keys) {
	for _, k := range keyHooks {
		keys |= k.key
	}
	if !program.Assigns(prelude.Hold) && !program.Assigns(prelude.HoldPiece) {
		keys &^= game.Hold
	}
	return keys
}

// An Engine is one game.
type Engine struct {
	machine *vm.Machine
	bound   [len(keyHooks)]value.Value // to the keys, once and for all
	pressed game.Keys                  // the key whose hook is running
	dealer  dealer

	board   *well.Board // nil until the game starts
	colours Colours
	piece   well.Piece
	rules   Rules
	holder  holder
	scorer  scorer
	gravity timer
	lines   int // deleted_lines, as it last passed its check

	ticks      int
	events     Events
	output     []value.Value
	hookOutput int // where that of the running hook starts

	isOver, isFinished bool
	fault              *vm.Error
}

// New returns an engine that has run nothing yet.
func New(program *bytecode.Program, seed uint64) *Engine {
	e := &Engine{dealer: dealer{random: rand.NewPCG(seed, 0)}}
	e.events.Cleared = make([]int, 0, len(e.piece.Cells))
	e.machine = vm.New(program, host{e})
	return e
}

// Machine returns the machine that runs the program, for those who observe it.
func (e *Engine) Machine() *vm.Machine { return e.machine }

// Start runs the three sections and pre_play, sets up the board, and deals the
// first piece. After a fault here, only the output and the fault can be read.
func (e *Engine) Start() {
	if e.failed(e.machine.RunSections()) {
		return
	}
	e.fire(prelude.PrePlay, e.machine.Get(prelude.PrePlay))
	if e.fault != nil || e.failed(e.setUp()) {
		return
	}
	e.fire(prelude.NewPiece, e.machine.Get(prelude.NewPiece))
	e.restartGravity(0)
	e.endIfOver()
}

func (e *Engine) setUp() error {
	m := e.machine
	for name, entry := range prelude.All() {
		if entry.Role == prelude.State {
			m.Set(name, name.First())
		}
	}
	m.ApplyOverrides()
	for _, name := range []prelude.Name{prelude.Width, prelude.Height, prelude.FgColor, prelude.BgColor, prelude.InitialMoveDownDuration, prelude.Preview} {
		if _, err := m.Require(name); err != nil {
			return err
		}
	}
	if !m.Get(prelude.MoveDownDuration).IsSet() {
		m.Set(prelude.MoveDownDuration, m.Get(prelude.InitialMoveDownDuration))
	}
	for i, k := range keyHooks {
		e.bound[i] = m.Get(k.hook)
	}
	e.colours = Colours{e.chosenColour(prelude.FgColor), e.chosenColour(prelude.BgColor)}
	e.board = well.NewBoard(image.Pt(int(m.Get(prelude.Width).Int()), int(m.Get(prelude.Height).Int())))
	e.rules = readRules(m)
	e.dealer.fill(e.rules, e.shapesDealt())
	return nil
}

func (e *Engine) chosenColour(name prelude.Name) Colour {
	if !e.machine.WasSet(name) {
		return Unchosen
	}
	return Colour(e.machine.Get(name).Int())
}

// Step plays one tick: the hooks of its keys, and then gravity.
func (e *Engine) Step(keys game.Keys) {
	e.events = Events{Cleared: e.events.Cleared[:0]}
	if e.isOver || e.isFinished {
		return
	}
	e.ticks++
	e.machine.Replenish(1)
	for i, k := range keyHooks {
		if keys.Has(k.key) && !e.isOver {
			e.pressed = k.key
			e.fire(k.hook, e.bound[i])
		}
	}
	e.pressed = 0
	if !e.isOver && !e.IsPaused() && e.gravity.tick() {
		late := e.gravity.lateness()
		e.fire(prelude.MoveDownStep, e.machine.Get(prelude.MoveDownStep))
		e.restartGravity(late)
	}
	e.endIfOver()
}

func (e *Engine) endIfOver() {
	if e.isOver {
		e.Finish()
	}
}

// Finish runs post_play, once, unless the program has failed.
func (e *Engine) Finish() {
	if !e.isFinished && e.fault == nil {
		e.isFinished = true
		e.fire(prelude.PostPlay, e.machine.Get(prelude.PostPlay))
	}
}

// fire runs a hook with limits of its own, and looks at what it has left behind.
func (e *Engine) fire(name prelude.Name, hook value.Value) {
	e.hookOutput = len(e.output)
	var accelerated value.Value
	if name == prelude.MoveDownStep {
		accelerated = value.OfBool(false)
	}
	if _, err := e.machine.Hook(name, hook, accelerated); e.failed(err) || e.board == nil {
		return
	}
	if e.failed(e.readCounts()) {
		return
	}
	e.isOver = e.isOver || e.isBlocked() || e.machine.Get(prelude.GameOverStatus).IsTrue()
}

// readCounts takes in what the program has made of the lines and the score.
func (e *Engine) readCounts() error {
	lines, err := e.machine.Require(prelude.DeletedLines)
	if err == nil {
		e.lines = int(lines.Float())
	}
	if err != nil || !e.rules.Scoring {
		return err
	}
	points, err := e.machine.Require(prelude.Points)
	if err == nil {
		e.scorer.points = int(points.Float())
	}
	return err
}

func (e *Engine) isBlocked() bool { return e.piece.Exists() && !e.board.Fits(e.piece) }

// failed ends the game if there is an error.
func (e *Engine) failed(err error) bool {
	if err != nil && e.fault == nil {
		e.fault, _ = errors.AsType[*vm.Error](err) // the machine makes no others
		e.isOver = true
	}
	return err != nil
}

func (e *Engine) restartGravity(late int) {
	if interval, err := e.machine.Require(prelude.MoveDownDuration); !e.failed(err) {
		e.gravity.start(interval.Float(), late)
	}
}

// shapesDealt counts the shapes that a piece is drawn from just now.
func (e *Engine) shapesDealt() int {
	if e.machine.Get(prelude.Extetrominoes).IsTrue() {
		return len(well.Shapes)
	}
	return well.Tetrominoes
}
