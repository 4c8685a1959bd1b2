package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

func (c *call) publish(ctx context.Context) error {
	if err := c.checkName(c.operands[0]); err != nil {
		return err
	}
	fileName, err := c.fileName(c.operands[0])
	if err != nil {
		return err
	}
	if err := c.enrol(); err != nil {
		return err
	}
	if err := c.arcade.store.MayPublish(c.player.ID, stemOf(fileName), c.arcade.Limits.quota()); err != nil {
		return c.whyNot(stemOf(fileName), err)
	}
	c.clock.Stop() // the rest is waiting: for the client, a worker and the disk
	job, err := c.receive(ctx, fileName)
	if err != nil {
		return err
	}
	p := publisher{visitor: c.visitor, job: job, out: c.Out, progress: c.Err}
	return p.publish(ctx)
}

func (c *call) unpublish(context.Context) error {
	if err := c.enrol(); err != nil {
		return err
	}
	name, done := stemOf(c.operands[0]), c.turnToWrite()
	err := c.arcade.store.Unpublish(c.player.ID, name)
	done()
	switch {
	case errors.Is(err, store.ErrNotFound):
		return fmt.Errorf("there is no game %s", plain.Quote(name))
	case errors.Is(err, store.ErrNotOwner):
		return fmt.Errorf("%s is not yours, and only a game's owner may remove it", plain.Quote(name))
	case err != nil:
		return c.logged(err)
	}
	c.arcade.presence.noteChange()
	c.log.Info("unpublished", "game", name)
	return c.say("%s is removed, with its leaderboards", name)
}

// whyNot puts a write's refusal into words for the visitor.
func (v *visitor) whyNot(name string, err error) error {
	limits := v.arcade.Limits
	switch {
	case errors.Is(err, store.ErrTaken):
		return fmt.Errorf("the name %s is taken, and only a game's owner may replace it", plain.Quote(name))
	case errors.Is(err, store.ErrTooManyGames):
		return fmt.Errorf("you have as many games and drafts as one key may (the limit is %d): remove one first", limits.GamesPerKey)
	case errors.Is(err, store.ErrTooManyBytes):
		return fmt.Errorf("your games, their old versions, your drafts and your saves would take more than the limit of %d MiB: unpublish a game first",
			limits.StoragePerKey>>20)
	}
	return v.logged(err)
}

// A publisher takes one upload through its trial and its playtest to the store.
// It never loads the game itself, and may run on any goroutine.
type publisher struct {
	*visitor
	job           prover.Job
	out, progress io.Writer
}

// publish answers only once the game is on the disk.
func (p publisher) publish(ctx context.Context) error {
	file, err := shelf.Named(p.job.FileName, p.job.Source)
	if err != nil {
		return err
	}
	trial, err := p.try(ctx)
	if err != nil {
		return err
	}
	found := prover.Findings{Verdict: game.Winnable, IsComplete: true} // a game with no win needs no proof
	if trial.HasWin {
		found = p.playtest(ctx)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if found.Verdict == game.Unwinnable {
		return p.reject(found.Causes, "%s: unwinnable", p.job.FileName)
	}
	if err := p.arcade.uploads.allowStoring(p.identity, len(p.job.Source), time.Now()); err != nil {
		return err
	}
	done := p.queueToWrite()
	version, err := p.arcade.store.Publish(p.player.ID, store.Submission{
		Text: textOf(file, trial.Description, p.job.Source), IsProved: found.Verdict == game.Winnable,
		Trial: store.Trial{Memory: trial.Memory}, Playtest: playtestToKeep(found),
	}, p.arcade.Limits.quota())
	done()
	if err != nil {
		return p.whyNot(file.Name, err)
	}
	p.arcade.presence.noteChange()
	p.log.Info("published", "game", file.Name, "hash", file.Hash(), "version", version.Number, "verdict", found.Verdict)
	return p.announce(file.Name, version.Number, found)
}

// try shows what is wrong with the file, and fails unless it can be played here.
func (p publisher) try(ctx context.Context) (prover.Trial, error) {
	p.job.Task = prover.Try
	result, err := p.runJob(ctx, p.job)
	if err != nil {
		return prover.Trial{}, err
	}
	checked, trial := result.Checked, result.Trial
	switch refusal := refusalOf(result); {
	case checked.Errors > 0:
		return trial, p.reject(checked.Text, "%s", checked.Summary)
	case refusal != "":
		return trial, p.reject(checked.Text+trial.Fault, "%s: %s", p.job.FileName, refusal)
	}
	_, err = io.WriteString(p.out, checked.Text)
	if err == nil && len(trial.Images) > 0 {
		err = say(p.out, "warning: only sprites in the file will show in the arcade, not image files or URLs; this game names %s, such as %s",
			plain.Count(len(trial.Images), "image"), plain.Quote(trial.Images[0]))
	}
	return trial, err
}

// playtest has an unknown verdict for whatever goes wrong.
func (p publisher) playtest(ctx context.Context) prover.Findings {
	p.job.Task, p.job.Time = prover.Assess, p.arcade.Limits.SolverTime
	fmt.Fprintf(p.progress, "Looking for a way to win, for up to %v...\n", p.job.Time)
	result, err := p.runJob(ctx, p.job)
	switch found := result.Findings; {
	case found.Verdict == game.Winnable:
		return found
	case errors.Is(err, prover.ErrBusy):
		return prover.Findings{Verdict: game.Unknown, Remark: "was cut short, as the solver is busy with other games"}
	case err != nil:
		return prover.Findings{Verdict: game.Unknown, Remark: "failed"}
	case result.Overrun != "":
		return prover.Findings{Verdict: game.Unknown, Remark: "ran out of " + result.Overrun}
	default:
		return found
	}
}

func (p publisher) reject(diagnostics, format string, args ...any) error {
	_, err := io.WriteString(p.out, diagnostics)
	return cmp.Or(err, say(p.out, format+"; not published", args...), error(exitRejected))
}

func (p publisher) announce(name string, version int, found prover.Findings) error {
	if version == 0 {
		return cmp.Or(say(p.out, "%s: unknown; the search %s. It is a draft, which only you can see, until you win it: ssh -t HOST play %s",
			p.job.FileName, found.Remark, name), error(exitUndecided))
	}
	proof := "ok"
	if found.Unit != "" {
		proof = fmt.Sprint("winnable in ", found.Rank)
	}
	_, err := io.WriteString(p.out, found.Causes+found.Summary)
	return cmp.Or(err, say(p.out, "%s: %s; published as %s, version %d, by %s", p.job.FileName, proof, name, version, p.Nickname()))
}
