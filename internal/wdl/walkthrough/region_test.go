package walkthrough

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/check"
)

// The door opens for good, the gate can be shut again, and the chute goes one way.
const house = `GAME: {start: hall, end: out}
ROOMS:
- id: hall
  connections:
  - {to: den, direction: east}
  - {to: loft, direction: up, conditions: [{id: door, attribute: open, value: yes}]}
  - {to: yard, direction: west, conditions: [{id: gate, attribute: open, value: yes}]}
  - {to: pit, direction: down}
- {id: den, connections: [{to: hall, direction: west}]}
- {id: loft, connections: [{to: hall, direction: down}]}
- {id: yard, connections: [{to: hall, direction: east}, {to: out, direction: west, conditions: [{type: INVENTORY, item_id: moon}]}]}
- {id: pit}
- {id: out}
ITEMS:
- {id: door, in: hall, actions: [{action: OPEN, effects: [{id: door, attribute: open, value: yes}]}]}
- id: gate
  in: hall
  actions:
  - {action: OPEN, effects: [{id: gate, attribute: open, value: yes}]}
  - {action: CLOSE, effects: [{id: gate, attribute: open, value: no}]}
- {id: moon, in: npc, actions: [action: TAKE]}
- {id: daisy, in: den, actions: [action: TAKE]}
`

func loadHouse() *adventure.Definition {
	return check.Source(&diag.Source{Text: house}, new(diag.List))
}

func TestARegionGrowsOnlyByWhatOpensForGood(t *testing.T) {
	def := loadHouse()
	state, finder := def.Begin(), newRegionFinder(def)
	for _, step := range [][2]string{{"gate", "hall den"}, {"door", "hall den loft"}} {
		state.Execute(adventure.Command{Word: "open", First: def.Named[step[0]]})
		var rooms []string
		for _, room := range finder.around(state) {
			rooms = append(rooms, room.ID)
		}
		if got := strings.Join(rooms, " "); got != step[1] {
			t.Errorf("with the %s open, the region is %s", step[0], got)
		}
	}
}

func TestTheSliceLeavesOutWhatOpensNothing(t *testing.T) {
	def := loadHouse()
	part := findSlice(def)
	if slices.Contains(part.stacks, def.Named["daisy"]) || !slices.Contains(part.verbs[def.Named["gate"]], adventure.Close) {
		t.Errorf("its verbs are %v", part.verbs)
	}
}

func TestTheRelaxationLacksOnlyWhatIsSurelyOutOfReach(t *testing.T) {
	def := loadHouse()
	reached := relaxedReach(def)
	for _, room := range def.Rooms {
		if reached[beingIn(room)] == (room == def.End) {
			t.Errorf("%s is reached: %v", room.ID, room == def.End)
		}
	}
}
