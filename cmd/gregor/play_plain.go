package main

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/tui"
)

// isPlain reports whether to play in plain lines: by choice, or because a game
// that can be has no screen or is being fed its commands.
func (c *playCommand) isPlain(g tui.Game) (bool, error) {
	if g.Loaded.Keys() != 0 {
		if c.plain {
			return false, fmt.Errorf("--plain is for text adventures: %s needs a screen", g.File.Name)
		}
		return false, nil
	}
	isFed := !c.loader.stdinUsed && !isTerminal(os.Stdin) && g.Watch == nil
	isPlain := c.plain || isFed || !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb"
	if isPlain && c.loader.stdinUsed && g.Watch == nil {
		return false, errors.New("standard input cannot give both the game and the commands: name a file, or use --replay")
	}
	return isPlain, nil
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func playPlain(g tui.Game) error {
	ctx, stop := untilSignal()
	defer stop()
	return tui.PlayPlain(ctx, tui.Teletype{
		In: os.Stdin, Out: os.Stdout, IsLive: isTerminal(os.Stdin), Profile: profile.OfUser(), Warn: complain,
	}, g)
}
