package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
)

// A board is what is known about the position in a maze.
type board struct {
	advice    *game.Advice // nil until the position has been analysed
	suggested game.Keys    // once the player has asked
}

func (b *board) forget() { *b = board{} }

func (b *board) isHopeless() bool { return b.advice != nil && b.advice.Outlook == game.Hopeless }

// awaitsTurn reports whether nothing will happen until a key is pressed.
func (p *Play) awaitsTurn() bool {
	return p.isPlayersTurn() && p.board.advice != nil && p.Turns.Len() == 0 && !p.IsAnimating()
}

func (p *Play) isPlayersTurn() bool {
	return p.attempt.goesByTurns() && !p.attempt.isOver() && p.playback == nil
}

// IsAnimating reports whether the last turn is still being shown.
func (p *Play) IsAnimating() bool {
	return p.view.IsAnimating()
}

// animate shows more of a turn: the more keys are waiting, the faster.
func (p *Play) animate() {
	const hurry = 3
	for range 1 + hurry*p.Turns.Len() {
		if p.IsAnimating() {
			p.view.Tick()
		}
	}
}

// TakeWaitingKeys takes the turns that are waiting, without showing them, ahead of a
// key that cannot wait.
func (p *Play) TakeWaitingKeys() {
	p.pressAll()
	for action := p.Turns.Next(time.Now()); action != ""; action = p.Turns.Next(time.Now()) {
		p.doTurnAction(action)
	}
}

func (p *Play) doTurnAction(action controls.Action) {
	switch {
	case action == controls.Undo:
		p.undo()
	case !p.isPlayersTurn():
	case action == controls.Hint && p.IsRace:
		p.Notify("There are no hints in a race.")
	case action == controls.Hint:
		p.suggest()
	case action.Turn() != 0:
		p.takeTurn(action.Turn())
	}
}

func (p *Play) takeTurn(turn game.Keys) {
	p.knownRules = cmp.Or(p.briefing(), p.knownRules)
	p.Step(game.Input{Keys: turn})
	// After a death the maze starts afresh, and the keys typed ahead are wrong.
	if puzzle := p.attempt.run.Extras().Puzzle; puzzle != nil && puzzle.TurnsHere() == 0 && p.attempt.lastTurn != noTurn {
		p.Turns.Clear()
	}
}

func (p *Play) undo() {
	if !p.attempt.canUndo() {
		return
	}
	p.attempt.unrank("a turn was undone")
	p.rewind(p.attempt.replay.Cut(p.attempt.lastTurn), p.attempt.unranked)
	p.isUnkept = true
}

func (p *Play) suggest() {
	switch advice := p.advice(); advice.Outlook {
	case game.Solvable:
		p.board.suggested = advice.Turn
		p.attempt.unrank("a hint was given")
	case game.TooLarge:
		p.Notify("This maze is too large to search, so there is no hint.")
	case game.Hopeless: // the banner says so
	}
}

// analyse searches each position that the player comes to rest in.
func (p *Play) analyse() {
	if p.isPlayersTurn() && p.Turns.Len() == 0 {
		p.advice()
	}
}

func (p *Play) advice() game.Advice {
	if p.board.advice == nil {
		p.board.advice = &game.Advice{Outlook: game.TooLarge}
		if puzzle := p.attempt.run.Extras().Puzzle; puzzle != nil {
			*p.board.advice = puzzle.Advise()
		}
	}
	return *p.board.advice
}

func (p *Play) noEscape() string {
	if !p.attempt.canUndo() {
		return "No escape from here: this maze cannot be won"
	}
	return fmt.Sprintf("No escape from here: %s undoes a turn", p.KeyOf(controls.Undo))
}
