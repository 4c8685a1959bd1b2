package controls_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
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
	t testing.TB
	keyboard
	controller controls.Controller
	mode       controls.Mode                          // 0 for the run's own
	listen     func(terminal.KeyEvent, time.Duration) // if set, is told of each event too
	run        game.Editable

	now        time.Duration
	repeating  terminal.Key // the last one pressed, while it is down
	nextRepeat time.Duration
	onTheWay   []delayedEvent
	played     []game.Keys
	shots      []int // the ticks on which the weapon fired
	deaths     int
	hurts      int
	keysTaken  int
}

type delayedEvent struct {
	terminal.KeyEvent
	arrives time.Duration
}

// A floor is terrain from one x to another.
type floor struct{ from, to world.Length }

var endless = floor{0, 100_000}

// newPlayer stands a classic player at x = 1000, with a weapon that Space does not fire.
func newPlayer(t *testing.T, k keyboard, scheme controls.Scheme, floors ...floor) *player {
	t.Helper()
	level := &world.Level{Start: world.Point{X: 1000 * world.Unit, Y: 50 * world.Unit}, Width: 100_000 * world.Unit}
	ground := &world.Subtype{Kind: world.Terrain}
	for id, f := range floors {
		box := world.Box{X: f.from * world.Unit, W: (f.to - f.from) * world.Unit, H: 50 * world.Unit}
		level.Objects = append(level.Objects, world.Object{ID: world.ObjectID(id), Subtype: ground, Box: box})
	}
	def := &world.Definition{Player: world.Player{Speed: 10 * world.Unit, Health: 1}, Levels: []*world.Level{level}}
	def.Player.Weapon = &world.Weapon{Speed: 20 * world.Unit, Cooldown: cooldown, Range: 100 * world.Unit}
	p := startPlayer(t, k, scheme, platformer.FromDefinition(def), "")
	p.mode = controls.Unarmed
	return p
}

// playMap starts a level of edition 2 that is drawn in the kit's symbols.
func playMap(t *testing.T, k keyboard, scheme controls.Scheme, abilities string, rows ...string) *player {
	t.Helper()
	source := fmt.Sprintf("Game g: { edition: 2 }\nUse kit\nPlayer p: { %s }\nLevel l { Map: { rows: [\"%s\"] } }\n",
		abilities, strings.Join(rows, `", "`))
	return startPlayer(t, k, scheme, platformer.FromDefinition(gametest.Compile(t, source)), "")
}

func startPlayer(tb testing.TB, k keyboard, scheme controls.Scheme, g game.Game, level string) *player {
	tb.Helper()
	run, err := g.Start(game.Setup{Level: level})
	if err != nil {
		tb.Fatal(err)
	}
	p := &player{t: tb, keyboard: k, run: run.Extras().Editable, controller: controls.Controller{Scheme: scheme, Releases: k.releases}}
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

func (p *player) tap(key terminal.Key) { p.hold(key, 0) }

func (p *player) hold(key terminal.Key, ticks int) {
	p.press(key)
	p.wait(ticks)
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
			p.controller.Key(event, cmp.Or(p.mode, controls.ModeOf(p.run)).Meaning(controls.Bindings{}.ActionOf(event)))
			if p.listen != nil {
				p.listen(event, p.onTheWay[0].arrives)
			}
			p.onTheWay = p.onTheWay[1:]
		}
		p.step(p.controller.Next(p.run))
	}
}

func (p *player) step(keys game.Keys) {
	wasPlaying := p.run.Status() == game.Playing
	p.played = append(p.played, keys)
	p.run.Step(game.Input{Keys: keys})
	after := p.run.Player()
	if after.HasFired {
		p.shots = append(p.shots, len(p.played))
	}
	if p.run.Sounds()&game.KeySound != 0 {
		p.keysTaken++
	}
	if after.IsHurt && wasPlaying {
		p.hurts++
	}
	if after.HasDied && wasPlaying {
		p.deaths++
	}
}

func (p *player) waitUntil(what string, holds func() bool) {
	p.t.Helper()
	for ticks := 0; !holds(); ticks++ {
		if ticks > 600 {
			p.t.Fatalf("%v: gave up waiting to %s: %v", p.keyboard, what, p.run.Report())
		}
		p.wait(1)
	}
}

func (p *player) waitToReach(x int) {
	p.t.Helper()
	p.waitUntil(fmt.Sprint("reach ", x), func() bool { return p.x() >= x })
}

func (p *player) OnFloor() bool { return p.run.Player().OnFloor }

// x returns the left of a classic player.
func (p *player) x() int { return p.run.Place().X - 50 }

// count returns on how many ticks a key was held.
func (p *player) count(key game.Keys) int {
	return len(slices.DeleteFunc(slices.Clone(p.played), func(keys game.Keys) bool { return !keys.Has(key) }))
}
