package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

type fmtCommand struct {
	loader       *loader
	write, check bool
}

func newFmtCommand() *cobra.Command {
	c := new(fmtCommand)
	cmd := &cobra.Command{
		Use:   "fmt FILE...",
		Short: "Lay out a game's source in the usual way",
		Long: `Fmt prints each file in the language's one layout, with its comments kept
and its maps and matrices aligned. The game stays the same.

A file with syntax errors is left alone, and its errors are shown.`,
		Example: `  gregor fmt cave.gregor               print it formatted
  gregor fmt -w cave.gregor            format the file itself
  gregor fmt --check levels/*.gregor   list those that are not formatted
  gregor fmt - < cave.gregor           as a filter, for an editor`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(cmd, errors.New("fmt needs a FILE, or - for standard input"))
			case c.write && c.check:
				return usageError(cmd, errors.New("-w changes files and --check does not: choose one"))
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return c.formatAll(args) },
	}
	c.loader = newLoader(cmd)
	cmd.Flags().BoolVarP(&c.write, "write", "w", false, "replace each file that would change, and print nothing")
	cmd.Flags().BoolVar(&c.check, "check", false, "list the files that would change, and exit with 1 if there are any")
	return cmd
}

// formatAll goes on past a bad file, and exits with the worst code.
func (c *fmtCommand) formatAll(names []string) error {
	worst := exitCode(exitFine)
	for _, name := range names {
		err := c.format(name)
		if code, shown := errors.AsType[exitCode](err); shown {
			worst = max(worst, code)
		} else if err != nil {
			complain(err)
			worst = exitTrouble
		}
	}
	if worst != exitFine {
		return worst
	}
	return nil
}

func (c *fmtCommand) format(name string) error {
	file, err := c.loader.open(name)
	switch {
	case err != nil:
		return err
	case file.Kind.Format == nil:
		return fmt.Errorf("cannot format %s: its kind of game has no formatter", file.Source.Name)
	case c.write && file.BuiltIn:
		return fmt.Errorf("cannot write %s: it is built in, not a file on disk; name a file with its extension", file.Name)
	case c.write && file.Path == "":
		return fmt.Errorf("cannot write %s: it is not a file on disk", file.Source.Name)
	}

	var problems diag.List
	text, ok := file.Kind.Format(file.Source, &problems)
	switch {
	case !ok:
		return showErrors(file.Source, &problems, exitRejected)
	case !c.write && !c.check:
		_, err = fmt.Print(text)
		return err
	case text == file.Source.Text:
		return nil
	case c.write:
		return safefile.Rewrite(file.Path, file.Source.Text, text)
	}
	fmt.Println(plain.Line(file.Source.Name))
	return exitCode(exitRejected)
}
