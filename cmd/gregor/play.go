package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/tui"
)

type playCommand struct {
	loader                *loader
	screen                *screen
	level, replay, record string
	seed                  uint64
	plain                 bool
}

func newPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play FILE",
		Short: "Play a game",
		Long: `Play shows a game at once, and starts its clock at the first key.

The arrows or A and D move, and Space, Up or W jumps. P or Esc pauses, and has
help and settings. R restarts, V switches between blocks and ASCII, and Q quits.

Where a game has such moves, Up climbs, swims or uses a thing, and C dashes.
With a weapon, X fires; so does Space, unless the game needs it for jumping.

In a maze, each press of an arrow or of W, A, S or D is one turn. Space waits,
U undoes a turn, H gives a hint and R restarts the maze. The game called
"endless" is one new maze after another.

In Tetris, Up rotates, Space drops, + and - change the speed, N starts a new
game, P pauses and Esc opens the menu.

In a text adventure, type commands such as "look" and "go north"; "help" lists
them. On a pipe, or with --plain, it is played as plain lines.

Many terminals do not say when a key comes up. In those, you stop shortly after
you let go, or at once with Down. The settings have two other control schemes.`,
		Example: `  gregor play tutorial
  gregor play endless --sound audio
  gregor play cave.gregor --level cellar
  gregor play cave.gregor --record win.replay
  gregor play cave.gregor --replay win.replay --ascii`,
		Args: oneFile,
	}
	c := addPlayFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.play(args[0]) }
	return cmd
}

func addPlayFlags(cmd *cobra.Command) *playCommand {
	c := &playCommand{loader: newLoader(cmd), screen: newScreen(cmd)}
	flags := cmd.Flags()
	flags.StringVar(&c.level, "level", "", "start in the level of this `NAME`")
	flags.Uint64Var(&c.seed, "seed", 0, "play the endless mazes or the pieces of this `NUMBER`, not new ones")
	flags.StringVar(&c.replay, "replay", "", "watch this `REPLAY`: a path, or - for standard input")
	flags.StringVar(&c.record, "record", "", "write the last attempt to this `REPLAY`, however it ends")
	flags.BoolVar(&c.plain, "plain", false, "play an adventure as plain lines, as on a pipe; this suits screen readers")
	return c
}

func (c *playCommand) play(name string) error {
	file, loaded, err := c.loader.game(name)
	if err != nil {
		return err
	}
	return c.playLoaded(file, loaded)
}

func (c *playCommand) playLoaded(file *shelf.File, loaded game.Game) (err error) {
	g := tui.Game{File: file, Loaded: loaded}
	if c.replay != "" {
		g.Watch, err = c.loader.replay(c.replay, file, loaded)
		if err != nil {
			return err
		}
		g.Setup = g.Watch.Setup
	}
	if c.level != "" {
		g.Setup.Level = c.level
	}
	if c.seed != 0 {
		if !loaded.IsEndless() {
			return fmt.Errorf("--seed is for endless and Tetris: %s has nothing random in it", file.Name)
		}
		g.Setup.Seed = c.seed
	}
	if _, err := loaded.Start(g.Setup); err != nil {
		return err
	}
	return c.show(g)
}

func (c *playCommand) show(g tui.Game) error {
	var recordErr error
	if c.record != "" {
		if err := checkRecordPath(c.record, g.File.Path); err != nil {
			return err
		}
		g.Record = func(r *replay.Replay) { recordErr = safefile.Write(c.record, []byte(r.String())) }
	}
	if isPlain, err := c.isPlain(g); err != nil {
		return err
	} else if isPlain {
		startRecording(c.record, g)
		err := playPlain(g)
		return cmp.Or(recordErr, err)
	}
	var lastWords []string
	g.LastWords = func(lines []string) { lastWords = lines }
	err := c.screen.show(func(ctx context.Context, player tui.Player) error {
		startRecording(c.record, g)
		return tui.Play(ctx, player, g)
	})
	for _, line := range lastWords {
		fmt.Println(line)
	}
	if recordErr != nil {
		return recordErr
	}
	return err
}

// startRecording writes an empty replay where there is none. A game that is
// left before its first tick replaces no recording.
func startRecording(path string, g tui.Game) {
	if _, err := os.Stat(path); g.Record != nil && errors.Is(err, fs.ErrNotExist) {
		g.Record(&replay.Replay{Game: g.File.Hash(), Setup: g.Setup})
	}
}

// checkRecordPath finds out before play, not after the run of a lifetime,
// whether a recording can be written. It leaves the path as it was.
func checkRecordPath(path, gamePath string) error {
	if path == standardInput {
		return errors.New("--record needs a path, since standard output is the screen")
	}
	existing, err := os.Stat(path)
	if err != nil {
		if err := safefile.Write(path, nil); err != nil {
			return err
		}
		return os.Remove(path)
	}
	if source, err := os.Stat(gamePath); err == nil && os.SameFile(source, existing) {
		return fmt.Errorf("cannot record to %s: it is the game itself", path)
	}
	if existing.IsDir() {
		return fmt.Errorf("cannot record to %s: it is a folder", path)
	}
	if !existing.Mode().IsRegular() {
		return nil
	}
	contents, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("cannot record to %s: %w", path, safefile.Cause(err))
	}
	return safefile.Write(path, contents)
}
