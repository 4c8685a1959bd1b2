//go:build exercise

// Package exercises holds the tests for the chapters of the course, each of
// which fails until its exercise is done. They are built only with the tag "exercise".
package exercises

import (
	"fmt"

	"github.com/gregor-lang/gregor/world"
)

// estimator returns a function that says how many turns it takes, at the least,
// to get out of a maze from a cell. To be useful it has to say more than 0.
func estimator(m *world.Maze) func(world.Cell) int {
	return func(world.Cell) int { return 0 }
}

// fewestTurns searches by A*: it looks next at a board whose turns so far, plus
// its estimate, are least. It returns -1 turns if there is no way out.
func fewestTurns(m *world.Maze) (turns, boards int) {
	type node struct {
		board world.Board
		turns int
	}
	estimate := estimator(m)
	waiting, count := map[int][]node{}, 0 // by turns plus estimate
	add := func(n node) {
		total := n.turns + estimate(n.board.Player)
		waiting[total], count = append(waiting[total], n), count+1
	}
	seen := map[string]bool{}
	add(node{board: m.Start()})
	for ; count > 0; count-- {
		least := 0
		for len(waiting[least]) == 0 {
			least++
		}
		n := waiting[least][0]
		waiting[least] = waiting[least][1:]
		key := fmt.Sprint(n.board)
		if seen[key] {
			continue
		}
		seen[key] = true
		for turn := world.Stay; turn <= world.Left; turn++ {
			next := n.board.Clone()
			if status := m.Turn(&next, turn, nil); status == world.Won {
				return n.turns + 1, len(seen)
			} else if status == world.Playing {
				add(node{next, n.turns + 1})
			}
		}
	}
	return -1, len(seen)
}
