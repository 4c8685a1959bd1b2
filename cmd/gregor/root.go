package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "gregor [FILE]",
		Short: "Turn a small text file into a game in the terminal",
		Long: `gregor turns a small text file into a game in the terminal.

Alone, it opens a menu of the built-in games and those in this folder.
FILE is a path, the name of a built-in game, or - for standard input.

Exit codes: 0 fine; 1 the file has errors, cannot be won, or missed --expect or
--check; 2 wrong usage, or a file that cannot be read; 3 solve could not decide.`,
		Example: `  gregor                                        choose a game from the menu
  gregor tutorial                               play a built-in game
  gregor check cave.gregor                      say what is wrong with a file
  gregor play cave.gregor --record win.replay   play it, and keep the run
  gregor run cave.gregor --replay win.replay    repeat that run with no screen`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("gregor {{.Version}}\n")
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(newPlayCommand(), newCheckCommand(), newRunCommand(), newShotCommand())
	root.AddCommand(newNewCommand(), newFmtCommand(), newSolveCommand(), newPlaytestCommand(), newDevCommand(), newEditCommand(), newExplainCommand())
	root.AddCommand(newDailyCommand(), newImportCommand(), newPackCommand())
	root.AddCommand(newInspectCommand(), newServeCommand(), newLSPCommand())
	playByDefault(root)
	return root
}

// version is the module's version as the go command stamped it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.0.0-dev"
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
}

// oneFile accepts exactly one FILE argument.
func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usageError(cmd, fmt.Errorf("%s takes one FILE, not %d", cmd.Name(), len(args)))
	}
	return nil
}
