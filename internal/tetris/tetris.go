// Package tetris joins the stages of the .tetris language into one kind of game:
//
//	text ─syntax→ tree ─check→ symbols ─bytecode→ program ─vm, engine→ state ─view→ cells
package tetris

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/stages"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// Kind is the .tetris language.
var Kind = game.Kind{
	Name: "tetris", Extensions: []string{".tetris"},
	Load: load, Inspect: inspect, Starters: []game.Starter{starter},
}

// Compile runs every stage, and adds what they find to problems. The program is
// nil if any of that is an error.
func Compile(source *diag.Source, problems *diag.List) (*syntax.File, *check.Info, *bytecode.Program) {
	file := syntax.Parse(source, problems)
	info := check.Check(file, problems)
	if problems.Count(diag.Error) > 0 {
		return file, info, nil
	}
	return file, info, bytecode.Compile(file, info)
}

func inspect(source *diag.Source, problems *diag.List) *game.Inspection {
	return stages.Inspect(Compile(source, problems))
}

func load(source *diag.Source, problems *diag.List) game.Game {
	file, _, program := Compile(source, problems)
	if program == nil {
		return nil
	}
	return &tetris{file.Description(), program, engine.Keys(program)}
}

type tetris struct {
	description string
	program     *bytecode.Program
	keys        game.Keys
}

func (*tetris) Summary() game.Summary { return game.Summary{Genre: "Falling blocks"} }
func (*tetris) Levels() []string      { return nil }
func (*tetris) Solver() game.Solver   { return nil }
func (*tetris) IsEndless() bool       { return true }
func (t *tetris) Keys() game.Keys     { return t.keys }
func (*tetris) Images() []string      { return nil }
func (t *tetris) Description() string { return t.description }

func (t *tetris) Start(setup game.Setup) (game.Run, error) {
	if setup.Level != "" {
		return nil, fmt.Errorf("there is no level %s; a game of Tetris has no levels", plain.Quote(setup.Level))
	}
	r := &run{engine.New(t.program, setup.Seed)}
	r.engine.Start()
	if fault := r.Fault(); fault != nil {
		return nil, fault
	}
	return r, nil
}
