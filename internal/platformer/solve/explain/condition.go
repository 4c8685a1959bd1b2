package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/platformer/solve/absint"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// whyNotFired names the tests that keep a condition false.
func (p *Proof) whyNotFired(t reach.Thing) cause {
	c := cause{}
	c.Code = code.NeverFires
	var reasons []string
	for _, test := range p.failing(t.Level, t.Check.Condition) {
		var wanted reach.Button
		switch test := test.(type) {
		case world.Compare:
			reasons, c.isOwn = append(reasons, p.shortfall(t.Level, test)), true
			c.waits = append(c.waits, p.coinsFor(t.Level, test)...)
			c.Notes = append(c.Notes, p.survivors(t.Level, test)...)
			continue
		case world.Collected:
			wanted = p.KeyFor(t.Level, test.Button)
			wanted.Name = test.Button.Name
		case world.PickedUp:
			wanted = reach.Button{Level: t.Level, Name: test.Name}
		default:
			guard, _ := p.relaxed.GuardOf(t)
			reasons = append(reasons, p.readings(guard, t, &c)...)
			continue
		}
		buttons := p.buttonsOf(wanted)
		reasons = append(reasons, fmt.Sprintf("`%s` is never picked up", wanted.Name))
		c.waits, c.isOwn = append(c.waits, buttons...), c.isOwn || len(buttons) == 0
	}
	if len(reasons) == 0 {
		reasons, c.isOwn = []string{"its condition never holds all at once, while the player is in its level"}, true
	}
	c.Message = "this check never fires: " + joinReasons(reasons)
	return c
}

func joinReasons(reasons []string) string {
	const mostReasons = 3
	return strings.Join(reasons[:min(len(reasons), mostReasons)], ", and ")
}

// whyNoEffect explains a thing whose script starts, and never gets to what is needed.
func (p *Proof) whyNoEffect(t reach.Thing) cause {
	c := own(code.NeverFires, fmt.Sprintf("the script of %s never gets as far as is needed, in any run", Name(p.Game, t)))
	if p.relaxed == nil {
		return c
	}
	guard, ok := p.relaxed.GuardOf(t)
	if !ok {
		return c
	}
	c.isOwn, c.key = false, Key{test: guard.Origin}
	outcome := "this is never true"
	if guard.IsTrue {
		outcome = "this is always true"
	}
	c.Related = []diag.Label{{Span: diag.Span(guard.Origin), Text: outcome}}
	if reasons := p.readings(guard, t, &c); len(reasons) > 0 {
		c.Message = fmt.Sprintf("the script of %s never gets past its test: %s", Name(p.Game, t), joinReasons(reasons))
	}
	c.isOwn = c.isOwn || len(c.waits) == 0
	return c
}

// readings says what the variables of a test can be, and makes a cause wait for
// whatever would have changed them.
func (p *Proof) readings(guard reach.Guard, t reach.Thing, c *cause) (reasons []string) {
	before := len(c.waits)
	for _, r := range guard.Readings {
		if text := p.describe(r); text != "" {
			reasons = append(reasons, text)
		}
		for _, writer := range p.relaxed.WritersOf(r.Slot) {
			if _, isGuarded := p.relaxed.GuardOf(writer); writer != t && (!p.Happens(writer) || isGuarded) {
				c.waits = append(c.waits, writer)
			}
		}
		if r.Slot.Scope == absint.Builtin && r.Slot.Index == int32(bytecode.Money) {
			c.waits = append(c.waits, p.coinsFor(t.Level, world.Compare{Counter: world.Money, Min: absint.Unbounded})...)
		}
		c.isOwn = c.isOwn || r.Lo != r.Hi // it does change, and not enough
	}
	c.isOwn = c.isOwn || len(c.waits) == before
	return reasons
}

func (p *Proof) describe(r reach.Reading) string {
	value := func(n int64) string { return p.World.Describe(r.Type, bytecode.Value(n)) }
	switch hasLeast, hasMost := r.Lo > absint.Any.Lo, r.Hi < absint.Any.Hi; {
	case r.Type == bytecode.Thing:
	case r.Lo == r.Hi:
		return fmt.Sprintf("`%s` is always %s", r.Name, value(r.Lo))
	case r.Type != bytecode.Number && r.Type != bytecode.Speed:
	case hasLeast && hasMost:
		return fmt.Sprintf("`%s` is always from %s to %s", r.Name, value(r.Lo), value(r.Hi))
	case hasMost:
		return fmt.Sprintf("`%s` is never more than %s", r.Name, value(r.Hi))
	case hasLeast:
		return fmt.Sprintf("`%s` is never less than %s", r.Name, value(r.Lo))
	}
	return ""
}

// failing lists the tests that are false in the parts of a condition that are.
func (p *Proof) failing(level int, condition world.Condition) (found []world.Condition) {
	if p.MayHold(level, condition, func(world.Test) bool { return p.setbacks != nil }) {
		return nil
	}
	var parts []world.Condition
	switch c := condition.(type) {
	case world.All:
		parts = c
	case world.Any:
		parts = c
	default:
		return []world.Condition{c}
	}
	for _, part := range parts {
		found = append(found, p.failing(level, part)...)
	}
	return found
}

func (p *Proof) shortfall(level int, c world.Compare) string {
	name, values := schema.Counters[c.Counter], p.Range(level, c.Counter)
	switch {
	case c.Min > c.Max:
		return name + " is a whole number"
	case values.Hi < c.Min:
		return fmt.Sprintf("it needs %s to reach %d, and it is never more than %d", name, c.Min, values.Hi)
	}
	return fmt.Sprintf("it needs %s to fall to %d, and it is never less than %d", name, c.Max, values.Lo)
}

// coinsFor lists the coins that are never picked up, and would have helped.
func (p *Proof) coinsFor(level int, c world.Compare) (found []reach.Thing) {
	if c.Counter != world.Money {
		return nil
	}
	wantsMore := p.Range(level, world.Money).Hi < c.Min
	for t := range p.Things() {
		if t.Object != nil && t.Object.Subtype.Value != 0 && t.Object.Subtype.Value > 0 == wantsMore && !p.Happens(t) {
			found = append(found, t)
		}
	}
	return found
}

// survivors returns a note on the enemies that keep a count from changing.
func (p *Proof) survivors(level int, c world.Compare) []string {
	if c.Counter != world.Enemies && c.Counter != world.Score || c.Counter == world.Enemies && p.Range(level, world.Enemies).Hi < c.Min {
		return nil
	}
	objects := p.Levels[level].All
	at := slices.IndexFunc(objects, func(o *world.Object) bool {
		return o.Subtype.Kind == world.Enemy && p.Is(level, o, reach.There) && !p.Is(level, o, reach.Defeated) && (o.Subtype.Behaviour != world.Follow || c.Counter == world.Score)
	})
	switch {
	case at >= 0 && objects[at].Subtype.Stomp:
		return []string{"the player never gets to defeat " + Name(p.Game, reach.Thing{Level: level, Object: objects[at]})}
	case p.Def.Player.Weapon == nil && !p.Sets(bytecode.PlayerWeapon):
		return []string{"the player has no weapon"}
	case at >= 0:
		return []string{"no shot can kill " + Name(p.Game, reach.Thing{Level: level, Object: objects[at]})}
	}
	return nil
}
