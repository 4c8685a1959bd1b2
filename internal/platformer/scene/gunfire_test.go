package scene

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/tools/shot"
	"github.com/gregor-lang/gregor/world"
)

var (
	fire   = world.Input{Fire: true}
	blocks = game.Presentation{}
	text   = game.Presentation{ASCII: true, Depth: canvas.NoColour}
)

func rifle(speed world.Length, colour color.RGBA) *world.Weapon {
	return &world.Weapon{Speed: speed * u, Damage: 1, Cooldown: 1000, Range: 2000 * u, Look: world.Look{Colour: colour}}
}

// firingRange has a player with a blue rifle, and one enemy 700 to their right.
func firingRange(enemy world.Subtype) *world.Definition {
	enemy.Kind, enemy.Health = world.Enemy, max(enemy.Health, 1)
	level := &world.Level{Name: "range", Start: world.Point{X: 100 * u, Y: 50 * u}, Width: 6000 * u, Height: 900 * u}
	level.Objects = []world.Object{
		{Subtype: &world.Subtype{}, Box: world.Box{W: level.Width, H: 50 * u}},
		{Subtype: &enemy, Box: world.Box{X: 800 * u, Y: 50 * u, W: 110 * u, H: 100 * u}},
	}
	player := world.Player{Speed: 10 * u, Health: 1, Lives: 1, Weapon: rifle(20, blue8)}
	return &world.Definition{Player: player, Subtypes: []*world.Subtype{&enemy}, Levels: []*world.Level{level}}
}

func screen(view game.View) string { return string(shot.Text(frame(view, windows[0], text))) }

func expect(t *testing.T, view game.View, wanted ...string) {
	t.Helper()
	for _, words := range wanted {
		if got := screen(view); !strings.Contains(got, words) {
			t.Errorf("no %q in\n%s", words, got)
		}
	}
}

func TestAShotFlashesFliesAndScores(t *testing.T) {
	state, view := start(firingRange(world.Subtype{Points: 250}), nil)
	expect(t, view, `/|\==-  `, "enemies 1  score 0")
	play(state, view, 1, fire)
	expect(t, view, `/|\==-*`)
	play(state, view, 10, world.Input{})
	expect(t, view, `/|\==-  `, " => ")
	play(state, view, 25, world.Input{})
	expect(t, view, "+250", "enemies 0  score 250")
}

func TestBulletsHaveTheirColourAndHostileOnesAnotherShape(t *testing.T) {
	for _, size := range windows {
		state, view := start(firingRange(world.Subtype{Weapon: rifle(20, red8)}), nil)
		play(state, view, 8, fire)
		expect(t, view, " => ", " O ")
		for _, p := range []game.Presentation{blocks, {ASCII: true}} {
			c := frame(view, size, p)
			ours, theirs := find(c, blue8), find(c, red8)
			if ours.Empty() || theirs.Min.X <= ours.Max.X {
				t.Errorf("at %v, %+v: ours at %v, theirs at %v", size, p, ours, theirs)
			}
		}
	}
}

func TestASpriteReplacesABullet(t *testing.T) {
	def := firingRange(world.Subtype{})
	def.Player.Weapon.Look.Sprite = &world.Sprite{Width: 2, Height: 1, Pixels: []color.RGBA{red8, blue8}}
	state, view := start(def, nil)
	play(state, view, 10, fire)
	c := frame(view, windows[1], blocks)
	if tail, nose := find(c, red8), find(c, blue8); tail.Empty() || tail.Max.X != nose.Min.X || tail.Dx() != nose.Dx() {
		t.Errorf("tail at %v, nose at %v", tail, nose)
	}
}

func TestABulletTooFastToSeeLeavesALineToItsTarget(t *testing.T) {
	for _, hostile := range []bool{false, true} {
		def := firingRange(world.Subtype{Health: 2})
		def.Player.Health, def.Player.Weapon = 2, nil
		*pick(hostile, &def.Subtypes[0].Weapon, &def.Player.Weapon) = rifle(1000, blue8)
		state, view := start(def, nil)
		play(state, view, 3, fire)
		// At 5 columns to 100 units, the gap between the two is columns 10 to 40.
		if line := find(frame(view, windows[0], blocks), blue8); line.Min.X < 10 || line.Max.X > 40 || line.Dx() < 24 {
			t.Errorf("hostile %v: the line spans %v", hostile, line)
		}
	}
}

func TestAHealthBarIsFullOnlyWhenUnhurtAndNeverEmpty(t *testing.T) {
	for damage, want := range map[int64]string{1: "[########-]", 500: "[#####----]", 999: "[#--------]"} {
		def := firingRange(world.Subtype{Health: 1000})
		def.Player.Weapon.Damage = damage
		state, view := start(def, nil)
		expect(t, view, "[#########]")
		play(state, view, 60, fire)
		expect(t, view, want)
	}
}

