//go:build unix

package arcade

import (
	"context"
	"io"
	"log/slog"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// serveBaseline serves the same pictures over the same SSH server, in the usual way
// to use tcell: SetContent on every cell, then Show. It follows the replay by
// itself and reads no keys, so it has no delay to measure.
func serveBaseline(b *testing.B) (address string) {
	b.Helper()
	b.Setenv("NO_COLOR", "")
	b.Setenv("COLORTERM", "truecolor")
	entry, err := terminfo.LookupTerminfo("xterm-256color")
	must(b, err)
	loaded, win := flagshipWin(b)
	win = win.Cut(int(stretch / time.Second * game.TicksPerSecond))
	server := &sshd.Server{HostKey: sshtest.NewKey(b), Limits: sshd.DefaultLimits, Log: slog.New(slog.DiscardHandler)}
	server.Handle = func(ctx context.Context, s *sshd.Session) int {
		screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(&outputOnly{s.Device(), make(chan struct{})}, new(*entry))
		if err != nil || screen.Init() != nil {
			return 1
		}
		defer screen.Fini()
		for ctx.Err() == nil {
			showEveryCell(ctx, screen, loaded, win)
		}
		return 0
	}
	listener := sshtest.Listen(b)
	go server.Serve(b.Context(), listener)
	return listener.Addr().String()
}

func showEveryCell(ctx context.Context, screen tcell.Screen, loaded game.Game, inputs *replay.Replay) {
	colour := func(c canvas.Colour) tcell.Color {
		r, g, b := c.RGB()
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	}
	clock := time.NewTicker(ticksPerFrame * time.Second / game.TicksPerSecond)
	defer clock.Stop()
	run, _ := loaded.Start(game.Setup{})
	view, frame := run.NewView(nil), canvas.New(80, 24)
	for range inputs.Play(run) {
		if view.Tick(); run.Ticks()%ticksPerFrame != 0 || ctx.Err() != nil {
			continue
		}
		<-clock.C
		view.Draw(frame, game.Presentation{})
		for y := range 24 {
			for x, cell := range frame.Row(y) {
				r, _ := utf8.DecodeRuneInString(cell.Glyph)
				screen.SetContent(x, y, r, nil, tcell.StyleDefault.Foreground(colour(cell.Fg)).Background(colour(cell.Bg)).Bold(cell.Bold))
			}
		}
		screen.Show()
	}
}

// outputOnly is a tcell.Tty with no keyboard.
type outputOnly struct {
	io.Writer
	drained chan struct{}
}

func (o *outputOnly) Read([]byte) (int, error) {
	<-o.drained
	return 0, io.EOF
}

func (o *outputOnly) Drain() error {
	close(o.drained)
	return nil
}

func (*outputOnly) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

func (*outputOnly) NotifyResize(func()) {}
func (*outputOnly) Start() error        { return nil }
func (*outputOnly) Stop() error         { return nil }
func (*outputOnly) Close() error        { return nil }
