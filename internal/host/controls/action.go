package controls

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// An Action is something that a key can be bound to.
type Action string

// The actions, spelt as in the settings file.
const (
	Left        Action = "left"
	Right       Action = "right"
	Main        Action = "main" // jump, fire, wait or drop: see [Mode.Meaning]
	Jump        Action = "jump" // or climb, swim or use where one can; and up, in a maze
	Stop        Action = "stop" // or climb down; and down, in a maze
	Fire        Action = "fire"
	Dash        Action = "dash"
	StepLeft    Action = "step-left"
	StepRight   Action = "step-right"
	Wait        Action = "wait"
	Undo        Action = "undo"
	Hint        Action = "hint"
	Hop                = Hint // the same key in a level: the lowest jump
	Faster      Action = "faster"
	Slower      Action = "slower"
	NewGame     Action = "new-game"
	Pause       Action = "pause"
	Restart     Action = "restart"
	SwitchStyle Action = "style"
	Quit        Action = "quit"
)

// A binding is an action's keys before the player changes any.
type binding struct {
	action Action
	label  string
	modes  Mode         // in which it does something
	fixed  terminal.Key // works whatever the player binds; 0 if there is none
	usual  []terminal.Key
}

var defaults = []binding{
	{Left, "Left", AnyGame, terminal.KeyLeft, []terminal.Key{'a'}},
	{Right, "Right", AnyGame, terminal.KeyRight, []terminal.Key{'d'}},
	{Main, "Jump, fire or wait", AnyGame, 0, []terminal.Key{terminal.KeySpace}},
	{Jump, "Jump, or up", AnyGame, terminal.KeyUp, []terminal.Key{'w'}},
	{Stop, "Stop, or down", AnyGame, terminal.KeyDown, []terminal.Key{'s'}},
	{Fire, "Fire", Armed, 0, []terminal.Key{'x'}},
	{Dash, "Dash, or hold a piece", WithDash, 0, []terminal.Key{'c'}},
	{StepLeft, "Step left", Unarmed | Armed, 0, []terminal.Key{','}},
	{StepRight, "Step right", Unarmed | Armed, 0, []terminal.Key{'.'}},
	{Wait, "Wait a turn", InMaze, 0, []terminal.Key{'e'}},
	{Undo, "Undo a turn", InMaze, 0, []terminal.Key{'u', 'z', terminal.KeyBackspace}},
	{Hint, "Hint, or short hop", InMaze | WithHop, 0, []terminal.Key{'h'}},
	{Faster, "Speed up", InWell, 0, []terminal.Key{'+', '='}},
	{Slower, "Slow down", InWell, 0, []terminal.Key{'-'}},
	{NewGame, "New game", InWell, 0, []terminal.Key{'n'}},
	{Pause, "Pause", AnyGame, terminal.KeyEscape, []terminal.Key{'p'}},
	{Restart, "Restart", AnyGame, 0, []terminal.Key{'r'}},
	{SwitchStyle, "Blocks or ASCII", AnyGame, 0, []terminal.Key{'v'}},
	{Quit, "Quit", AnyGame, terminal.KeyCtrlC, []terminal.Key{'q'}},
}

// Actions lists every action, in the order of a help page.
func Actions() []Action {
	actions := make([]Action, len(defaults))
	for i, b := range defaults {
		actions[i] = b.action
	}
	return actions
}

func (a Action) binding() binding {
	if at := slices.IndexFunc(defaults, func(b binding) bool { return b.action == a }); at >= 0 {
		return defaults[at]
	}
	return binding{}
}

// Label returns the action's name for a player to read.
func (a Action) Label() string { return a.binding().label }
