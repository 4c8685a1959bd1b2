package wdl

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func checkText(text string) (game.Game, *diag.Source, *diag.List) {
	source, problems := &diag.Source{Name: "game.wdl", Text: text}, new(diag.List)
	return load(source, problems), source, problems
}

func mustLoad(tb testing.TB, text string) adventureGame {
	tb.Helper()
	loaded, source, problems := checkText(text)
	if loaded == nil {
		tb.Fatal(gametest.Render(source, problems))
	}
	return loaded.(adventureGame)
}

func (t adventureGame) play(lines ...string) *run {
	started, _ := t.Start(game.Setup{}) // fails only for a level
	for _, line := range lines {
		started.Step(game.Input{Line: line})
	}
	return started.(*run)
}

// replays checks that the typed lines of a transcript give all of it.
func replays(t *testing.T, adventure adventureGame, transcript string) {
	t.Helper()
	r := adventure.play()
	skip := 0
	if strings.HasPrefix(transcript, game.Prompt) {
		skip = r.Printed()
	}
	for line := range strings.Lines(transcript) {
		if typed, ok := strings.CutPrefix(strings.TrimSpace(line), game.Prompt); ok {
			r.Step(game.Input{Line: typed})
		}
	}
	if got := strings.Join(r.ReportSince(skip).(report).Output, "\n"); got != strings.TrimSpace(transcript) {
		t.Errorf("got\n%s\n\nwant\n%s", got, transcript)
	}
}

// corridor writes a game in which each room has the key to the next.
func corridor(rooms int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "GAME:\n  - start: room 0\n    intro: Go east.\n    end:\n      - in_room: room %d\nROOMS:\n", rooms-1)
	for i := range rooms {
		fmt.Fprintf(&text, `  - id: room %d
    short_desc: "A room."
    long_desc: "It is very like the last."
    connections:
      - { to: room %d, direction: west }
      - { to: room %d, direction: east, conditions: [{ type: INVENTORY, item_id: key %[1]d }] }
`, i, max(i-1, 0), min(i+1, rooms-1))
	}
	text.WriteString("ITEMS:\n")
	for i := range rooms {
		fmt.Fprintf(&text, "  - { id: key %d, short_desc: A key., long_desc: It is small., in: room %[1]d, actions: [action: TAKE, action: DROP] }\n", i)
	}
	return text.String()
}
