package solve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A flight is all that can happen between leaving one floor and standing on the
// next, however the player steers and whenever they jump.
//
// It follows the world's rules of movement, but for a whole span of x at once,
// as if the player could take a step of any length up to their speed. Terrain
// that is only possible both stops the player and lets them pass. So a flight
// holds everything that a real player can do, and a little more.
type flight struct {
	landings []patch
	touches  []touch
	falls    span // where the player can drop out of the level

	wide, high span             // bounds of x, and of y
	assumed    map[int]presence // the mutable floors that it came near
}

// A touch is a feature whose zone a flight enters.
type touch struct {
	*feature
	span
	motions motionSet
}

func (f *flight) holdsIn(c *chart) bool {
	for id, assumed := range f.assumed {
		if c.floors[id] != assumed {
			return false
		}
	}
	return true
}

// A flyer works out a flight, layer by layer.
type flyer struct {
	*chart
	flight

	layers   map[layer]*coverage
	queue    []*coverage
	placed   map[layer]*spanSet
	landed   map[world.Length]*spanSet
	touching map[*feature]int // an index into touches

	nearby []*feature // working space
	rest   spanSet
}

type coverage struct {
	layer
	seen, fresh spanSet
}

// fly shows each patch to watch, unless that is nil.
func (c *chart) fly(from []patch, isArrival bool, watch func(patch)) *flight {
	f := &flyer{
		chart: c, flight: flight{falls: nowhere, wide: nowhere, high: nowhere, assumed: map[int]presence{}},
		layers: make(map[layer]*coverage, 512), placed: map[layer]*spanSet{}, landed: map[world.Length]*spanSet{}, touching: map[*feature]int{},
	}
	for _, p := range from {
		if isArrival {
			f.place(p)
		} else {
			f.reach(p)
		}
	}
	const bytesPerLayer = 200
	for ; len(f.queue) > 0 && c.meter.allows(len(f.layers)*bytesPerLayer); f.queue = f.queue[1:] {
		next := f.queue[0]
		fresh := next.fresh
		next.fresh = nil
		for _, s := range fresh {
			if watch != nil {
				watch(patch{next.layer, s})
			}
			f.tick(patch{next.layer, s})
		}
	}
	result := f.flight
	for _, y := range slices.Sorted(maps.Keys(f.landed)) {
		for _, s := range *f.landed[y] {
			result.landings = append(result.landings, patch{layer{y: y}, s})
		}
	}
	return &result
}

// reach queues whatever is new in a patch.
func (f *flyer) reach(p patch) {
	c := f.layers[p.layer]
	if c == nil {
		c = &coverage{layer: p.layer}
		f.layers[p.layer] = c
	}
	wasQueued := c.fresh != nil
	c.seen.eachOutside(p.span, c.fresh.add)
	c.seen.add(p.span)
	if c.fresh != nil && !wasQueued {
		f.queue = append(f.queue, c)
	}
}

func setIn[K comparable](sets map[K]*spanSet, key K) *spanSet {
	if sets[key] == nil {
		sets[key] = new(spanSet)
	}
	return sets[key]
}

// look is near, and notes what the flight comes to depend on.
func (f *flyer) look(found []*feature, x span, low, high world.Length) []*feature {
	found = f.near(found, x, low, high)
	for _, feature := range found {
		if feature.isMutable {
			f.assumed[feature.id] = f.presence(feature)
		}
	}
	return found
}

// place is reach, for a patch that may have to be lifted out of terrain.
func (f *flyer) place(p patch) {
	done, isNew := setIn(f.placed, p.layer), false
	if done.eachOutside(p.span, func(span) { isNew = true }); !isNew {
		return
	}
	done.add(p.span)
	free := spanSet{p.span}
	for _, terrain := range f.look(nil, p.span, p.y, p.y) {
		if f.lift(p, terrain) && f.presence(terrain) == certain {
			free.remove(across(terrain.zone).inside())
		}
	}
	for _, s := range free {
		f.reach(patch{p.layer, s})
	}
}

// lift reports whether any of a patch may be inside a feature.
func (f *flyer) lift(p patch, terrain *feature) bool {
	p.span = p.within(across(terrain.zone).inside())
	if terrain.Subtype.Kind != world.Terrain || f.presence(terrain) == absent ||
		p.isEmpty() || p.y <= terrain.zone.Y || p.y >= terrain.zone.Top() {
		return false
	}
	p.y = terrain.zone.Top()
	f.place(p)
	return true
}

