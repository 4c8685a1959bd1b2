package inspect

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

// MaxSteps is how many steps of a walk an Explorer keeps. A step counts once
// more for each deepCalls of its depth, since it takes that much longer to trace.
const MaxSteps, deepCalls = 100_000, 32

// A Recording is a walk that has been recorded, so that it can also go back.
type Recording struct {
	game.Walk
	Recorded []game.Step
	IsCut    bool // there were more than MaxSteps
	At       int

	// Of the step that it is at. They are zero if there are no steps.
	Step   game.Step
	Panels []game.Panel
}

// Begin turns to a walk, at the step where it was left.
func (e *Explorer) Begin(walk int) {
	e.End()
	if e.recordings[walk] == nil {
		e.recordings[walk] = record(e.Walks[walk])
	}
	e.Recording = e.recordings[walk]
	e.GoTo(e.Recording.At)
}

func record(walk game.Walk) *Recording {
	t, spent := &Recording{Walk: walk}, 0
	for step := range walk.Steps {
		if spent >= MaxSteps {
			t.IsCut = true
			break
		}
		t.Recorded, spent = append(t.Recorded, step), spent+1+step.Depth/deepCalls
	}
	return t
}

// End goes back to showing every stage whole.
func (e *Explorer) End() {
	e.Recording = nil
	for _, p := range e.Panes {
		p.Made = len(p.Items)
	}
	e.Select(e.Selection)
}

// GoTo goes to a step of the recording, or as near as there is one.
func (e *Explorer) GoTo(step int) {
	t := e.Recording
	if len(t.Recorded) == 0 {
		return
	}
	t.At = min(max(step, 0), len(t.Recorded)-1)
	t.Step = t.Recorded[t.At]
	t.Panels = e.panelsInMainFile(t.Step.Panels())

	worked := e.Pane(t.Shows[len(t.Shows)-1])
	if t.Builds {
		worked.Made = min(t.Step.Made, len(worked.Items))
		worked.Current = max(worked.Made-1, 0)
	}
	e.Select(t.Step.Span)
	if t.Step.Item != nil {
		worked.Current, worked.IsLinked = *t.Step.Item, true
	}
}

// Over goes forwards, or for -1 back, past any steps of deeper calls.
func (e *Explorer) Over(direction int) {
	e.search(direction, func(step game.Step) bool { return step.Depth <= e.Recording.Step.Depth })
}

// Out goes on until the current call is over.
func (e *Explorer) Out() {
	e.search(1, func(step game.Step) bool { return step.Depth < e.Recording.Step.Depth })
}

func (e *Explorer) search(direction int, isWanted func(game.Step) bool) {
	at := e.Recording.At + direction
	for 0 <= at && at < len(e.Recording.Recorded) && !isWanted(e.Recording.Recorded[at]) {
		at += direction
	}
	e.GoTo(at)
}

// NextTrouble goes round the errors and the steps of recovery.
func (e *Explorer) NextTrouble() { e.cycle(func(step game.Step) bool { return step.IsTrouble }) }

// Seek goes to the first step about some of the source or, if it is at such a
// step, round them.
func (e *Explorer) Seek(span diag.Span) {
	isAbout := func(step game.Step) bool { return Holds(span, step.Span) || step.Span == span }
	if !slices.ContainsFunc(e.Recording.Recorded, isAbout) {
		isAbout = func(step game.Step) bool { return Holds(step.Span, span) }
	}
	if first := slices.IndexFunc(e.Recording.Recorded, isAbout); first >= 0 && !isAbout(e.Recording.Step) {
		e.GoTo(first)
	} else {
		e.cycle(isAbout)
	}
}

func (e *Explorer) cycle(isWanted func(game.Step) bool) {
	t := e.Recording
	for i := 1; i <= len(t.Recorded); i++ {
		if at := (t.At + i) % len(t.Recorded); isWanted(t.Recorded[at]) {
			e.GoTo(at)
			return
		}
	}
}
