package arcade

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func walkthrough(t *testing.T) (commands []string) {
	t.Helper()
	text, err := os.ReadFile("../../examples/observatory.replay")
	must(t, err)
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' && !strings.HasPrefix(line, "game ") && !strings.HasPrefix(line, "gregor-replay") {
			commands = append(commands, line)
		}
	}
	return commands
}

func TestAnAdventureIsRankedByCommandsAndSavedByKey(t *testing.T) {
	s := newSite(t, nil)
	ann, ben, commands := s.join("ann"), s.join("ben"), walkthrough(t)
	s.offer("stars.wdl", ann.Expect("source observatory", "", 0))

	w := ann.Open(t, "play stars", termtest.Options{})
	w.WaitFor("complete")
	watcher := s.guest().Open(t, "watch ann", termtest.Options{})
	watcher.WaitFor("Live: ann")
	w.Type(commands[0], termtest.Enter, "save", termtest.Enter)
	w.WaitFor("Saved.")
	w.Type(strings.Join(commands[1:], termtest.Enter), termtest.Enter)
	w.WaitFor("#1 of 1")
	watcher.WaitFor("ann won in")
	want := game.Rank{Count: len(commands), Unit: game.InCommands}
	if run, scores := replayed(t, ben, "stars.wdl"), scoresOf(t, ben, "stars"); run.Status() != game.Won || scores[0].Rank != want {
		t.Errorf("scores %+v, want %v; the replay gives %v", scores, want, run.Status())
	}

	ann.Expect("play stars", "load\n", 0, "after 1 command")
	ben.Expect("play stars", "load\n", 0, "There is no save")
	ben.Expect("play stars", "look\n"+strings.Join(commands, "\n")+"\n", 0, "#2 of 2")
}

// Every piece counts as a line, so dropping them blindly scores.
const narrowWell = `Section1
deal = engine.new_piece
Section2
{ new_piece
    engine.deleted_lines = deleted_lines + 1
    [call deal]
}
Section3
[play with height = 8]
`

func TestTetrisIsRankedByLinesThoughItIsLost(t *testing.T) {
	s := newSite(t, nil)
	s.offer("narrow.tetris", narrowWell)
	ann := s.join("ann")
	w := ann.Open(t, "play narrow", termtest.Options{Kitty: true})
	w.WaitFor(invitation)
	w.WaitUntil("the well is full", func() bool {
		w.Type("\x1b[32u\x1b[32;1:3u")
		return strings.Contains(w.Text(), "Game over")
	})
	w.WaitFor("#1 of 1")
	run, scores := replayed(t, ann, "narrow.tetris"), scoresOf(t, ann, "narrow")
	if run.Status() != game.Lost || run.Rank().Count == 0 || scores[0].Rank != run.Rank() {
		t.Errorf("scores %+v, but the replay gives %v", scores, run.Report())
	}
}

func TestEveryLanguageCanBePublished(t *testing.T) {
	skipIfShort(t)
	ann := newSite(t, func(o *Options) { o.Limits.SolverTime = time.Hour }).join("ann")
	for _, kind := range shelf.Kinds() {
		starter, options := kind.Starters[len(kind.Starters)-1], map[string]string{}
		for _, option := range starter.Options {
			options[option.Name] = option.Default
		}
		text, err := starter.Write(1, options)
		must(t, err)
		ann.Expect("publish my-"+starter.Name+kind.Extensions[0], text, 0, "published as my-"+starter.Name)
	}
}
