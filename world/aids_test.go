package world_test

import (
	"testing"

	"github.com/gregor-lang/gregor/world"
)

func TestAids(t *testing.T) {
	game := twoLevels("1", "Enemy: spike: [(thorn, 250, 50)] Coin: penny: [(c, 600, 50)]", "")
	walled := twoLevels("1", "Terrain: rock: [(wall, 300, 50, 100)]", "")
	for _, test := range []struct {
		name, game string
		aids       world.Aids
		input      world.Input
		ticks      int
		want       string
	}{
		{"none", game, world.Aids{}, world.Input{Right: true}, 60, "playing 60 a 700 50 1 1"},
		{"an enemy does no damage", game, world.Aids{NoDamage: true}, world.Input{Right: true}, 60, "playing 60 a 700 50 2 1"},
		{"a fall costs no life", game, world.Aids{NoDamage: true}, world.Input{Right: true}, 160, "playing 160 a 130 50 2 1"},
		{"flying through a wall and over a pit", walled, world.Aids{Fly: true}, world.Input{Right: true}, 200, "playing 200 a 1900 50 2 0"},
		{"flying up", walled, world.Aids{Fly: true}, world.Input{Up: true, Jump: true}, 10, "playing 10 a 100 200 2 0"},
		{"flying down stops at the bottom", walled, world.Aids{Fly: true}, world.Input{Down: true}, 99, "playing 99 a 100 0 2 0"},
	} {
		s := play(t, test.game, "")
		for range test.ticks {
			s.StepAided(test.input, test.aids)
		}
		if got := summary(s); got != test.want || s.Count(world.Lives) != 1 {
			t.Errorf("%s: got %s and %d lives, want %s", test.name, got, s.Count(world.Lives), test.want)
		}
	}
}

func TestATeleportRevivesAndKeepsClearOfTerrainAndDoors(t *testing.T) {
	s := play(t, twoLevels("1", "Coin: penny: [(c, 600, 50)]", "Door: gate: [(out, win, win, 700, 50)]"), "999 right")
	s.Teleport(1, world.Point{X: 700 * world.Unit, Y: 10 * world.Unit})
	s.Step(world.Input{})
	if got, want := summary(s), "playing 158 b 700 50 2 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
