package playtest

import "github.com/gregor-lang/gregor/world"

// A control is one finger's keys. Changing from Left to Right is one change.
type control uint8

const (
	sideways control = iota
	upDown
	jump
	dash
	fire
	controlCount
)

// A change sets one control, from some tick on.
type change struct {
	tick    int
	control control
	value   int // -1 for Left or Down, 1 for any other key, 0 for none
}

func (c control) valueIn(input world.Input) int {
	keys := [controlCount][2]bool{
		sideways: {input.Left, input.Right}, upDown: {input.Down, input.Up},
		jump: {false, input.Jump}, dash: {false, input.Dash}, fire: {false, input.Fire},
	}[c]
	switch {
	case keys[0] == keys[1]:
		return 0
	case keys[0]:
		return -1
	}
	return 1
}

func (c change) appliedTo(input world.Input) world.Input {
	switch c.control {
	case sideways:
		input.Left, input.Right = c.value < 0, c.value > 0
	case upDown:
		input.Down, input.Up = c.value < 0, c.value > 0
	case jump:
		input.Jump = c.value > 0
	case dash:
		input.Dash = c.value > 0
	default:
		input.Fire = c.value > 0
	}
	return input
}

// changesOf lists the changes in some inputs, which follow one that was held.
func changesOf(held world.Input, inputs []world.Input) (changes []change) {
	for tick, input := range inputs {
		if input == held {
			continue
		}
		for c := range controlCount {
			if value := c.valueIn(input); value != c.valueIn(held) {
				changes = append(changes, change{tick, c, value})
			}
		}
		held = input
	}
	return changes
}

// words says what a change does, given the keys and the body just before it and
// what happens on its tick.
func (c change) words(before world.Input, body world.Body, after *world.State) string {
	towards := [...]string{" to the left", "", " to the right"}[1+sideways.valueIn(c.appliedTo(before))]
	isAirborne := !isSteady(&body) && (body.VY != 0 || !after.Body().OnFloor) // a level begins just above its floor
	switch {
	case c.control == jump && c.value != 0 && happened(after, world.WallJumped):
		return "the jump off the wall"
	case c.control == jump && c.value != 0 && happened(after, world.AirJumped):
		return "the jump in the air" + towards
	case c.control == jump && c.value != 0:
		return "the jump" + towards
	case c.control == dash && c.value != 0:
		return "the dash" + towards
	case c.control == fire && c.value != 0:
		return "the shot"
	case c.control == upDown:
		return [...]string{"pressing down", "letting go of up or down", "pressing up"}[1+c.value]
	case c.control != sideways:
		return "letting go of " + [...]string{jump: "jump", dash: "dash", fire: "fire"}[c.control]
	case isAirborne && c.value == 0:
		return "stopping in the air"
	case isAirborne:
		return "steering" + towards
	case c.value == 0:
		return "stopping"
	case sideways.valueIn(before) != 0:
		return "turning" + towards
	}
	return "setting off" + towards
}
