package platformer

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/world"
)

func (r *run) Player() game.Player {
	s := r.state
	body, can := s.Body(), s.Abilities()
	player := game.Player{
		IsArmed: can.Weapon != nil, CanDash: can.Dash > 0, CanHop: 0 < can.Hop && can.Hop < can.Jump, UsesUpAndDown: r.usesUpAndDown,
		OnFloor: body.OnFloor, IsOnWall: body.Sliding, IsClimbing: body.Climbing, IsSwimming: body.Swimming, IsRising: body.VY > 0,
		CanJump: s.CanJump(), CanJumpInAir: s.CanJumpInAir(), TakesUp: s.TakesUp(),
	}
	player.HasEarnedWeapon = player.IsArmed && r.def.Player.Weapon == nil
	player.HasAirMoves = can.Dash > 0 || can.AirJumps > 0 || can.WallJump
	if body.VX < 0 {
		player.Drift = game.Left
	} else if body.VX > 0 {
		player.Drift = game.Right
	}
	if s.HasUnlimitedLives() {
		player.Deaths = s.Deaths()
	}
	for _, event := range s.Events() {
		player.HasFired = player.HasFired || event.Kind == world.Fired && event.Object == nil
		player.HasDied = player.HasDied || event.Kind == world.Died
		player.IsHurt = player.IsHurt || player.HasDied || event.Kind == world.Hurt
	}
	return player
}

// usesUpAndDown reports whether a game has anything to climb, swim in, use or drop through.
func usesUpAndDown(def *world.Definition) bool {
	return slices.ContainsFunc(def.Subtypes, func(s *world.Subtype) bool {
		isUsable := s.Script != nil && slices.ContainsFunc(s.Script.Handlers, func(h bytecode.Handler) bool { return h.Event == bytecode.Use })
		return isUsable || s.Climb || s.Water || s.Kind == world.Platform && def.Edition >= world.Edition2
	})
}
