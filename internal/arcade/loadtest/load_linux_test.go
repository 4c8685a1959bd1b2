package loadtest

import (
	"testing"
	"time"
)

// BenchmarkLoad has a crowd play one game. With others hidden, the pictures are
// those of the release.
func BenchmarkLoad(b *testing.B) {
	beside(b, func(b *testing.B, gregor string) { load(b, gregor, true) }) //nolint:thelper // it is the benchmark
	b.Run("ghosts", func(b *testing.B) { load(b, build(b), false) })
}

func load(b *testing.B, gregor string, hidesOthers bool) {
	b.Helper()
	s := serve(b, gregor)
	s.settle()
	before, clients := s.residentMiB(), s.enrol(*players)
	if hidesOthers {
		s.hideOthers()
	}
	m := s.startPlaying(clients).measure()

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(m.cores, "cores")
	b.ReportMetric(m.frames/float64(*players), "frames/s")
	b.ReportMetric(m.frames/framesPerSecond/m.cores, "players/core")
	b.ReportMetric(m.bytes/m.frames*framesPerSecond/1000, "kB/s/player")
	b.ReportMetric((s.residentMiB()-before)/float64(*players), "MiB/player")
	b.ReportMetric(m.percentile(50), "p50-ms")
	b.ReportMetric(m.percentile(99), "p99-ms")
}

// BenchmarkIdle measures lobbies of the largest size, once their previews have come to rest.
func BenchmarkIdle(b *testing.B) {
	beside(b, func(b *testing.B, gregor string) { //nolint:thelper // it is the benchmark
		const windows = 30
		s := serve(b, gregor)
		s.settle()
		before, c := s.residentMiB(), &crowd{server: s}
		for _, client := range s.enrol(windows) {
			_, err := c.open(client, "", 300, 100)
			must(b, err)
		}
		for frames := int64(-1); frames != c.frames.Load(); time.Sleep(2 * time.Second) {
			frames = c.frames.Load()
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(100*c.measure().cores, "%-of-a-core")
		b.ReportMetric((s.residentMiB()-before)/windows, "MiB/window")
	})
}
