package engine

import (
	"fmt"
	"math"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/tetris/well"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// The limits on Print, in lines.
const (
	MaxHookOutput = 10_000
	MaxOutput     = 1_000_000
)

const linesPerSpeedUp = 100

// A host is an engine as its machine sees it.
type host struct {
	*Engine
}

// Builtin carries out the built-in of a name, whatever the program called it by.
func (e host) Builtin(name prelude.Name, argument value.Value) (value.Value, error) {
	none := value.OfNone()
	switch {
	case name == prelude.Print:
		return none, e.print(argument)
	case name == prelude.PrePlay, name == prelude.PostPlay:
		return none, nil
	case e.board == nil:
		return none, e.machine.Fail(diag.Diagnostic{
			Code: code.TetrisTooEarly, Message: "`" + name.Entry().Text + "` needs a game, and none has started yet",
			Help: "until `pre_play` has run, the only built-in that works is `Print`",
		})
	case e.isOver || e.isFinished:
		return none, nil
	case name == prelude.RotateCW, name == prelude.RotateAntiCW:
		return e.turn(name == prelude.RotateCW), nil
	default:
		return none, e.act(name, argument)
	}
}

// act carries out a built-in that yields None.
func (e *Engine) act(name prelude.Name, argument value.Value) error {
	switch name {
	case prelude.ShiftLeft:
		e.moveTo(e.piece.Moved(-1, 0))
	case prelude.ShiftRight:
		e.moveTo(e.piece.Moved(1, 0))
	case prelude.MoveDownForce:
		if !e.IsPaused() {
			return e.call(prelude.MoveDownStep, value.OfBool(true))
		}
	case prelude.MoveDownStep:
		return e.stepDown(argument.IsTrue())
	case prelude.DropPiece:
		if e.canMove() {
			return e.lock(e.board.Dropped(e.piece))
		}
	case prelude.HalveInterval, prelude.DoubleInterval:
		return e.changeSpeed(name == prelude.HalveInterval)
	case prelude.NewPiece:
		e.spawn(e.dealer.deal(e.rules, e.shapesDealt()))
	case prelude.HoldPiece:
		return e.hold()
	case prelude.NewGame:
		return e.newGame()
	case prelude.TogglePauseStatus:
		e.machine.Set(prelude.PauseStatus, value.OfBool(!e.IsPaused()))
	case prelude.SaveFile:
		e.events.Requests |= e.pressed & game.Save // no program writes a file unasked
	case prelude.ExtetricksHelp:
		e.events.Requests |= game.About
	case prelude.MovePiece:
		return e.machine.Fail(diag.Diagnostic{
			Code: code.TetrisBadArgument, Message: "`move_piece` needs a direction, which no program can write",
			Help: "call `_move_left`, `_move_right` or `move_down_force`",
		})
	default: // what the screen and [play] have done already
	}
	return nil
}

// call runs whatever has a hook's name now, from inside a built-in.
func (e *Engine) call(hook prelude.Name, accelerated value.Value) error {
	_, err := e.machine.Hook(hook, e.machine.Get(hook), accelerated)
	return err
}

func (e *Engine) print(v value.Value) error {
	limit, of := MaxOutput, "game"
	if len(e.output) < MaxOutput {
		limit, of = e.hookOutput+MaxHookOutput, "hook"
	}
	if len(e.output) >= limit {
		return e.machine.Fail(diag.Diagnostic{
			Code:    code.TetrisPrintedTooMuch,
			Message: fmt.Sprintf("too much is printed in one %s", of),
			Help:    fmt.Sprintf("the limits are %d lines in a hook, and %d in a game", MaxHookOutput, MaxOutput),
		})
	}
	if !v.IsSet() {
		v = value.OfNone()
	}
	e.output = append(e.output, v)
	return nil
}

func (e *Engine) spawn(shape well.Shape) {
	e.piece = e.board.Spawn(shape)
	e.machine.Set(prelude.Rotations, value.OfInt(0))
}

func (e *Engine) canMove() bool { return !e.IsPaused() && e.piece.Exists() && !e.isBlocked() }

func (e *Engine) moveTo(moved well.Piece) (couldMove bool) {
	couldMove = e.canMove() && e.board.Fits(moved)
	if couldMove {
		e.piece = moved
	}
	return couldMove
}

func (e *Engine) turn(clockwise bool) value.Value {
	if e.IsPaused() {
		return value.OfNone()
	}
	turned := e.piece.Exists() && e.moveTo(e.board.Rotated(e.piece, clockwise, e.rules.WallKicks))
	e.events.Turned = e.events.Turned || turned
	return value.OfBool(turned)
}

// stepDown restarts the wait for gravity, unless the step is an extra one.
func (e *Engine) stepDown(isExtra bool) error {
	if !e.canMove() {
		return nil
	}
	if !isExtra {
		e.restartGravity(0)
	}
	if !e.moveTo(e.piece.Moved(0, 1)) {
		return e.lock(e.piece)
	}
	if isExtra && e.rules.Scoring {
		return e.award(softDropPoints)
	}
	return nil
}

// lock settles the piece at a place, scores, and has the next one dealt.
func (e *Engine) lock(settled well.Piece) error {
	e.events.Locked, e.events.Fell = settled, settled.At.Y-e.piece.At.Y
	e.events.Cleared = e.board.Lock(settled, e.events.Cleared[:0])
	e.piece, e.holder.isSpent = well.Piece{}, false
	if err := e.spendOnBoard(); err != nil {
		return err
	}
	if e.rules.Scoring {
		if err := e.award(e.scorer.pointsFor(e.events.Fell, len(e.events.Cleared), e.lines)); err != nil {
			return err
		}
	}
	if err := e.addLines(len(e.events.Cleared)); err != nil {
		return err
	}
	err := e.call(prelude.NewPiece, value.Value{})
	e.isOver = e.isOver || e.isBlocked()
	return err
}

func (e *Engine) addLines(cleared int) error {
	if err := e.readCounts(); err != nil || cleared == 0 {
		return err
	}
	before := e.lines
	e.lines += cleared
	e.machine.Set(prelude.DeletedLines, value.OfInt(int64(e.lines)))
	if e.lines/linesPerSpeedUp > max(before, 0)/linesPerSpeedUp {
		return e.call(prelude.SpeedUp, value.Value{})
	}
	return nil
}

// spendOnBoard charges for work that grows with the board, so that a loop of
// built-ins runs out of instructions as soon as any other.
func (e *Engine) spendOnBoard() error {
	const perRow = 4
	return e.machine.Spend(e.board.Size().X + perRow*e.board.Size().Y)
}

// changeSpeed stays within bounds, so that the other change can always undo it.
func (e *Engine) changeSpeed(isFaster bool) error {
	current, err := e.machine.Require(prelude.MoveDownDuration)
	if err != nil {
		return err
	}
	interval := min(2*max(current.Float(), shortestInterval), longestInterval)
	if isFaster {
		interval = max(math.Floor(min(current.Float(), longestInterval)/2), shortestInterval)
		e.gravity.hurry(interval)
	}
	if current.IsWhole() {
		e.machine.Set(prelude.MoveDownDuration, value.OfInt(int64(interval)))
	} else {
		e.machine.Set(prelude.MoveDownDuration, value.OfFloat(interval))
	}
	return nil
}

func (e *Engine) newGame() error {
	interval, err := e.machine.Require(prelude.InitialMoveDownDuration)
	if err != nil {
		return err
	}
	e.board.Clear()
	e.piece, e.holder, e.scorer = well.Piece{}, holder{}, scorer{}
	e.machine.Set(prelude.Points, value.OfInt(0))
	e.events = Events{NewGame: true, Cleared: e.events.Cleared[:0], Requests: e.events.Requests}
	e.machine.Set(prelude.MoveDownDuration, interval)
	e.machine.Set(prelude.DeletedLines, value.OfInt(0))
	e.machine.Set(prelude.PauseStatus, value.OfBool(false))
	e.restartGravity(0)
	if err := e.spendOnBoard(); err != nil {
		return err
	}
	return e.call(prelude.NewPiece, value.Value{})
}
