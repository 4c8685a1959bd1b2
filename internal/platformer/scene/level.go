package scene

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// A levelInfo is what drawing needs to know about a level as a whole. It is worked
// out once, so that no frame looks beyond the screen.
type levelInfo struct {
	*world.Level
	number int
	player *world.Player

	floor      world.Length // the lowest y worth showing
	contents   world.Box    // around every object
	roles      []role
	hasPatrols bool
	latent     []int // the objects that a check adds or a key reveals

	isKey map[*world.Subtype]bool // whether a button reveals any door in the game
	keys  []*world.Subtype        // those that lie here or reveal a door here
}

// A role is a look and the figure that is drawn if it has no picture.
type role struct {
	look   *world.Look
	figure art.Figure
}

func newLevelInfo(def *world.Definition, level *world.Level) *levelInfo {
	s := &levelInfo{Level: level, number: slices.Index(def.Levels, level), player: &def.Player, isKey: map[*world.Subtype]bool{}}
	for _, subtype := range def.Subtypes {
		if subtype.Key != nil {
			s.isKey[subtype.Key] = true
		}
	}
	s.roles = []role{{&def.Player.Look, art.Standing}}
	s.contents = world.Box{W: level.Width, H: level.Height}

	s.addBullets(def.Player.Weapon, art.Bullet)

	seenRoles, seenKeys := map[role]bool{}, map[*world.Subtype]bool{}
	for i := range level.Objects {
		object := &level.Objects[i]
		s.contents = around(s.contents, object.Box)
		s.makeRoomBelow(object)
		if object.Added || object.Subtype.Key != nil {
			s.latent = append(s.latent, i)
		}
		if r := s.roleOf(object); !seenRoles[r] {
			seenRoles[r] = true
			s.roles = append(s.roles, r)
			s.addBullets(object.Subtype.Weapon, art.HostileBullet)
			s.hasPatrols = s.hasPatrols || object.Subtype.Behaviour == world.Patrol
			for _, key := range []*world.Subtype{object.Subtype, object.Subtype.Key} {
				if s.isKey[key] && !seenKeys[key] {
					seenKeys[key] = true
					s.keys = append(s.keys, key)
				}
			}
		}
	}
	return s
}

// addBullets adds the bullets of a weapon, which may be nil, to the roles.
func (s *levelInfo) addBullets(weapon *world.Weapon, bullet art.Figure) {
	if weapon != nil {
		s.roles = append(s.roles, role{&weapon.Look, bullet})
	}
}

// looks lists all that may have an author's picture.
func (s *levelInfo) looks() []*world.Look {
	looks := []*world.Look{&s.Background}
	for _, r := range s.roles {
		looks = append(looks, r.look)
	}
	return looks
}

// makeRoomBelow lowers the floor for anything under y = 0 that the player can
// reach alive, such as terrain whose top is at 0.
func (s *levelInfo) makeRoomBelow(object *world.Object) {
	const shown = 50 * world.Unit
	if top := object.Box.Top(); top >= -world.PlayerSize {
		s.floor = min(s.floor, top-shown)
	}
}

func (s *levelInfo) roleOf(object *world.Object) role {
	subtype := object.Subtype
	r := role{look: &subtype.Look}
	switch subtype.Kind {
	case world.Terrain:
		r.figure = art.Soil
	case world.Platform:
		r.figure = art.Plank
	case world.Enemy:
		r.figure = enemyFigure(subtype)
	case world.Door:
		r.figure = pick(object.Exit.Win, art.Goal, art.Door)
	case world.Button:
		r.figure = pick(s.isKey[subtype], art.Key, art.Button)
	default:
		r.figure = art.Named(subtype.Kind.String())
	}
	return r
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// extent returns the box that an overview of the level has to show.
func (s *levelInfo) extent(player world.Box) world.Box {
	return around(around(s.contents, player), world.Box{Y: s.floor})
}

// around returns the smallest box that holds two others.
func around(a, b world.Box) world.Box {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return world.Box{X: x, Y: y, W: max(a.Right(), b.Right()) - x, H: max(a.Top(), b.Top()) - y}
}
