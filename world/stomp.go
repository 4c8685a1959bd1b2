package world

import "slices"

// meetEnemies stomps on those that the player has come down on, and notes the
// most harmful of the others that they touch.
func (s *State) meetEnemies(worst *hazard) {
	stomped := s.sightings[:0]
	soft := hazard{id: noObject} // of those that could be stomped
	for near := range s.near(&s.nearPlayer, s.trail(), enemies) {
		switch subtype := s.object(near.id).Subtype; {
		case subtype.Stomp && s.reflexes.stompGrace > 0:
		case subtype.Stomp && s.cameDownOn(&near):
			stomped = append(stomped, near)
		case !s.touches(&near):
		case subtype.Stomp:
			soft.consider(near.id, subtype.ContactDamage())
		default:
			worst.consider(near.id, subtype.ContactDamage())
		}
	}
	if len(stomped) > 0 {
		s.sightings = stomped
		s.stomp(stomped)
	} else {
		worst.consider(soft.id, soft.damage)
	}
}

// cameDownOn reports whether the player met an enemy from its upper half or
// above, while getting lower than it.
func (s *State) cameDownOn(enemy *sighting) bool {
	before := enemy.before()
	isDescending := s.body.Box.Y-s.from.Y < enemy.step.Y
	return isDescending && s.from.Y >= before.Y+before.H/2 && s.passedOver(enemy.box, enemy.step)
}

// stomp bounces the player half a jump high. An enemy counts as a floor, so a
// jump that is held, early or a little late goes higher.
func (s *State) stomp(stomped []sighting) {
	slices.SortFunc(stomped, compareSightings)
	body := &s.body
	for _, enemy := range stomped {
		if top := enemy.box.Top(); top > body.Box.Y {
			body.Box.Y, _ = s.playerCollider().rise(body.Box, top-body.Box.Y)
		}
		if s.isAwake(enemy.id) {
			e := s.entityOf(enemy.id)
			e.vy = min(e.vy, 0) // or a hopper would catch up
		}
		s.emit(Stomped, s.object(enemy.id), enemy.box)
		s.wound(enemy.id, 1)
	}
	s.throwOff(s.abilities.Jump / 2)
	body.JumpGrace, s.reflexes.stompGrace = JumpGraceTicks, stompGraceTicks
}
