// Package race is the screens of a live race: the room in which racers gather and
// see the result, the round that they run, and the same round as a watcher sees it.
package race

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// Join shows the open race of a game, or a new one, with the player seated in it.
func Join(s *session.Session, host lobby.Host, cabinet *lobby.Cabinet) error {
	race, err := host.JoinRace(cabinet, s.Terminal.Wake)
	if err == nil {
		s.Push(&room{Session: s, host: host, race: race, state: race.State()})
	}
	return err
}

// Watch shows a race to someone who takes no part in it.
func Watch(s *session.Session, host lobby.Host, id lobby.RaceID) error {
	race, err := host.WatchRace(id, s.Terminal.Wake)
	if err == nil {
		s.Push(&room{Session: s, host: host, race: race, state: race.State()})
	}
	return err
}

// A room is the screen between rounds. Each round's screen is pushed over it.
type room struct {
	*session.Session
	host  lobby.Host
	race  lobby.Race
	state lobby.RaceState
	shown int // the last round whose screen was pushed
}

// refresh takes the race's news, and goes to a round that has begun.
func (r *room) refresh() {
	r.state = r.race.State()
	if r.state.Phase == lobby.Gathering || r.shown == r.state.Round {
		return
	}
	r.shown = r.state.Round
	if _, _, isRacer := r.state.You(); isRacer {
		r.ShowError(r.run())
	} else {
		r.watch()
	}
}

func (r *room) ownSeat() (seat lobby.Seat, ok bool) {
	if at := slices.IndexFunc(r.state.Seats, func(seat lobby.Seat) bool { return seat.IsYou }); at >= 0 {
		return r.state.Seats[at], true
	}
	return seat, false
}

// IsMoving is true while there is a clock to show.
func (r *room) IsMoving() bool { return r.state.Phase != lobby.Gathering || !r.state.Deadline.IsZero() }

func (r *room) Tick()               { r.refresh() }
func (r *room) Hear(terminal.Event) { r.refresh() }
func (r *room) Pause()              {}
func (r *room) Close()              { r.race.Leave() }

// Uncover gives up the round for a racer who has left it unfinished.
func (r *room) Uncover() {
	if you, _, ok := r.race.State().You(); ok {
		you.Status = lobby.Out
		r.race.Report(r.shown, you.Progress)
	}
	r.Terminal.Wake()
}

func (r *room) Key(event terminal.KeyEvent) {
	seat, isSeated := r.ownSeat()
	switch command := r.Command(event); {
	case command == controls.Quit, session.IsPress(event, terminal.KeyEscape):
		r.Pop()
	case command == controls.SwitchStyle:
		r.SwitchStyle()
	case session.IsPress(event, terminal.KeyEnter) && isSeated: // not Space, which may still be jumping
		r.race.SetReady(!seat.IsReady)
	case session.IsPress(event, 'l') && r.state.Phase == lobby.Running:
		r.watch()
	}
}

// A line is one row of the room's text.
type line struct {
	text   string
	colour canvas.Colour
}

func (r *room) Draw(frame *canvas.Canvas) {
	on, window := r.Surface(frame), widgets.Whole(frame)
	on.FillArea(window, canvas.Style{Bg: widgets.Night})
	body, footer := window.SplitTop(window.Height - 1)
	on.Place(widgets.NewPanel("Race: "+r.race.Cabinet().File.Name, widgets.Slate).SetTitleColor(widgets.ToTcell(widgets.Gold)), body)
	inside := body.Grown(-2, -1)

	lines := r.lines(inside.Width)
	if len(lines) > inside.Height {
		lines = slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
	}
	top := max(inside.Height-len(lines), 0) / 2
	for i, l := range lines[:min(len(lines), inside.Height)] {
		on.Centre(l.text, inside.Row(top+i), canvas.Style{Fg: l.colour, Bg: widgets.Night, Bold: i == 0})
	}
	on.Hints(footer, r.hints())
}

