package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/tui"
)

func newEditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edit FILE",
		Short: "Paint a level with the mouse, and play it at once",
		Long: `Edit opens the workshop in its editor. A file that is not there is begun from the
starter. Each stroke is the smallest change to the file's text, and the solver's
verdict and route follow as you paint.

Click or drag to paint, and erase with the right button. By keyboard, the arrows
move and Space paints. Esc lists every command. These are the main keys:

  E       play from the cursor, and back   B  brush      S  select    L  levels
  Ctrl+S  save                             R  rectangle  H  hand      A  sprites
  U Y     undo and redo                    F  fill       W  path      T  text
  Tab /   next brush, or all of them       I  pick       K  link      ?  help
  Enter   a thing's properties             C X V  copy, cut, paste    Q  quit`,
		Example: `  gregor edit cave.gregor
  gregor edit cave.gregor --level cellar`,
		Args: oneFile,
	}
	screen, draft := newScreen(cmd), newDraft(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path, starter, err := pathToEdit(args[0])
		if err == nil && starter == nil {
			err = openDraft(cmd, draft, path)
		}
		if err != nil {
			return err
		}
		return screen.show(func(ctx context.Context, player tui.Player) error {
			if starter != nil { // only now, so that nothing is written if there is no terminal
				if err := begin(path, *starter); err != nil {
					return err
				}
				if err := openDraft(cmd, draft, path); err != nil {
					return err
				}
			}
			return tui.Edit(ctx, player, *draft)
		})
	}
	return cmd
}

// pathToEdit adds an extension to a name as "gregor new" would. It returns a
// starter if there is no such file.
func pathToEdit(name string) (path string, starter *game.Starter, err error) {
	isMissing := func(path string) bool {
		_, err := os.Lstat(path)
		return errors.Is(err, fs.ErrNotExist)
	}
	if name == standardInput || !isMissing(name) {
		return name, nil, nil
	}
	offers := starterOffers()
	offer := offers[max(slices.IndexFunc(offers, func(o starterOffer) bool { return o.suits(name) }), 0)]
	path, err = starterPath(name, offer)
	if err != nil || !isMissing(path) {
		return path, nil, err
	}
	return path, &offer.Starter, nil
}

func begin(path string, starter game.Starter) error {
	options := map[string]string{}
	for _, option := range starter.Options {
		options[option.Name] = option.Default
	}
	text, err := starter.Write(1, options)
	if err != nil {
		return err
	}
	return safefile.Create(path, []byte(text))
}
