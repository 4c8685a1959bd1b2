package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
	"github.com/gregor-lang/gregor/tui"
)

type inspectCommand struct {
	stage, steps  string
	asJSON, asDot bool
}

func newInspectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Watch the compiler turn a file into a game",
		Long: `Inspect shows a file as the compiler sees it: its tokens, syntax tree, symbols,
and world or bytecode. Select anything, and every pane marks it. The keys from 2
on step through the compiler itself, and through scripts. It follows the file as
it is saved.

With --stage, --steps, --json or --dot, or without a terminal, it prints
instead, by default the tree. A file with errors gives as much as could be
made of it, and exit code 1.`,
		Example: `  gregor inspect tutorial
  gregor inspect cave.gregor --stage tokens
  gregor inspect cave.gregor --stage symbols --json
  gregor inspect cave.gregor --steps parse
  gregor inspect kit --stage bytecode
  gregor inspect lighthouse --stage world --dot | dot -Tsvg > levels.svg`,
		Args: oneFile,
	}
	var c inspectCommand
	loader, screen := newLoader(cmd), newScreen(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.stage, "stage", "", "print this `STAGE`: tokens, ast, symbols, world or bytecode")
	flags.StringVar(&c.steps, "steps", "", "print each step of this `PART`: parse, check, lower or run")
	flags.BoolVar(&c.asJSON, "json", false, "print JSON")
	flags.BoolVar(&c.asDot, "dot", false, "print the ast, or the world's levels and doors, for Graphviz")
	cmd.MarkFlagsMutuallyExclusive("stage", "steps")
	cmd.MarkFlagsMutuallyExclusive("dot", "json")
	cmd.MarkFlagsMutuallyExclusive("dot", "steps")
	// None of these can fail, since the flags are there.
	_ = errors.Join(flags.MarkHidden("sound"), flags.MarkHidden("fetch-images"),
		cmd.RegisterFlagCompletionFunc("stage", cobra.FixedCompletions([]string{"tokens", "ast", "symbols", "world", "bytecode"}, cobra.ShellCompDirectiveNoFileComp)),
		cmd.RegisterFlagCompletionFunc("steps", cobra.FixedCompletions([]string{"parse", "check", "lower", "run"}, cobra.ShellCompDirectiveNoFileComp)))

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		file, err := loader.open(args[0])
		if err != nil {
			return err
		}
		if c != (inspectCommand{}) || !term.IsTerminal(int(os.Stdout.Fd())) || os.Getenv("TERM") == "dumb" {
			return c.print(file)
		}
		return screen.show(func(ctx context.Context, player tui.Player) error { return tui.Inspect(ctx, player, file) })
	}
	return cmd
}

func (c inspectCommand) print(file *shelf.File) error {
	subject, err := inspect.Compile(file.Kind, file.Source)
	if err != nil {
		return err
	}
	if c.steps != "" {
		err = c.printSteps(subject)
	} else {
		err = c.printStage(subject)
	}
	if err == nil && subject.Problems.Count(diag.Error) > 0 {
		return showErrors(file.Source, subject.Problems, exitRejected)
	}
	return err
}

func (c inspectCommand) printStage(subject *inspect.Subject) error {
	stage, err := subject.Stage(cmp.Or(c.stage, string(game.TreeStage)))
	if err != nil {
		return err
	}
	switch isMissing := stage.Items == nil; {
	case c.asJSON:
		return subject.WriteStageJSON(os.Stdout, stage)
	case isMissing: // the errors say why
		return nil
	case c.asDot:
		return subject.WriteStageDot(os.Stdout, stage)
	default:
		return subject.WriteStage(os.Stdout, stage)
	}
}

func (c inspectCommand) printSteps(subject *inspect.Subject) error {
	walk, err := subject.Walk(c.steps)
	switch {
	case err != nil:
		return err
	case c.asJSON:
		return subject.WriteWalkJSON(os.Stdout, walk)
	default:
		return subject.WriteWalk(os.Stdout, walk)
	}
}
