package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/tools/lsp"
)

func newLSPCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Run a language server for an editor",
		Long: `Lsp speaks the Language Server Protocol on standard input and output. An editor
starts it; docs/editors.md has the set-up.

Every language gets diagnostics as you type, with quick fixes. A .gregor file
also gets completion, hover, go to definition, references, rename, an outline,
formatting, highlighting, colour swatches and the names of a tuple's fields.`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError(cmd, fmt.Errorf("lsp takes no FILE, but was given %q", args[0]))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if isTerminal(os.Stdin) {
				fmt.Fprintln(os.Stderr, "gregor: waiting for an editor on standard input; Ctrl+C stops")
			}
			if !lsp.Serve(cmd.Context(), os.Stdin, os.Stdout, os.Stderr, version()) {
				return exitCode(exitRejected) // as the protocol asks
			}
			return nil
		},
	}
	cmd.Flags().Bool("stdio", true, "does nothing, but some editors pass it")
	cmd.Flags().String("clientProcessId", "", "does nothing, but some editors pass their process `ID`")
	return cmd
}
