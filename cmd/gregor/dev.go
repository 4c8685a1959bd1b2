package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/tui"
)

func newDevCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dev FILE",
		Short: "Play a game while you edit it",
		Long: `Dev plays a file, and loads it again each time that it or one of its images is
saved. You stay where you are, with what you have collected. A save with errors
shows them over the last good game. After each save the solver says whether the
game can be won, and marks what cannot be reached.

Esc lists every tool. These are the keys:

  B    rewind, while held      1  ruler              click  teleport, or select
  P    pause                   2  names              Tab    select the next thing
  [ ]  step back and on        3  touch boxes        Enter  teleport to it
  T    slow motion             4  jump arc           O      open $EDITOR there
  I    no damage               5  whole level        M      messages
  F    fly                     6  counters, checks   G      play the solution
  L    go to a level           R  restart the level  Q      quit
  E    paint the level         7  route, traps       8      watch a trap or a skip`,
		Example: `  gregor new cave && gregor dev cave.gregor
  EDITOR=nano gregor dev cave.gregor --level cellar`,
		Args: oneFile,
	}
	screen, draft := newScreen(cmd), newDraft(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := openDraft(cmd, draft, args[0]); err != nil {
			return err
		}
		return screen.show(func(ctx context.Context, player tui.Player) error { return tui.Workshop(ctx, player, *draft) })
	}
	return cmd
}

// newDraft returns a draft that a command's flags fill in.
func newDraft(cmd *cobra.Command) *tui.Draft {
	draft := &tui.Draft{Getenv: os.Getenv}
	cmd.Flags().StringVar(&draft.Level, "level", "", "start in the level of this `NAME`")
	cmd.Flags().DurationVar(&draft.Patience, "timeout", time.Minute, "give up solving a save after this `DURATION`; 0 for never")
	return draft
}

// openDraft refuses what can never be saved again. Errors in the file are for
// the workshop to show.
func openDraft(cmd *cobra.Command, draft *tui.Draft, name string) error {
	if draft.Patience < 0 {
		return usageError(cmd, fmt.Errorf("--timeout cannot be negative, as %v is", draft.Patience))
	}
	if info, err := os.Stat(name); name == standardInput || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return fmt.Errorf("%s needs an ordinary file, which it can watch for saves", cmd.Name())
	}
	file, err := shelf.Open(name)
	if err != nil {
		return err
	}
	if file.BuiltIn {
		return fmt.Errorf("%s is built in, so it cannot be edited: start your own with 'gregor new NAME'", file.Name)
	}
	if draft.Level != "" {
		if loaded, _ := file.Load(); loaded != nil {
			_, err = loaded.Start(game.Setup{Level: draft.Level})
		}
	}
	draft.File = file
	return err
}
