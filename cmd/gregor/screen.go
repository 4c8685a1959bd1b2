package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui"
)

// A screen is this process's terminal, as a command's flags want it.
type screen struct {
	ascii, fetchImages     bool
	colours, blocks, sound string

	warnings []string // to print once the terminal is back to normal
}

func newScreen(cmd *cobra.Command) *screen {
	s := new(screen)
	flags := cmd.Flags()
	flags.BoolVar(&s.ascii, "ascii", false, "draw with ASCII characters, not blocks")
	flags.StringVar(&s.colours, "colors", "", "use this `DEPTH`, whatever the terminal says: 24bit, 256, 16 or none")
	flags.StringVar(&s.blocks, "blocks", "", "draw pixels with these `BLOCKS`, whatever the terminal has: halves, sextants or octants")
	flags.StringVar(&s.sound, "sound", "", "make this `SOUND`, whatever the settings say: off, bell, audio or effects")
	flags.BoolVar(&s.fetchImages, "fetch-images", false, "download the images that a game names by URL")
	return s
}

// show lends the terminal to a function, and takes it back whether that
// returns, panics or is ended by a signal.
func (s *screen) show(visit func(context.Context, tui.Player) error) error {
	depth, err := parseFlag("--colors", s.colours, canvas.ParseDepth)
	if err != nil {
		return err
	}
	blocks, err := parseFlag("--blocks", s.blocks, canvas.ParseBlocks)
	if err != nil {
		return err
	}
	if err := sound.Mode(s.sound).Validate(); err != nil && s.sound != "" {
		return fmt.Errorf("--sound: %w", err)
	}
	device, err := terminal.OpenLocal()
	if err != nil {
		return withoutScreen(err)
	}
	defer device.Close()
	abilities, err := terminal.Detect(device.Getenv)
	if err != nil {
		return withoutScreen(err)
	}
	if depth != nil {
		abilities.Depth, abilities.DepthIsGuess = *depth, false
	}

	ctx, stop := untilSignal()
	defer stop()
	defer s.printWarnings()
	term, err := terminal.Open(device, abilities)
	if err != nil {
		return err
	}
	defer term.Close()
	speaker := sound.NewSpeaker(os.Getenv)
	defer speaker.Close()
	err = visit(ctx, tui.Player{
		Terminal: term,
		Profile:  profile.OfUser(),
		ASCII:    s.ascii,
		Blocks:   blocks,
		Sound:    sound.Mode(s.sound),
		Speaker:  speaker,
		Pictures: pictures.Options{CacheFolder: pictures.UserCacheFolder(), Fetch: s.fetchImages},
		Warn:     s.warn,

		CreateFile: safefile.Create,
	})
	if errors.Is(err, terminal.ErrGone) {
		return signalled(syscall.SIGHUP) // which is on its way
	}
	return err
}

// parseFlag returns nil for a flag that was not given.
func parseFlag[T any](name, text string, parse func(string) (T, error)) (*T, error) {
	if text == "" {
		return nil, nil
	}
	value, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &value, nil
}

func withoutScreen(err error) error {
	return fmt.Errorf("%w: use a terminal (over SSH, ssh -t), or 'gregor run' to play a replay without one", err)
}

// untilSignal returns a context that a signal to stop ends, with the exit code
// as its cause.
func untilSignal() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM)
	go func() {
		select {
		case received := <-signals:
			cancel(signalled(received.(syscall.Signal)))
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel(nil)
	}
}

// signalled is the code that a shell gives a process killed by a signal.
func signalled(by syscall.Signal) exitCode { return exitCode(128 + int(by)) }

func (s *screen) warn(err error) {
	if !slices.Contains(s.warnings, err.Error()) {
		s.warnings = append(s.warnings, err.Error())
	}
}

func (s *screen) printWarnings() {
	for _, warning := range s.warnings {
		complain(errors.New(warning))
	}
}
