package edit

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

// A Brush is one choice of a palette.
type Brush struct {
	Tile
	Kind   string // such as "Terrain"; empty for a colour or a part of a maze
	Symbol string // or ""
	Help   string
}

// A Palette is all that a level can be painted with: the game's own subtypes,
// terrain first, and then the kit's.
type Palette struct {
	Brushes []Brush
	// Samples has a last level in which brush i stands in SampleCell(i), to draw
	// it from. It is nil if that level would have errors.
	Samples *world.Definition

	madeFrom string
}

// SampleCell returns where a brush is in a palette's samples.
func SampleCell(brush int) image.Point { return image.Pt(1+3*brush, -1) }

// Palette returns the document's palette, which is an earlier one if no
// declaration has changed since. That may be nil.
func (d *Document) Palette(earlier *Palette) *Palette {
	var madeFrom strings.Builder
	var own, kit []Brush
	for _, node := range d.declarations(true) {
		t, isKit := typeOf(node.Declaration), node.source == loader.Kit().Source
		if !isKit && !t.IsRoom() {
			madeFrom.WriteString(node.source.Slice(node.Span()))
		}
		brush := Brush{Tile: Tile{Name: node.Name.Text}, Kind: t.Name, Symbol: symbolOf(node.source, node.Declaration)}
		switch {
		case !t.IsKind():
		case !isKit:
			own = append(own, brush)
		case brush.Symbol != "":
			brush.Help = commentAbove(node)
			kit = append(kit, brush)
		}
	}
	if earlier != nil && earlier.madeFrom == madeFrom.String() {
		return earlier
	}
	slices.SortStableFunc(own, func(a, b Brush) int { return cmp.Compare(schema.KindNamed(a.Kind).Kind, schema.KindNamed(b.Kind).Kind) })
	p := &Palette{madeFrom: madeFrom.String()}
	p.Brushes = slices.Concat([]Brush{{Tile: PlayerTile, Kind: schema.Player.Name, Symbol: "@", Help: "Where the player starts."}}, own, kit)
	p.Samples = d.samples(p.Brushes)
	return p
}

// commentAbove returns the first sentence of a declaration's comment.
func commentAbove(node declared) string {
	var words []string
	for line := node.source.Line(node.Span().Start); line.Start > node.source.Base; {
		line = node.source.Line(line.Start - 1)
		comment, isComment := strings.CutPrefix(node.source.Slice(line), "//")
		if !isComment {
			break
		}
		words = append(strings.Fields(comment), words...)
	}
	sentence, _, _ := strings.Cut(strings.Join(words, " "), ". ")
	return sentence
}

// samples checks the game with one more level, so that each brush looks just as
// it will when it is painted.
func (d *Document) samples(brushes []Brush) *world.Definition {
	const firstCharacter = '一' // there are thousands of letters from here on
	var legend []string
	row := characters(".@.")
	for i, brush := range brushes[1:] {
		character, exit := string(firstCharacter+rune(i)), ""
		if brush.Kind == schema.Door.Name {
			exit = ", win, win"
		}
		legend, row = append(legend, "("+quote(character)+", "+brush.Name+exit+")"), append(row, ".", character, ".")
	}
	text := fmt.Sprintf("\nLevel %s { background: #5a6b9a  %s }\n", d.freshName("samples"), newMap(legend, [][]string{row}))
	samples := d.try(slices.Concat(d.useKit(), d.needPlayer(), []diag.Edit{insert(int32(len(d.Source.Text)), text)})).Definition
	if samples != nil {
		samples.Edition = world.Edition2 // in which a background colour has no scenery
	}
	return samples
}
