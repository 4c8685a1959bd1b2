package inspect_test

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl"
)

const twoRooms = `GAME: {start: hall, intro: Hello., end: {in_room: yard}}
ROOMS:
  - id: hall
    short_desc: &plain A place.
    long_desc: *plain
    connections:
      - to: yard
        direction: north
        conditions: [{type: INVENTORY, id: key}]
  - {id: yard, short_desc: Out., long_desc: Out., connections: []}
ITEMS:
  - {id: key, short_desc: A key., long_desc: A key., in: hall, actions: [{action: TAKE}]}
`

func TestAnAdventuresNamesAreLinked(t *testing.T) {
	e := explore(t, wdl.Kind, twoRooms)
	e.click("yard\n")
	e.expect("yard", "text yard", "Text yard", "Room yard  used at 1:51 7:13")
	e.Jump()
	e.expect("yard", "text yard", "Text yard", "Room yard", "Room yard  end=true")
	e.click("key}]")
	e.expect("key", "text key", "Text key", "Item key", "Condition `key` is carried")
}

func TestAnAdventureIsAGraphOfRooms(t *testing.T) {
	e := explore(t, wdl.Kind, twoRooms)
	var graph strings.Builder
	if err := e.WriteStageDot(&graph, game.Stage{Name: game.WorldStage}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`n1 [label="yard", shape=doublecircle]`, `n0 -> n1 [label="north", style=dashed]`} {
		if !strings.Contains(graph.String(), want) {
			t.Errorf("there is no %s in\n%s", want, &graph)
		}
	}
}
