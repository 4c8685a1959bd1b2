package world_test

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// The model's weapons, lives and patrols.

type shot struct {
	world.Bullet
	flown world.Length
}

func (m *model) counters() counters {
	return counters{
		world.Health: m.health, world.Money: m.money, world.Enemies: int64(len(m.all(world.Enemy))),
		world.Score: m.score, world.Lives: m.lives,
	}
}

func (m *model) die() {
	if m.status == world.Won {
		return
	}
	m.lives--
	if m.lives == 0 {
		m.status = world.Lost
		return
	}
	m.health, m.vy, m.lastOnFloor, m.invulnerable, m.room.shots = m.def.Player.Health, 0, longAgo, 70, nil
	m.arrive(m.entrance)
}

func (t *thing) patrol() {
	at, home := &t.box.X, t.Box.X
	if t.Subtype.Axis == world.Vertical {
		at, home = &t.box.Y, t.Box.Y
	}
	if t.returning {
		*at = max(*at-t.Subtype.Speed, home)
		t.returning = *at != home
	} else {
		*at = min(*at+t.Subtype.Speed, home+t.Subtype.Range)
		t.returning = *at == home+t.Subtype.Range
	}
}

// enemiesAsListed undoes the order in which checks happened to add them.
func (m *model) enemiesAsListed() []*thing {
	var enemies []*thing
	for i := range m.room.Objects {
		if t := m.find(world.Enemy, m.room.Objects[i].Name); t != nil && t.Object == &m.room.Objects[i] {
			enemies = append(enemies, t)
		}
	}
	return enemies
}

func (m *model) bullets(fire bool) (alive bool) {
	m.room.shots = slices.DeleteFunc(m.room.shots, func(s *shot) bool { return m.health > 0 && !m.fly(s) })
	if m.health == 0 {
		return false
	}
	if weapon := m.def.Player.Weapon; weapon != nil && fire && m.reloading <= 0 {
		m.reloading = weapon.Cooldown
		m.shoot(weapon, m.box, m.facesLeft, false)
	}
	for _, e := range m.enemiesAsListed() {
		e.reloading--
		dx := m.box.X - e.box.X
		if weapon := e.Subtype.Weapon; weapon != nil && e.reloading <= 0 && -weapon.Range <= dx && dx <= weapon.Range {
			e.reloading = weapon.Cooldown
			m.shoot(weapon, e.box, dx < 0, true)
		}
	}
	return true
}

func (m *model) shoot(weapon *world.Weapon, from world.Box, left, hostile bool) {
	at := world.Point{X: from.Right(), Y: from.Y + 60*u}
	if left {
		at.X = from.X
	}
	m.room.shots = append(m.room.shots, &shot{Bullet: world.Bullet{At: at, FliesLeft: left, Weapon: weapon, Hostile: hostile}})
}

// fly creeps, looking at every point of the way, the first included.
func (m *model) fly(s *shot) (fliesOn bool) {
	enemies, terrain := m.enemiesAsListed(), m.all(world.Terrain)
	for moved := world.Length(0); ; moved += u / 2 {
		isHit := func(t *thing) bool { return t.box.Meets(world.Box{X: s.At.X, Y: s.At.Y}) }
		if s.Hostile && m.invulnerable == 0 && isHit(&thing{box: m.box}) {
			m.health, m.invulnerable = max(m.health-s.Weapon.Damage, 0), 70
			return false
		}
		if at := slices.IndexFunc(enemies, isHit); at >= 0 && !s.Hostile {
			e := enemies[at]
			e.damage += s.Weapon.Damage
			if e.damage >= e.Subtype.Health {
				m.score += e.Subtype.Points
				m.remove(e)
			}
			return false
		}
		if slices.ContainsFunc(terrain, isHit) || s.flown == s.Weapon.Range {
			return false
		}
		if moved == s.Weapon.Speed {
			return true
		}
		s.flown += u / 2
		if s.FliesLeft {
			s.At.X -= u / 2
		} else {
			s.At.X += u / 2
		}
	}
}
