package tetris

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/view"
)

// A run is an engine as the rest of gregor sees any game.
type run struct {
	engine *engine.Engine
}

func (r *run) Player() game.Player   { return game.Player{} }
func (r *run) Pace() game.Pace       { return game.PressedKeys }
func (r *run) Step(input game.Input) { r.engine.Step(input.Keys) }
func (r *run) Ticks() int            { return r.engine.Ticks() }
func (r *run) Level() string         { return "the well" }
func (r *run) Rank() game.Rank       { return game.Rank{Count: max(r.engine.Lines(), 0), Unit: game.InLines} }
func (r *run) Report() game.Report   { return r.ReportSince(0) }
func (r *run) Finish()               { r.engine.Finish() }
func (r *run) Printed() int          { return r.engine.Printed() }
func (r *run) IsPaused() bool        { return r.engine.IsPaused() }
func (r *run) Requests() game.Keys   { return r.engine.Events().Requests }

func (r *run) Extras() game.RunExtras { return game.RunExtras{Program: r} }

func (r *run) NewView(game.Images) game.View { return view.New(r.engine) }

func (r *run) Status() game.Status {
	if r.engine.IsOver() {
		return game.Lost
	}
	return game.Playing
}

func (r *run) Fault() *game.Fault {
	fault := r.engine.Fault()
	if fault == nil {
		return nil
	}
	return &game.Fault{Source: r.engine.Machine().Program().Source, Diagnostic: fault.Diagnostic, Report: r.Report()}
}

func (r *run) Output(skip int) []string {
	lines := make([]string, r.Printed()-skip)
	for i := range lines {
		lines[i] = r.engine.Line(skip + i)
	}
	return lines
}

func (r *run) Snapshot() string {
	return fmt.Sprintf("gregor-board 1\nlines %d\n%s", r.engine.Lines(), r.engine.Board().Text(r.engine.Piece()))
}

func (r *run) Suggest() game.Keys {
	piece := r.engine.Piece()
	if !piece.Exists() {
		return 0
	}
	switch goal := r.engine.Board().Placing(piece, r.engine.Rules().WallKicks); {
	case goal.Cells != piece.Cells:
		return game.Rotate
	case goal.At.X < piece.At.X:
		return game.Left
	case goal.At.X > piece.At.X:
		return game.Right
	default:
		return game.Drop
	}
}

func (*run) Tunes() game.Tunes { return game.Tunes{} }

func (r *run) Sounds() game.Sounds {
	switch events := r.engine.Events(); {
	case r.engine.IsOver():
		return game.LossSound
	case len(events.Cleared) == len(events.Locked.Cells):
		return game.DoorSound
	case len(events.Cleared) > 0:
		return game.CoinSound
	case events.Locked.Exists():
		return game.BumpSound
	default:
		return 0
	}
}

func (r *run) ReportSince(skip int) game.Report {
	state := report{Status: r.Status(), Tick: r.Ticks(), Lines: r.engine.Lines(), Output: r.Output(skip)}
	if r.engine.Rules().Scoring {
		state.Score = new(r.engine.Score())
	}
	return state
}

// A report's JSON fields are promised to programs.
type report struct {
	Status game.Status `json:"status"`
	Tick   int         `json:"tick"`
	Lines  int         `json:"lines"`
	Score  *int        `json:"score,omitempty"`
	Output []string    `json:"output"`
}

func (r report) String() string {
	state := fmt.Sprintf("%s at tick %d: lines %d", r.Status, r.Tick, r.Lines)
	if r.Score != nil {
		state += fmt.Sprintf(", score %d", *r.Score)
	}
	return strings.Join(append(slices.Clip(r.Output), state), "\n")
}
