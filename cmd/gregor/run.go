package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

type runCommand struct {
	loader                *loader
	replay, level, expect string
	json, trace           bool
}

func newRunCommand() *cobra.Command {
	c := new(runCommand)
	cmd := &cobra.Command{
		Use:   "run FILE --replay REPLAY",
		Short: "Play a replay with no screen, and print how it ends",
		Long: `Run steps a game through a replay, as fast as it can, and prints the state at
the end. It stops early at a win or a loss.

Each line of a replay is a count of ticks and the keys held during them:
"30 right", "1 right jump", or "48 -" for none. There are 60 ticks a second.
For a text adventure, each line is a command.`,
		Example: `  gregor run cave.gregor --replay win.replay --expect won
  echo "40 right jump" | gregor run tutorial --replay - --trace`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := c.validate(); err != nil {
				return usageError(cmd, err)
			}
			return c.run(args[0])
		},
	}
	c.loader = newLoader(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.replay, "replay", "", "the `REPLAY` to play: a path, or - for standard input")
	flags.StringVar(&c.level, "level", "", "start in the level of this `NAME`, whatever the replay says")
	flags.StringVar(&c.expect, "expect", "", "exit with 1 unless the run ends in this `STATUS`: won, lost or playing")
	flags.BoolVar(&c.json, "json", false, "print the state as a JSON object on one line")
	flags.BoolVar(&c.trace, "trace", false, "print the state after every tick")
	return cmd
}

func (c *runCommand) validate() error {
	if c.replay == "" {
		return errors.New("run needs --replay")
	}
	c.expect = strings.ToLower(c.expect)
	if !slices.Contains([]game.Status{"", game.Won, game.Lost, game.Playing}, game.Status(c.expect)) {
		return fmt.Errorf("--expect takes won, lost or playing, not %q", c.expect)
	}
	return nil
}

func (c *runCommand) run(name string) error {
	file, loaded, err := c.loader.game(name)
	if err != nil {
		return err
	}
	recorded, err := c.loader.replay(c.replay, file, loaded)
	if err != nil {
		return err
	}
	if c.level != "" {
		recorded.Setup.Level = c.level
	}
	run, err := loaded.Start(recorded.Setup)
	if fault, ok := errors.AsType[*game.Fault](err); ok {
		return errors.Join(c.print(os.Stdout, fault.Report), fault)
	}
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	if err := errors.Join(c.play(out, run, recorded), out.Flush()); err != nil {
		return err
	}
	if fault := game.Finish(run); fault != nil {
		return fault
	}
	if c.expect != "" && run.Status() != game.Status(c.expect) {
		complain(fmt.Errorf("expected %s, but the run is %s at tick %d", c.expect, run.Status(), run.Ticks()))
		return exitCode(exitRejected)
	}
	return nil
}

func (c *runCommand) play(out io.Writer, run game.Run, recorded *replay.Replay) error {
	nextReport := reportsOf(run)
	for range recorded.Play(run) {
		if run.Ticks() == recorded.Ticks() {
			_ = game.Finish(run) // so that the last line has the last word; the caller shows any fault
		}
		if c.trace {
			if err := c.print(out, nextReport()); err != nil {
				return err
			}
		}
	}
	if c.trace && run.Ticks() > 0 {
		return nil // the last line of the trace is the end
	}
	_ = game.Finish(run) // likewise
	return c.print(out, run.Report())
}

// reportsOf gives each line that a run prints to only one report of a trace.
func reportsOf(run game.Run) func() game.Report {
	printer := cmp.Or[game.Printer](run.Extras().Program, run.Extras().Story)
	if printer == nil {
		return run.Report
	}
	reported := 0
	return func() game.Report {
		report := printer.ReportSince(reported)
		reported = printer.Printed()
		return report
	}
}

func (c *runCommand) print(out io.Writer, report game.Report) error {
	if c.json {
		return json.NewEncoder(out).Encode(report)
	}
	_, err := fmt.Fprintln(out, report)
	return err
}
