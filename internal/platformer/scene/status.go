package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/world"
)

// counters says which of the optional counters a game has any use for.
type counters struct {
	money, lives, score, enemies, deaths bool
}

func countersOf(def *world.Definition) counters {
	c := counters{
		lives:   def.Player.Lives > 1,
		score:   slices.ContainsFunc(def.Subtypes, func(s *world.Subtype) bool { return s.Points != 0 }),
		enemies: def.Player.Weapon != nil,
		deaths:  def.Player.Lives == 0,
	}
	for _, level := range def.Levels {
		for _, check := range level.Checks {
			c.enemies = c.enemies || readsEnemies(check.Condition)
		}
	}
	// A shooter needs the room for its other counters.
	c.money = def.Player.Weapon == nil && def.Edition == world.Classic || slices.ContainsFunc(def.Subtypes, func(s *world.Subtype) bool { return s.Kind == world.Coin })
	return c
}

func readsEnemies(condition world.Condition) bool {
	switch c := condition.(type) {
	case world.All:
		return slices.ContainsFunc(c, readsEnemies)
	case world.Any:
		return slices.ContainsFunc(c, readsEnemies)
	case world.Compare:
		return c.Counter == world.Enemies
	}
	return false
}

// readings are what the status line says in a platform level.
type readings struct {
	shows   counters
	level   string
	seconds int

	health, fullHealth           int64
	money, lives, score, enemies int64
	deaths                       int64
	keysHeld, keys               int
}

func read(state *world.State, level *levelInfo, shows counters) readings {
	r := readings{
		shows: shows, level: cmp.Or(level.Title, level.Name), seconds: state.Ticks() / game.TicksPerSecond,
		health: state.Count(world.Health), fullHealth: level.player.Health, money: state.Count(world.Money),
		lives: state.Count(world.Lives), score: state.Count(world.Score), enemies: state.Count(world.Enemies),
		keys: len(level.keys), deaths: int64(state.Deaths()),
	}
	for _, key := range level.keys {
		if state.HasCollected(key) {
			r.keysHeld++
		}
	}
	return r
}

func (r readings) Fields(width int, ascii bool) []status.Field {
	fields := []status.Field{r.healthField(ascii)}
	show := func(wanted bool, field status.Field) {
		if wanted {
			fields = append(fields, field)
		}
	}
	show(r.shows.lives, status.Count(status.Vital, "lives", r.lives, status.Red))
	show(r.shows.deaths && r.deaths > 0, status.Count(status.Minor, "deaths", r.deaths, status.Plain))
	show(r.shows.enemies, status.Count(status.Major, "enemies", r.enemies, status.Cyan))
	show(r.shows.score || r.score != 0, status.Count(status.Major, "score", r.score, status.Gold))
	show(r.shows.money || r.money != 0, status.Text(status.Major, fmt.Sprintf("$%d", r.money), status.Gold))
	show(r.keys > 0, status.Text(status.Minor, fmt.Sprintf("keys %d/%d", r.keysHeld, r.keys), pick(r.keysHeld > 0, status.Cyan, status.Plain)))
	clock := fmt.Sprintf("%d:%02d", r.seconds/60, r.seconds%60)
	return append(fields, status.Name(r.level, width), status.Text(status.Extra, clock, status.Plain))
}

func (r readings) healthField(ascii bool) status.Field {
	const mostHearts = 6
	health := max(r.health, 0)
	if ascii || max(r.fullHealth, health) > mostHearts {
		return status.Text(status.Vital, fmt.Sprintf("%s %d/%d", pick(ascii, "HP", "♥"), health, r.fullHealth), status.Red)
	}
	lost := max(r.fullHealth-health, 0)
	return status.Text(status.Vital, strings.Repeat("♥", int(health)), status.Red).Then(strings.Repeat("·", int(lost)), status.Faint)
}
