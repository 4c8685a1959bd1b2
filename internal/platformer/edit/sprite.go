package edit

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
)

// A Frame is the sheet of one picture of a sprite. Its tiles are colours, as they
// are written.
type Frame struct {
	Name          string
	Width, Height int
	Number, Count int

	doc     *Document
	node    *parser.Declaration
	grid    grid
	isStrip bool // the grid holds every frame, side by side
	colours map[string]Tile
}

// Sprites names the sprites that this file declares.
func (d *Document) Sprites() []string {
	var names []string
	for _, node := range d.tree.Declarations {
		if typeOf(node) == schema.Sprite {
			names = append(names, node.Name.Text)
		}
	}
	return names
}

// Frame returns a sprite's frame by its number from 0, or the nearest that it has.
func (d *Document) Frame(sprite string, number int) (*Frame, error) {
	node := d.declaration(sprite, true)
	if node == nil {
		return nil, fmt.Errorf("this file has no sprite %s", sprite)
	}
	f := &Frame{Name: sprite, Count: 1, doc: d, node: node, colours: map[string]Tile{}}
	for character, entry := range d.legend(node) {
		f.colours[character] = Tile{Name: d.text(entry.Items[1])}
	}
	if frames := valueOf[*parser.List](node, "frames"); frames != nil {
		f.Count = len(frames.Items)
		f.Number = min(max(number, 0), f.Count-1)
		for i, frame := range frames.Items {
			rows, _ := frame.(*parser.List)
			g := d.readGrid(rows)
			f.Width, f.Height = max(f.Width, g.width), max(f.Height, len(g.rows))
			if i == f.Number {
				f.grid = g
			}
		}
		return f, nil
	}
	if count := valueOf[*parser.Literal](node, "frames"); count != nil {
		f.Count, _ = strconv.Atoi(count.Text) // the checker has read it
		f.isStrip = true
	}
	f.grid = d.readGrid(valueOf[*parser.List](node, "rows"))
	f.Number, f.Width, f.Height = min(max(number, 0), f.Count-1), f.grid.width/f.Count, len(f.grid.rows)
	return f, nil
}

// Bounds is the size of the sprite.
func (f *Frame) Bounds() image.Rectangle { return image.Rect(0, 0, f.Width, f.Height) }

// At returns a pixel's colour.
func (f *Frame) At(cell image.Point) Tile {
	if !cell.In(f.Bounds()) {
		return Tile{}
	}
	return f.colours[f.grid.at(f.inGrid(cell))]
}

func (f *Frame) inGrid(cell image.Point) image.Point {
	if f.isStrip {
		cell.X += f.Number * f.Width
	}
	return cell
}

func (f *Frame) listedAt(image.Rectangle) []Thing { return nil }

var usualColours = strings.Fields(`black dimgray silver white crimson darkorange gold
	limegreen forestgreen skyblue royalblue mediumpurple hotpink saddlebrown burlywood`)

// Brushes lists the legend's colours, and then some others.
func (f *Frame) Brushes() []Brush {
	var brushes []Brush
	add := func(tile Tile, symbol string) {
		if !slices.ContainsFunc(brushes, func(b Brush) bool { return b.Tile == tile }) {
			brushes = append(brushes, Brush{Tile: tile, Symbol: symbol})
		}
	}
	for character := range f.doc.legend(f.node) {
		add(f.colours[character], character)
	}
	for _, colour := range usualColours {
		add(Tile{Name: colour}, "")
	}
	return brushes
}

// canGrowTo keeps the frames of an animation in line with each other.
func (f *Frame) canGrowTo(cell image.Point) bool {
	return f.Count == 1 || cell.X >= 0 && cell.Y >= 0 && (!f.isStrip || cell.X < f.Width)
}

