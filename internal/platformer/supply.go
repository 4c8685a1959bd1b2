package platformer

import (
	"math/rand/v2"
	"sync"

	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/world"
)

// A difficulty is what the endless game's mazes are like, from one number on.
type difficulty struct {
	from          int
	columns, rows int
	mummies       []world.MummyKind
}

var difficulties = []difficulty{
	{1, 5, 5, []world.MummyKind{world.White}},
	{3, 6, 6, []world.MummyKind{world.White}},
	{6, 6, 6, []world.MummyKind{world.Red}},
	{9, 7, 7, []world.MummyKind{world.White, world.Scorpion}},
	{12, 8, 8, []world.MummyKind{world.White, world.Red}},
	{16, 8, 8, []world.MummyKind{world.White, world.Red, world.Scorpion}},
}

// hardestPar is where the climb ends. Harder mazes take too long to make, as
// continuing a saved game makes all of them again.
const hardestPar = 36

func recipeOf(number int) maze.Recipe {
	var s difficulty
	for _, later := range difficulties {
		if later.from <= number {
			s = later
		}
	}
	return maze.Recipe{Columns: s.columns, Rows: s.rows, Mummies: s.mummies, Par: 4 + 2*min(number, (hardestPar-4)/2)}
}

func generate(seed uint64, number int) *world.Maze {
	seeds := rand.NewPCG(seed, uint64(number))
	for {
		if m, _, err := maze.Generate(recipeOf(number), seeds.Uint64()); err == nil {
			return m
		}
	}
}

// A mazeSupply makes each maze while the one before is being played, and keeps
// those of the latest seed, since an undo plays through them all again.
type mazeSupply struct {
	mutex  sync.Mutex
	seed   uint64
	orders map[int]func() *world.Maze // each waits until its maze is made
}

func (s *mazeSupply) get(seed uint64, number int) *world.Maze {
	wanted := s.order(seed, number)
	s.order(seed, number+1)
	return wanted()
}

func (s *mazeSupply) order(seed uint64, number int) func() *world.Maze {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.orders == nil || s.seed != seed {
		s.seed, s.orders = seed, map[int]func() *world.Maze{}
	}
	if s.orders[number] == nil {
		s.orders[number] = sync.OnceValue(func() *world.Maze { return generate(seed, number) })
		go s.orders[number]()
	}
	return s.orders[number]
}
