package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

type newCommand struct {
	offers []starterOffer
	kind   string
	seed   uint64
}

// A starterOffer is a starter and the extensions of its language.
type starterOffer struct {
	game.Starter
	extensions []string
}

func starterOffers() []starterOffer {
	var offers []starterOffer
	for _, kind := range shelf.Kinds() {
		for _, starter := range kind.Starters {
			offers = append(offers, starterOffer{starter, kind.Extensions})
		}
	}
	return offers
}

func (o starterOffer) suits(path string) bool {
	return slices.Contains(o.extensions, strings.ToLower(filepath.Ext(path)))
}

func newNewCommand() *cobra.Command {
	c := &newCommand{offers: starterOffers()}
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a game of your own",
		Long: `New writes a small, commented game to begin from. It never overwrites a file.

NAME gets the language's extension, unless it has it. It may be in a folder,
which is made if need be, or - for standard output.

Kinds:`,
		Example: `  gregor new cave
  gregor new levels/raid --kind shooter
  gregor new crypt --kind maze --seed 7
  gregor new crypt --kind maze --size 8x8 --mummies white,scorpion --par 30`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd, fmt.Errorf("new takes one NAME, not %d", len(args)))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return c.create(cmd, args[0]) },
	}
	cmd.Flags().StringVar(&c.kind, "kind", c.offers[0].Name, "the `KIND` of game: "+spelling.Alternatives(c.kinds(), "or"))
	cmd.Flags().Uint64Var(&c.seed, "seed", 1, "another `NUMBER` gives another maze, or other colours")
	for _, offer := range c.offers {
		cmd.Long += fmt.Sprintf("\n  %-12s %s", offer.Name, offer.Summary)
		for _, option := range offer.Options {
			cmd.Flags().String(option.Name, option.Default, option.Help)
		}
	}
	complete := cobra.FixedCompletions(c.kinds(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("kind", complete) // fails only for an unknown flag
	return cmd
}

func (c *newCommand) kinds() []string {
	var names []string
	for _, offer := range c.offers {
		names = append(names, offer.Name)
	}
	return names
}

func (c *newCommand) create(cmd *cobra.Command, name string) error {
	offer, err := c.choose(cmd, name)
	if err != nil {
		return usageError(cmd, err)
	}
	path, err := starterPath(name, offer)
	if err != nil {
		return usageError(cmd, err)
	}
	options, err := c.options(cmd, offer)
	if err != nil {
		return usageError(cmd, err)
	}
	text, err := offer.Write(c.seed, options)
	if err != nil {
		return err
	}
	if name == "-" {
		_, err := fmt.Print(text)
		return err
	}

	if err := safefile.Create(path, []byte(text)); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is already there, and is left alone: choose another name", path)
	} else if err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote %s. Open it in your editor, and play it as you change it:\n\n  gregor dev %s\n",
		plain.Line(path), plain.Line(asShellWord(path)))
	return err
}

// choose finds the starter that --kind names, or else the first that suits
// the name's extension.
func (c *newCommand) choose(cmd *cobra.Command, name string) (starterOffer, error) {
	byExtension := slices.IndexFunc(c.offers, func(o starterOffer) bool { return o.suits(name) })
	if !cmd.Flags().Changed("kind") {
		return c.offers[max(byExtension, 0)], nil
	}
	byKind := slices.Index(c.kinds(), strings.ToLower(c.kind))
	if byKind < 0 {
		return starterOffer{}, fmt.Errorf("there is no kind %q: use %s", c.kind, spelling.Alternatives(c.kinds(), "or"))
	}
	offer := c.offers[byKind]
	if byExtension >= 0 && !offer.suits(name) {
		return offer, fmt.Errorf("a %s goes in a %s file, not in %s", offer.Name, offer.extensions[0], name)
	}
	return offer, nil
}

// options reads the chosen starter's flags, and refuses those of the others.
func (c *newCommand) options(cmd *cobra.Command, chosen starterOffer) (map[string]string, error) {
	values := map[string]string{}
	for _, offer := range c.offers {
		for _, option := range offer.Options {
			if flag := cmd.Flags().Lookup(option.Name); offer.Name == chosen.Name {
				values[option.Name] = flag.Value.String()
			} else if flag.Changed {
				return nil, fmt.Errorf("--%s goes with --kind %s", option.Name, offer.Name)
			}
		}
	}
	return values, nil
}

func starterPath(name string, offer starterOffer) (string, error) {
	stem, extension := name, offer.extensions[0]
	if offer.suits(name) {
		extension = filepath.Ext(name)
		stem = strings.TrimSuffix(name, extension)
	}
	if _, base := filepath.Split(stem); strings.Trim(base, ". ") == "" {
		return "", fmt.Errorf("%q is no name for a game: try %s", name, filepath.Join(stem, "mygame"))
	}
	return stem + extension, nil
}

var plainShellWord = regexp.MustCompile(`^[\pL\pM\pN_./:+-]+$`)

// asShellWord writes a path so that it can be pasted into a command.
func asShellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	switch {
	case plainShellWord.MatchString(filepath.ToSlash(path)):
		return path
	case os.PathSeparator == '\\':
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
