package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/tools/explain"
)

func newExplainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [CODE]",
		Short: "Say what a diagnostic means, with an example and its fix",
		Long: `Explain says what a code such as G302 means, and shows a file that gets it, the
message, and the file mended. With no code, it lists them all.`,
		Example: `  gregor explain G302
  gregor explain | grep maze`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usageError(cmd, fmt.Errorf("explain takes one CODE, not %d", len(args)))
			}
			return nil
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) (codes []string, _ cobra.ShellCompDirective) {
			for _, page := range explain.Pages() {
				codes = append(codes, cobra.CompletionWithDesc(string(page.Code), page.Title))
			}
			return codes, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return explain.WriteList(os.Stdout, wantsColour(os.Stdout))
			}
			page, err := explain.Find(args[0])
			if err != nil {
				return err
			}
			return page.Write(os.Stdout, wantsColour(os.Stdout))
		},
	}
}
