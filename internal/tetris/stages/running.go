package stages

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// A short game that reaches every hook: each key once, and time for gravity.
var demonstration = []game.Keys{game.Left, game.Right, game.Rotate, game.Down, game.Faster, game.Slower, game.Drop}

const idleTicks = 2 * game.TicksPerSecond

// play plays the demonstration, and calls observe before each instruction for as
// long as that returns true. It is told what set the program going, once.
func (c *compiled) play(observe func(e *engine.Engine, cause string) bool) (e *engine.Engine, ranToEnd bool) {
	e, ranToEnd = engine.New(c.program, 0), true
	cause := "the program starts"
	e.Machine().Observe(func() {
		ranToEnd = ranToEnd && observe(e, cause)
		if !ranToEnd {
			e.Machine().Halt()
		}
		cause = ""
	})
	e.Start()
	for _, key := range demonstration {
		cause = "the player presses " + key.String()
		e.Step(key)
	}
	for range idleTicks {
		cause = "gravity pulls"
		e.Step(0)
	}
	cause = "the game ends"
	e.Finish()
	return e, ranToEnd
}

// running yields a step for each instruction. It keeps no state: a game always
// goes the same way, so the state at any step is found by playing up to it again.
func (c *compiled) running(yield func(game.Step) bool) {
	if c.program == nil {
		return
	}
	var step game.Step
	count := 0
	e, ranToEnd := c.play(func(e *engine.Engine, cause string) bool {
		m, before := e.Machine(), count
		address := m.Address()
		count++
		step = game.Step{
			Text: cause, Span: c.program.Spans[address], Item: new(c.itemAt(address)),
			Panels: func() []game.Panel { return c.stateAfter(before) },
		}
		if cause != "" && !yield(step) {
			return false
		}
		op := c.program.Code[address].Op
		step.Depth = m.Depth()
		step.Text = fmt.Sprintf("[%s] %s: %s", c.showTop(m.Operands()), strings.TrimSpace(op.String()+" "+c.program.Operand(address)), op.Help())
		return yield(step)
	})
	if fault := e.Fault(); fault != nil && ranToEnd {
		step.Text = fmt.Sprintf("stop with error %s: %s", fault.Code, fault.Message)
		step.Span, step.Item, step.IsTrouble = fault.Span, nil, true
		yield(step)
	}
}

// itemAt allows for the item that each function has before its instructions.
func (c *compiled) itemAt(address int) int {
	functions := c.program.Functions
	return address + sort.Search(len(functions), func(i int) bool { return address < functions[i].Entry })
}

func (c *compiled) showTop(stack []value.Value) string {
	const most = 8
	var shown []string
	if len(stack) > most {
		shown, stack = []string{"..."}, stack[len(stack)-most:]
	}
	for _, v := range stack {
		shown = append(shown, c.program.Show(v))
	}
	return strings.Join(shown, " ")
}

func (c *compiled) stateAfter(instructions int) (panels []game.Panel) {
	c.play(func(e *engine.Engine, _ string) bool {
		instructions--
		if instructions < 0 {
			panels = c.state(e)
		}
		return panels == nil
	})
	return panels
}

func (c *compiled) state(e *engine.Engine) []game.Panel {
	var stack, variables, calls, output []game.Item
	frames := e.Machine().Frames()
	top := frames[len(frames)-1]
	for _, v := range slices.Backward(top.Stack) {
		stack = append(stack, game.Item{Kind: c.program.Show(v), Tone: game.NumberTone})
	}
	for slot, name := range top.Function.Locals {
		variables = append(variables, c.variable(c.program.Names[name], top.Locals[slot]))
	}
	for _, symbol := range c.info.Symbols {
		if len(symbol.Sets) > 0 {
			variables = append(variables, c.variable("engine."+symbol.Text, e.Machine().Get(symbol.Name)))
		}
	}
	for _, frame := range slices.Backward(frames) {
		call := game.Item{Kind: frame.Name, Text: "(built-in)", Tone: game.KeywordTone}
		if frame.Function != nil {
			call.Text, call.Span = fmt.Sprint("at ", frame.Address), c.program.Spans[frame.Address]
		}
		calls = append(calls, call)
	}
	for line := e.Printed() - 1; line >= 0; line-- {
		output = append(output, game.Item{Text: e.Line(line)})
	}
	return []game.Panel{
		{Title: "Locals, then the engine's", Items: variables}, {Title: "Stack, top first", Items: stack},
		{Title: "Calls", Items: calls}, {Title: "Printed, last first", Items: output},
	}
}

func (c *compiled) variable(name string, v value.Value) game.Item {
	if !v.IsSet() {
		return game.Item{Kind: name, Text: "is unset", Tone: game.QuietTone}
	}
	return game.Item{Kind: name, Text: "= " + c.program.Show(v), Tone: game.KeywordTone}
}
