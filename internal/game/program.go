package game

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
)

// A Program is a Run at the pace of PressedKeys, in which the author's own code
// runs. So it can print, has a last word, can fail, and decides for itself what
// the keys Pause, Save and About do.
type Program interface {
	Printer
	// Output returns the lines printed, but the first so many. They are safe to print.
	Output(skip int) []string
	// Finish tells the program that no more input will come, if it has not ended
	// already. The status stays as it is, unless the program then fails.
	Finish()
	// Fault returns the error that lost the run, or nil.
	Fault() *Fault

	// IsPaused reports whether a tick without keys would change nothing.
	IsPaused() bool
	// Requests returns which of Save and About the last Step asks the screen for.
	Requests() Keys
	// Snapshot returns what Save writes to a file.
	Snapshot() string
	// Suggest returns a key that a fair player might press now, for a demo.
	Suggest() Keys
}

// A Fault is a run-time error in an author's program. If it comes before the
// first tick, it is the error of [Game.Start].
type Fault struct {
	Source     *diag.Source
	Diagnostic diag.Diagnostic
	Report     Report // of the run as it failed
}

func (f *Fault) Error() string {
	at := f.Source.Position(f.Diagnostic.Span.Start)
	return fmt.Sprintf("%s:%d:%d: %s", f.Source.Name, at.Line, at.Column, f.Diagnostic.Message)
}

// Problems returns the fault in the form in which diagnostics are shown.
func (f *Fault) Problems() *diag.List {
	problems := new(diag.List)
	problems.Add(f.Diagnostic)
	return problems
}

// Finish tells a run that no more input will come, and returns its fault, if it
// is a Program that has one.
func Finish(run Run) *Fault {
	program := run.Extras().Program
	if program == nil {
		return nil
	}
	program.Finish()
	return program.Fault()
}