func (f *Frame) paint(s stroke) (Change, error) {
	byTile := map[Tile]string{{}: ""}
	for _, character := range slices.Backward(slices.Sorted(maps.Keys(f.colours))) {
		byTile[f.colours[character]] = character
	}
	taken := maps.Clone(f.colours)
	changes := map[image.Point]string{}
	var entries []string
	for _, cell := range sortedCells(s.cells) {
		tile := s.cells[cell]
		if !f.canGrowTo(cell) || tile == f.At(cell) {
			continue
		}
		if _, ok := byTile[tile]; !ok {
			character := freeCharacter(strings.TrimPrefix(tile.Name, "#"), func(r string) bool { return taken[r] != Tile{} })
			byTile[tile], taken[character] = character, tile
			entries = append(entries, "("+quote(character)+", "+tile.Name+")")
		}
		changes[f.inGrid(cell)] = byTile[tile]
	}
	rows, covers, err := f.grid.painted(changes)
	if err != nil {
		return Change{}, err
	}
	after, err := f.doc.apply(append(f.doc.addToLegend(f.node, entries), f.doc.writeGrid(f.grid, rows, -covers.Min.Y)...)...)
	return Change{after, covers.Min.Mul(-1)}, err
}

// Duplicate adds a copy of the frame after it.
func (f *Frame) Duplicate() (*Document, error) {
	d := f.doc
	if f.isStrip {
		return f.editStrip(1, func(row []string, from, to int) []string { return slices.Concat(row[:to], row[from:]) })
	}
	if frames := valueOf[*parser.List](f.node, "frames"); frames != nil {
		return d.apply(d.appendItems(frames.Items[f.Number], d.text(frames.Items[f.Number]))...)
	}
	rows := property(f.node, "rows")
	text := d.text(rows.Value)
	return d.apply(replace(&rows.Name, "frames"), replace(rows.Value, "["+text+", "+text+"]"))
}

// Remove takes the frame out of an animation.
func (f *Frame) Remove() (*Document, error) {
	switch {
	case f.Count == 1:
		return nil, errors.New("a sprite needs one frame")
	case f.isStrip:
		return f.editStrip(-1, func(row []string, from, to int) []string { return slices.Concat(row[:from], row[to:]) })
	}
	return f.doc.apply(f.doc.remove(valueOf[*parser.List](f.node, "frames").Items[f.Number])...)
}

// editStrip changes each row, given where this frame is in it, and the count.
func (f *Frame) editStrip(more int, change func(row []string, from, to int) []string) (*Document, error) {
	rows := make([][]string, len(f.grid.rows))
	for y, row := range f.grid.rows {
		row = slices.Concat(row, slices.Repeat([]string{f.grid.blank()}, f.grid.width-len(row)))
		rows[y] = change(row, f.Number*f.Width, (f.Number+1)*f.Width)
	}
	return f.doc.apply(append(f.doc.writeGrid(f.grid, rows, 0), f.doc.add(property(f.node, "frames").Value, more)...)...)
}

// SpriteOf returns the name of a thing's sprite in this file. If it has none, it
// gets a copy of the one that it is drawn with, or else a plain square.
func (l *Level) SpriteOf(thing Thing) (after *Document, sprite string, err error) {
	l, thing, err = l.own(thing)
	if err != nil {
		return nil, "", err
	}
	d, owner, look := l.doc, "player", l.doc.Definition.Player.Look
	if thing.Subtype != nil {
		owner, look = thing.Subtype.Name, thing.Subtype.Look
	}
	if look.Sprite != nil && d.holds(diag.Span(look.Sprite.Origin)) {
		return d, look.Sprite.Name, nil
	}

	sprite = d.freshName(owner + "Art")
	square := slices.Repeat([][]string{characters("ssssssss")}, 8)
	text := "Sprite " + sprite + ": {\n" + indentation + `legend: [("s", silver)]` + "\n" + indentation + rowsProperty(square) + "\n}"
	if look.Sprite != nil {
		if model := d.find(look.Sprite.Name, true); model.Declaration != nil {
			body := model.source.Slice(diag.Span{Start: model.Name.Span().End, End: model.Span().End})
			text = "Sprite " + sprite + strings.ReplaceAll(body, "\r\n", "\n")
		}
	}
	d, err = d.apply(d.declare(text))
	if err != nil {
		return nil, "", err
	}
	fields := d.TypeForm(schema.Player)
	if thing.Subtype != nil {
		fields = d.propertyFields(d.find(owner, false))
	}
	d, err = fields[slices.IndexFunc(fields, func(f Field) bool { return f.Name == "image" })].Set(sprite)
	return d, sprite, err
}

// Offset returns the start of the sprite.
func (f *Frame) Offset(image.Point) int32 { return f.node.Span().Start }
