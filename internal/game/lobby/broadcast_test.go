package lobby

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// However seldom a watcher reads, it comes to have the player's attempt.
func TestAWatcherAlwaysCatchesUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, played := NewBroadcast("ann", nil, func() {}), new(replay.Replay)
		feed := b.Watch()
		var seen *replay.Replay
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				input := game.Input{Keys: game.Keys(rapid.IntRange(0, 3).Draw(t, "keys"))}
				for range rapid.IntRange(1, maxBacklog).Draw(t, "ticks") {
					played.Append(input)
					b.Step(input)
				}
			},
			"undo": func(t *rapid.T) {
				played = played.Cut(rapid.IntRange(0, played.Ticks()).Draw(t, "kept"))
				b.Begin(played)
			},
			"read": func(t *rapid.T) {
				news := feed.Read()
				if news.Attempt != nil {
					seen = news.Attempt
				}
				for _, input := range news.Inputs {
					seen.Append(input)
				}
				if seen.String() != played.String() || len(news.Inputs) > maxBacklog {
					t.Fatalf("after %d inputs, saw\n%swant\n%s", len(news.Inputs), seen, played)
				}
			},
		})
	})
}
