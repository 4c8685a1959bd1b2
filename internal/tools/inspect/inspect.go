// Package inspect shows what a compiler made of a source. It prints a stage or
// a walk as text, JSON or Graphviz, and an [Explorer] ties the stages together
// for a screen.
//
// It knows no language: each kind of game supplies a [game.Inspection].
package inspect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// A Subject is a source under inspection.
type Subject struct {
	*game.Inspection
	Source   *diag.Source
	Problems *diag.List

	language string
	columns  columnIndex
}

// Compile runs a source through its compiler. Errors in it are only Problems.
func Compile(kind game.Kind, source *diag.Source) (*Subject, error) {
	if kind.Inspect == nil {
		return nil, fmt.Errorf("%s is not compiled from a file, so it has no stages to inspect", source.Name)
	}
	s := &Subject{Source: source, Problems: new(diag.List), language: kind.Name, columns: newColumnIndex(source)}
	s.Inspection = kind.Inspect(source, s.Problems)
	for i, stage := range s.Stages {
		if stage.Items != nil {
			s.Stages[i].Items = s.itemsInMainFile(stage.Items)
		}
	}
	for i, walk := range s.Walks {
		s.Walks[i].Steps = s.stepsInMainFile(walk.Steps)
	}
	return s, nil
}

// Stage returns the stage of this name, in any letter case.
func (s *Subject) Stage(name string) (game.Stage, error) {
	return named(s.Stages, func(stage game.Stage) string { return string(stage.Name) }, name,
		fmt.Sprintf("the %s language has no stage %q", s.language, name))
}

// Walk returns the walk of this name, in any letter case.
func (s *Subject) Walk(name string) (game.Walk, error) {
	return named(s.Walks, func(walk game.Walk) string { return walk.Name }, name,
		fmt.Sprintf("the %s language has no steps called %q", s.language, name))
}

func named[T any](all []T, nameOf func(T) string, name, complaint string) (found T, err error) {
	names := make([]string, len(all))
	for i, one := range all {
		names[i] = nameOf(one)
	}
	if at := slices.Index(names, strings.ToLower(name)); at >= 0 {
		return all[at], nil
	}
	if len(names) > 0 {
		complaint += ": use " + spelling.Alternatives(names, "or")
	}
	return found, errors.New(complaint)
}

// Position is the source's own, but takes no longer in a very long line.
func (s *Subject) Position(offset int32) diag.Position { return s.columns.position(offset) }