func (r *room) lines(width int) (lines []line) {
	say := func(colour canvas.Colour, text string) {
		for _, row := range widgets.Wrap(text, width) {
			lines = append(lines, line{row, colour})
		}
		lines = append(lines, line{})
	}
	say(widgets.Gold, r.headline())
	if r.state.Round > 0 {
		for i, racer := range r.state.Standings {
			text := fmt.Sprintf("%-4s%s %-16s", ordinal(i+1), padded(racer.Nickname, nameWidth), outcome(racer, r.state))
			lines = append(lines, line{text + r.markOf(racer.Seat), colourOf(racer.Seat)})
		}
		lines = append(lines, line{})
	}
	before := len(lines)
	for _, seat := range r.state.Seats {
		if !slices.ContainsFunc(r.state.Standings, func(racer lobby.Racer) bool { return racer.Seat == seat }) {
			lines = append(lines, line{padded(seat.Nickname, nameWidth) + r.markOf(seat), colourOf(seat)})
		}
	}
	if len(lines) > before {
		lines = append(lines, line{})
	}
	say(widgets.White, r.prospect())
	if r.state.Watchers > 0 {
		say(widgets.Grey, fmt.Sprint(r.state.Watchers, " watching"))
	}
	return lines[:len(lines)-1]
}

// markOf returns the last columns of a racer's row.
func (r *room) markOf(seat lobby.Seat) string {
	var marks []string
	if seat.IsYou {
		marks = append(marks, "you")
	}
	if seat.Wins > 0 {
		marks = append(marks, plain.Count(seat.Wins, "win"))
	}
	if seat.IsReady && slices.Contains(r.state.Seats, seat) {
		marks = append(marks, "ready")
	}
	return fmt.Sprintf(" %-19s", strings.Join(marks, ", "))
}

func (r *room) headline() string {
	if r.state.Round == 0 {
		return goalOf(r.state)
	}
	first := r.state.Standings[0]
	hasWon := first.Status == lobby.Finished || r.state.Phase == lobby.Gathering && r.state.Goal.Count > 0 && first.Stage > 0
	switch _, place, hasRaced := r.state.You(); {
	case hasWon && first.IsYou:
		return "You won the race!"
	case hasWon && hasRaced && r.state.Phase == lobby.Gathering:
		return fmt.Sprintf("%s won the race. You came %s.", first.Nickname, ordinal(place))
	case hasWon:
		return first.Nickname + " won the race."
	case r.state.Phase == lobby.Gathering:
		return "Nobody finished."
	}
	return "The race is on."
}

// prospect says what will happen next.
func (r *room) prospect() string {
	seat, isSeated := r.ownSeat()
	seconds := secondsUntil(r.state.Deadline)
	switch {
	case r.state.Phase != lobby.Gathering && r.state.Deadline.IsZero():
		return "Others are still racing."
	case r.state.Phase != lobby.Gathering:
		return fmt.Sprintf("The others have %d s to finish.", seconds)
	case !r.state.Deadline.IsZero() && isSeated && !seat.IsEntered:
		return fmt.Sprintf("The rematch starts in %d s. Press Enter to be in it.", seconds)
	case !r.state.Deadline.IsZero():
		return fmt.Sprintf("Starting in %d s, or as soon as everyone presses Enter.", seconds)
	case len(r.state.Seats) == 0:
		return "Everyone has left."
	case isSeated && !seat.IsEntered:
		return "Press Enter for a rematch."
	case len(r.state.Seats) > 1:
		return "Waiting for the others to press Enter."
	}
	return "Waiting for another racer. The lobby shows that this race is open, and a friend can join with:\nssh -t HOST race " +
		r.race.Cabinet().File.Name
}

func (r *room) hints() (hints []game.Hint) {
	switch seat, isSeated := r.ownSeat(); {
	case !isSeated:
	case seat.IsReady:
		hints = append(hints, game.Hint{Key: "Enter", Action: "not ready"})
	case seat.IsEntered:
		hints = append(hints, game.Hint{Key: "Enter", Action: "ready"})
	default:
		hints = append(hints, game.Hint{Key: "Enter", Action: "rematch"})
	}
	hints = append(hints, r.Hint(controls.Quit, "leave"))
	if r.state.Phase == lobby.Running {
		hints = append(hints, game.Hint{Key: "L", Action: "watch"})
	}
	return hints
}

// secondsUntil rounds up, as a countdown does.
func secondsUntil(moment time.Time) int {
	return int(max(time.Until(moment)+time.Second-1, 0) / time.Second)
}
