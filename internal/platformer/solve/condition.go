package solve

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

var counterNames = [...]string{
	world.Health: "HEALTH", world.Money: "MONEY", world.Enemies: "ENEMIES", world.Score: "SCORE", world.Lives: "LIVES",
}

// whyNotFired names the tests that keep a condition false.
func (b *blame) whyNotFired(t thing) cause {
	c := cause{}
	c.Code = code.NeverFires
	var reasons []string
	for _, test := range b.failing(t.level, t.check.Condition) {
		if compare, ok := test.(world.Compare); ok {
			reasons, c.isOwn = append(reasons, b.shortfall(t.level, compare)), true
			c.waits = append(c.waits, b.coinsFor(compare)...)
			c.Notes = append(c.Notes, b.survivors(t.level, compare)...)
			continue
		}
		wanted := b.buttonOf(t.level, test)
		if wanted.subtype != nil {
			wanted.name = wanted.subtype.Name
		}
		buttons := b.buttonsOf(wanted)
		reasons = append(reasons, fmt.Sprintf("`%s` is never picked up", wanted.name))
		c.waits, c.isOwn = append(c.waits, buttons...), c.isOwn || len(buttons) == 0
	}
	if len(reasons) == 0 {
		reasons, c.isOwn = []string{"its condition never holds all at once, while the player is in its level"}, true
	}
	const mostReasons = 3
	c.Message = "this check never fires: " + strings.Join(reasons[:min(len(reasons), mostReasons)], ", and ")
	return c
}

// failing lists the tests that are false in the parts of a condition that are.
func (b *blame) failing(level int, condition world.Condition) (found []world.Condition) {
	if b.mayHold(level, condition) {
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
		found = append(found, b.failing(level, part)...)
	}
	return found
}

func (b *blame) shortfall(level int, c world.Compare) string {
	name, bounds := counterNames[c.Counter], b.bounds(level, c.Counter)
	switch {
	case c.Min > c.Max:
		return name + " is a whole number"
	case bounds.most < c.Min:
		return fmt.Sprintf("it needs %s to reach %d, and it is never more than %d", name, c.Min, bounds.most)
	}
	return fmt.Sprintf("it needs %s to fall to %d, and it is never less than %d", name, c.Max, bounds.least)
}

// coinsFor lists the coins that are never picked up, and would have helped.
func (b *blame) coinsFor(c world.Compare) (found []thing) {
	if c.Counter != world.Money {
		return nil
	}
	wantsMore := b.counters[world.Money].most < c.Min
	for t := range b.things() {
		if t.object != nil && t.object.Subtype.Value != 0 && t.object.Subtype.Value > 0 == wantsMore && !b.isUsed(t) {
			found = append(found, t)
		}
	}
	return found
}

// survivors returns a note on the enemies that keep a count from changing.
func (b *blame) survivors(number int, c world.Compare) []string {
	switch {
	case c.Counter != world.Enemies && c.Counter != world.Score, c.Counter == world.Enemies && b.enemies[number].most < c.Min:
		return nil
	case b.def.Player.Weapon == nil:
		return []string{"the player has no weapon"}
	}
	level := b.def.Levels[number]
	for i := range level.Objects {
		if enemy := &level.Objects[i]; enemy.Subtype.Kind == world.Enemy && b.isPlaced(enemy) && !b.mayGo(enemy) {
			return []string{"no shot can kill " + b.name(thing{level: number, object: enemy})}
		}
	}
	return nil
}
