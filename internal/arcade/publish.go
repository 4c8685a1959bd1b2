package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

func (c *call) publish(ctx context.Context) error {
	name := strings.TrimSuffix(c.operands[0], filepath.Ext(c.operands[0]))
	if checkName(name) != nil {
		return checkName(c.operands[0])
	}
	fileName, err := c.fileName(c.operands[0])
	if err != nil {
		return err
	}
	if err := c.enrol(); err != nil {
		return err
	}
	if err := c.arcade.store.MayPublish(c.player.ID, name, c.arcade.Limits.GamesPerKey); err != nil {
		return c.whyNot(name, err)
	}
	file, source, err := c.receive(ctx, fileName)
	if err != nil {
		return err
	}
	loaded, err := c.accept(file)
	if err != nil {
		return err
	}
	solution, err := c.prove(ctx, file, loaded, source)
	if err != nil {
		return err
	}
	if solution.Verdict == game.Unwinnable {
		return c.reject(file, solution)
	}
	return c.shelve(textOf(file, loaded, source), solution)
}

func (c *call) whyNot(name string, err error) error {
	switch {
	case errors.Is(err, store.ErrTaken):
		return fmt.Errorf("the name %s is taken, and only a game's owner may replace it", plain.Quote(name))
	case errors.Is(err, store.ErrQuota):
		return fmt.Errorf("you have as many games as one key may (the limit is %d): unpublish one first", c.arcade.Limits.GamesPerKey)
	}
	return c.logged(err)
}

// accept shows what is wrong with a file, and returns its game if it can be played.
func (c *call) accept(file *shelf.File) (game.Game, error) {
	loaded, problems := file.Load()
	if err := c.printDiagnostics(file, problems); err != nil {
		return nil, err
	}
	if loaded == nil {
		return nil, c.end(exitRejected, "%s; not published", shelf.Summary(file.Source, problems))
	}
	run, err := loaded.Start(game.Setup{})
	switch fault, isFault := errors.AsType[*game.Fault](err); {
	case isFault:
		return nil, cmp.Or(c.printDiagnostics(file, fault.Problems()),
			c.end(exitRejected, "%s: it fails as it starts; not published", file.Source.Name))
	case err != nil:
		return nil, c.end(exitRejected, "%s: it does not start (%v); not published", file.Source.Name, err)
	case run.Status() == game.Lost:
		return nil, c.end(exitRejected, "%s: it ends as it starts (%v); not published", file.Source.Name, run.Report())
	}
	if images := loaded.Images(); len(images) > 0 {
		return loaded, c.say("warning: only sprites in the file will show in the arcade, not image files or URLs; this game names %s, such as %s",
			plain.Count(len(images), "image"), plain.Quote(images[0]))
	}
	return loaded, nil
}

// end says why a command ends with a code.
func (c *call) end(code exitCode, format string, args ...any) error {
	if err := c.say(format, args...); err != nil {
		return err
	}
	return code
}

// prove waits its turn at the solver. A game with no win to search for needs no proof.
func (c *call) prove(ctx context.Context, file *shelf.File, loaded game.Game, source []byte) (game.Solution, error) {
	if _, isSolver := loaded.(game.Solver); !isSolver {
		return game.Solution{Verdict: game.Winnable}, nil
	}
	limits := c.arcade.Limits
	fmt.Fprintf(c.Err, "Looking for a way to win, for up to %v...\n", limits.SolverTime)
	select {
	case c.arcade.solver <- struct{}{}:
		defer func() { <-c.arcade.solver }()
	case <-time.After(limits.SolverWait):
		return game.Solution{Verdict: game.Unknown, Remark: "never began, as the solver is busy with other games"}, nil
	case <-ctx.Done():
		return game.Solution{}, context.Cause(ctx)
	}
	job := prover.Job{FileName: file.Source.Name, Source: source, Time: limits.SolverTime, Memory: limits.SolverMemory}
	solution, err := prover.Solve(ctx, c.arcade.Solver, job)
	if err != nil && ctx.Err() == nil {
		c.log.Error("the solver failed", "game", file.Name, "error", err)
		solution = game.Solution{Verdict: game.Unknown, Remark: "failed"}
	}
	return solution, context.Cause(ctx)
}

func (c *call) reject(file *shelf.File, solution game.Solution) error {
	var causes diag.List
	for _, d := range solution.Diagnostics {
		causes.Add(d)
	}
	if err := c.printDiagnostics(file, &causes); err != nil {
		return err
	}
	return c.end(exitRejected, "%s: unwinnable; not published", file.Source.Name)
}

// shelve answers only once the game is on the disk.
func (c *call) shelve(text store.Text, solution game.Solution) error {
	version, err := c.arcade.store.Publish(c.player.ID, text, solution.Verdict == game.Winnable, c.arcade.Limits.GamesPerKey)
	if err != nil {
		return c.whyNot(text.Name, err)
	}
	c.arcade.floor.noteChange()
	c.log.Info("published", "game", text.Name, "hash", text.Hash, "version", version.Number, "verdict", solution.Verdict)
	if version.Number == 0 {
		return c.end(exitUndecided, "%s: unknown; the search %s. It is a draft, which only you can see, until you win it: ssh -t HOST play %s",
			text.FileName, solution.Remark, text.Name)
	}
	proof := "ok"
	if solution.Rank.Unit != "" {
		proof = fmt.Sprint("winnable in ", solution.Rank)
	}
	return c.say("%s: %s; published as %s, version %d, by %s", text.FileName, proof, text.Name, version.Number, c.Nickname())
}

func (c *call) unpublish(context.Context) error {
	if err := c.enrol(); err != nil {
		return err
	}
	name := strings.TrimSuffix(c.operands[0], filepath.Ext(c.operands[0]))
	switch err := c.arcade.store.Unpublish(c.player.ID, name); {
	case errors.Is(err, store.ErrNotFound):
		return fmt.Errorf("there is no game %s", plain.Quote(name))
	case errors.Is(err, store.ErrNotOwner):
		return fmt.Errorf("%s is not yours, and only a game's owner may remove it", plain.Quote(name))
	case err != nil:
		return c.logged(err)
	}
	c.arcade.floor.noteChange()
	c.log.Info("unpublished", "game", name)
	return c.say("%s is removed, with its leaderboards", name)
}
