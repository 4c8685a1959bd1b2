package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// standardInput is the argument that stands for it.
const standardInput = "-"

// A loader reads the games and replays that a command's arguments name.
type loader struct {
	language  string
	stdinUsed bool
}

// newLoader gives a command the --lang flag, and completion of its FILE.
func newLoader(cmd *cobra.Command) *loader {
	l := new(loader)
	cmd.Flags().StringVar(&l.language, "lang", shelf.Languages()[0], "the `LANGUAGE` of standard input")
	cmd.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		var names []string
		for _, file := range append(shelf.BuiltIn(), shelf.Endless()) {
			names = append(names, file.Name)
		}
		return append(names, shelf.InFolder(".")...), cobra.ShellCompDirectiveDefault
	}
	return l
}

// open reads a FILE argument.
func (l *loader) open(name string) (*shelf.File, error) {
	if name != standardInput {
		return shelf.Open(name)
	}
	if err := l.claimStdin(); err != nil {
		return nil, err
	}
	return shelf.Read(os.Stdin, l.language)
}

func (l *loader) claimStdin() error {
	if l.stdinUsed {
		return errors.New("standard input (-) can be read only once")
	}
	l.stdinUsed = true
	return nil
}

// game opens a FILE argument to be played. It shows errors, and leaves
// warnings to "gregor check".
func (l *loader) game(name string) (*shelf.File, game.Game, error) {
	file, err := l.open(name)
	if err != nil {
		return nil, nil, err
	}
	loaded, problems := file.Load()
	if loaded == nil {
		return nil, nil, showErrors(file.Source, problems, exitRejected)
	}
	return file, loaded, nil
}

// replay reads a --replay argument for a game.
func (l *loader) replay(name string, file *shelf.File, loaded game.Game) (*replay.Replay, error) {
	input, sourceName, place := os.Stdin, "<stdin>", "standard input"
	if name == standardInput {
		if err := l.claimStdin(); err != nil {
			return nil, err
		}
	} else {
		opened, err := shelf.OpenFile(name)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
		defer opened.Close()
		input, sourceName, place = opened, name, name
	}
	var problems diag.List
	recorded, source, err := replay.Read(sourceName, input, loaded.Keys(), file.Hash(), &problems)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", place, err)
	}
	if recorded == nil {
		return nil, showErrors(source, &problems, exitTrouble)
	}
	return recorded, writeDiagnostics(os.Stderr, source, &problems)
}

// showErrors explains why a command cannot go on, and ends it with a code.
func showErrors(source *diag.Source, problems *diag.List, code exitCode) error {
	if err := writeDiagnostics(os.Stderr, source, problems); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, shelf.Summary(source, problems))
	return code
}

func writeDiagnostics(out *os.File, source *diag.Source, problems *diag.List) error {
	return diag.WriteText(out, source, problems, wantsColour(out))
}

func wantsColour(out *os.File) bool {
	return term.IsTerminal(int(out.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}
