package scene

import (
	"image"
	"iter"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/world"
)

// An arc is one way to jump from where the player is. It is played by the real
// rules, so it meets walls, springs, wind and whatever moves.
type arc struct {
	pen pen
	// steer returns the keys for a tick, given those of the tick before.
	steer func(s *world.State, last world.Input) world.Input
}

var (
	fullJump = arc{pen{canvas.Hex(0xff8a00), 'o'}, func(s *world.State, last world.Input) world.Input {
		last.Jump = s.CanJump() || s.Body().Jumping // in the air, a new press would be another jump
		return last
	}}
	hop = arc{pen{canvas.Hex(0xffe060), '.'}, func(s *world.State, last world.Input) world.Input {
		last.Jump = s.CanJump()
		return last
	}}
	// longestJump spends each air jump at the top of the last, and then the dash.
	// It jumps off any wall that it meets.
	longestJump = arc{pen{canvas.Hex(0x40e0ff), '%'}, func(s *world.State, last world.Input) world.Input {
		body, can := s.Body(), s.Abilities()
		isFalling := !body.OnFloor && !s.CanJump() && body.VY <= can.Gravity // or about to
		canJumpAgain := body.Sliding || body.AirJumpsUsed < can.AirJumps
		if body.Sliding && !last.Jump {
			last.Left, last.Right = last.Right, last.Left
		}
		last.Jump = s.CanJump() || body.Jumping && !isFalling || isFalling && canJumpAgain && !last.Jump
		last.Dash = isFalling && !canJumpAgain && !body.DashSpent
		return last
	}}
)

// paintArcs shows, each way, every kind of jump that the player has.
func (p *painter) paintArcs(s *world.State) {
	can := s.Abilities()
	var arcs []arc
	if can.AirJumps > 0 || can.Dash > 0 || can.WallJump {
		arcs = append(arcs, longestJump)
	}
	if 0 < can.Hop && can.Hop < can.Jump {
		arcs = append(arcs, hop)
	}
	for _, a := range append(arcs, fullJump) {
		for _, way := range [...]world.Input{{Left: true}, {Right: true}} {
			for body := range a.flight(s, way) {
				if body.OnFloor {
					p.frameBox(body.Box, a.pen)
				} else {
					p.dot(p.view.point(body.Box.X+body.Box.W/2, body.Box.Y).Sub(image.Pt(0, 1)), a.pen)
				}
			}
		}
	}
}

// flight yields the player after each tick until they land, die or go through a
// door. In the air it is the rest of the flight.
func (a arc) flight(from *world.State, input world.Input) iter.Seq[world.Body] {
	const longest = 5 * game.TicksPerSecond
	return func(yield func(world.Body) bool) {
		s, unhurt := from.Clone(), world.Aids{NoDamage: true}
		if !s.CanJump() && s.Body().VY == 0 && !s.Body().Jumping { // just put here, and perhaps on a floor
			s.StepAided(world.Input{}, unhurt)
		}
		for range longest {
			input = a.steer(s, input)
			s.StepAided(input, unhurt)
			isGone := slices.ContainsFunc(s.Events(), func(e world.Event) bool { return e.Kind == world.Arrived || e.Kind == world.Died })
			if isGone || s.Status() != world.Playing || !yield(s.Body()) || s.Body().OnFloor {
				return
			}
		}
	}
}
