//go:build unix

package arcade

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

const (
	crowdSize  = 100
	flagship   = "lighthouse"
	stretch    = 10 * time.Second // of the winning run, after which a player restarts
	probeEvery = 3 * game.TicksPerSecond
)

// BenchmarkLoad has a crowd play the flagship at 80 by 24 in 24-bit colour. The
// clients are in this process, and so in every figure. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	b.Run("arcade", func(b *testing.B) { runCrowd(b, newSite(b, nil).address) })
	b.Run("arcade+solver", func(b *testing.B) {
		s := newSite(b, nil)
		author := s.join("author")
		source := strings.ReplaceAll(corridor("Too long to search.", 99_999_000), " 9000", " 100000000")
		go func() {
			for b.Context().Err() == nil {
				if out, _, code := author.Run("publish far", source); code != int(exitUndecided) && b.Context().Err() == nil {
					b.Errorf("the solver was not kept busy: %s", out)
					return
				}
			}
		}()
		runCrowd(b, s.address)
	})
	b.Run("SetContent", func(b *testing.B) { runCrowd(b, serveBaseline(b)) })
}

// BenchmarkIdleLobby measures a crowd of lobbies once their previews have come to rest.
func BenchmarkIdleLobby(b *testing.B) {
	address, c := newSite(b, nil).address, new(crowd)
	for range crowdSize {
		c.join(b, address, "")
	}
	for frames := int64(-1); frames != c.frames.Load(); time.Sleep(2 * time.Second) {
		frames = c.frames.Load()
	}
	b.ReportMetric(100*c.measure(stretch).cores, "%-of-a-core")
	b.ReportMetric(0, "ns/op")
}

func runCrowd(b *testing.B, address string) {
	b.Helper()
	ctx, stop := context.WithCancel(b.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()

	_, win := flagshipWin(b)
	inputs := slices.Collect(win.Cut(int(stretch / time.Second * game.TicksPerSecond)).Inputs())
	debug.FreeOSMemory()
	before, c := memoryInUse(), new(crowd)
	for range crowdSize {
		p := c.join(b, address, "play "+flagship)
		playing.Go(func() { p.play(ctx, inputs) })
		time.Sleep(stretch / crowdSize / 2) // so that they are all over the level
	}
	m := c.measure(2 * stretch)

	const wantedRate = game.TicksPerSecond / ticksPerFrame
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(m.cores, "cores")
	b.ReportMetric(m.frames/crowdSize, "frames/s")
	b.ReportMetric(m.frames/wantedRate/m.cores, "players/core")
	b.ReportMetric(m.bytes/m.frames*wantedRate/1000, "kB/s/player")
	b.ReportMetric(float64(memoryInUse()-before)/crowdSize/(1<<20), "MiB/player")
	if n := len(m.delays); n > 0 {
		b.ReportMetric(m.delays[n/2].Seconds()*1000, "p50-ms")
		b.ReportMetric(m.delays[n*99/100].Seconds()*1000, "p99-ms")
	}
}

func flagshipWin(b *testing.B) (game.Game, *replay.Replay) {
	b.Helper()
	file, err := shelf.Open(flagship)
	must(b, err)
	source, err := shelf.ReadSource("../../examples/"+flagship+".replay", replay.MaxSize)
	must(b, err)
	loaded, problems := file.Load()
	return loaded, replay.Parse(source, loaded.Keys(), file.Hash(), problems)
}

// A crowd counts what its players are sent.
type crowd struct {
	frames, bytes atomic.Int64
	mutex         sync.Mutex
	delays        []time.Duration
}

// A measurement's rates are for each second.
type measurement struct {
	cores, frames, bytes float64
	delays               []time.Duration // sorted
}

func (c *crowd) measure(length time.Duration) measurement {
	c.takeDelays()
	began, cpu, frames, sent := time.Now(), cpuTime(), c.frames.Load(), c.bytes.Load()
	time.Sleep(length)
	seconds := time.Since(began).Seconds()
	return measurement{
		(cpuTime() - cpu).Seconds() / seconds,
		float64(c.frames.Load()-frames) / seconds, float64(c.bytes.Load()-sent) / seconds, c.takeDelays(),
	}
}

func (c *crowd) takeDelays() (delays []time.Duration) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delays, c.delays = c.delays, nil
	slices.Sort(delays)
	return delays
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// memoryInUse is all that the runtime holds of the system's, garbage included.
func memoryInUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

// A player is a terminal that answers as kitty does, and paints nothing.
type player struct {
	*crowd
	typing   sync.Mutex
	keyboard io.Writer
	probedAt atomic.Pointer[time.Time] // nil while no probe is under way
}

func (c *crowd) join(b *testing.B, address, command string) *player {
	b.Helper()
	session := sshtest.Dial(b, address, "player", sshtest.NewKey(b)).Session()
	must(b, session.RequestPty("xterm-kitty", 24, 80, nil))
	keyboard, err := session.StdinPipe()
	must(b, err)
	p := &player{crowd: c, keyboard: keyboard}
	session.Stdout = p
	must(b, session.Start(command))
	return p
}

func (p *player) send(keys string) {
	p.typing.Lock()
	defer p.typing.Unlock()
	_, _ = io.WriteString(p.keyboard, keys) // it fails once the benchmark is over
}

func (p *player) Write(output []byte) (int, error) {
	p.bytes.Add(int64(len(output)))
	p.frames.Add(int64(bytes.Count(output, []byte("\x1b[?2026h"))))
	if at := p.probedAt.Load(); at != nil && bytes.Contains(output, []byte("pause")) {
		p.probedAt.Store(nil)
		p.mutex.Lock()
		p.delays = append(p.delays, time.Since(*at))
		p.mutex.Unlock()
	}
	if bytes.Contains(output, []byte("\x1b[?u")) {
		p.send("\x1b[?15u")
	}
	for range bytes.Count(output, []byte("\x1b[5n")) {
		p.send("\x1b[0n")
	}
	return len(output), nil
}

var kittyKeys = map[game.Keys]string{game.Left: "\x1b[1;1:%dD", game.Right: "\x1b[1;1:%dC", game.Jump: "\x1b[32;1:%du"}

// play presses and lets go of keys as the inputs do, again and again.
//
// To time a key, its frame must be told from the others. So the probe is Ctrl+L.
// Like a move it waits for the next tick, and then its frame is the dearest kind: a
// whole screen, known by a word of the status line that no other frame sends.
func (p *player) play(ctx context.Context, inputs []game.Input) {
	const press, release = 1, 3
	var held game.Keys
	for began, tick := time.Now(), 0; ctx.Err() == nil; tick++ {
		at := tick % len(inputs)
		keys, isProbe := inputs[at].Keys, at%probeEvery == probeEvery/2
		if keys == held && !isProbe && at > 0 {
			continue
		}
		// The two clocks are out of step by a different amount each time.
		time.Sleep(time.Until(began.Add(time.Duration(tick)*time.Second/game.TicksPerSecond + rand.N(time.Second/game.TicksPerSecond))))
		if at == 0 {
			p.send("r0") // restart, and any key
		}
		for key, sequence := range kittyKeys {
			if keys.Has(key) && (!held.Has(key) || at == 0) {
				p.send(fmt.Sprintf(sequence, press))
			} else if held.Has(key) && !keys.Has(key) {
				p.send(fmt.Sprintf(sequence, release))
			}
		}
		if held = keys; isProbe && p.probedAt.CompareAndSwap(nil, new(time.Now())) {
			p.send("\x1b[108;5u\x1b[108;5:3u")
		}
	}
}
