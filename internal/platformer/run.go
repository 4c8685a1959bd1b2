package platformer

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/scene"
	"github.com/gregor-lang/gregor/world"
)

// A run is a world.State as the rest of gregor sees any game.
type run struct {
	def   *world.Definition
	world *world.World
	state *world.State
	aids  world.Aids

	escaped []*world.Maze // so far, for their par
}

var _ game.Puzzle = (*run)(nil)

func (r *run) Step(input game.Input) {
	maze := r.state.Level().Maze
	r.state.StepAided(world.Input{
		Left:  input.Keys.Has(game.Left),
		Right: input.Keys.Has(game.Right),
		Jump:  input.Keys.Has(game.Jump),
		Fire:  input.Keys.Has(game.Fire),
		Up:    input.Keys.Has(game.Up),
		Down:  input.Keys.Has(game.Down),
		Wait:  input.Keys.Has(game.Wait),
	}, r.aids)
	if maze != nil && slices.ContainsFunc(r.state.Events(), isWayOut) {
		r.escaped = append(r.escaped, maze)
	}
}

func isWayOut(e world.Event) bool { return e.Kind == world.Arrived || e.Kind == world.Escaped }

func (r *run) Status() game.Status {
	return [...]game.Status{world.Playing: game.Playing, world.Won: game.Won, world.Lost: game.Lost}[r.state.Status()]
}

func (r *run) Pace() game.Pace {
	if isMaze(r.state.Level()) {
		return game.Turns
	}
	return game.HeldKeys
}

// Rank counts turns in a game of nothing but mazes.
func (r *run) Rank() game.Rank {
	if slices.ContainsFunc(r.def.Levels, func(level *world.Level) bool { return !isMaze(level) }) {
		return game.Rank{Count: r.Ticks(), Unit: game.InTicks}
	}
	turns, _ := r.state.Turns()
	return game.Rank{Count: turns, Unit: game.InTurns}
}

func (r *run) Ticks() int    { return r.state.Ticks() }
func (r *run) Level() string { return r.state.Level().Name }

func (r *run) Player() game.Player {
	return game.Player{
		OnFloor:  r.state.Body().OnFloor,
		CanJump:  r.state.CanJump(),
		IsArmed:  r.def.Player.Weapon != nil,
		HasFired: r.Sounds()&game.ShotSound != 0,
		IsRising: r.state.Body().VY > 0,
		IsHurt:   r.Sounds()&(game.HurtSound|game.DeathSound|game.LossSound) != 0,
		HasDied:  r.Sounds()&game.DeathSound != 0,
	}
}

func (r *run) NewView(images game.Images) game.View { return scene.New(r.def, r.state, images) }

func (r *run) Report() game.Report {
	s := r.state
	x, y := s.Body().Box.X.String(), s.Body().Box.Y.String()
	if isMaze(s.Level()) {
		x, y = fmt.Sprint(s.Board().Player.Column), fmt.Sprint(s.Board().Player.Row)
	}
	return report{
		Status: r.Status(), Tick: r.Ticks(), Level: r.Level(), X: json.Number(x), Y: json.Number(y),
		Health: s.Count(world.Health), Money: s.Count(world.Money),
		Lives: s.Count(world.Lives), Score: s.Count(world.Score),
	}
}

// A report's JSON fields are promised to programs.
type report struct {
	Status game.Status `json:"status"`
	Tick   int         `json:"tick"`
	Level  string      `json:"level"`
	X      json.Number `json:"x"`
	Y      json.Number `json:"y"`
	Health int64       `json:"health"`
	Money  int64       `json:"money"`
	Lives  int64       `json:"lives"`
	Score  int64       `json:"score"`
}

func (r report) String() string {
	return fmt.Sprintf("%s at tick %d in %s: x %s, y %s, health %d, money %d, lives %d, score %d",
		r.Status, r.Tick, r.Level, r.X, r.Y, r.Health, r.Money, r.Lives, r.Score)
}
