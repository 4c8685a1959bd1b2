package explain

import (
	"context"
	"errors"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

const hashOfSomeGame = "5e1f0c9a7b3d2468" // that a replay is tried on

// try gives one of a page's examples to the part of gregor that the page is
// about. So the message that is shown with it is the real one.
func (p Page) try(example string) (*diag.Source, *diag.List, error) {
	name := "example." + p.Language
	if p.Language == "replay" {
		source, problems := &diag.Source{Name: name, Text: spellOut(example)}, new(diag.List)
		replay.Parse(source, game.Left|game.Right|game.Jump|game.Fire, hashOfSomeGame, problems)
		return source, problems, nil
	}
	file, err := p.read(example)
	if err != nil {
		return nil, nil, err
	}
	loaded, problems := file.Load()
	if loaded == nil {
		return file.Source, problems, nil
	}
	if solver := loaded.Solver(); solver != nil && p.isSolvers() {
		problems = new(diag.List)
		for _, d := range solver.Solve(context.Background(), game.SolveOptions{All: p.isWarning()}).Diagnostics {
			problems.Add(d)
		}
		if p.among(problems) == nil {
			report, _ := solver.Playtest(context.Background(), game.PlaytestOptions{}) // it fails only for its options
			for _, trap := range report.Traps {
				problems.Add(trap.Diagnostic)
			}
		}
	} else if fault := faultOf(loaded); fault != nil {
		problems.Add(fault.Diagnostic)
	}
	return file.Source, problems, nil
}

// isSolvers reports whether the code is one that the checker does not give.
func (p Page) isSolvers() bool {
	file, err := p.read(p.Wrong)
	if err != nil {
		return false
	}
	_, problems := file.Load()
	return p.among(problems) == nil
}

func (p Page) read(example string) (*shelf.File, error) {
	file, err := shelf.Read(strings.NewReader(spellOut(example)), p.Language)
	if err != nil {
		return nil, err
	}
	file.Source.Name = "example." + p.Language
	file.Source.Open = func(string) (*diag.Source, error) { return nil, fs.ErrNotExist } // it is alone in its folder
	return file, nil
}

// among returns the first diagnostic with the page's code, or nil.
func (p Page) among(problems *diag.List) *diag.Diagnostic {
	shown, _ := problems.Shown()
	for _, d := range shown {
		if d.Code == p.Code {
			return &d
		}
	}
	return nil
}

// isWarning goes by the number. The S2 codes are the traps that playtest finds.
func (p Page) isWarning() bool { return p.Code[1] == '4' || p.Code[:2] == "S2" }

// faultOf runs a game for a moment, in case it is a program that fails.
func faultOf(loaded game.Game) *game.Fault {
	run, err := loaded.Start(game.Setup{})
	if err != nil {
		fault, _ := errors.AsType[*game.Fault](err)
		return fault
	}
	if run.Extras().Program != nil {
		run.Step(game.Input{})
	}
	return game.Finish(run)
}

var shorthand = regexp.MustCompile(`<byte ([0-9A-F]{2})>|<(\d+) times ([^>]+)>`)

// spellOut writes in full what a page cannot hold.
func spellOut(example string) string {
	return shorthand.ReplaceAllStringFunc(example, func(short string) string {
		parts := shorthand.FindStringSubmatch(short)
		if value, err := strconv.ParseUint(parts[1], 16, 8); err == nil {
			return string([]byte{byte(value)})
		}
		count, _ := strconv.Atoi(parts[2]) // it is digits
		return strings.Repeat(parts[3], count)
	})
}
