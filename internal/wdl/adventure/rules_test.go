package adventure_test

import (
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/check"
)

const cellar = `
GAME: { start: hall, end: { in_room: yard } }
ROOMS:
  - id: hall
    connections:
      - { to: yard, direction: north, conditions: [{ id: door, attribute: open, value: yes }] }
      - { to: cellar, direction: north }
  - { id: cellar }
  - { id: yard }
ITEMS:
  - id: door
    in: hall
    actions:
      - { action: OPEN, text_success: Yes., text_fail: No., conditions: [{ type: INVENTORY, item_id: key }], effects: [{ id: door, attribute: open, value: yes }] }
      - { action: CLOSE }
  - { id: key, in: hall, actions: [action: TAKE, action: DROP, action: PUT] }
  - { id: coal, in: cellar, actions: [action: TAKE] }
`

func TestCommandsInTurnAndRewinding(t *testing.T) {
	def := check.Source(&diag.Source{Text: cellar}, new(diag.List))
	state := def.Begin()
	for i, step := range []struct {
		word, item string
		want       adventure.Outcome
	}{
		{"take", "coal", adventure.OutOfReach}, {"take", "door", adventure.NotListed}, {"open", "door", adventure.Refused},
		{"drop", "key", adventure.NotCarried}, {"put", "key", adventure.LacksSecond}, {"pickup", "key", adventure.Done},
		{"take", "key", adventure.AlreadyCarried}, {"open", "door", adventure.Done}, {"open", "door", adventure.Refused},
		{"close", "door", adventure.Done}, {"open", "door", adventure.Done},
	} {
		if got, _ := state.Execute(adventure.Command{Word: step.word, First: def.Named[step.item]}); got != step.want {
			t.Errorf("step %d, %s %s: outcome %d, want %d", i, step.word, step.item, got, step.want)
		}
	}
	state.Go(adventure.North)
	if state.Room().ID != "yard" {
		t.Errorf("the open door leads to the %s", state.Room().ID)
	}
	state.Rewind(0)
	state.Go(adventure.North)
	if state.Room().ID != "cellar" || state.Carries(def.Named["key"].Items[0]) {
		t.Errorf("after rewinding, north leads to the %s", state.Room().ID)
	}
}
