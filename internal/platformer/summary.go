package platformer

import (
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/world"
)

// What a newcomer is taken to need.
const (
	timePerLevel    = 15 * time.Second // to look around
	runsPerLevel    = 6                // straight runs across it, for detours and deaths
	timePerMazeCell = 2 * time.Second
)

func (p *platformer) Summary() game.Summary {
	summary := game.Summary{Genre: "Maze puzzle", Parts: game.Rank{Count: len(p.def.Levels), Unit: game.InMazes}}
	summary.Title, summary.Author, summary.Ending = p.def.Title, p.def.Author, p.def.Ending
	for _, level := range p.def.Levels {
		if isMaze(level) {
			summary.Length += time.Duration(level.Maze.Columns*level.Maze.Rows) * timePerMazeCell
			continue
		}
		summary.Genre, summary.Parts.Unit = "Platformer", "levels"
		if p.def.Player.Weapon != nil {
			summary.Genre = "Run and gun"
		}
		seconds := (level.Width + level.Height) / max(p.def.Player.Speed, world.Unit) * runsPerLevel / game.TicksPerSecond
		summary.Length += timePerLevel + time.Duration(seconds)*time.Second
	}
	return summary
}

func (*endless) Summary() game.Summary { return game.Summary{Genre: "Maze puzzle"} }
