package wdl

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/tools/shot"
)

const house = `
GAME: { start: hall, intro: "100% [red]plain\e[2J", end: { in_room: yard } }
ROOMS:
  - { id: hall, short_desc: A hall., long_desc: Dusty., connections: [{ to: loft, direction: up, through: hatch }, { to: den, direction: east }] }
  - { id: den, connections: [{ to: hall, direction: west }, { to: yard, direction: east }] }
  - { id: loft, short_desc: A loft., connections: [{ to: hall, direction: down }] }
  - { id: yard }
ITEMS:
  - id: Oil Lamp
    short_desc: It is warm.
    long_desc: It is brass.
    in: hall
    actions:
      - { action: TAKE }
      - { action: TURN_ON, text_success: Lit., text_fail: Lit already. }
      - { action: TURNOFF }
      - { action: PULL, text_fail: Never. }
      - { action: PUT }
  - { id: fork, in: loft, actions: [action: TAKE, action: DROP] }
  - { id: fork, in: loft, actions: [action: TAKE] }
  - { id: oil can, in: hall, actions: [{ action: DRINK, text_success: Ugh. }] }
  - { id: note on a nail, in: loft, actions: [action: USE_ON] }
  - { id: the moon, in: loft, actions: [{ action: SING ABOUT, text_success: La. }, { action: SAVE, text_success: Too late. }] }
`

func TestWhatIsSaid(t *testing.T) {
	for name, transcript := range map[string]string{
		"text stays text": "100% [red]plain\ufffd[2J\nhall\nA hall.\nYou see: Oil Lamp and oil can.\nExits: east, up.",
		"descriptions": `> LOOK AT THE OIL_LAMP.
It is brass.
> pick up lamp
You take the Oil Lamp.
It is warm.
> go through the hatch; d
loft
A loft.
You see: fork (2), note on a nail and the moon.
Exits: down.
hall
You see: oil can.
Exits: east, up.
> look at room
hall
Dusty.
You see: oil can.
Exits: east, up.
> i
You are carrying: Oil Lamp.`,
		"once, never and again": `> turn on lamp
Lit.
> switch it on
Lit already.
> turnoff lamp; turn the lamp on
You turn off the Oil Lamp.
Lit.
> pull lamp
Never.
> open lamp
You can't open the Oil Lamp.`,
		"mistakes": `> tajke lamp
I don't understand ` + "`tajke`. Did you mean `take lamp`?" + `
> x lmap
You see no ` + "`lmap` here. Did you mean `lamp`?" + `
> go nroth
` + "`nroth` is not a direction. Did you mean `go north`?" + `
> n
You can't go north from here.
> x oil
Which do you mean: the Oil Lamp or the oil can?
> take
What do you want to take?`,
		"two items, consuming and undoing": `> put lamp
On what? Type ` + "`put oil lamp on THING`." + `
> put lamp in can
You put the Oil Lamp on the oil can.
> consume can
Ugh.
> items
You see: Oil Lamp.
> undo
Undone: consume oil can.
> undo
There is nothing to undo.
> use can
Ugh.
> u
loft
A loft.
You see: fork (2), note on a nail and the moon.
Exits: down.
> unlock the moon with the note
You use the note on a nail on the moon.`,
		"stacks and the author's own words": `> u
loft
A loft.
You see: fork (2), note on a nail and the moon.
Exits: down.
> take all; take fork
You take the fork.
You take the fork.
You already have the fork.
> drop fork; i
You drop the fork.
You are carrying: fork.
> use note on a nail on fork
You use the note on a nail on the fork.
> sing about moon; save the moon
La.
Too late.
> map
loft: down to hall.
hall: east unexplored, up to loft.`,
	} {
		t.Run(name, func(t *testing.T) { replays(t, mustLoad(t, house), transcript) })
	}
}

func TestAWinCountsEveryCommandAndEndsTheRun(t *testing.T) {
	r := mustLoad(t, house).play("u", "take all", "d; e; e; w", "look")
	if r.Status() != game.Won || r.Ticks() != 3 || r.Rank().Count != 6 || r.Room().ID != "yard" {
		t.Errorf("%v with %v", r.Report(), r.Rank())
	}
}

func TestCompletion(t *testing.T) {
	for line, want := range map[string][]string{
		"ta": {"take"}, "go ": {"go east", "go up"}, "X O": {"x oil can", "x oil lamp"},
		"put oil lamp on the oil c": {"put oil lamp on the oil can"}, "take f": nil,
	} {
		if got := mustLoad(t, house).play().Complete(line); !slices.Equal(got, want) {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestTheMapShowsOnlyRoomsSeenAndAnySizeDraws(t *testing.T) {
	view := mustLoad(t, house).play("e").NewView(nil)
	for size := range 90 {
		view.Draw(canvas.New(1+size, 1+size%13), game.Presentation{})
		view.Draw(canvas.New(100, 1+size), game.Presentation{})
	}
	frame := canvas.New(100, 24)
	view.Draw(frame, game.Presentation{ASCII: true})
	text := string(shot.Text(frame))
	if !strings.Contains(text, "hall^-----den") || !strings.Contains(text, "-?") || strings.Contains(text, "yard") {
		t.Error(text)
	}
}
