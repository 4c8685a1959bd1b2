package shot

import (
	"fmt"
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// The limits on a GIF. A longer replay is sped up to fit.
const (
	mostFrames    = 1200
	mostFilmCells = mostFrames * 120 * 40 // so a larger screen gets fewer frames
	mostFilmBytes = 64 << 20
)

// The pace of a GIF, whose delays are in hundredths of a second.
const (
	ticksPerFrame = 3
	frameDelay    = 100 * ticksPerFrame / game.TicksPerSecond
	endingFrames  = 24 // in which the last effects play out
	turnDelay     = 15 // after each turn, as if the player were thinking
	endingDelay   = 100
)

// GIF plays a replay and films it on a screen of so many cells. The view is
// the run's, and neither has begun.
func GIF(run game.Run, view game.View, recorded *replay.Replay, size image.Point, presentation game.Presentation) ([]byte, error) {
	f, c := newFilm(size, presentation.Depth), canvas.New(size.X, size.Y)
	shoot := func() {
		view.Draw(c, presentation)
		f.add(c, frameDelay)
	}
	frames := min(mostFrames, mostFilmCells/(size.X*size.Y))
	interval := max(ticksPerFrame, (recorded.Ticks()+frames-1)/frames)
	advance := func() {
		for range ticksPerFrame {
			view.Tick()
		}
		shoot()
	}

	shoot()
	turnFrames := frames // once these are spent, turns go by as fast as ticks
	for range recorded.Play(run) {
		view.Tick()
		if view.IsAnimating() && turnFrames > 0 {
			for ; view.IsAnimating(); turnFrames-- {
				advance()
			}
			f.file.hold(turnDelay)
		} else if run.Ticks()%interval == 0 {
			Settle(view)
			shoot()
		}
		if f.file.Len() > mostFilmBytes {
			return nil, fmt.Errorf("the GIF is over the limit of %d MiB: try a smaller size or fewer ticks", mostFilmBytes>>20)
		}
	}
	Settle(view)
	shoot()
	if run.Status() != game.Playing {
		for range endingFrames {
			advance()
		}
	}
	f.file.hold(endingDelay)
	return f.file.end(), nil
}

// Settle ticks a view until it has shown all of the last turn.
func Settle(view game.View) {
	for view.IsAnimating() {
		view.Tick()
	}
}
