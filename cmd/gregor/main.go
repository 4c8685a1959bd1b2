// Gregor turns a small text file into a game in the terminal.
//
// Run "gregor --help" for its commands.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// The exit codes.
const (
	exitFine      = 0
	exitRejected  = 1 // the file has errors or cannot be won, or the run missed --expect
	exitTrouble   = 2 // wrong usage, or a file that cannot be read
	exitUndecided = 3 // by the solver
)

// An exitCode is an error whose cause has been shown already.
// Any other error is printed, and exits with exitTrouble.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprint("exit code ", int(e)) }

func main() {
	err := newRootCommand().Execute()
	if err == nil {
		os.Exit(exitFine)
	}
	if fault, ok := errors.AsType[*game.Fault](err); ok {
		err = cmp.Or[error](writeDiagnostics(os.Stderr, fault.Source, fault.Problems()), exitCode(exitRejected))
	}
	if code, shown := errors.AsType[exitCode](err); shown {
		os.Exit(int(code))
	}
	complain(err)
	os.Exit(exitTrouble)
}

func complain(err error) { fmt.Fprintln(os.Stderr, "gregor:", plain.Line(err.Error())) }
