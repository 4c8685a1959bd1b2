package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/platformer/importer"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

type importCommand struct {
	from, output string
	overrides    []string
}

func newImportCommand() *cobra.Command {
	c := new(importCommand)
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a Mario, LDtk or Tiled level into a game",
		Long: `Import prints a .gregor game, built on the kit, from another tool's file:

  mario   a level of the Mario AI Framework, as text; needs --from
  ldtk    an LDtk project (.ldtk)
  tiled   an orthogonal Tiled map (.tmx or .tmj)

Layers, values and entities are matched to the kit's parts by name. Standard
error says what was matched, added and left out. The parts for --as are:

  ` + strings.Join(plain.Wrap(strings.Join(importer.PartNames(), " "), 76), "\n  "),
		Example: `  gregor import --from mario lvl-1.txt -o one.gregor
  gregor import world.ldtk --as Chest=prize --as Door=none
  gregor import cave.tmx | gregor solve -`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0]) },
	}
	cmd.Flags().StringVar(&c.from, "from", "", "the `FORMAT`: mario, ldtk or tiled (default: by the extension)")
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "write the game to this `FILE`")
	cmd.Flags().StringArrayVar(&c.overrides, "as", nil, "take a layer, value or entity for a part, as `NAME=PART`; may be repeated")
	return cmd
}

func (c *importCommand) run(cmd *cobra.Command, path string) error {
	format, err := importer.FormatFor(c.from, path)
	if err != nil {
		return usageError(cmd, err)
	}
	input := importer.Input{Path: path, Overrides: c.overrides, ReadFile: readImported}
	if path == "-" {
		source, err := diag.Read("<stdin>", os.Stdin, importer.MaxSize)
		if err != nil {
			return fmt.Errorf("cannot read standard input: %w", safefile.Cause(err))
		}
		input.Path, input.Text = "stdin", source.Text
	} else {
		source, err := shelf.ReadSource(path, importer.MaxSize)
		if err != nil {
			return err
		}
		input.Text = source.Text
	}
	result, err := format.Import(input)
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", input.Path, err)
	}
	if err := c.write(result.Text, path); err != nil {
		return err
	}
	listOnStderr("Matched", result.Matched)
	listOnStderr("Added", result.Added)
	listOnStderr("Left out", result.LeftOut)
	return nil
}

// readImported reads a file that the imported one names. A pipe or device might never end.
func readImported(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("cannot read %s: it is not an ordinary file", path)
	}
	source, err := shelf.ReadSource(path, importer.MaxSize)
	if err != nil {
		return "", err
	}
	return source.Text, nil
}

func (c *importCommand) write(text, inputPath string) error {
	if c.output == "" || c.output == "-" {
		_, err := fmt.Print(text)
		return err
	}
	input, _ := os.Stat(inputPath)
	if output, err := os.Stat(c.output); err == nil && os.SameFile(input, output) {
		return fmt.Errorf("-o %s would replace the file that is imported: choose another name", c.output)
	}
	return safefile.Write(c.output, []byte(text))
}

func listOnStderr(heading string, phrases []string) {
	if phrases != nil {
		fmt.Fprintf(os.Stderr, "%s:\n  %s\n", heading, strings.Join(phrases, "\n  "))
	}
}
