// Package explain says why a game cannot be won, or why a thing in it is never used.
//
// It traces dependencies backwards, breadth first. A door that is never used may
// wait for a key, which waits for a bridge, which waits for a check. The trace ends
// at the things that wait for nothing else, and only those are reported, each with
// the chain that it holds up.
//
// Where the cause is one of distance, the measure comes from a minimax path, as in
// Prim's algorithm (miss.go): grant the player the smallest miss, see where that
// leads, and go on. So the jump that is blamed is the first on the way that needs
// the least change, and all that lies beyond it shares that one cause.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/platformer/solve/search"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

// A Proof is all that can happen in a game, and how that is known.
type Proof struct {
	*reach.Facts
	relaxed  *reach.Analysis // nil if there is none that can be trusted
	note     string          // on how the facts are known, unless from that
	setbacks search.Setbacks
	goal     reach.Goal

	meter  *budget.Meter
	ways   []reach.Way
	rulers map[int]*ruler
}

// ByRelaxation returns the proof that an analysis is.
func ByRelaxation(a *reach.Analysis, meter *budget.Meter) *Proof {
	return &Proof{Facts: a.Facts, relaxed: a, goal: a.Goal, meter: meter, ways: a.Ways(), rulers: map[int]*ruler{}}
}

// ByExhaustion returns the proof that a finished search is. The analysis may be nil.
func ByExhaustion(e *search.Exhaustive, a *reach.Analysis, meter *budget.Meter) *Proof {
	p := &Proof{Facts: e.Seen, relaxed: a, setbacks: e.Setbacks, goal: e.Goal, meter: meter, ways: e.Ways(), rulers: map[int]*ruler{}}
	p.note = fmt.Sprintf("every state of the game was tried, %s in all", WithCommas(e.States()))
	if e.Pruned > 0 {
		p.note = fmt.Sprintf("every state of the game was tried or ruled out, with %s tried", WithCommas(e.States()))
	}
	if e.IsHarmless {
		p.note += ", without its enemies"
	}
	return p
}

// WithCommas writes a count such as 1,234.
func WithCommas(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", WithCommas(n/1000), n%1000)
}

// A cause is one step back from a thing that does not do what is needed of it.
type cause struct {
	diag.Diagnostic
	isOwn bool          // the fault lies here, whatever else it waits for
	waits []reach.Thing // for one of these
	key   Key
}

// A Key is the same for all things that have one cause.
type Key struct {
	reach.Thing
	isObstacle bool         // the thing stands in their way
	test       world.Origin // of a script, in place of a thing
}

// A Reason is a diagnostic, and the cause that it is about.
type Reason struct {
	diag.Diagnostic
	Key Key
}

// mostCauses keeps the answer short where a game has many ways to win.
const mostCauses = 5

// WhyNoWin follows each way to the goal back, breadth first.
func (p *Proof) WhyNoWin() (reasons []Reason) {
	var next []reach.Thing
	neededBy := map[reach.Thing]*reach.Thing{}
	for _, w := range p.ways {
		if _, isOld := neededBy[w.Thing]; p.goal.IsMetBy(w.Exit) && !p.goal.IsMetIn(w.Level) && !isOld {
			next, neededBy[w.Thing] = append(next, w.Thing), nil
		}
	}
	if len(next) == 0 {
		return []Reason{{Diagnostic: diag.Diagnostic{
			Code: code.NothingLeads, Span: diag.Span(p.Origin(reach.Thing{})), Message: "nothing in this game wins it",
			Help: "give a door the exit `win, win`, or a check the action `Game: Win`",
		}}}
	}
	var last reach.Thing
	for ; len(next) > 0 && len(reasons) < mostCauses; next = next[1:] {
		last = next[0]
		c := p.cause(last)
		if c.isOwn && !slices.ContainsFunc(reasons, func(r Reason) bool { return r.Key == c.key }) {
			reasons = append(reasons, Reason{p.withChain(c.Diagnostic, neededBy[last], neededBy), c.key})
		}
		if !p.meter.Spend(1) && len(reasons) > 0 {
			break
		}
		for _, t := range c.waits {
			if _, isOld := neededBy[t]; !isOld {
				next, neededBy[t] = append(next, t), &next[0]
			}
		}
	}
	if len(reasons) > 0 {
		return reasons
	}
	circle := p.cause(last)
	circle.Code, circle.Notes = code.NothingLeads, append(circle.Notes, "this goes round in a circle: each of these waits for another")
	return []Reason{{p.withChain(circle.Diagnostic, neededBy[last], neededBy), circle.key}}
}

// withChain labels the things that wait for a cause, up to the win.
func (p *Proof) withChain(d diag.Diagnostic, first *reach.Thing, neededBy map[reach.Thing]*reach.Thing) diag.Diagnostic {
	const mostLabels = 4
	for t := first; t != nil; t = neededBy[*t] {
		text := "so " + Name(p.Game, *t) + p.neverHappens(*t)
		switch {
		case neededBy[*t] == nil && p.goal.FromLevel > 0:
			text += ", and it would lead on"
		case neededBy[*t] == nil:
			text += ", and it would win"
		case len(d.Related) >= mostLabels:
			continue
		}
		d.Related = append(d.Related, diag.Label{Span: diag.Span(p.Origin(*t)), Text: text})
	}
	return d
}

