package edit

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// RoomNumber returns the index of a level or maze in the definition, or -1.
func (d *Document) RoomNumber(name string) int {
	return slices.IndexFunc(d.Definition.Levels, func(level *world.Level) bool { return level.Name == name })
}

func (d *Document) namesRoom(word string) bool {
	return schema.SameWord(word, "win") || d.RoomNumber(word) >= 0
}

// exitAfter returns the exit that leads on from a level: to the next, or to a win.
func (d *Document) exitAfter(room *parser.Declaration) string {
	if next := d.RoomNumber(room.Name.Text) + 1; next < len(d.Definition.Levels) {
		return d.Definition.Levels[next].Name + ", none"
	}
	return "win, win"
}

func (d *Document) room(number int) (*parser.Declaration, error) {
	name := d.Definition.Levels[number].Name
	if node := d.declaration(name, false); node != nil {
		return node, nil
	}
	return nil, fmt.Errorf("%s is in a file that this one uses: edit it there", name)
}

// needPlayer declares a player in a classic file of mazes, which has done without.
func (d *Document) needPlayer() []diag.Edit {
	isPlayer := func(node declared) bool { return typeOf(node.Declaration) == schema.Player }
	if d.Definition.Edition >= world.Edition2 || slices.ContainsFunc(d.declarations(false), isPlayer) {
		return nil
	}
	return []diag.Edit{d.declare("Player " + d.freshName("player") + ": { speed: 1  health: 1 }")}
}

// AddRoom adds a small level or maze after the one with an index.
func (d *Document) AddRoom(after int, name string, isMaze bool) (*Document, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	at := int32(len(d.Source.Text))
	if node, err := d.room(after); err == nil {
		at = d.extent(node).End
	}
	if isMaze {
		return d.apply(insert(at, d.lines(fmt.Sprintf(newMaze, name))))
	}
	background := "\n" + indentation + "background: none"
	if d.Definition.Edition >= world.Edition2 {
		background = ""
	}
	legend := ""
	if len(d.tilesBySymbol()) == 0 {
		legend = "\n" + indentation + indentation + "legend: []"
	}
	d, err := d.apply(append(d.needPlayer(), insert(at, d.lines(fmt.Sprintf(newLevel, name, background, legend))))...)
	if err != nil {
		return nil, err
	}
	floor := Tile{Name: "ground"} // the kit's, unless the game has terrain
	if at := slices.IndexFunc(d.Definition.Subtypes, func(s *world.Subtype) bool { return s.Kind == world.Terrain }); at >= 0 {
		floor.Name = d.Definition.Subtypes[at].Name
	}
	level := d.level(name)
	change, err := Paint(level, Cells(image.Rect(0, -1, level.grid.width, 0)), floor)
	return change.Document, err
}

const newLevel = `

Level %s {%s
    Map: {%s
        rows: [
            "................",
            "................",
            "................",
            "................",
            ".@..............",
            "................"
        ]
    }
}`

const newMaze = `

Maze %s {
    player: (0, 0)
    map: [
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [0, 0, 0, 0]
    ]
    exit: (3, 3, RIGHT)
}`

// checkName keeps what is typed for a name from being read as more than that.
func checkName(name string) error {
	isOdd := func(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	if name == "" || strings.ContainsFunc(name, isOdd) {
		return errors.New("a name is letters, digits and _")
	}
	return nil
}

// RenameRoom renames a level or maze, in the ways that lead to it too.
func (d *Document) RenameRoom(number int, name string) (*Document, error) {
	node, err := d.room(number)
	if err := cmp.Or(err, checkName(name)); err != nil {
		return nil, err
	}
	return d.apply(d.rename(d.symbolAt(node.Name.Span()), name)...)
}

// SwapRooms exchanges the places of two levels or mazes, with their comments.
func (d *Document) SwapRooms(one, other int) (*Document, error) {
	if min(one, other) < 0 || max(one, other) >= len(d.Definition.Levels) {
		return nil, errors.New("it cannot go any further")
	}
	a, errA := d.room(one)
	b, errB := d.room(other)
	if err := cmp.Or(errA, errB); err != nil {
		return nil, err
	}
	moveTo := func(place, from *parser.Declaration) diag.Edit {
		e := diag.Edit{Span: d.extent(place), Text: d.Source.Slice(d.extent(from))}
		if d.extent(from).End != from.Span().End && !d.endsLine(e.Span.End) {
			e.Text += d.lines("\n") // or its comment would swallow what follows
		}
		return e
	}
	return d.apply(moveTo(a, b), moveTo(b, a))
}

// DeleteRoom removes a level or maze. What led to it then leads to the next, or wins.
func (d *Document) DeleteRoom(number int) (*Document, error) {
	node, err := d.room(number)
	if err != nil {
		return nil, err
	}
	if len(d.Definition.Levels) == 1 {
		return nil, errors.New("a game needs one level")
	}
	span, name := d.extent(node), node.Name.Text
	if before := strings.TrimRightFunc(d.Source.Text[:span.Start], lexer.IsSpace); d.endsLine(span.End) && before != "" {
		span.Start = int32(len(before))
	}
	level, door, _ := strings.Cut(d.exitAfter(node), ", ")
	symbol := d.symbolAt(node.Name.Span())
	edits := append(d.redirect(symbol, level), diag.Edit{Span: span})
	for _, pair := range d.doorsAfter(name) {
		if slices.Contains(symbol.Uses, pair.level) {
			edits = append(edits, diag.Edit{Span: pair.door, Text: door})
		}
	}
	return d.apply(edits...)
}
