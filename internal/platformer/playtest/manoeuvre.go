package playtest

import "github.com/gregor-lang/gregor/world"

// A manoeuvre is one whole move, from one place to stand to the next. It is some
// keys in turn, and the last are held until the player is steady again.
type manoeuvre []hold

type hold struct {
	keys  world.Input
	ticks int
}

const longestManoeuvre = 400

// perform stops early if the player dies or leaves the level.
func (t *tester) perform(m manoeuvre, s *world.State, inputs []world.Input) []world.Input {
	for i, h := range m {
		for tick := 0; len(inputs) < longestManoeuvre; tick++ {
			if body := s.Body(); tick >= h.ticks && (i < len(m)-1 || isSteady(&body) || s.Level().Maze != nil) {
				break
			}
			t.step(s, h.keys)
			inputs = append(inputs, h.keys)
			if t.endsVisit(s) || happened(s, world.Respawned) {
				return inputs
			}
		}
	}
	return inputs
}

var turns = []manoeuvre{
	{{world.Input{Up: true}, 1}}, {{world.Input{Down: true}, 1}}, {{world.Input{Left: true}, 1}}, {{world.Input{Right: true}, 1}}, {{world.Input{Wait: true}, 1}},
}

func (t *tester) movesFrom(s *world.State) []manoeuvre {
	if s.Level().Maze != nil {
		return turns
	}
	can, none := s.Abilities(), world.Input{}
	walk := int(min(100*world.Unit/max(can.Speed, 1), 100)) + 1 + int(can.Inertia/2) // ticks to go a cell
	rise := int(world.LaunchSpeed(can.Jump, can.Gravity) / can.Gravity)
	leap := world.Input{Jump: true}
	moves := []manoeuvre{{{none, 60}}, {{leap, rise}, {none, 0}}}
	if s.TakesUp() {
		moves = append(moves, manoeuvre{{world.Input{Up: true}, 17}, {none, 1}})
	}
	if t.def.Edition != world.Classic || s.TakesUp() {
		moves = append(moves, manoeuvre{{world.Input{Down: true}, 17}, {none, 1}}, manoeuvre{{world.Input{Down: true, Jump: true}, 1}, {none, 1}})
	}
	for _, run := range [...]world.Input{{Left: true}, {Right: true}} {
		with := func(c control) world.Input { return change{control: c, value: 1}.appliedTo(run) }
		moves = append(moves,
			manoeuvre{{run, walk}},
			manoeuvre{{run, walk}, {none, 0}},
			manoeuvre{{with(jump), rise}, {run, 0}},
			manoeuvre{{with(jump), rise}, {none, 0}},
			manoeuvre{{leap, rise * 2 / 3}, {with(jump), rise / 2}, {none, 0}},
			manoeuvre{{run, walk}, {with(jump), rise}, {run, 0}},
		)
		if can.AirJumps > 0 || can.WallJump {
			moves = append(moves, manoeuvre{{with(jump), rise}, {run, 1}, {with(jump), rise}, {run, 0}})
		}
		if can.Dash > 0 {
			moves = append(moves, manoeuvre{{with(jump), rise}, {with(dash), 1}, {run, 0}})
		}
		if can.Weapon != nil {
			moves = append(moves, manoeuvre{{run, 1}, {world.Input{Fire: true}, 40}})
		}
	}
	return moves
}
