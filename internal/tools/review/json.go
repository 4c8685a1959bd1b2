package review

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// A Report is a playtest as JSON. Its fields are promised to programs.
type Report struct {
	Verdict       game.Verdict    `json:"verdict"`
	Ticks         int             `json:"ticks"`
	Traps         []trapReport    `json:"traps"`
	TrapsRuledOut bool            `json:"trapsRuledOut"`
	Window        *windowReport   `json:"window"`
	Skippable     []skipReport    `json:"skippable"`
	Difficulty    game.Difficulty `json:"difficulty,omitempty"`
	Windows       []windowReport  `json:"windows"` // the tightest of each level
	Replay        string          `json:"replay,omitempty"`
	LeftOpen      []string        `json:"leftOpen"`
	Diagnostics   []diag.Record   `json:"diagnostics"`
	Remark        string          `json:"remark,omitempty"`
}

type trapReport struct {
	Level   string `json:"level,omitempty"`
	X       *int   `json:"x,omitempty"`
	Y       *int   `json:"y,omitempty"`
	Room    string `json:"room,omitempty"`
	Replay  string `json:"replay"`
	Fatal   bool   `json:"fatal"`
	Message string `json:"message"`
}

type windowReport struct {
	Ticks int    `json:"ticks"`
	Level string `json:"level"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Words string `json:"words"`
}

type skipReport struct {
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Level  string `json:"level"`
	Replay string `json:"replay"`
	Needed bool   `json:"needed"`
}

// A Review is a playtest, with what it is of.
type Review struct {
	*game.Playtest
	Game  game.Game
	Hash  string // of its file
	Setup game.Setup
}

// Replay returns some of the playtest's inputs as a replay.
func (r Review) Replay(inputs []game.Input) *replay.Replay {
	recorded := &replay.Replay{Game: r.Hash, Setup: r.Setup}
	for _, input := range inputs {
		recorded.Append(input)
	}
	return recorded
}

// Report is given the records of the playtest's diagnostics.
func (r Review) Report(records []diag.Record) Report {
	report := Report{
		Verdict: r.Verdict, Ticks: len(r.Inputs), TrapsRuledOut: r.TrapsRuledOut, Remark: r.Remark,
		Traps: []trapReport{}, Skippable: []skipReport{}, Windows: []windowReport{},
		LeftOpen: append([]string{}, r.LeftOpen...), Diagnostics: append([]diag.Record{}, records...),
	}
	if r.Verdict == game.Winnable {
		report.Replay = r.Replay(r.Inputs).String()
	}
	windowOf := func(m game.Moment) windowReport { return windowReport{m.Window, m.Level, m.X, m.Y, m.Words} }
	if tightest, ok := r.Window(); ok {
		report.Window, report.Difficulty = new(windowOf(tightest)), tightest.Difficulty()
	}
	for _, moment := range r.Tightest {
		report.Windows = append(report.Windows, windowOf(moment))
	}
	for _, trap := range r.Traps {
		t := trapReport{Room: trap.Level, Replay: r.Replay(trap.Inputs).String(), Fatal: trap.IsFatal, Message: trap.Diagnostic.Message}
		if r.Game.Keys() != 0 {
			t.Room, t.Level, t.X, t.Y = "", trap.Level, new(trap.X), new(trap.Y)
		}
		report.Traps = append(report.Traps, t)
	}
	for _, skip := range r.Skips {
		report.Skippable = append(report.Skippable, skipReport{skip.Kind, skip.Name, skip.Level, r.Replay(skip.Inputs).String(), skip.IsNeeded})
	}
	return report
}

// Diagnostics returns why a game is unwinnable, or else one for each trap.
func Diagnostics(found *game.Playtest) []diag.Diagnostic {
	all := slices.Clone(found.Diagnostics)
	for _, trap := range found.Traps {
		all = append(all, trap.Diagnostic)
	}
	return all
}
