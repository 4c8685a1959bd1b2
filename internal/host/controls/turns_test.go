package controls_test

import (
	"slices"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A mazePlayer is a player whose keys also reach a queue.
type mazePlayer struct {
	*player
	queue  controls.TurnQueue
	inMaze bool
}

var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func newMazePlayer(t *testing.T, k keyboard) *mazePlayer {
	t.Helper()
	w := &mazePlayer{player: newPlayer(t, k, controls.Running, endless)}
	w.listen = func(event terminal.KeyEvent, at time.Duration) {
		if motion := w.queue.Hear(event, k.releases, epoch.Add(at)); w.inMaze {
			w.queue.Add(controls.InMaze.Meaning(controls.Bindings{}.Action(event.Key)), motion)
		}
	}
	return w
}

func (w *mazePlayer) enter() {
	w.inMaze = true
	w.queue.Enter()
}

func (w *mazePlayer) turns() (all []controls.Action) {
	for w.wait(30); w.queue.Len() > 0; {
		all = append(all, w.queue.Next(epoch.Add(w.now)))
	}
	return all
}

func TestEachTapIsOneTurnAtAnySpeedOfTyping(t *testing.T) {
	want := []controls.Action{controls.Right, controls.Right, controls.Right, controls.Right, controls.Wait, controls.Wait, controls.Undo}
	for _, k := range append(plainKeyboards(), withReleases) {
		for gap := range 70 {
			w := newMazePlayer(t, k)
			w.enter()
			for _, key := range []terminal.Key{right, right, right, right, space, space, 'u'} {
				w.tap(key)
				w.wait(gap)
			}
			if got := w.turns(); !slices.Equal(got, want) {
				t.Fatalf("%v, a tap every %d ticks: %v", k, gap, got)
			}
		}
	}
}

func TestAHeldKeyDoesNotWalkOn(t *testing.T) {
	for _, k := range append(plainKeyboards(), withReleases) {
		w := newMazePlayer(t, k)
		w.enter()
		w.press(right)
		w.wait(300)
		want := 2 // the first repeat passes for a tap
		if k.releases {
			want = 1
		}
		if got := w.turns(); len(got) != want {
			t.Errorf("%v: %v", k, got)
		}
	}
}

func TestAKeyHeldOnTheWayInSpendsNoTurn(t *testing.T) {
	for _, k := range append(plainKeyboards(), withReleases) {
		for runUp := ticksIn(k.lag); runUp < 70; runUp++ {
			w := newMazePlayer(t, k)
			w.press(right)
			w.wait(runUp)
			w.enter()
			w.wait(100)
			w.release(right)
			w.wait(20)
			w.tap(right)
			if got := w.turns(); len(got) != 1 {
				t.Fatalf("%v, a run-up of %d: %v", k, runUp, got)
			}
		}
	}
}

func TestATapSoonAfterTheWayInIsATurn(t *testing.T) {
	w := newMazePlayer(t, plain)
	w.tap(right)
	w.wait(20)
	w.enter()
	w.wait(10)
	w.tap(right)
	if got := w.turns(); !slices.Equal(got, []controls.Action{controls.Right}) {
		t.Error(got)
	}
}
