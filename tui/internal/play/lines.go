package play

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// story returns the run, if it is played by lines, or nil.
func (a *attempt) story() game.Story {
	return a.run.Extras().Story
}

// AwaitsLine reports whether nothing will happen until a line is entered.
func (p *Play) AwaitsLine() bool {
	return p.attempt.story() != nil && (p.playback == nil || p.attempt.isOver())
}

// enter takes a typed line, on a screen or a pipe. The commands that reach
// outside the run are obeyed here, and so are in no replay.
func (p *Play) enter(line string) (isQuitting bool) {
	line = replay.Command(line)
	switch strings.TrimSuffix(strings.TrimRight(strings.ToLower(line), ".!"), " game") {
	case "":
	case "quit", "q", "exit":
		return true
	case "restart":
		p.restart()
	case "save":
		p.answer(line, p.saveBookmark())
	case "load", "restore":
		p.answer(line, p.loadBookmark())
	default:
		switch {
		case p.attempt.isOver():
			p.answer(line, "The story is over. Type restart, load or quit.")
		case p.attempt.replay.Ticks() == replay.MaxCommands:
			p.answer(line, "No more commands fit in one game. Type restart, load or quit.")
		default:
			p.Step(game.Input{Line: line})
		}
	}
	return false
}

func (p *Play) answer(line, reply string) {
	p.attempt.story().Append(game.Paragraph{Voice: game.Typed, Text: line})
	p.attempt.story().Append(game.Paragraph{Voice: game.Aside, Text: reply})
}

// tellVerdict ends a story in its transcript. A dialog would cover the last words.
func (p *Play) tellVerdict() {
	if story := p.attempt.story(); story != nil && p.attempt.isOver() {
		story.Append(game.Paragraph{Voice: game.Aside, Text: p.verdict})
	}
}

func (p *Play) saveBookmark() (reply string) {
	if p.attempt.isOver() {
		return "The story is over, so there is nothing to save."
	}
	run := p.attempt.replay.Cut(p.attempt.replay.Ticks())
	run.Game = p.File.Hash()
	if err := p.Profile.KeepBookmark(p.File, p.Loaded, run); err != nil {
		return "Not saved: " + err.Error() + "."
	}
	return "Saved. Type load to come back here, now or another day."
}

func (p *Play) loadBookmark() (reply string) {
	saved, err := p.Profile.Bookmark(p.File, p.Loaded)
	switch {
	case err != nil:
		return "Not loaded: " + err.Error() + "."
	case saved == nil:
		return "There is no save of this game as it is now."
	}
	p.begin(saved, "it was continued from a save")
	return "Loaded. You are in " + p.attempt.story().Location() + ", after " + p.attempt.run.Rank().String() + "."
}
