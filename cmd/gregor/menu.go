package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/tui"
)

// playByDefault makes "gregor" the menu, and "gregor FILE" short for
// "gregor play FILE".
func playByDefault(root *cobra.Command) {
	c := addPlayFlags(root)
	root.SuggestionsMinimumDistance = 2
	root.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return refuseGameFlags(cmd)
		}
		return refuseUnknownCommand(cmd, args)
	}
	root.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 1 {
			return c.play(args[0])
		}
		return c.screen.show(func(ctx context.Context, player tui.Player) error {
			return tui.Menu(ctx, player, append(shelf.BuiltIn(), shelf.Endless()), shelf.InFolder("."))
		})
	}
}

func refuseGameFlags(cmd *cobra.Command) error {
	for _, name := range []string{"lang", "level", "plain", "record", "replay", "seed"} {
		if cmd.Flags().Changed(name) {
			return usageError(cmd, fmt.Errorf("--%s needs a FILE to play", name))
		}
	}
	return nil
}

// refuseUnknownCommand tells a misspelt command from a FILE.
func refuseUnknownCommand(cmd *cobra.Command, args []string) error {
	guesses := cmd.SuggestionsFor(args[0])
	if len(guesses) == 0 && len(args) == 1 {
		return nil
	}
	_, err := shelf.Open(args[0])
	switch {
	case err == nil:
		return oneFile(cmd, args)
	case len(guesses) > 0:
		return fmt.Errorf("there is no command or game %q; did you mean 'gregor %s'?", args[0], guesses[0])
	default:
		return usageError(cmd, fmt.Errorf("there is no command %q", args[0]))
	}
}
