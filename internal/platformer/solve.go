package platformer

import (
	"context"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
	"github.com/gregor-lang/gregor/world"
)

// Solve trusts no win until it has played it again, as a replay would.
func (p *platformer) Solve(ctx context.Context, options game.SolveOptions) game.Solution {
	level, err := p.levelNamed(options.Level)
	if err != nil {
		return game.Solution{Verdict: game.Unknown, Remark: "never began: " + err.Error()}
	}
	found := solve.Game(ctx, p.def, p.world(), options)
	solution := solutionOf(found)
	if found.Verdict != game.Winnable {
		return solution
	}
	return p.confirm(solution, found.Inputs, level, options.Level != "")
}

// solutionOf leaves out the win, which confirm adds.
func solutionOf(found solve.Result) game.Solution {
	return game.Solution{Verdict: found.Verdict, Diagnostics: found.Diagnostics, Unreachable: found.Unreachable, Remark: found.Remark}
}

// confirm gives a solution a win from a level's start, if that wins again.
func (p *platformer) confirm(solution game.Solution, win []world.Input, level int, isOneLevel bool) game.Solution {
	again := &run{def: p.def, state: p.world().Start(level)}
	solution.Inputs = inputsOf(win)
	for _, input := range solution.Inputs {
		again.Step(input)
	}
	isLater := isOneLevel && slices.Index(p.def.Levels, again.state.Level()) > level && again.Status() == game.Playing
	if again.Status() != game.Won && !isLater {
		return game.Solution{Verdict: game.Unknown, Remark: "found a win that did not repeat, which is a fault in gregor"}
	}
	solution.Rank = again.Rank()
	return solution
}

func inputsOf(run []world.Input) (inputs []game.Input) {
	for _, input := range run {
		inputs = append(inputs, game.Input{Keys: keysOf(input)})
	}
	return inputs
}

func keysOf(input world.Input) (keys game.Keys) {
	for _, key := range [...]struct {
		game.Keys
		isHeld bool
	}{
		{game.Left, input.Left}, {game.Right, input.Right}, {game.Jump, input.Jump}, {game.Fire, input.Fire},
		{game.Up, input.Up}, {game.Down, input.Down}, {game.Wait, input.Wait}, {game.Dash, input.Dash},
	} {
		if key.isHeld {
			keys |= key.Keys
		}
	}
	return keys
}
