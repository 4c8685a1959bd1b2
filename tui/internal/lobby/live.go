package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A liveList is the screen of who is playing what.
type liveList struct {
	listScreen
	broadcasts []*lobby.Broadcast
}

func newLiveList(h *visit) *liveList { return &liveList{listScreen: newListScreen(h)} }

func (l *liveList) refresh() {
	if !l.isOutOfDate.Swap(false) {
		return
	}
	selected, _ := selectedOf(l.table, l.broadcasts)
	l.broadcasts = l.host.Live()
	rows := make([][]string, len(l.broadcasts))
	for i, b := range l.broadcasts {
		rows[i] = []string{b.Nickname, b.Cabinet.File.Name, b.Since.UTC().Format("15:04 MST"), strconv.Itoa(b.Watchers())}
	}
	l.setRows([]string{"PLAYER", "GAME", "SINCE", "WATCHING"}, rows, slices.Index(l.broadcasts, selected))
}

func (l *liveList) Key(event terminal.KeyEvent) {
	if b, ok := selectedOf(l.table, l.broadcasts); ok && session.IsPress(event, terminal.KeyEnter, terminal.KeySpace) {
		l.ShowError(l.spectate(b))
	} else {
		l.otherKey(event)
	}
}

func (l *liveList) Draw(frame *canvas.Canvas) {
	l.refresh()
	l.drawTable(frame, "Live", "Nobody is playing now.\nWhoever starts will appear here.", game.Hint{Key: "Enter", Action: "watch"})
}

// A spectator is the screen of someone else's game. It steps a run of its own
// with their inputs, so it is drawn for this window and in this style.
type spectator struct {
	*visit
	broadcast *lobby.Broadcast
	feed      *lobby.Feed
	images    *pictures.Library

	run      game.Run
	view     game.View
	pending  []game.Input
	quiet    int // ticks since the last input
	hasEnded bool
}

func (h *visit) spectate(b *lobby.Broadcast) error {
	s := &spectator{visit: h, broadcast: b, feed: b.Watch(), images: session.OpenImages(b.Cabinet.File, b.Cabinet.Loaded, h.Pictures)}
	if err := s.listen(); err != nil {
		s.Close()
		return err
	}
	h.Push(s)
	return nil
}

func (s *spectator) listen() error {
	news := s.feed.Read()
	s.pending, s.hasEnded = append(s.pending, news.Inputs...), news.HasEnded
	if news.Attempt == nil {
		return nil
	}
	return s.begin(news.Attempt)
}

func (s *spectator) begin(past *replay.Replay) error {
	run, err := s.broadcast.Cabinet.Loaded.Start(past.Setup)
	if err != nil {
		return err
	}
	for range past.Play(run) {
	}
	s.run, s.view, s.pending, s.quiet = run, run.NewView(s.images), nil, 0
	return nil
}

func (s *spectator) IsMoving() bool { return !s.hasEnded || len(s.pending) > 0 }

// Tick takes one input, and more only when it has fallen behind. The few that are
// left waiting smooth over the difference between the two clocks.
func (s *spectator) Tick() {
	const slack = 3
	s.ShowError(s.listen())
	s.quiet++
	switch {
	case len(s.pending) > 0:
		steps := max(len(s.pending)-slack, 1)
		for _, input := range s.pending[:steps] {
			s.run.Step(input)
			s.view.Tick()
		}
		s.pending, s.quiet = s.pending[steps:], 0
	case s.view.IsAnimating(), s.run.Status() != game.Playing && s.quiet < play.LingerTicks:
		s.view.Tick()
	}
}

func (s *spectator) Key(event terminal.KeyEvent) {
	switch command := s.Command(event); {
	case command == controls.Quit, session.IsPress(event, terminal.KeyEscape):
		s.Pop()
	case command == controls.SwitchStyle:
		s.SwitchStyle()
	}
}

func (s *spectator) Draw(frame *canvas.Canvas) {
	s.view.Draw(frame, s.Presentation([]game.Hint{s.Hint(controls.Quit, s.leaveWord()), s.Hint(controls.SwitchStyle, "style")}))
	on, who := s.Surface(frame), s.broadcast.Nickname
	on.Tag(fmt.Sprintf("Live: %s in %s", who, s.broadcast.Cabinet.File.Name))

	var lines []string
	switch status := s.run.Status(); {
	case status == game.Won:
		lines = append(lines, fmt.Sprintf("%s won in %s", who, s.run.Rank()))
	case status == game.Lost:
		lines = append(lines, fmt.Sprintf("%s lost after %s", who, s.run.Rank()))
	case s.IsMoving() && s.isOnClock() && time.Duration(s.quiet)*session.TickLength > time.Second:
		lines = append(lines, "Waiting for "+who)
	}
	if !s.IsMoving() {
		lines = append(lines, who+" has left the game")
	}
	on.Banner(2, lines...)
}

func (s *spectator) isOnClock() bool {
	return s.run.Pace() == game.HeldKeys || s.run.Pace() == game.PressedKeys
}

func (s *spectator) Pause()   {}
func (s *spectator) Uncover() {}

func (s *spectator) Close() {
	s.feed.Close()
	s.images.Close()
}
