package platformer

import (
	"encoding/json"
	"fmt"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/scene"
	"github.com/gregor-lang/gregor/world"
)

// A run is a world.State as the rest of gregor sees any game.
type run struct {
	def   *world.Definition
	state *world.State
}

var _ game.Walker = (*run)(nil)

func (r *run) Step(input game.Input) {
	r.state.Step(world.Input{
		Left:  input.Keys.Has(game.Left),
		Right: input.Keys.Has(game.Right),
		Jump:  input.Keys.Has(game.Jump),
	})
}

func (r *run) Status() game.Status {
	return [...]game.Status{world.Playing: game.Playing, world.Won: game.Won, world.Lost: game.Lost}[r.state.Status()]
}

func (r *run) Pace() game.Pace { return game.HeldKeys }
func (r *run) Ticks() int      { return r.state.Ticks() }
func (r *run) Level() string   { return r.state.Level().Name }
func (r *run) Rank() game.Rank { return game.Rank{Count: r.Ticks(), Unit: game.InTicks} }
func (r *run) OnFloor() bool   { return r.state.Body().OnFloor }
func (r *run) CanJump() bool   { return r.state.CanJump() }

func (r *run) NewView(images game.Images) game.View { return scene.New(r.def, r.state, images) }

func (r *run) Report() game.Report {
	box := r.state.Body().Box
	lives := 1
	if r.Status() == game.Lost {
		lives = 0
	}
	return report{
		Status: r.Status(), Tick: r.Ticks(), Level: r.Level(),
		X: json.Number(box.X.String()), Y: json.Number(box.Y.String()),
		Health: r.state.Count(world.Health), Money: r.state.Count(world.Money), Lives: lives,
	}
}

// A report's JSON fields are promised to programs. The player has one life,
// and nothing scores points.
type report struct {
	Status game.Status `json:"status"`
	Tick   int         `json:"tick"`
	Level  string      `json:"level"`
	X      json.Number `json:"x"`
	Y      json.Number `json:"y"`
	Health int64       `json:"health"`
	Money  int64       `json:"money"`
	Lives  int         `json:"lives"`
	Score  int64       `json:"score"`
}

func (r report) String() string {
	return fmt.Sprintf("%s at tick %d in %s: x %s, y %s, health %d, money %d",
		r.Status, r.Tick, r.Level, r.X, r.Y, r.Health, r.Money)
}
