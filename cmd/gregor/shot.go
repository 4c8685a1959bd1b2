package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/tools/shot"
)

// The most cells in a picture of a whole level.
var wholeLimit = image.Pt(1000, 200)

type shotCommand struct {
	loader                      *loader
	output, size, level, replay string
	colors, blocks              string
	tick                        int
	ascii, whole, fetch         bool

	// What validate makes of the flags.
	format       string
	window       image.Point
	presentation game.Presentation
	hasTick      bool
}

func newShotCommand() *cobra.Command {
	c := new(shotCommand)
	cmd := &cobra.Command{
		Use:   "shot FILE -o OUT",
		Short: "Save a picture of a game, or a replay as a GIF",
		Long: `Shot saves the cells that a terminal would be sent. The ending of OUT chooses
the format: .png or .txt for one frame, or .gif for a whole replay. With -o -,
text goes to standard output.

The frame is the game's first, or with --replay its last, unless --tick picks
another. Past the end of a replay, no keys are held.`,
		Example: `  gregor shot tutorial -o start.png --size 120x40
  gregor shot cave.gregor -o map.png --level cellar --whole
  gregor shot cave.gregor -o - --ascii --replay win.replay --tick 90
  gregor shot cave.gregor -o win.gif --replay win.replay`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			c.hasTick = cmd.Flags().Changed("tick")
			if err := c.validate(); err != nil {
				return usageError(cmd, err)
			}
			return c.shoot(args[0])
		},
	}
	c.loader = newLoader(cmd)
	flags := cmd.Flags()
	flags.StringVarP(&c.output, "output", "o", "", "write to `OUT`: a .png, .txt or .gif, or - for text")
	flags.StringVar(&c.size, "size", "80x24", "the window, as `COLUMNSxROWS`")
	flags.StringVar(&c.level, "level", "", "start in the level of this `NAME`")
	flags.StringVar(&c.replay, "replay", "", "play this `REPLAY`: a path, or - for standard input")
	flags.IntVar(&c.tick, "tick", 0, "stop after `N` ticks")
	flags.BoolVar(&c.whole, "whole", false, "show all of the level, not one window of it")
	flags.BoolVar(&c.ascii, "ascii", false, "draw with ASCII characters, not blocks")
	flags.StringVar(&c.blocks, "blocks", "halves", "the `GLYPHS` that make pixels: halves, sextants or octants")
	flags.StringVar(&c.colors, "colors", "24bit", "the colour `DEPTH`: 24bit, 256, 16 or none (text has none)")
	flags.BoolVar(&c.fetch, "fetch-images", false, "download the images that the game names by URL")
	return cmd
}

func (c *shotCommand) validate() (err error) {
	c.format = strings.ToLower(filepath.Ext(c.output))
	if c.output == "-" {
		c.format = ".txt"
	}
	switch {
	case c.output == "":
		return errors.New("shot needs -o")
	case !slices.Contains([]string{".png", ".txt", ".gif"}, c.format):
		return fmt.Errorf("-o takes a name that ends in .png, .txt or .gif, not %q", c.output)
	case c.format == ".gif" && c.replay == "":
		return errors.New("a .gif needs --replay")
	case c.format == ".gif" && c.whole:
		return errors.New("--whole makes a .png or a .txt, not a .gif")
	case c.tick < 0 || c.tick > replay.MaxTicks:
		return fmt.Errorf("--tick takes 0 to %d, not %d", replay.MaxTicks, c.tick)
	}
	c.window, err = parseWindow(c.size)
	if err != nil {
		return err
	}
	c.presentation.ASCII = c.ascii
	c.presentation.Depth, err = canvas.ParseDepth(c.colors)
	if err != nil {
		return fmt.Errorf("--colors: %w", err)
	}
	c.presentation.Blocks, err = canvas.ParseBlocks(c.blocks)
	if err != nil {
		return fmt.Errorf("--blocks: %w", err)
	}
	if c.format == ".txt" {
		c.presentation.Depth = canvas.NoColour
	}
	return nil
}

func parseWindow(size string) (image.Point, error) {
	columns, rows, _ := strings.Cut(strings.ToLower(size), "x")
	width, widthErr := strconv.Atoi(columns)
	height, heightErr := strconv.Atoi(rows)
	window := image.Pt(width, height)
	if widthErr != nil || heightErr != nil || !window.In(image.Rect(1, 1, canvas.MaxWidth+1, canvas.MaxHeight+1)) {
		return window, fmt.Errorf("--size takes COLUMNSxROWS from 1x1 to %dx%d, not %q", canvas.MaxWidth, canvas.MaxHeight, size)
	}
	return window, nil
}

func (c *shotCommand) shoot(name string) error {
	file, loaded, err := c.loader.game(name)
	if err != nil {
		return err
	}
	recorded, err := c.inputs(file, loaded)
	if err != nil {
		return err
	}
	run, err := loaded.Start(recorded.Setup)
	if err != nil {
		return err
	}
	data, err := c.render(run, run.NewView(waitForImages(file, loaded, c.fetch)), recorded)
	if err != nil {
		return err
	}
	if c.output == "-" {
		_, err = os.Stdout.Write(data)
	} else {
		err = safefile.Write(c.output, data)
	}
	if fault := game.Finish(run); fault != nil && err == nil {
		return fault
	}
	return err
}

// inputs returns the replay to play, cut or padded to --tick.
func (c *shotCommand) inputs(file *shelf.File, loaded game.Game) (recorded *replay.Replay, err error) {
	recorded = new(replay.Replay)
	if c.replay != "" {
		recorded, err = c.loader.replay(c.replay, file, loaded)
		if err != nil {
			return nil, err
		}
	}
	if c.level != "" {
		recorded.Setup.Level = c.level
	}
	if c.hasTick {
		recorded = recorded.Cut(c.tick)
		for range c.tick - recorded.Ticks() {
			recorded.Append(game.Input{})
		}
	}
	return recorded, nil
}

// waitForImages waits for every picture, and says which could not be had.
func waitForImages(file *shelf.File, loaded game.Game, fetch bool) game.Images {
	options := pictures.Options{CacheFolder: pictures.UserCacheFolder(), Fetch: fetch}
	if file.Path != "" {
		options.Folder = filepath.Dir(file.Path)
	}
	library := pictures.Open(loaded.Images(), options)
	defer library.Close()
	library.Wait()
	if notice := library.Notice(); notice != "" {
		complain(errors.New(notice))
	}
	return library
}

func (c *shotCommand) render(run game.Run, view game.View, recorded *replay.Replay) ([]byte, error) {
	if c.format == ".gif" {
		return shot.GIF(run, view, recorded, c.window, c.presentation)
	}
	for range recorded.Play(run) {
		view.Tick()
	}
	shot.Settle(view)
	frame := canvas.New(c.window.X, c.window.Y)
	if !c.whole {
		view.Draw(frame, c.presentation)
	} else if levelView := view.Extras().Levels; levelView != nil {
		frame = levelView.Overview(c.window, wholeLimit, c.presentation)
	} else {
		return nil, errors.New("--whole needs a game with levels")
	}
	if c.format == ".txt" {
		return shot.Text(frame), nil
	}
	return shot.PNG(frame, c.presentation.Depth)
}
