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
		seconds := (level.Width + level.Height) / max(p.def.Player.Speed, world.Unit) * runsPerLevel / game.TicksPerSecond
		summary.Length += timePerLevel + time.Duration(seconds)*time.Second
	}
	if summary.Genre == "Platformer" && p.isShooter() {
		summary.Genre = "Run and gun"
	}
	return summary
}

// isShooter is false of a game that has a weapon and little to shoot at.
func (p *platformer) isShooter() bool {
	const leastEnemies = 10
	enemies := 0
	for _, level := range p.def.Levels {
		for i := range level.Objects {
			if level.Objects[i].Subtype.Kind == world.Enemy {
				enemies++
			}
		}
	}
	return p.def.Player.Weapon != nil && enemies >= leastEnemies
}

func (*endless) Summary() game.Summary { return game.Summary{Genre: "Maze puzzle"} }
