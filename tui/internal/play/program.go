package play

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// An ending is what a program leaves to be told once the screen has gone.
type ending struct {
	isAwaited bool // a fault closes the screen, as the caller can show it better
	fault     error
	shown     int // the lines of output that have been on the screen
}

// noteOutput follows each frame.
func (p *Play) noteOutput() {
	if program := p.attempt.run.Extras().Program; program != nil {
		p.ending.shown = program.Printed()
	}
}

// noticeFault is called on every tick, where it is safe to close the screen.
func (p *Play) noticeFault() {
	if p.ending.isAwaited && p.Fault() != nil {
		p.Pop()
	}
}

// finishProgram lets it have its last word, when the player leaves.
func (p *Play) finishProgram() {
	program := p.attempt.run.Extras().Program
	if program == nil {
		return
	}
	if fault := game.Finish(p.attempt.run); fault != nil {
		p.ending.fault = fault
	}
	if p.LastWords != nil {
		p.LastWords(program.Output(min(p.ending.shown, program.Printed())))
	}
}

func (p *Play) faultDialog(fault *game.Fault) *session.Dialog {
	const mostCalls = 4
	problem := fault.Diagnostic
	at := fault.Source.Position(problem.Span.Start)
	d := p.NewDialog("The program failed", widgets.Red)
	d.Say(
		fmt.Sprintf("Line %d: %s (%s)", at.Line, problem.Message, problem.Code),
		strings.Join(problem.Notes[:min(len(problem.Notes), mostCalls)], "\n"),
	)
	d.Add(p.restartChoice("Play again"))
	d.Add(p.quitChoice())
	return d
}
