package edit

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// subtype returns the game's subtype of a name, or nil. A part of the kit is one
// only once it is used.
func (d *Document) subtype(name string) *world.Subtype {
	if d.Definition != nil {
		for _, subtype := range d.Definition.Subtypes {
			if subtype.Name == name {
				return subtype
			}
		}
	}
	return nil
}

// kitPart returns the kit's declaration of a subtype, or nil.
func kitPart(name string) *parser.Declaration {
	for _, item := range loader.Kit().ByName[name] {
		if node, ok := item.(*parser.Declaration); ok && typeOf(node).IsKind() {
			return node
		}
	}
	return nil
}

// symbolOf returns the character that a declaration gives its subtype, or "".
func symbolOf(source *diag.Source, node *parser.Declaration) string {
	if p := property(node, "symbol"); p != nil && strings.HasPrefix(source.Slice(p.Value.Span()), `"`) {
		return plain.Canonical(lexer.Unquote(source.Slice(p.Value.Span())))
	}
	return ""
}

// A declared is a declaration, with the file that it is in.
type declared struct {
	*parser.Declaration
	source *diag.Source
}

// declarations lists those of this file and of the files that it uses, and then
// those of the kit that they do not hide.
func (d *Document) declarations(withKit bool) []declared {
	var all []declared
	type name struct {
		text     string
		isSprite bool
	}
	seen := map[name]bool{}
	program := d.program()
	files := program.Files
	if withKit || program.UsesKit {
		files = append(files, loader.Kit().File)
	}
	for _, file := range files {
		for _, node := range file.Declarations {
			if key := (name{node.Name.Text, typeOf(node) == schema.Sprite}); !seen[key] {
				seen[key] = true
				all = append(all, declared{node, file.Source})
			}
		}
	}
	return all
}

// find returns a declaration from any file. Its Declaration is nil if there is none.
func (d *Document) find(name string, isSprite bool) declared {
	for _, node := range d.declarations(false) {
		if node.Name.Text == name && (typeOf(node.Declaration) == schema.Sprite) == isSprite {
			return node
		}
	}
	return declared{}
}

// tilesBySymbol returns what each character means in a map with no legend.
func (d *Document) tilesBySymbol() map[string]Tile {
	tiles := map[string]Tile{}
	for _, node := range slices.Backward(d.declarations(false)) {
		if symbol := symbolOf(node.source, node.Declaration); symbol != "" {
			tiles[symbol] = Tile{Name: node.Name.Text}
		}
	}
	return tiles
}

// inherited returns the text of a subtype's property, which it may have by like.
func (d *Document) inherited(node declared, name string) string {
	for range 100 { // the checker allows no circle, but a kit part's name can be hidden
		if node.Declaration == nil {
			break
		}
		if p := property(node.Declaration, name); p != nil {
			return node.source.Slice(p.Value.Span())
		}
		like := valueOf[*parser.Name](node.Declaration, "like")
		if like == nil || name == "symbol" {
			break
		}
		node = d.find(like.Text, false)
	}
	return ""
}

// IsOwn reports whether this file declares a subtype, and so can change it.
func (d *Document) IsOwn(subtype *world.Subtype) bool {
	return d.declaration(subtype.Name, false) != nil
}

// Vary gives a thing a new subtype of its own, which is like the one that it had.
func (l *Level) Vary(thing Thing) (*Document, error) {
	if thing.Subtype == nil {
		return nil, errors.New("there is only one player")
	}
	d, old := l.doc, thing.Subtype.Name
	name := d.freshName(old)
	if thing.IsListed() {
		edits := []diag.Edit{d.declare(fmt.Sprintf("%s %s: { like: %s }", thing.Kind(), name, old))}
		if thing.isAdded {
			return d.apply(append(edits, replace(thing.tuple.Items[1], name))...)
		}
		return d.apply(slices.Concat(edits, d.remove(thing.tuple), l.addTuples(thing.Kind(), name, []string{d.text(thing.tuple)}))...)
	}

	symbol := freeCharacter(old+strings.ToUpper(old), func(r string) bool {
		return loader.Kit().BySymbol[r] != nil || l.tiles[r] != Tile{} || strings.Contains(d.Source.Text, quote(r))
	})
	d, err := d.apply(d.declare(fmt.Sprintf("%s %s: { like: %s  symbol: %s }", thing.Kind(), name, old, quote(symbol))))
	if err != nil {
		return nil, err
	}
	change, err := Paint(d.level(l.Name), thing.cells, Tile{Name: name, Exit: l.At(thing.cells[0]).Exit})
	return change.Document, err
}

// level returns the sheet of a platform level that this file is known to have.
func (d *Document) level(name string) *Level {
	return d.readLevel(d.declaration(name, false), d.Definition.Levels[d.RoomNumber(name)])
}

// own returns a thing whose subtype this file declares, and its level. A thing of
// the kit or of a used file is given one.
func (l *Level) own(thing Thing) (*Level, Thing, error) {
	if thing.Subtype == nil || l.doc.IsOwn(thing.Subtype) {
		return l, thing, nil
	}
	d, err := l.Vary(thing)
	if err != nil {
		return nil, thing, err
	}
	l = d.level(l.Name)
	varied, ok := l.Find(thing, image.Point{})
	if !ok {
		return nil, thing, fmt.Errorf("%s cannot have a subtype of its own", thing.Name)
	}
	return l, varied, nil
}

// Path returns the offsets that a thing moves through, in a file's units.
func (t Thing) Path() []image.Point {
	var path []image.Point
	if t.Subtype != nil && t.Subtype.Path != nil {
		for _, offset := range t.Subtype.Path.Offsets {
			path = append(path, image.Pt(int(offset.X/world.Unit), int(offset.Y/world.Unit)))
		}
	}
	return path
}

// SetPath changes the path of a thing's subtype. With no offsets it stands still.
func (l *Level) SetPath(thing Thing, path []image.Point) (*Document, error) {
	if thing.Subtype == nil {
		return nil, errors.New("the player has no path")
	}
	if slices.Equal(path, thing.Path()) {
		return l.doc, nil
	}
	l, thing, err := l.own(thing)
	if err != nil {
		return nil, err
	}
	d, old := l.doc, thing.Path()
	node := d.declaration(thing.Subtype.Name, false)
	tuples := make([]string, len(path))
	for i, offset := range path {
		tuples[i] = fmt.Sprintf("(%d, %d)", offset.X, offset.Y)
	}
	list := valueOf[*parser.List](node, "path")
	switch {
	case len(path) == 0:
		return d.apply(d.setProperty(node, "path", "none"))
	case list == nil || len(list.Items) != len(old) || len(path) < len(old):
		return d.apply(d.setProperty(node, "path", "["+strings.Join(tuples, ", ")+"]"))
	}
	var edits []diag.Edit
	for i, item := range list.Items {
		if path[i] != old[i] {
			edits = append(edits, replace(item, tuples[i]))
		}
	}
	if len(path) > len(old) {
		edits = append(edits, d.extendList(list, tuples[len(old):]...)...)
	}
	return d.apply(edits...)
}
