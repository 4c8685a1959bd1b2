package stages

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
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
		for _, exit := range c.scriptedExits(level) {
			add(exit, "script", true)
		}
		for _, check := range level.Checks {
			for _, action := range check.Actions {
				if goTo, ok := action.(world.Goto); ok {
					add(goTo.Exit, "IF "+c.conditionText(check.Condition), true)
				}
			}
		}
	}
	return g
}

// conditionText writes a condition as the world has it, which is not always as
// its author did: every comparison has become a range.
func (c *compiled) conditionText(condition world.Condition) string {
	join := func(operands []world.Condition, word string) string {
		texts := make([]string, len(operands))
		for i, operand := range operands {
			texts[i] = c.conditionText(operand)
		}
		return "(" + strings.Join(texts, word) + ")"
	}
	switch test := condition.(type) {
	case world.Test:
		return c.def.Program.Routines[test.Routine].Name
	case world.All:
		return join(test, " AND ")
	case world.Any:
		return join(test, " OR ")
	case world.Collected:
		return test.Button.Name
	case world.PickedUp:
		return test.Name
	case world.Compare:
		switch counter := schema.Counters[test.Counter]; {
		case test.Max == math.MaxInt64:
			return fmt.Sprint(counter, " >= ", test.Min)
		case test.Min == math.MinInt64:
			return fmt.Sprint(counter, " <= ", test.Max)
		default:
			return fmt.Sprint(counter, " == ", test.Min)
		}
	}
	return ""
}

// scriptedExits returns where the scripts of a level and its objects can lead.
func (c *compiled) scriptedExits(level *world.Level) (exits []*world.Exit) {
	var routines []int
	isListed := map[int]bool{}
	list := func(routine int) {
		if !isListed[routine] {
			isListed[routine], routines = true, append(routines, routine)
		}
	}
	for _, routine := range startedIn(level) {
		list(routine)
	}
	for ; len(routines) > 0; routines = routines[1:] {
		for _, in := range c.def.Program.Routines[routines[0]].Code {
			switch in.Op {
			case bytecode.Call:
				list(int(in.A))
			case bytecode.Win:
				exits = append(exits, &world.Exit{Win: true})
			case bytecode.Do:
				if goTo, isGoto := actionAt(level, in.A).(world.Goto); isGoto {
					exits = append(exits, goTo.Exit)
				}
			default:
			}
		}
	}
	return exits
}

// startedIn returns the routines that a level's events and checks start.
func startedIn(level *world.Level) (routines []int) {
	scripts := []*bytecode.Script{level.Script}
	for i := range level.Objects {
		scripts = append(scripts, level.Objects[i].Subtype.Script)
	}
	for _, script := range slices.Compact(scripts) {
		if script != nil {
			for _, handler := range script.Handlers {
				routines = append(routines, handler.Routine)
			}
		}
	}
	for _, check := range level.Checks {
		for _, action := range check.Actions {
			if run, isScript := action.(world.Run); isScript {
				routines = append(routines, run.Routine)
			}
		}
	}
	return routines
}

func actionAt(level *world.Level, number int32) world.Action {
	if int(number) < len(level.Actions) {
		return level.Actions[number]
	}
	return nil
}