func (p *Proof) neverHappens(t reach.Thing) string {
	switch {
	case p.Happens(t) && (t.Object != nil || t.Check != nil):
		return " never gets to do what is needed"
	case t.Check != nil:
		return " never fires"
	case t.Object == nil:
		return " is never entered"
	case reach.IsPickUp(t.Object):
		return " is never picked up"
	}
	return " is never used"
}

// Why goes back one step only, from a thing that never happens.
func (p *Proof) Why(t reach.Thing) Reason {
	c := p.cause(t)
	return Reason{c.Diagnostic, c.key}
}

// KeyOf is the Key of [Proof.Why], and often much quicker.
func (p *Proof) KeyOf(t reach.Thing) Key {
	level := reach.Thing{Level: t.Level}
	switch {
	case !p.Happens(level):
		return Key{Thing: level}
	case t.Object != nil && p.Is(t.Level, t.Object, reach.There) && p.relaxed != nil:
		if m, isMissed := p.ruler(t.Level).miss(t.Object); isMissed && m.obstacle != nil {
			return Key{Thing: reach.Thing{Level: t.Level, Object: m.obstacle}, isObstacle: true}
		}
	}
	return Key{Thing: t}
}

func (p *Proof) cause(t reach.Thing) cause {
	var c cause
	switch level := (reach.Thing{Level: t.Level}); {
	case t == level && p.Happens(level) && p.Levels[t.Level].Maze != nil:
		c = own(code.NoEscape, "there is no way out of "+Name(p.Game, t))
		c.Notes = []string{"every series of turns meets a mummy, or never gets to the exit"}
	case p.isDeadEnd(t):
		c = own(code.DeadEnd, Name(p.Game, t)+" is in a dead end: the game cannot be won from there")
		c.Help = "add a way back, or move it"
		if check := p.relaxed.DeadEnds[t]; check != nil {
			c.Message, c.Help = Name(p.Game, t)+" is a dead end: it sets off a check that loses", ""
			c.Related = []diag.Label{{Span: diag.Span(check.Origin), Text: "runs that fire this check are lost"}}
		}
	case p.Happens(t):
		c = p.whyNoEffect(t)
	case t == level:
		c = p.whyNotEntered(t)
	case !p.Happens(level):
		c = cause{waits: []reach.Thing{level}}
		c.Message = fmt.Sprintf("%s%s, since %s is never entered", Name(p.Game, t), p.neverHappens(t), Name(p.Game, level))
	case t.Check != nil:
		c = p.whyNotFired(t)
	case !p.Is(t.Level, t.Object, reach.There):
		c = p.whyNotThere(t)
	default:
		c = p.whyNotTouched(t)
	}
	c.Span, c.key = diag.Span(p.Origin(t)), cmp.Or(c.key, p.KeyOf(t))
	if p.note != "" && c.isOwn {
		c.Notes = append(c.Notes, p.note)
	}
	return c
}

func (p *Proof) isDeadEnd(t reach.Thing) (is bool) {
	if p.relaxed != nil {
		_, is = p.relaxed.DeadEnds[t]
	}
	return is
}

func own(why diag.Code, message string) cause {
	return cause{Diagnostic: diag.Diagnostic{Code: why, Message: message}, isOwn: true}
}

func (p *Proof) whyNotEntered(level reach.Thing) cause {
	c := own(code.NothingLeads, "nothing leads to "+Name(p.Game, level))
	for _, w := range p.ways {
		if !w.Exit.Win && w.Exit.Level == level.Level && w.Level != level.Level {
			c.waits = append(c.waits, w.Thing)
			c.isOwn, c.Message = false, Name(p.Game, level)+" is never entered, since no way into it can be used"
		}
	}
	return c
}

// Name returns a thing as a message calls it.
func Name(g *reach.Game, t reach.Thing) string {
	level := g.Levels[t.Level]
	switch {
	case t.Check != nil:
		return fmt.Sprintf("a check of `%s`", level.Name)
	case t.Object == nil && level.Maze != nil:
		return fmt.Sprintf("the maze `%s`", level.Name)
	case t.Object == nil:
		return fmt.Sprintf("the level `%s`", level.Name)
	case slices.ContainsFunc(g.Def.Subtypes, func(s *world.Subtype) bool { return s.Key == t.Object.Subtype }):
		return fmt.Sprintf("the key `%s`", t.Object.Name)
	}
	return fmt.Sprintf("the %s `%s`", strings.ToLower(t.Object.Subtype.Kind.String()), t.Object.Name)
}

// Names lists a few of some things, and counts the rest.
func Names(g *reach.Game, things []reach.Thing, count int) string {
	const mostNamed = 5
	var names []string
	for _, t := range things[:min(len(things), mostNamed)] {
		names = append(names, Name(g, t))
	}
	if more := count - len(names); more > 0 {
		names = append(names, plain.Count(more, "more thing"))
	}
	return strings.Join(names, ", ")
}
