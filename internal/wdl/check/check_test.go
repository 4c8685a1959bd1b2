package check_test

import (
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/check"
)

func TestNamesAreResolvedWhateverTheirCaseAndOrder(t *testing.T) {
	def := check.Source(&diag.Source{Text: `
ITEMS:
- {id: Bell, in: HALL, state: rung, value: no, actions: [{action: PULL, effects: [{id: bell, attribute: Rung, value: yes}]}]}
- {id: bell, in: npc}
ROOMS:
- {id: yard}
- {id: Hall, connections: [{to: Yard, direction: NORTH, conditions: [{id: BELL, state: rung, value: yes}]}]}
GAME: {start: hall, end: {in_room: yard}}
`}, new(diag.List))
	bells, exit := def.Named["bell"].Items, def.Start.Exits[0]
	if exit.To != def.End || exit.Direction != adventure.North || def.Initial[adventure.PlayerRoom] != 1 {
		t.Errorf("the way out is %+v", exit)
	}
	if len(bells) != 2 || def.Initial[bells[0].Place] != def.Start.Number || def.Initial[bells[1].Place] != adventure.Nowhere {
		t.Errorf("the bells are %+v", bells)
	}
	condition, effect := exit.Conditions[0], bells[0].Actions[0].Effects[0]
	if condition.Variable != effect.Variable || condition.Value != effect.Value || def.Initial[effect.Variable] == effect.Value {
		t.Errorf("%+v does not bring about %+v", effect, condition)
	}
}
