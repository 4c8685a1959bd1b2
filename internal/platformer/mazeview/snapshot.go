package mazeview

import (
	"image"

	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// A snapshot is a maze as it looks at one instant, on no particular screen.
type snapshot struct {
	level  *world.Level
	pieces []piece // the player, and then the mummies
	status world.Status
	turns  int
	lives  int64

	burst    *art.Burst // at the player, or nil
	burstAge int
}

// A piece is the player or a mummy.
type piece struct {
	at        spot
	facesLeft bool
	hops      bool // it is in the middle of a step
}

// A spot is a place on the board, in hundredths of a square.
type spot = image.Point

const square = 100

func spotOf(c world.Cell) spot { return image.Pt(c.Column, c.Row).Mul(square) }

// between returns the spot that is done/all of the way from one to another.
func between(from, to spot, done, all int) spot {
	return from.Add(to.Sub(from).Mul(min(max(done, 0), all)).Div(all))
}

// pieceOf returns the index in snapshot.pieces of whoever makes a move.
func pieceOf(move world.Move) int { return move.Who - world.ThePlayer }

// snapshotOf returns a state at rest, with the mummies facing the player.
func snapshotOf(state *world.State) snapshot {
	level := state.Level()
	if level.Maze == nil {
		return snapshot{}
	}
	board := state.Board()
	m := snapshot{level: level, status: state.Status(), lives: state.Count(world.Lives)}
	_, m.turns = state.Turns()
	if m.status == world.Won {
		board.Player = level.Maze.Exit.Next(level.Maze.ExitSide)
	}
	m.pieces = []piece{{at: spotOf(board.Player)}}
	for _, cell := range board.Mummies {
		m.pieces = append(m.pieces, piece{at: spotOf(cell), facesLeft: board.Player.Column < cell.Column})
	}
	return m
}

// face leaves the player facing as they did before, unless they have turned.
func (m *snapshot) face(before snapshot, moves []world.Move) {
	if m.level == nil {
		return
	}
	m.pieces[0].facesLeft = before.pieces[0].facesLeft
	if len(moves) > 0 {
		m.pieces[0].turnTo(moves[0].Direction)
	}
}

func (p *piece) turnTo(d world.Direction) {
	if d == world.Left || d == world.Right {
		p.facesLeft = d == world.Left
	}
}
