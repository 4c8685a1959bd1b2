package sema

import (
	"fmt"
	"math"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

// possibilities is what conditions could ever see, worked out without playing.
// It allows too much, never too little, so what it rules out is impossible.
type possibilities struct {
	counters  []interval              // by world.Counter
	buttons   map[*world.Subtype]bool // the subtypes that are placed, and so can be collected
	instances bool                    // whether a level's own buttons can be
}

// An interval is the multiples of step from min to max.
type interval struct {
	min, max, step int64
}

var anything = interval{math.MinInt64, math.MaxInt64, 1}

func (i *interval) mayAdd(n int64) {
	i.min, i.max, i.step = i.min+min(n, 0), i.max+max(n, 0), gcd(i.step, max(n, -n))
}

func (i interval) isEmpty() bool {
	if i.min > i.max || i.step <= 1 {
		return i.min > i.max
	}
	highest := i.max - (i.max%i.step+i.step)%i.step
	return highest < i.min
}

func (i interval) String() string {
	switch {
	case i.min == i.max:
		return fmt.Sprint("always ", i.min)
	case i.step > 1:
		return fmt.Sprintf("always a multiple of %d from %d to %d", i.step, i.min, i.max)
	}
	return fmt.Sprintf("always from %d to %d", i.min, i.max)
}

// possibilities covers the whole of any run.
func (c *checker) possibilities() possibilities {
	p := possibilities{counters: make([]interval, len(schema.Counters)), buttons: map[*world.Subtype]bool{}, instances: true}
	p.counters[world.Health] = interval{1, c.def.Player.Health, 1} // at 0, the game is over
	p.counters[world.Lives] = interval{1, c.def.Player.Lives, 1}
	if c.def.Player.Lives == 0 {
		p.counters[world.Lives] = anything
	}
	for _, l := range c.levels {
		for i := range l.Objects {
			subtype := l.Objects[i].Subtype
			p.buttons[subtype] = true
			p.counters[world.Money].mayAdd(subtype.Value)
			if c.def.Player.Weapon != nil || subtype.Stomp {
				p.counters[world.Score].mayAdd(subtype.Points)
			}
		}
	}
	return p
}

// possibleOnEntry covers the moment when a level is first entered.
func (c *checker) possibleOnEntry(l *level) possibilities {
	p := possibilities{counters: make([]interval, len(schema.Counters))}
	for counter := range p.counters {
		p.counters[counter] = anything
	}
	if l.number == 0 {
		player := c.def.Player
		p.counters[world.Health] = interval{player.Health, player.Health, 1}
		if player.Lives > 0 {
			p.counters[world.Lives] = interval{player.Lives, player.Lives, 1}
		}
		p.counters[world.Money], p.counters[world.Score] = interval{}, interval{}
	}
	return p
}

// possibleEnemies bounds ENEMIES in a level. Any enemy can go by a bullet or a
// Remove.
func (c *checker) possibleEnemies(l *level) interval {
	removed := map[string]bool{}
	for _, removal := range l.removals {
		removed[removal.name.Text] = removed[removal.name.Text] || removal.kind == schema.Enemy
	}
	enemies := interval{step: 1}
	for i := range l.Objects {
		if object := &l.Objects[i]; object.Subtype.Kind == world.Enemy {
			enemies.max++
			if c.def.Player.Weapon == nil && !object.Added && !removed[object.Name] && isLasting(object.Subtype) {
				enemies.min++
			}
		}
	}
	return enemies
}

// isLasting reports whether an enemy is there from the start, and can neither
// fall nor be stomped.
func isLasting(enemy *world.Subtype) bool {
	return (enemy.Behaviour == world.Still || enemy.Behaviour == world.Patrol) && !enemy.Stomp && !enemy.Hidden
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// whyNever says why a condition can never hold, or returns "" if it may.
func (p possibilities) whyNever(condition world.Condition) string {
	switch condition := condition.(type) {
	case world.Compare:
		if narrowed := p.assuming(condition); narrowed.counters[condition.Counter].isEmpty() {
			return fmt.Sprint(schema.Counters[condition.Counter], " is ", p.counters[condition.Counter])
		}
	case world.Collected:
		if !p.buttons[condition.Button] {
			return "no level lists or adds a " + plain.Quote(condition.Button.Name)
		}
	case world.PickedUp:
		if !p.instances {
			return plain.Quote(condition.Name) + " is not yet picked up"
		}
	case world.Any:
		if !slices.ContainsFunc(condition[1:], func(c world.Condition) bool { return p.whyNever(c) == "" }) {
			return p.whyNever(condition[0])
		}
	case world.All:
		return p.whyNeverAll(condition)
	}
	return ""
}

// whyNeverAll lets each comparison narrow what the other conditions can see.
func (p possibilities) whyNeverAll(all world.All) string {
	narrowed := p
	for _, condition := range all {
		compare, ok := condition.(world.Compare)
		if !ok {
			continue
		}
		if why := p.whyNever(compare); why != "" {
			return why
		}
		narrowed = narrowed.assuming(compare)
		if narrowed.counters[compare.Counter].isEmpty() {
			return "no amount of " + schema.Counters[compare.Counter] + " passes all of its comparisons"
		}
	}
	for _, condition := range all {
		if why := narrowed.whyNever(condition); why != "" && !slices.Equal(narrowed.counters, p.counters) {
			return "given the rest of it, " + why
		} else if why != "" {
			return why
		}
	}
	return ""
}

func (p possibilities) assuming(compare world.Compare) possibilities {
	p.counters = slices.Clone(p.counters)
	counter := &p.counters[compare.Counter]
	counter.min, counter.max = max(counter.min, compare.Min), min(counter.max, compare.Max)
	return p
}

func (c *checker) warnNeverHolds(l *level, possible possibilities) {
	possible.counters[world.Enemies] = c.possibleEnemies(l)
	for i, check := range l.Checks {
		if why := possible.whyNever(check.Condition); why != "" {
			c.warning(diag.Diagnostic{
				Code: code.NeverHolds, Span: l.checks[i].Condition.Span(),
				Message: "this condition can never hold",
				Label:   why,
			})
		}
	}
}
