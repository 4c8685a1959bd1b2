package lobby

import (
	"sync"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// maxBacklog is the most inputs that wait for one watcher. Past that it is
// given the whole replay again, when it next asks.
const maxBacklog = 10 * game.TicksPerSecond

// A Broadcast is a game as it is being played. It carries inputs, not frames:
// each watcher runs the game too, and draws it for a window of its own. Any
// goroutine may use it, and no watcher can hold up the player.
type Broadcast struct {
	Nickname string
	Cabinet  *Cabinet
	Since    time.Time

	changed func()

	mutex    sync.Mutex
	figure   game.Figure
	attempt  *replay.Replay
	feeds    map[*Feed]bool
	hasEnded bool
}

// NewBroadcast returns a broadcast in which nothing has happened yet. The function
// is called whenever a watcher comes or goes, or the player appears in a level.
func NewBroadcast(nickname string, cabinet *Cabinet, changed func()) *Broadcast {
	return &Broadcast{
		Nickname: nickname, Cabinet: cabinet, Since: time.Now(), changed: changed,
		attempt: new(replay.Replay), feeds: map[*Feed]bool{},
	}
}

// Begin replaces the attempt with one that has come as far as a replay.
func (b *Broadcast) Begin(past *replay.Replay) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.attempt = past.Cut(past.Ticks())
	for feed := range b.feeds {
		feed.lose()
	}
}

// Step adds an input to the attempt.
func (b *Broadcast) Step(input game.Input) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.attempt.Append(input)
	for feed := range b.feeds {
		if feed.isLost || len(feed.backlog) == maxBacklog {
			feed.lose()
		} else {
			feed.backlog = append(feed.backlog, input)
		}
	}
}

// Show says where the player is, for others to draw as a ghost.
func (b *Broadcast) Show(figure game.Figure) {
	b.mutex.Lock()
	hasArrived := figure.Level != b.figure.Level
	b.figure = figure
	b.mutex.Unlock()
	if hasArrived {
		b.changed()
	}
}

// Figure is in no level until the player has moved, and after they have left.
func (b *Broadcast) Figure() game.Figure {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.figure
}

// End says that the player has left.
func (b *Broadcast) End() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.hasEnded, b.figure = true, game.Figure{}
}

// Watchers counts the feeds that are open.
func (b *Broadcast) Watchers() int {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return len(b.feeds)
}

// A Feed is one watcher's place in a broadcast.
type Feed struct {
	of      *Broadcast
	backlog []game.Input
	isLost  bool // the backlog would not bring the watcher up to date
}

// Watch opens a feed, which must be closed.
func (b *Broadcast) Watch() *Feed {
	defer b.changed()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	feed := &Feed{of: b, isLost: true}
	b.feeds[feed] = true
	return feed
}

func (f *Feed) lose() { f.isLost, f.backlog = true, nil }

// News is what has happened since a feed was last read.
type News struct {
	Attempt  *replay.Replay // if set, the watcher starts afresh from its end
	Inputs   []game.Input
	HasEnded bool
}

// Read returns the news. The first always has an attempt.
func (f *Feed) Read() News {
	f.of.mutex.Lock()
	defer f.of.mutex.Unlock()
	news := News{Inputs: f.backlog, HasEnded: f.of.hasEnded}
	if f.isLost {
		news.Attempt = f.of.attempt.Cut(f.of.attempt.Ticks())
	}
	f.isLost, f.backlog = false, nil
	return news
}

// Close stops the feed.
func (f *Feed) Close() {
	defer f.of.changed()
	f.of.mutex.Lock()
	defer f.of.mutex.Unlock()
	delete(f.of.feeds, f)
}
