package controls_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/world"
)

const tickLength = time.Second / game.TicksPerSecond

// cooldown is that of the player's weapon, in ticks.
const cooldown = 12

// A keyboard is how a terminal reports keys that a finger holds down.
type keyboard struct {
	delay, lag time.Duration
	rate       int // repeats a second
	releases   bool
}

func (k keyboard) String() string {
	return fmt.Sprintf("delay %v, %d a second, lag %v, releases %v", k.delay, k.rate, k.lag, k.releases)
}

// plainKeyboards lists the range of those that report no releases.
func plainKeyboards() (all []keyboard) {
	for _, delay := range []time.Duration{250, 500, 660} {
		for _, rate := range []int{11, 30} {
			for _, lag := range []time.Duration{0, 100} {
				all = append(all, keyboard{delay: delay * time.Millisecond, rate: rate, lag: lag * time.Millisecond})
			}
		}
	}
	return all
}

// A player works a keyboard, whose events reach a controller, which plays the
// real rules.
type player struct {
	t *testing.T
	keyboard
	controller controls.Controller
	mode       controls.Mode
	listen     func(terminal.KeyEvent, time.Duration) // if set, is told of each event too
	walker

	now        time.Duration
	repeating  terminal.Key // the last one pressed, while it is down
	nextRepeat time.Duration
	onTheWay   []delayedEvent
	played     []game.Keys
	shots      []int // the ticks on which the weapon fired
}

type delayedEvent struct {
	terminal.KeyEvent
	arrives time.Duration
}

// walker is as much of a run as a controller asks.
type walker struct {
	game.Run
	state *world.State
}

func (w walker) OnFloor() bool { return w.state.Body().OnFloor }

func (w walker) Player() game.Player {
	return game.Player{OnFloor: w.OnFloor(), CanJump: w.state.CanJump(), IsArmed: true, HasFired: w.HasFired()}
}

func (w walker) HasFired() bool {
	return slices.ContainsFunc(w.state.Events(), func(e world.Event) bool { return e.Kind == world.Fired })
}

// A floor is terrain from one x to another.
type floor struct{ from, to world.Length }

var endless = floor{0, 100_000}

// newPlayer stands a player at x = 1000.
func newPlayer(t *testing.T, k keyboard, scheme controls.Scheme, floors ...floor) *player {
	t.Helper()
	level := &world.Level{Start: world.Point{X: 1000 * world.Unit, Y: 50 * world.Unit}, Width: 100_000 * world.Unit}
	ground := &world.Subtype{Kind: world.Terrain}
	for _, f := range floors {
		box := world.Box{X: f.from * world.Unit, W: (f.to - f.from) * world.Unit, H: 50 * world.Unit}
		level.Objects = append(level.Objects, world.Object{Subtype: ground, Box: box})
	}
	def := &world.Definition{Player: world.Player{Speed: 10 * world.Unit, Health: 1}, Levels: []*world.Level{level}}
	def.Player.Weapon = &world.Weapon{Speed: 20 * world.Unit, Cooldown: cooldown, Range: 100 * world.Unit}
	p := &player{t: t, keyboard: k, mode: controls.Unarmed, walker: walker{state: world.New(def).Start(0)}}
	p.controller = controls.Controller{Scheme: scheme, Releases: k.releases}
	p.wait(1)
	return p
}

func (p *player) press(key terminal.Key) {
	p.send(key, terminal.Press, p.now)
	p.repeating, p.nextRepeat = key, p.now+p.delay
}

func (p *player) release(key terminal.Key) {
	if p.releases {
		p.send(key, terminal.Release, p.now)
	}
	if key == p.repeating {
		p.repeating = 0
	}
}

func (p *player) tap(key terminal.Key) {
	p.press(key)
	p.release(key)
}

func (p *player) send(key terminal.Key, motion terminal.Motion, at time.Duration) {
	if !p.releases {
		motion = terminal.Press
	}
	p.onTheWay = append(p.onTheWay, delayedEvent{terminal.KeyEvent{Key: key, Motion: motion}, at + p.lag})
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.now += tickLength
		for ; p.repeating != 0 && p.nextRepeat <= p.now; p.nextRepeat += time.Second / time.Duration(p.rate) {
			p.send(p.repeating, terminal.Repeat, p.nextRepeat)
		}
		for len(p.onTheWay) > 0 && p.onTheWay[0].arrives <= p.now {
			event := p.onTheWay[0].KeyEvent
			p.controller.Key(event, p.mode.Meaning(controls.Bindings{}.Action(event.Key)))
			if p.listen != nil {
				p.listen(event, p.onTheWay[0].arrives)
			}
			p.onTheWay = p.onTheWay[1:]
		}
		keys := p.controller.Next(p.walker)
		p.played = append(p.played, keys)
		p.state.Step(world.Input{Left: keys.Has(game.Left), Right: keys.Has(game.Right), Jump: keys.Has(game.Jump), Fire: keys.Has(game.Fire)})
		if p.HasFired() {
			p.shots = append(p.shots, len(p.played))
		}
	}
}

func (p *player) waitUntil(what string, holds func() bool) {
	p.t.Helper()
	for ticks := 0; !holds(); ticks++ {
		if ticks > 600 {
			p.t.Fatalf("%v: gave up waiting to %s, %v at x = %d", p.keyboard, what, p.state.Status(), p.x())
		}
		p.wait(1)
	}
}

func (p *player) waitToReach(x int) {
	p.t.Helper()
	p.waitUntil(fmt.Sprint("reach ", x), func() bool { return p.x() >= x })
}

func (p *player) x() int { return int(p.state.Body().Box.X / world.Unit) }

// count returns on how many ticks a key was held.
func (p *player) count(key game.Keys) int {
	return len(slices.DeleteFunc(slices.Clone(p.played), func(keys game.Keys) bool { return !keys.Has(key) }))
}
