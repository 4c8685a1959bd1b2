package stages

import (
	"fmt"
	"math"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

// graph returns the levels, and every door, Goto and way out of a maze.
func (c *compiled) graph() game.Graph {
	var g game.Graph
	for number, level := range c.def.Levels {
		g.Places = append(g.Places, game.Place{Name: level.Name, IsStart: number == 0})
	}
	win := len(g.Places)
	g.Places = append(g.Places, game.Place{Name: "win", IsEnd: true})

	for from, level := range c.def.Levels {
		add := func(exit *world.Exit, label string, isGuarded bool) {
			way := game.Way{From: from, To: exit.Level, Label: label, IsGuarded: isGuarded}
			if exit.Win {
				way.To = win
			}
			g.Ways = append(g.Ways, way)
		}
		if level.Maze != nil {
			add(level.Maze.Next, "exit", false)
		}
		for _, object := range level.Objects {
			if key := object.Subtype.Key; key != nil {
				add(object.Exit, object.Name+" (key: "+key.Name+")", true)
			} else if object.Exit != nil {
				add(object.Exit, object.Name, object.Added)
			}
		}
		for _, check := range level.Checks {
			for _, action := range check.Actions {
				if goTo, ok := action.(world.Goto); ok {
					add(goTo.Exit, "IF "+conditionText(check.Condition), true)
				}
			}
		}
	}
	return g
}

// conditionText writes a condition as the world has it, which is not always as
// its author did: every comparison has become a range.
func conditionText(condition world.Condition) string {
	join := func(operands []world.Condition, word string) string {
		texts := make([]string, len(operands))
		for i, operand := range operands {
			texts[i] = conditionText(operand)
		}
		return "(" + strings.Join(texts, word) + ")"
	}
	switch c := condition.(type) {
	case world.All:
		return join(c, " AND ")
	case world.Any:
		return join(c, " OR ")
	case world.Collected:
		return c.Button.Name
	case world.PickedUp:
		return c.Name
	case world.Compare:
		switch counter := schema.Counters[c.Counter]; {
		case c.Max == math.MaxInt64:
			return fmt.Sprint(counter, " >= ", c.Min)
		case c.Min == math.MinInt64:
			return fmt.Sprint(counter, " <= ", c.Max)
		default:
			return fmt.Sprint(counter, " == ", c.Min)
		}
	}
	return ""
}
