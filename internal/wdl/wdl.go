// Package wdl joins the parts of text adventures into one kind of game:
//
//	text --document--> tree --check--> adventure --narrator--> words --view--> cells
package wdl

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/check"
	"github.com/gregor-lang/gregor/internal/wdl/narrator"
	"github.com/gregor-lang/gregor/internal/wdl/stages"
	"github.com/gregor-lang/gregor/internal/wdl/walkthrough"
)

//go:embed starter.wdl
var starter string

// Kind is the .wdl language.
var Kind = game.Kind{
	Name: "wdl", Extensions: []string{".wdl", ".yaml", ".yml"},
	Load: load, Inspect: stages.Inspect,
	Claims: func(source *diag.Source) bool { return gameKey.MatchString(source.Text) },
	Starters: []game.Starter{{
		Name: "wdl", Summary: "a text adventure of three rooms and a locked door",
		Write: func(uint64, map[string]string) (string, error) { return starter, nil },
	}},
}

// gameKey is looked for in the text, so that a broken game is listed too.
var gameKey = regexp.MustCompile(`(?:^|[\r\n])['"]?GAME['"]? *:|"GAME"\s*:`)

func load(source *diag.Source, problems *diag.List) game.Game {
	def := check.Source(source, problems)
	if def == nil {
		return nil
	}
	return adventureGame{def, cmp.Or(firstComment(source.Text), def.Intro)}
}

// firstComment returns the first paragraph of the comment that a file begins with.
func firstComment(text string) string {
	var words []string
	for line := range strings.Lines(text) {
		if words == nil && (strings.HasPrefix(line, "%") || strings.TrimSpace(line) == "---") {
			continue
		}
		comment, isComment := strings.CutPrefix(line, "#")
		if !isComment || words != nil && strings.TrimSpace(comment) == "" {
			break
		}
		words = append(words, strings.Fields(strings.TrimLeft(comment, "#"))...)
	}
	return strings.Join(words, " ")
}

type adventureGame struct {
	def         *adventure.Definition
	description string
}

func (a adventureGame) Summary() game.Summary {
	const timePerRoom, timePerItem = 45 * time.Second, 30 * time.Second
	return game.Summary{
		Genre: "Text adventure", Parts: game.Rank{Count: len(a.def.Rooms), Unit: "rooms"},
		Length: time.Duration(len(a.def.Rooms))*timePerRoom + time.Duration(len(a.def.Stacks))*timePerItem,
	}
}

func (a adventureGame) Description() string { return a.description }
func (adventureGame) Levels() []string      { return nil }
func (a adventureGame) Solver() game.Solver { return a }
func (adventureGame) IsEndless() bool       { return false }
func (adventureGame) Keys() game.Keys       { return 0 }
func (adventureGame) Images() []string      { return nil }

func (a adventureGame) Start(setup game.Setup) (game.Run, error) {
	if setup.Level != "" {
		return nil, fmt.Errorf("there is no level %s: an adventure always begins at its start", plain.Quote(setup.Level))
	}
	return &run{Story: narrator.Begin(a.def)}, nil
}

func (a adventureGame) Solve(ctx context.Context, options game.SolveOptions) game.Solution {
	return walkthrough.Solve(ctx, a.def, options)
}

func (a adventureGame) Playtest(ctx context.Context, options game.PlaytestOptions) (game.Playtest, error) {
	return walkthrough.Playtest(ctx, a.def, options)
}
