package playtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/platformer/solve/search"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/world"
)

// A Skip is a game.Skip, with its run in the world's own terms.
type Skip struct {
	game.Skip
	Run []world.Input
}

// A part is something that a win might do without: one thing, or every object of a subtype.
type part struct {
	game.Skip
	things []reach.Thing
}

// Limits on work, in ticks played.
const (
	skipWork   = 150_000 // for one part
	neededWork = 20 * skipWork
	skipsWork  = 1_500_000 // for all that the author has not asked about
	mostParts  = 1000
)

// checkName is what a check is called, since it has no name of its own.
func checkName(level *world.Level, index int) string { return fmt.Sprint(level.Name, ".", index+1) }

func checkNeeds(def *world.Definition, needs []string) error {
	if len(needs) == 0 {
		return nil
	}
	var names []string
	for _, level := range def.Levels {
		names = append(names, level.Name)
		for i := range level.Checks {
			names = append(names, checkName(level, i))
		}
		for i := range level.Objects {
			if object := &level.Objects[i]; canBeUsed(object) {
				names = append(names, object.Name, object.Subtype.Name)
			}
		}
	}
	for _, need := range needs {
		if slices.Contains(names, need) {
			continue
		}
		hint := ""
		if nearest := spelling.Among(need, names...); nearest.Word != "" {
			hint = fmt.Sprintf("; did you mean `%s`?", nearest.Word)
		}
		return fmt.Errorf("the game has no level, check or thing to take, defeat or use that is called `%s`%s", plain.Line(need), hint)
	}
	return nil
}

func canBeUsed(object *world.Object) bool {
	return reach.IsPickUp(object) || object.Exit != nil || object.Subtype.Kind == world.Enemy ||
		slices.ContainsFunc(reach.Handlers(object.Subtype.Script), func(h bytecode.Handler) bool { return reach.IsByPlayer(h.Event) })
}

// findSkips tries the wins that it already has before it asks for another.
func (t *tester) findSkips(win []world.Input) (skips []Skip, leftOpen []string) {
	type known struct {
		inputs []world.Input
		used   map[reach.Thing]bool
	}
	wins := []known{{win, t.usedBy(win)}}
	var undecided []string
	until := t.work + skipsWork
	for _, p := range t.parts() {
		t.report("trying to win without the %s `%s`", p.Kind, p.Name)
		i := slices.IndexFunc(wins, func(w known) bool {
			return !slices.ContainsFunc(p.things, func(thing reach.Thing) bool { return w.used[thing] })
		})
		if i >= 0 {
			skips = append(skips, Skip{p.Skip, wins[i].inputs})
			continue
		}
		work := min(skipWork, until-t.work)
		if p.IsNeeded {
			work = neededWork
		}
		result := solve.Result{Verdict: game.Unknown}
		if work > 0 {
			result = t.solve(solve.Question{From: t.start(), Goal: reach.Goal{Avoid: p.things}, Work: work})
		}
		switch result.Verdict {
		case game.Winnable:
			wins = append(wins, known{result.Inputs, t.usedBy(result.Inputs)})
			skips = append(skips, Skip{p.Skip, result.Inputs})
		case game.Unknown:
			undecided = append(undecided, fmt.Sprintf("the %s `%s`", p.Kind, p.Name))
		case game.Unwinnable:
		}
	}
	if len(undecided) > 0 {
		leftOpen = []string{"whether a win can do without " + listed(undecided)}
	}
	return skips, leftOpen
}

func listed(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(names[:most:most], plain.Count(len(names)-most, "more part"))
	}
	return strings.Join(names, ", or ")
}

// usedBy returns what a run takes, defeats, works, goes through, fires and enters.
func (t *tester) usedBy(inputs []world.Input) map[reach.Thing]bool {
	s := t.start()
	used := map[reach.Thing]bool{{Level: t.level}: true}
	for _, input := range inputs {
		from := t.solver.LevelOf(s)
		t.step(s, input)
		to := t.solver.LevelOf(s)
		used[reach.Thing{Level: to.Number}] = true
		for _, l := range [...]*reach.Level{from, to} {
			for i := range l.Checks {
				if s.HasFired(l.Number, i) {
					used[reach.Thing{Level: l.Number, Check: &l.Checks[i]}] = true
				}
			}
			for _, e := range s.Events() {
				if search.IsUse(e) {
					used[reach.Thing{Level: l.Number, Object: e.Object}] = true
				}
			}
		}
	}
	return used
}

// parts lists what the author needs first, and then what an author would expect a win to need.
func (t *tester) parts() []part {
	var parts []part
	for _, l := range t.solver.Levels {
		if t.goal.FromLevel > 0 && l.Number != t.level {
			continue
		}
		add := func(kind, name string, origin world.Origin, thing reach.Thing, isExpected bool) {
			if isNeeded := slices.Contains(t.options.Needs, name); isNeeded || isExpected && len(parts) < mostParts {
				parts = append(parts, part{game.Skip{Kind: kind, Name: name, Level: l.Name, Span: diag.Span(origin), IsNeeded: isNeeded}, []reach.Thing{thing}})
			}
		}
		if l.Number != t.level {
			add("level", l.Name, l.Origin, reach.Thing{Level: l.Number}, true)
		}
		for i := range l.Objects {
			if object := &l.Objects[i]; canBeUsed(object) {
				kind, isExpected := t.kindOf(object)
				add(kind, object.Name, object.Origin, reach.Thing{Level: l.Number, Object: object}, isExpected)
			}
		}
		for i := range l.Checks {
			check := &l.Checks[i]
			add("check", checkName(l.Level, i), check.Origin, reach.Thing{Level: l.Number, Check: check}, !t.loses(l.Number, check))
		}
	}
	parts = append(parts, t.neededSubtypes()...)
	slices.SortStableFunc(parts, func(a, b part) int { return int(bytecode.Bool(b.IsNeeded) - bytecode.Bool(a.IsNeeded)) })
	return parts
}

// loses reports whether a check can end the run, so that of course a win does without it.
func (t *tester) loses(level int, check *world.Check) bool {
	return slices.Contains(t.solver.ActionsOf(reach.Thing{Level: level, Check: check}), world.Action(world.Lose{}))
}

func (t *tester) kindOf(object *world.Object) (kind string, isExpected bool) {
	subtype := object.Subtype
	switch {
	case slices.ContainsFunc(t.def.Subtypes, func(door *world.Subtype) bool { return door.Key == subtype }):
		return "key", true
	case subtype.Kind == world.Enemy && subtype.Health > 1:
		return "boss", true
	case subtype.Kind == world.Zone && t.solver.WeightOf(object, bytecode.Use, bytecode.Shot) == reach.Wide:
		return "switch", true
	}
	return strings.ToLower(subtype.Kind.String()), subtype.Kind == world.Button
}

// neededSubtypes returns a part for each subtype that the author needs: a win must use one of its objects.
func (t *tester) neededSubtypes() (parts []part) {
	for _, subtype := range t.def.Subtypes {
		if !slices.Contains(t.options.Needs, subtype.Name) {
			continue
		}
		p := part{Skip: game.Skip{Name: subtype.Name, Span: diag.Span(subtype.Origin), IsNeeded: true}}
		for _, l := range t.solver.Levels {
			for i := range l.Objects {
				if object := &l.Objects[i]; object.Subtype == subtype {
					p.Kind, _ = t.kindOf(object)
					p.things = append(p.things, reach.Thing{Level: l.Number, Object: object})
				}
			}
		}
		if len(p.things) > 0 {
			parts = append(parts, p)
		}
	}
	return parts
}
