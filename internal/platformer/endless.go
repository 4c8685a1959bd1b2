package platformer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

// EndlessSource stands for the text of the endless game: it is its description,
// and what saves and bests are tied to. Raise the edition when a seed comes to
// give other mazes.
const EndlessSource = `One new maze after another, harder as you go. How many can you escape before a mummy catches you?

Edition 1.`

// EndlessKind loads [EndlessSource].
var EndlessKind = game.Kind{Name: "endless", Load: func(*diag.Source, *diag.List) game.Game { return new(endless) }}

type endless struct {
	mazes mazeSupply
}

func (*endless) IsEndless() bool     { return true }
func (*endless) Description() string { return EndlessSource }
func (*endless) Images() []string    { return nil }
func (*endless) Keys() game.Keys     { return game.Left | game.Right | game.Up | game.Down | game.Wait }

func (*endless) Levels() []string    { return nil }
func (*endless) Solver() game.Solver { return nil }

const mazePrefix = "maze"

func (e *endless) Start(setup game.Setup) (game.Run, error) {
	first := uint64(1)
	if setup.Level != "" {
		digits, isMaze := strings.CutPrefix(setup.Level, mazePrefix)
		first, _ = strconv.ParseUint(digits, 10, 64)
		if !isMaze || first < 1 || first > 1e9 {
			return nil, fmt.Errorf("there is no level %s; this game has maze1, maze2 and so on", plain.Quote(setup.Level))
		}
	}
	r := &endlessRun{mazes: &e.mazes, seed: setup.Seed, first: int(first)}
	r.enterMaze()
	return r, nil
}

// An endlessRun is a string of runs, each of a game with one maze.
type endlessRun struct {
	*run      // of the current maze
	left *run // the one before, if the last Step left it

	mazes          *mazeSupply
	seed           uint64
	first, escapes int
	ticksBefore    int // the current maze
}

func (r *endlessRun) enterMaze() {
	number := r.first + r.escapes
	def := &world.Definition{
		Player: world.Player{Health: 1, Lives: 1},
		Levels: []*world.Level{{Name: fmt.Sprint(mazePrefix, number), Maze: r.mazes.get(r.seed, number)}},
	}
	r.run = &run{def: def, state: world.New(def).Start(0)}
}

func (r *endlessRun) Step(input game.Input) {
	r.left = nil
	r.run.Step(input)
	if r.Status() == game.Won {
		r.left, r.ticksBefore = r.run, r.Ticks()
		r.escapes++
		r.enterMaze()
	}
}

func (r *endlessRun) Ticks() int      { return r.ticksBefore + r.run.Ticks() }
func (r *endlessRun) Rank() game.Rank { return game.Rank{Count: r.escapes, Unit: game.InMazes} }

func (r *endlessRun) Sounds() game.Sounds {
	return either(r.left != nil, game.DoorSound, r.run.Sounds())
}

func (r *endlessRun) Report() game.Report {
	whole := r.report()
	whole.Tick, whole.Score = r.Ticks(), int64(r.escapes)
	return whole
}

func (r *endlessRun) Extras() game.RunExtras { return game.RunExtras{Puzzle: r} }

func (r *endlessRun) NewView(images game.Images) game.View {
	return &endlessView{View: r.run.NewView(images), of: r, shown: r.run}
}

// An endlessView stays with a maze until the player is seen to leave it.
type endlessView struct {
	game.View
	of    *endlessRun
	shown *run
}

func (*endlessView) Extras() game.ViewExtras { return game.ViewExtras{} }

func (v *endlessView) Tick() {
	v.View.Tick()
	if v.shown != v.of.run && (v.shown != v.of.left || !v.IsAnimating()) {
		v.shown, v.View = v.of.run, v.of.run.NewView(nil)
	}
}
