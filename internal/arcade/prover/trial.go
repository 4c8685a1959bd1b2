package prover

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// The most that a game may cost the server. The built-in games take at most
// about a twentieth of each.
const (
	maxLoadTime  = 500 * time.Millisecond
	maxStartTime = 100 * time.Millisecond // with its first frame; likewise for any one tick
	maxTickTime  = time.Millisecond       // on average, with a frame for every other one
	maxMemory    = 24 << 20
)

// trialTicks is how long a game is tried for. They are shared among its levels.
const trialTicks = 10 * game.TicksPerSecond

// ticksPerCommand is how often an adventure is typed at, and so drawn.
const ticksPerCommand = 20

// A costError says in what way a game is too costly.
type costError struct{ what, cost, limit string }

func (e costError) Error() string {
	return fmt.Sprintf("it is too costly for the arcade: %s takes %s, and the limit is %s", e.what, e.cost, e.limit)
}

func checkTimeOf(what string, took, limit time.Duration) error {
	if took <= limit {
		return nil
	}
	return costError{what, took.Round(limit/100).String() + " of processor time", limit.String()}
}

// try plays a game as a session would, and measures it.
func (j Job) try(file *shelf.File) (Checked, Trial) {
	heapBefore, began := liveHeap(), meter.ProcessTime()
	loaded, problems := file.Load()
	loadTime := meter.ProcessTime() - began
	checked := j.checked(file, problems)
	if loaded == nil {
		return checked, Trial{}
	}

	trial := Trial{Description: loaded.Description(), Images: loaded.Images()}
	trial.HasWin = loaded.Solver() != nil
	player := &trialPlayer{loaded: loaded, frame: canvas.New(80, 24), random: rand.New(rand.NewPCG(1, 1))}
	err := checkTimeOf("loading it", loadTime, maxLoadTime)
	if err == nil {
		err = player.play()
	}
	trial.Memory = max(liveHeap()-heapBefore, player.mostHeap-heapBefore, 0)
	runtime.KeepAlive(player)
	if err == nil && trial.Memory > maxMemory {
		err = costError{"a run of it", fmt.Sprintf("%d MiB of memory", (trial.Memory+1<<20-1)>>20), fmt.Sprintf("%d MiB", maxMemory>>20)}
	}

	if fault, isFault := errors.AsType[*game.Fault](err); isFault {
		trial.Fault, trial.Refusal = j.textOf(file, fault.Problems()), "it fails as it starts"
	} else if err != nil {
		trial.Refusal = err.Error()
		_, trial.IsCostly = errors.AsType[costError](err)
	}
	return checked, trial
}

func liveHeap() int {
	runtime.GC()
	return meter.LiveHeap()
}

// A trialPlayer plays each level with seeded random keys.
type trialPlayer struct {
	loaded game.Game
	frame  *canvas.Canvas
	random *rand.Rand

	run      game.Run
	view     game.View
	held     game.Keys
	spent    time.Duration // on ticks
	mostHeap int           // at the end of a run that is no longer kept
}

func (p *trialPlayer) play() error {
	if err := p.start(); err != nil {
		return err
	}
	levels := 1
	levels = max(len(p.loaded.Levels()), levels)
	ticksEach := max(trialTicks/levels, 2)
	for level := range levels {
		for tick := range ticksEach {
			if err := p.tick(level, tick); err != nil {
				return err
			}
			// A few slow ticks are no reason, but a game that is far over need not go on.
			done := time.Duration(level*ticksEach + tick + 1)
			if p.spent > min(maxTickTime*time.Duration(levels*ticksEach), maxStartTime+2*maxTickTime*done) {
				return checkTimeOf("a tick", p.spent/done, maxTickTime)
			}
		}
	}
	return nil
}

func (p *trialPlayer) start() error {
	began := meter.ProcessTime()
	run, err := p.loaded.Start(game.Setup{})
	if _, isFault := errors.AsType[*game.Fault](err); isFault {
		return err
	} else if err != nil {
		return fmt.Errorf("it does not start (%w)", err)
	}
	if run.Status() == game.Lost {
		return fmt.Errorf("it ends as it starts (%v)", run.Report())
	}
	p.run, p.view = run, run.NewView(nil)
	p.view.Draw(p.frame, game.Presentation{})
	return checkTimeOf("starting it", meter.ProcessTime()-began, maxStartTime)
}

func (p *trialPlayer) tick(level, tick int) error {
	isOver := p.run.Status() != game.Playing
	if isOver && p.mostHeap == 0 {
		p.mostHeap = liveHeap()
	}
	began := meter.ProcessTime()
	if isOver {
		if err := p.start(); err != nil {
			return err
		}
	}
	if editable := p.run.Extras().Editable; editable != nil && level > 0 && (tick == 0 || isOver) {
		editable.GoTo(level)
		p.view = p.run.NewView(nil) // a view follows only steps
	}
	p.run.Step(p.nextInput(tick))
	p.view.Tick()
	if tick%2 == 0 && (p.run.Pace() != game.Lines || tick%ticksPerCommand == 0) {
		p.view.Draw(p.frame, game.Presentation{})
	}
	took := meter.ProcessTime() - began
	p.spent += took
	return checkTimeOf("one tick", took, maxStartTime)
}

// nextInput comes at about the pace of a person's.
func (p *trialPlayer) nextInput(tick int) game.Input {
	const ticksPerPress = 6
	isDue := tick%ticksPerPress == 0
	switch program := p.run.Extras().Program; {
	case p.run.Pace() == game.Lines && tick%ticksPerCommand == 0:
		return game.Input{Line: "look"}
	case program != nil && isDue:
		return game.Input{Keys: program.Suggest()}
	case p.run.Pace() == game.Turns && isDue:
		turns := []game.Keys{game.Left, game.Right, game.Up, game.Down}
		return game.Input{Keys: turns[p.random.IntN(len(turns))]}
	case p.run.Pace() == game.HeldKeys:
		if tick%(4*ticksPerPress) == 0 {
			moves := []game.Keys{game.Right, game.Right | game.Jump, game.Right | game.Fire, game.Left | game.Jump | game.Fire}
			p.held = moves[p.random.IntN(len(moves))] & p.loaded.Keys()
		}
		return game.Input{Keys: p.held}
	}
	return game.Input{}
}
