package solve

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// A blame traces something that never happens back to its first causes.
type blame struct {
	*facts        // all that can happen
	sweep  *sweep // where the player can be, at most
	proof  string // a note on how the facts are known, unless by that sweep
	ends   setbacks

	rulers map[int]*ruler
}

func blameSweep(s *sweep) *blame {
	return &blame{facts: s.facts, sweep: s, rulers: map[int]*ruler{}}
}

func blameExhaustion(e *exhaustion, s *sweep) *blame {
	b := blameSweep(s)
	b.facts, b.ends = e.facts, e.ends
	b.proof = fmt.Sprintf("every state of the game was tried, %s in all", withCommas(len(e.nodes)))
	if e.isHarmless {
		b.proof += ", without its enemies"
	}
	return b
}

// A cause is one step back from a thing that is never used.
type cause struct {
	diag.Diagnostic
	isOwn bool    // the fault lies here, whatever else it waits for
	waits []thing // for one of these
}

// mostCauses keeps the answer short where a game has many ways to win.
const mostCauses = 5

// whyNoWin follows each way to win back, breadth first.
func (b *blame) whyNoWin() (reasons []diag.Diagnostic) {
	var next []thing
	neededBy := map[thing]*thing{}
	for _, w := range b.ways {
		if _, isOld := neededBy[w.thing]; w.exit.Win && !isOld {
			next, neededBy[w.thing] = append(next, w.thing), nil
		}
	}
	if len(next) == 0 {
		return []diag.Diagnostic{{
			Code: code.NothingLeads, Span: diag.Span(b.origin(thing{})), Message: "nothing in this game wins it",
			Help: "give a door the exit `win, win`, or a check the action `Game: Win`",
		}}
	}
	var last thing
	for ; len(next) > 0 && len(reasons) < mostCauses; next = next[1:] {
		last = next[0]
		c := b.cause(last)
		if c.isOwn {
			reasons = append(reasons, b.withChain(c.Diagnostic, neededBy[last], neededBy))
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
	circle := b.explain(last)
	circle.Code, circle.Notes = code.NothingLeads, append(circle.Notes, "this goes round in a circle: each of these waits for another")
	return []diag.Diagnostic{b.withChain(circle, neededBy[last], neededBy)}
}

// withChain labels the things that wait for a cause, up to the win.
func (b *blame) withChain(d diag.Diagnostic, first *thing, neededBy map[thing]*thing) diag.Diagnostic {
	const mostLabels = 4
	for t := first; t != nil; t = neededBy[*t] {
		text := "so " + b.name(*t) + b.neverHappens(*t)
		if neededBy[*t] == nil {
			text += ", and it would win"
		} else if len(d.Related) >= mostLabels {
			continue
		}
		d.Related = append(d.Related, diag.Label{Span: diag.Span(b.origin(*t)), Text: text})
	}
	return d
}

func (b *blame) neverHappens(t thing) string {
	switch {
	case t.check != nil:
		return " never fires"
	case t.object == nil:
		return " is never entered"
	case t.object.Exit != nil:
		return " is never used"
	}
	return " is never picked up"
}

// explain goes back one step only.
func (b *blame) explain(t thing) diag.Diagnostic { return b.cause(t).Diagnostic }

func (b *blame) cause(t thing) cause {
	var c cause
	switch level := (thing{level: t.level}); {
	case t == level && b.isUsed(level):
		c = own(code.NoEscape, "there is no way out of "+b.name(t))
		c.Notes = []string{"every series of turns meets a mummy, or never gets to the exit"}
	case t == level:
		c = b.whyNotEntered(t)
	case !b.isUsed(level):
		c = cause{waits: []thing{level}}
		c.Message = fmt.Sprintf("%s%s, since %s is never entered", b.name(t), b.neverHappens(t), b.name(level))
	case t.check != nil:
		c = b.whyNotFired(t)
	case !b.isPlaced(t.object) && !b.isUsed(b.adder(t)):
		c = cause{waits: []thing{b.adder(t)}}
		c.Message = b.name(t) + " is never added, since its check never fires"
	default:
		c = b.whyNotTouched(t)
	}
	c.Span = diag.Span(b.origin(t))
	if b.proof != "" && c.isOwn {
		c.Notes = append(c.Notes, b.proof)
	}
	return c
}

func own(why diag.Code, message string) cause {
	return cause{Diagnostic: diag.Diagnostic{Code: why, Message: message}, isOwn: true}
}

func (b *blame) whyNotEntered(level thing) cause {
	c := own(code.NothingLeads, "nothing leads to "+b.name(level))
	for _, w := range b.ways {
		if !w.exit.Win && w.exit.Level == level.level && w.level != level.level {
			c.waits = append(c.waits, w.thing)
			c.isOwn, c.Message = false, b.name(level)+" is never entered, since no way into it can be used"
		}
	}
	return c
}

func (b *blame) whyNotTouched(t thing) cause {
	if b.sweep.deadEnds[t.object] {
		c := own(code.DeadEnd, b.name(t)+" is in a dead end: the game cannot be won from there")
		c.Help = "add a way back, or move it"
		return c
	}
	var keys []thing
	isLocked := !b.isUnlocked(t.level, t.object)
	if isLocked {
		keys = b.buttonsOf(b.keyFor(t.level, t.object.Subtype.Key))
	}
	switch miss, isMissed := b.ruler(t.level).miss(t.object); {
	case isMissed:
		c := own(code.OutOfReach, b.name(t)+" is out of reach: "+miss.text)
		c.Related, c.waits = miss.labels, slices.Concat(keys, b.unfiredBuilders(t.level))
		return c
	case isLocked && len(keys) == 0:
		return own(code.NothingLeads, fmt.Sprintf("%s never opens: no level has a `%s`", b.name(t), t.object.Subtype.Key.Name))
	case isLocked:
		c := cause{waits: keys}
		c.Message = b.name(t) + " never opens, since its key is never picked up"
		return c
	}
	c := own(code.OutOfReach, b.name(t)+" is out of reach: the jumps allow it, but no run gets there")
	if end, ok := b.ends.nearest(t); ok {
		c.Related, c.Help = []diag.Label{{Span: diag.Span(end.origin), Text: end.what}}, end.help
	} else {
		c.Notes = []string{"the player takes whole steps, and meets what checks have changed"}
	}
	c.waits = b.unfiredBuilders(t.level)
	return c
}

// buttonsOf lists the buttons that would count.
func (p *puzzle) buttonsOf(wanted button) (found []thing) {
	for t := range p.things() {
		if t.object != nil && t.object.Subtype.Kind == world.Button && (wanted.level == anywhere || wanted.level == t.level) &&
			(t.object.Subtype == wanted.subtype || wanted.subtype == nil && t.object.Name == wanted.name) {
			found = append(found, t)
		}
	}
	return found
}

// unfiredBuilders lists the checks that might have opened another way.
func (b *blame) unfiredBuilders(number int) (found []thing) {
	level := b.def.Levels[number]
	builds := func(action world.Action) bool {
		switch action := action.(type) {
		case world.Add:
			return isFloor(&level.Objects[action.Object])
		case world.Remove:
			return action.Kind == world.Terrain || action.Kind == world.Platform
		}
		return false
	}
	for i := range level.Checks {
		if t := (thing{level: number, check: &level.Checks[i]}); !b.isUsed(t) && slices.ContainsFunc(liveActions(t.check), builds) {
			found = append(found, t)
		}
	}
	return found
}

// name returns a thing as a message calls it.
func (p *puzzle) name(t thing) string {
	level := p.def.Levels[t.level]
	isKey := func(s *world.Subtype) bool { return s.Key == t.object.Subtype }
	switch {
	case t.check != nil:
		return fmt.Sprintf("a check of `%s`", level.Name)
	case t.object == nil && level.Maze != nil:
		return fmt.Sprintf("the maze `%s`", level.Name)
	case t.object != nil && slices.ContainsFunc(p.def.Subtypes, isKey):
		return fmt.Sprintf("the key `%s`", t.object.Name)
	}
	entry := p.entry(t)
	return fmt.Sprintf("the %s `%s`", entry.Kind, entry.Name)
}
