package solve

import (
	"cmp"
	"math"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// An agenda is the errands that are worth trying from one state, best first.
type agenda struct {
	*tour
	stop       *stop
	level      int
	more, less [world.Lives + 1]bool // what some check that has not fired is waiting for
	items      []item
}

type item struct {
	errand
	urgency
	cost world.Length
}

type urgency uint8

const (
	winning urgency = iota
	onward          // a door towards the win, to a player in a hurry
	useful
	oneWay // useful, but there is no way back from it
	leaving
	desperate
)

// mostAlike bounds how many coins, or enemies, are tried as the next one.
const mostAlike = 3

func (t *tour) errands(at *stop, v *survey) []errand {
	a := agenda{tour: t, stop: at, level: t.numbers[at.state.Level()]}
	a.noteWishes()
	a.addTouches(v)
	a.addEnemies()
	if at.state.Count(world.Lives) > 1 {
		a.items = append(a.items, item{errand{purpose: toFall}, desperate, 0})
	}
	slices.SortStableFunc(a.items, func(x, y item) int { return cmp.Or(cmp.Compare(x.urgency, y.urgency), cmp.Compare(x.cost, y.cost)) })

	type likeness struct {
		purpose
		kind world.Kind
	}
	var errands []errand
	counts := map[likeness]int{}
	for _, it := range a.items {
		like := likeness{purpose: it.purpose}
		if it.object != nil {
			like.kind = it.object.Subtype.Kind
		}
		if counts[like]++; counts[like] <= mostAlike || like.kind == world.Door || like.kind == world.Button {
			errands = append(errands, it.errand)
		}
	}
	return errands
}

func (a *agenda) noteWishes() {
	s := a.stop.state
	for number, level := range a.def.Levels {
		for i := range level.Checks {
			if s.HasFired(number, i) || !a.isCurious(thing{level: number, check: &level.Checks[i]}) && !mayHelp(level, &level.Checks[i]) {
				continue
			}
			for test := range tests(level.Checks[i].Condition) {
				if c, ok := test.(world.Compare); ok && (c.Counter != world.Enemies || number == a.level) {
					a.more[c.Counter] = a.more[c.Counter] || s.Count(c.Counter) < c.Min
					a.less[c.Counter] = a.less[c.Counter] || s.Count(c.Counter) > c.Max
				}
			}
		}
	}
}

// mayHelp is false of a check that only loses, or brings enemies that are worth nothing.
func mayHelp(level *world.Level, check *world.Check) bool {
	return slices.ContainsFunc(liveActions(check), func(action world.Action) bool {
		if add, ok := action.(world.Add); ok {
			subtype := level.Objects[add.Object].Subtype
			return subtype.Kind != world.Enemy || subtype.Points != 0
		}
		return action != world.Lose{}
	})
}

// wishesFor reports whether adding an amount to a counter would help.
func (a *agenda) wishesFor(counter world.Counter, amount int64) bool {
	return amount > 0 && a.more[counter] || amount < 0 && a.less[counter]
}

func (a *agenda) addTouches(v *survey) {
	places := map[*world.Object]int{}
	for _, s := range v.stations {
		for _, t := range s.touches {
			if t.Subtype.Kind == world.Enemy || !a.stop.state.Has(a.level, t.id) {
				continue
			}
			it := item{errand{purpose: toTouch, object: t.Object}, useful, s.cost + t.gap(span{s.x, s.x})}
			if s.isOneWay {
				it.urgency = oneWay
			}
			if !a.rate(&it) {
				continue
			}
			at, isOld := places[t.Object]
			if !isOld {
				places[t.Object], a.items = len(a.items), append(a.items, it)
			} else if it.urgency < a.items[at].urgency {
				a.items[at] = it
			}
		}
	}
}

// rate reports whether something that can be touched is worth touching.
func (a *agenda) rate(it *item) bool {
	subtype, isCurious := it.object.Subtype, a.isCurious(thing{level: a.level, object: it.object})
	switch subtype.Kind {
	case world.Coin:
		return isCurious || a.wishesFor(world.Money, subtype.Value)
	case world.Button:
		return isCurious || a.matters(a.level, it.object)
	default:
	}
	if subtype.Key != nil && !a.stop.state.HasCollected(subtype.Key) {
		return false
	}
	exit := it.object.Exit
	switch {
	case exit.Win && a.sought == nil:
		it.urgency = winning
	case exit.Win:
		it.urgency, it.cost = leaving, math.MaxInt64
		return isCurious
	case a.stop.isHasty && a.doorsToWin[exit.Level] < a.doorsToWin[a.level] && a.stop.timesThrough(it.object) == 0:
		it.urgency = onward
	default:
		// A new door before an old one, and then the one that leads nearer to the win.
		it.urgency = leaving
		it.cost += lostCost * world.Length(a.stop.timesThrough(it.object)*(len(a.def.Levels)+1)+a.doorsToWin[exit.Level])
	}
	return true
}

func (a *agenda) addEnemies() {
	s := a.stop.state
	isArmed, wantsHurt := a.def.Player.Weapon != nil, a.less[world.Health] || a.less[world.Lives]
	if !wantsHurt && !isArmed {
		return
	}
	everywhere := world.Box{X: math.MinInt64 / 4, Y: math.MinInt64 / 4, W: math.MaxInt64 / 2, H: math.MaxInt64 / 2}
	for enemy, box := range s.Objects(everywhere) {
		if enemy.Subtype.Kind != world.Enemy {
			continue
		}
		if enemy.Subtype.Behaviour == world.Patrol {
			box = beat(enemy)
		}
		cost := distance(box.X, s.Body().Box.X) + 2*distance(box.Y, s.Body().Box.Y)
		if isArmed && (a.less[world.Enemies] || a.wishesFor(world.Score, enemy.Subtype.Points)) {
			a.items = append(a.items, item{errand{toKill, enemy, box}, useful, cost})
		}
		if wantsHurt {
			a.items = append(a.items, item{errand{toBeHurt, enemy, box}, desperate, cost})
		}
	}
}

// doorsToWin counts, for each level, the fewest exits between it and a win.
func (p *puzzle) doorsToWin() []int {
	counts := slices.Repeat([]int{len(p.def.Levels)}, len(p.def.Levels))
	into := map[int][]int{}
	var next []int
	for _, w := range p.ways {
		if w.exit.Win {
			counts[w.level], next = 0, append(next, w.level)
		} else {
			into[w.exit.Level] = append(into[w.exit.Level], w.level)
		}
	}
	for ; len(next) > 0; next = next[1:] {
		for _, from := range into[next[0]] {
			if counts[next[0]]+1 < counts[from] {
				counts[from], next = counts[next[0]]+1, append(next, from)
			}
		}
	}
	return counts
}
