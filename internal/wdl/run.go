package wdl

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/wdl/narrator"
	"github.com/gregor-lang/gregor/internal/wdl/view"
)

// A run is a [game.Run] and, through its story, a [game.Story].
type run struct {
	*narrator.Story
	ticks int
}

func (*run) Player() game.Player { return game.Player{} }
func (*run) Sounds() game.Sounds { return 0 }

func (*run) Tunes() game.Tunes { return game.Tunes{} }
func (*run) Pace() game.Pace   { return game.Lines }
func (r *run) Ticks() int      { return r.ticks }

// Level is always the same, since there is no going back to the start of a room.
func (*run) Level() string { return "the adventure" }

func (r *run) Step(input game.Input) {
	if !r.IsWon() {
		r.ticks++
		r.Hear(input)
	}
}

func (r *run) Status() game.Status {
	if r.IsWon() {
		return game.Won
	}
	return game.Playing
}

func (r *run) Rank() game.Rank { return game.Rank{Count: r.Commands(), Unit: game.InCommands} }

func (r *run) Extras() game.RunExtras { return game.RunExtras{Story: r} }

func (r *run) NewView(game.Images) game.View { return view.New(r.Story) }

func (r *run) Location() string    { return r.Room().ID }
func (r *run) Printed() int        { return len(r.Transcript()) }
func (r *run) Report() game.Report { return r.ReportSince(0) }

func (r *run) ReportSince(skip int) game.Report {
	state := report{Status: r.Status(), Tick: r.ticks, Room: r.Room().ID, Inventory: []string{}, Output: []string{}}
	for _, item := range r.Inventory() {
		state.Inventory = append(state.Inventory, item.Stack.ID)
	}
	for _, paragraph := range r.Transcript()[skip:] {
		state.Output = append(state.Output, paragraph.String())
	}
	return state
}

// A report's JSON fields are promised to programs.
type report struct {
	Status    game.Status `json:"status"`
	Tick      int         `json:"tick"`
	Room      string      `json:"room"`
	Inventory []string    `json:"inventory"`
	Output    []string    `json:"output"`
}

func (r report) String() string {
	carrying := cmp.Or(strings.Join(r.Inventory, ", "), "nothing")
	return strings.Join(r.Output, "\n") + "\n" +
		plain.Line(fmt.Sprintf("%s at tick %d in %s, carrying %s", r.Status, r.Tick, r.Room, carrying))
}
