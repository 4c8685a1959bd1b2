package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// BenchmarkSave times each save of the lighthouse, from before the file is
// written until a terminal emulator shows the change. The solver is still busy
// with the save before. The baseline is only to write, read and check the file.
func BenchmarkSave(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	lighthouse, err := shelf.Open("lighthouse")
	must(err)
	path := filepath.Join(b.TempDir(), "lighthouse.gregor")
	save := func(lives int) {
		must(os.WriteFile(path+"~", []byte(strings.Replace(lighthouse.Source.Text, "lives: 3", fmt.Sprint("lives: ", lives), 1)), 0o600))
		must(os.Rename(path+"~", path))
	}

	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			save(3)
			file, err := shelf.Open(path)
			must(err)
			file.Load()
		}
	})
	b.Run("workshop", func(b *testing.B) {
		save(3)
		file, err := shelf.Open(path)
		must(err)
		wire := termtest.NewWire(b, termtest.Options{Width: 120, Height: 40}, 0)
		term, err := terminal.Open(wire, terminal.Abilities{Depth: canvas.TrueColour})
		must(err)
		ctx, quit := context.WithCancel(b.Context())
		ended := make(chan error)
		go func() {
			ended <- Workshop(ctx, Player{Terminal: term, Profile: profile.In(b.TempDir())}, Draft{File: file})
		}()
		wire.WaitFor("lives 3")

		var times []time.Duration
		for b.Loop() {
			began, lives := time.Now(), 10+len(times)
			save(lives)
			wire.WaitFor(fmt.Sprint("lives ", lives))
			times = append(times, time.Since(began))
		}
		b.ReportMetric(float64(slices.Max(times).Milliseconds()), "worst-ms")
		quit()
		if err := <-ended; !errors.Is(err, context.Canceled) {
			b.Error(err)
		}
		term.Close()
	})
}