// tick reaches all that a patch can become in one tick.
func (f *flyer) tick(p patch) {
	f.wide, f.high = f.wide.with(p.span), f.high.with(span{p.y, p.y})
	f.nearby = f.look(f.nearby[:0], p.grown(f.speed), p.y-world.TopFallingSpeed, p.y+world.JumpSpeed)
	floors := f.nearby[:0]
	for _, feature := range f.nearby {
		if feature.role != floor {
			f.touch(p, feature)
		} else if f.presence(feature) != absent {
			floors = append(floors, feature)
		}
		if feature.Added {
			f.lift(p, feature)
		}
	}

	p.span = f.betweenWalls(floors, p.y, p.span, p.grown(f.speed))
	if p.grace > 0 {
		f.rise(patch{layer{p.y, motion{vy: world.JumpSpeed - world.Gravity}}, p.span}, floors)
	}
	p.motion = motion{max(p.vy-world.Gravity, -world.TopFallingSpeed), max(p.grace-1, 0)}
	if p.vy > 0 {
		f.rise(p, floors)
	} else {
		f.fall(p, floors)
	}
}

func (f *flyer) touch(p patch, feature *feature) {
	s := p.inZone(feature.zone)
	if s.isEmpty() {
		return
	}
	at, ok := f.touching[feature]
	if !ok {
		at, f.touching[feature] = len(f.touches), len(f.touches)
		f.touches = append(f.touches, touch{feature: feature, span: s})
	}
	t := &f.touches[at]
	t.span, t.motions = t.with(s), t.motions.with(only(p.motion))
}

func (f *flyer) rise(p patch, floors []*feature) {
	slices.SortFunc(floors, func(a, b *feature) int { return cmp.Compare(a.zone.Y, b.zone.Y) })
	f.rest = append(f.rest[:0], p.span)
	for _, roof := range floors {
		if roof.Subtype.Kind != world.Terrain || roof.zone.Y < p.y || roof.zone.Y > p.y+p.vy {
			continue
		}
		under := across(roof.zone).inside()
		f.rest.eachWithin(under, func(s span) { f.reach(patch{layer{y: roof.zone.Y}, s}) })
		if f.presence(roof) == certain {
			f.rest.remove(under)
		}
	}
	for _, s := range f.rest {
		f.reach(patch{layer{p.y + p.vy, p.motion}, s})
	}
}

func (f *flyer) fall(p patch, floors []*feature) {
	slices.SortFunc(floors, func(a, b *feature) int { return cmp.Compare(b.zone.Top(), a.zone.Top()) })
	f.rest = append(f.rest[:0], p.span)
	for _, floor := range floors {
		top := floor.zone.Top()
		if top > p.y || top < p.y+p.vy || top < -world.PlayerSize {
			continue
		}
		f.rest.eachWithin(f.standingRoom(floor, p.span, floors, certain), setIn(f.landed, top).add)
		if f.presence(floor) == certain {
			f.rest.remove(f.standingRoom(floor, p.span, floors, possible))
		}
	}
	for _, s := range f.rest {
		if p.y+p.vy < -world.PlayerSize {
			f.falls = f.falls.with(s)
		} else {
			f.reach(patch{layer{p.y + p.vy, p.motion}, s})
		}
	}
}

// standingRoom is a floor's zone, less each very edge at which terrain of at
// least some presence goes on upwards.
func (f *flyer) standingRoom(floor *feature, wanted span, floors []*feature, least presence) span {
	isWalled := func(x world.Length) bool {
		corner := world.Box{X: x, Y: floor.Box.Top()}
		return slices.ContainsFunc(floors, func(wall *feature) bool {
			return wall.Subtype.Kind == world.Terrain && wall.Box.Meets(corner) && wall.Box.Top() > corner.Y && f.presence(wall) >= least
		})
	}
	room := across(floor.zone)
	if wanted.from <= room.from && isWalled(floor.Box.X) {
		room.from++
	}
	if wanted.to >= room.to && isWalled(floor.Box.Right()) {
		room.to--
	}
	return room
}