func TestPatrolsFaceTheWayTheyGo(t *testing.T) {
	for axis, want := range map[world.Axis][2]string{world.Horizontal: {"[__o>", "<o__]"}, world.Vertical: {"(^)", "(v)"}} {
		state, view := start(firingRange(world.Subtype{Behaviour: world.Patrol, Axis: axis, Speed: 10 * u, Range: 200 * u}), nil)
		play(state, view, 10, world.Input{})
		for _, figure := range []string{want[0], want[1], want[0]} {
			expect(t, view, figure)
			play(state, view, 20, world.Input{})
		}
	}
}

func TestRespawningCutsBackToTheEntrance(t *testing.T) {
	def := firingRange(world.Subtype{})
	def.Player.Lives, def.Levels[0].Objects[1].Box.X = 3, 5000*u
	def.Levels[0].Objects[0].Subtype.Look.Colour = red8
	def.Levels[0].Objects = append(def.Levels[0].Objects, world.Object{Subtype: &world.Subtype{Look: world.Look{Colour: blue8}}, Box: world.Box{X: 900 * u, Y: 500 * u, W: 50 * u, H: 50 * u}})
	state, view := start(def, nil)
	before := find(frame(view, windows[0], blocks), blue8)
	for state.Count(world.Lives) == 3 {
		play(state, view, 1, world.Input{Right: true})
	}
	if after := find(frame(view, windows[0], blocks), blue8); after != before {
		t.Errorf("a landmark was at %v and is at %v", before, after)
	}
	expect(t, view, "2 lives left", "lives 2")
}

func TestOnlyTheCountersThatAGameUsesAreShown(t *testing.T) {
	plain, counting, armed := firingRange(world.Subtype{}), firingRange(world.Subtype{}), firingRange(world.Subtype{Points: 1})
	plain.Player.Weapon, counting.Player.Weapon, armed.Player.Lives = nil, nil, 2
	counting.Levels[0].Checks = []world.Check{{Condition: world.All{world.Compare{Counter: world.Enemies}}}}
	for want, def := range map[string]*world.Definition{"$0": plain, "enemies 1  $0": counting, "lives 2  enemies 1  score 0": armed} {
		_, view := start(def, nil)
		expect(t, view, " HP 1/1  "+want+"  range  0:00\n")
	}
}

func TestStackedRowsOfTerrainHaveNoSeams(t *testing.T) {
	for _, size := range windows {
		var frames []*canvas.Canvas
		for _, split := range []bool{false, true} {
			def := firingRange(world.Subtype{})
			objects := &def.Levels[0].Objects
			rock := world.Object{Subtype: (*objects)[0].Subtype, Box: world.Box{X: 400 * u, Y: 300 * u, W: 600 * u, H: 100 * u}}
			*objects = append(*objects, rock)
			for rock.Box.Y, rock.Box.W = 200*u, pick(split, 300*u, 600*u); rock.Box.X < 1000*u; rock.Box.X += rock.Box.W {
				*objects = append(*objects, rock)
			}
			_, view := start(def, nil)
			frames = append(frames, frame(view, size, game.Presentation{Depth: canvas.NoColour}))
		}
		if !reflect.DeepEqual(frames[0], frames[1]) {
			t.Errorf("at %v:\n%s\n%s", size, shot.Text(frames[0]), shot.Text(frames[1]))
		}
	}
}

func TestADoorLeadsThroughAMazeAndBack(t *testing.T) {
	def := firingRange(world.Subtype{})
	def.Levels[0].Objects[1].Subtype, def.Levels[0].Objects[1].Exit = &world.Subtype{Kind: world.Door}, &world.Exit{Level: 1}
	cell := &world.Maze{Columns: 1, Rows: 1, Walls: []world.Walls{0}, ExitSide: world.Up, Next: &world.Exit{}}
	def.Levels = append(def.Levels, &world.Level{Name: "crypt", Maze: cell})
	state, view := start(def, nil)
	for state.Level().Maze == nil {
		play(state, view, 1, world.Input{Right: true})
	}
	expect(t, view, "EXIT", "crypt  turn 0  par 1")
	if whole := view.Extras().Levels.Overview(windows[0], image.Pt(500, 200), text); string(shot.Text(whole)) != screen(view) {
		t.Errorf("the overview is\n%s", shot.Text(whole))
	}

	var leaving []string
	for state.Step(world.Input{Up: true}); view.IsAnimating(); view.Tick() {
		leaving = append(leaving, screen(view))
	}
	if !slices.ContainsFunc(leaving, func(s string) bool { return strings.Contains(s, "ESCAPED") }) {
		t.Errorf("none of %d frames shows the player leaving", len(leaving))
	}
	expect(t, view, "(@>", "range")
}

func TestAGunfightAllocatesNothingToDraw(t *testing.T) {
	def := firingRange(world.Subtype{Health: 1000, Weapon: rifle(30, red8)})
	def.Player.Health, def.Player.Weapon.Cooldown = 5, 4
	state, view := start(def, nil)
	play(state, view, 41, fire)
	c := frame(view, windows[1], blocks)
	if n := testing.AllocsPerRun(10, func() { view.Draw(c, blocks) }); n > 0 {
		t.Errorf("Draw allocates %v times", n)
	}
}
