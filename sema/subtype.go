package sema

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

func (c *checker) defineSubtype(d declaration) {
	c.defining = append(c.defining, d.Symbol)
	d.values = c.properties(d)
	c.defining = c.defining[:len(c.defining)-1]

	subtype := d.subtype
	d.base = d.values.of("like").base
	if d.base != nil {
		hasImage := d.values.has("image")
		subtype.Look.Tinted = !hasImage && (d.values.of("colour").node != nil || d.base.subtype.Look.Tinted)
		d.values = inherit(d.values, d.base.values)
	}
	c.store(d.typ, d.values, schema.Target{Subtype: subtype, Look: &subtype.Look})
	c.checkMotion(d)
	d.hasSize = d.values.of("size").node != nil

	if d.values.of("speed").node == nil && (isOnFoot(subtype) || subtype.Path != nil) {
		subtype.Speed = schema.SlowSpeed.Speed()
	}
	// What the rules will not read is left zero, so that it counts as no feature.
	if subtype.Kind != world.Enemy && subtype.Path == nil {
		subtype.Speed = 0
	}
	if subtype.Behaviour != world.Hop {
		subtype.Jump = 0
	}
}

// checkMotion looks for a path that the subtype could not follow. A mistake
// that it only inherits has been reported in its base.
func (c *checker) checkMotion(d declaration) {
	path, speed, behaviour := d.values.of("path"), d.values.of("speed"), d.values.of("behaviour")
	switch {
	case path.node == nil:
	case d.subtype.Behaviour != world.Still:
		c.contradictionIn(d, path, behaviour, diag.Diagnostic{
			Message: "an enemy cannot both follow a `path` and " + schema.Behaviours[d.subtype.Behaviour],
			Help:    "write `behaviour: STILL`, so that only the path moves it; or `path: none`",
		})
	case speed.node != nil && speed.Number == 0:
		c.contradictionIn(d, speed, path, diag.Diagnostic{
			Message: "at a `speed` of 0, nothing moves along its `path`",
			Help:    "write something like `speed: " + schema.SlowSpeed.String() + "`",
		})
	}
}

// contradictionIn blames whichever of two values a declaration itself gives.
func (c *checker) contradictionIn(d declaration, first, second *constant, problem diag.Diagnostic) {
	switch {
	case d.holds(first.node):
		c.contradiction(first, second, problem)
	case d.holds(second.node):
		c.contradiction(second, first, problem)
	}
}

// warnNoEffect looks for a property that nothing reads without another. A base
// may give one for the subtypes that are like it.
func (c *checker) warnNoEffect() {
	bases := map[*Symbol]bool{}
	for _, symbol := range c.subtypes {
		bases[symbol.base] = true
	}
	for _, symbol := range c.subtypes {
		switch subtype := symbol.subtype; {
		case bases[symbol] || isInKit(symbol.node):
		case subtype.Kind != world.Enemy:
			c.warnUnless(subtype.Path != nil, symbol, "speed", "a `path`")
		default:
			c.warnUnless(isOnFoot(subtype), symbol, "turnsAtEdges", "the behaviour WALK or HOP")
			c.warnUnless(subtype.Behaviour == world.Hop, symbol, "jump", "the behaviour HOP")
		}
	}
}

func (c *checker) warnUnless(isRead bool, symbol *Symbol, name, needed string) {
	property := symbol.declaration().property(name)
	if isRead || property == nil || symbol.values.of(name).Number == 0 {
		return
	}
	c.warning(diag.Diagnostic{
		Code: code.NoEffect, Span: property.Name.Span(),
		Message: plain.Quote(name) + " does nothing without " + needed,
		Help:    "give " + plain.Quote(symbol.Name) + " that, or remove this",
	})
}

func isOnFoot(enemy *world.Subtype) bool {
	return enemy.Behaviour == world.Walk || enemy.Behaviour == world.Hop
}
