package loadtest

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
)

// BenchmarkHostile has 50 people play, first in peace and then while others at the
// same address do every costly thing that the limits allow. It fails if the server
// passes 1 GiB, or if the players' 99th percentile doubles.
func BenchmarkHostile(b *testing.B) {
	s := serve(b, build(b))
	s.settle()
	honest := s.startPlaying(s.enrol(50))
	quiet := honest.measure()

	ctx, stop := context.WithCancel(b.Context())
	h := &hostile{ctx: ctx, crowd: &crowd{server: s}}
	var peak float64
	var slowest time.Duration
	var watchers sync.WaitGroup
	watchers.Go(func() { h.repeat(20*time.Millisecond, func(int) { peak = max(peak, s.residentMiB()) }) })
	h.start()
	author, tutorial := s.join("author"), s.join("reader").Expect("source tutorial", "", 0)
	watchers.Go(func() {
		h.repeat(4*time.Second, func(int) {
			began := time.Now()
			if out, complaints, code := author.Run("publish easy", tutorial); code != 0 {
				b.Errorf("an easy game was not published: %s%s", out, complaints)
			}
			slowest = max(slowest, time.Since(began))
		})
	})
	loaded := honest.measure()
	stop()
	watchers.Wait()

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(quiet.percentile(99), "quiet-p99-ms")
	b.ReportMetric(loaded.percentile(99), "p99-ms")
	b.ReportMetric(loaded.frames/quiet.frames*100, "%-of-frames")
	b.ReportMetric(slowest.Seconds(), "publish-s")
	if peak >= 1024 || loaded.percentile(99) > 2*quiet.percentile(99) {
		b.Errorf("a peak of %.0f MiB, and a 99th percentile of %.1f ms that was %.1f", peak, loaded.percentile(99), quiet.percentile(99))
	}
}

// The hostile ignore every refusal, and try again.
type hostile struct {
	ctx context.Context
	*crowd
}

func (h *hostile) repeat(pause time.Duration, do func(round int)) {
	for round := 0; h.ctx.Err() == nil; round++ {
		do(round)
		time.Sleep(pause)
	}
}

func (h *hostile) keepSending(client *sshtest.Client, command string, text func(round int) string) {
	go h.repeat(time.Second, func(round int) { client.Run(command, text(round)) })
}

// connections returns so many of one new key.
func (h *hostile) connections(count int) (clients []*sshtest.Client) {
	key := sshtest.NewKey(h.b)
	for range count {
		clients = append(clients, sshtest.Dial(h.b, h.address, "hostile", key))
	}
	return clients
}

func always(text string) func(int) string { return func(int) string { return text } }

func (h *hostile) start() {
	h.playCostlyGames()
	checkers, coins := h.connections(10), always(sshtest.Coins(250))
	for i := range 30 {
		h.keepSending(checkers[i%len(checkers)], "check", coins)
	}
	solving := h.connections(1)[0]
	for i := range 4 {
		h.keepSending(solving, fmt.Sprint("publish far", i), sshtest.Far)
	}
	padding := strings.Repeat(" ", 250<<10)
	h.keepSending(h.connections(1)[0], "publish again.tetris", func(round int) string {
		return fmt.Sprintf("Section1\nversion = %d%s\nSection2\nSection3\n[play]\n", round, padding)
	})
	go h.uploadAndLeave(h.connections(1)[0], sshtest.Tower(30_000))

	for range 64 {
		guest := sshtest.Dial(h.b, h.address, "guest")
		for range 4 {
			_, _ = h.open(guest, "", 300, 100)
		}
	}
}

// playCostlyGames publishes each, and plays and previews those that get in.
func (h *hostile) playCostlyGames() {
	for name, text := range map[string]string{
		"ledge.gregor": sshtest.Ledge(3000), "print.tetris": sshtest.PrintingTetris,
		"spin.tetris": sshtest.SpinningTetris, "sleep.tetris": sshtest.SleepingTetris,
	} {
		clients := h.connections(2)
		if _, _, code := clients[0].Run("publish "+name, text); code != 0 {
			continue
		}
		for i := range 8 {
			command, keys := "play "+name, "-r-" // which starts it, and starts it again when it is over
			if i == 0 {
				command, keys = "", "\x1b/"+strings.Split(name, ".")[0]+"\r"
			}
			if p, err := h.open(clients[i%2], command, 80, 24); err == nil {
				go h.repeat(time.Second, func(int) { p.send(keys) })
			}
		}
	}
}

func (h *hostile) uploadAndLeave(client *sshtest.Client, text string) {
	h.repeat(time.Second, func(int) {
		if session, err := client.NewSession(); err == nil {
			session.Stdin = strings.NewReader(text)
			_ = session.Start("publish tower")
			time.Sleep(time.Second)
			session.Close()
		}
	})
}
