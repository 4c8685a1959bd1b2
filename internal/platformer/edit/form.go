package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// A Field is one line of a form: a value that the author can change.
type Field struct {
	Name    string
	Text    string   // as written; empty if it is left out
	Default string   // what it is if left out
	Help    string   // what it means, and what it takes
	Words   []string // that it can be, if it is a choice

	// Set writes the value. An empty text leaves the property out.
	Set func(text string) (*Document, error)
}

// Form returns the fields of a thing itself, and then those of its subtype.
func (l *Level) Form(thing Thing) []Field {
	if thing.Subtype == nil {
		return l.doc.TypeForm(schema.Player)
	}
	fields := l.instanceFields(thing)
	node := l.doc.find(thing.Subtype.Name, false)
	for _, field := range l.doc.propertyFields(node) {
		if !l.doc.IsOwn(thing.Subtype) {
			field.Default, field.Text = cmp.Or(field.Text, field.Default), ""
			field.Set = func(text string) (*Document, error) {
				l, thing, err := l.own(thing)
				if err != nil {
					return nil, err
				}
				return l.doc.set(l.doc.declaration(thing.Subtype.Name, false), field.Name, text)
			}
		}
		fields = append(fields, field)
	}
	return fields
}

func (l *Level) instanceFields(thing Thing) []Field {
	var fields []Field
	if thing.Kind() == schema.Door.Name {
		level, door := l.exitOf(thing)
		fields = append(fields, Field{
			Name: "leads to", Text: level + ", " + door, Help: "win, a level or maze, or a level and one of its doors",
			Set: func(text string) (*Document, error) {
				words := strings.Fields(strings.ReplaceAll(text, ",", " "))
				switch {
				case len(words) == 1 && schema.SameWord(words[0], "win"):
					words = append(words, "win")
				case len(words) == 1:
					words = append(words, "none")
				case len(words) != 2:
					return nil, errors.New("write win, a level, or a level and a door")
				}
				return l.setExit(thing, words[0], words[1])
			},
		})
	}
	for i, item := range thing.items[:min(len(thing.items), len(thing.fields))] {
		field := thing.fields[i]
		set := func(text string) (*Document, error) { return l.doc.apply(replace(thing.tuple.Items[i], text)) }
		if i == 0 {
			set = func(name string) (*Document, error) {
				if err := checkName(name); err != nil {
					return nil, err
				}
				return l.doc.apply(l.doc.rename(l.symbolOf(thing), name)...)
			}
		}
		if field.Value != schema.ExitLevel && field.Value != schema.ExitDoor {
			fields = append(fields, Field{Name: "its " + field.Name, Text: item, Help: field.Value.String(), Set: set})
		}
	}
	return fields
}

// RoomForm returns the fields of the level or maze with an index.
func (d *Document) RoomForm(number int) []Field {
	node, err := d.room(number)
	if err != nil {
		return nil
	}
	return d.propertyFields(declared{node, d.Source})
}

// SpriteForm returns the fields of one of this file's sprites.
func (d *Document) SpriteForm(name string) []Field {
	return slices.DeleteFunc(d.propertyFields(d.find(name, true)), func(f Field) bool { return f.Name == "frames" })
}

// TypeForm returns the fields of the one Game or Player. Setting any declares it,
// if the file has not.
func (d *Document) TypeForm(t *schema.Type) []Field {
	for _, node := range d.declarations(false) {
		if typeOf(node.Declaration) == t {
			return d.propertyFields(node)
		}
	}
	var fields []Field
	for _, p := range t.Properties {
		field := newField(p)
		field.Set = func(text string) (*Document, error) {
			if text == "" {
				return d, nil
			}
			return d.apply(d.declare(fmt.Sprintf("%s %s: { %s: %s }", t.Name, d.freshName(strings.ToLower(t.Name)), p.Name, written(p, text))))
		}
		fields = append(fields, field)
	}
	return fields
}

// drawnValues are those that are painted, and so are in no form.
var drawnValues = []schema.Value{schema.Rows, schema.Legend, schema.WallCodes, schema.Mummies, schema.WayOut, schema.Cell}

// propertyFields has a field for each row that the schema has for a declaration.
func (d *Document) propertyFields(node declared) []Field {
	if node.Declaration == nil {
		return nil
	}
	var fields []Field
	for _, p := range typeOf(node.Declaration).Properties {
		if slices.Contains(drawnValues, p.Value) {
			continue
		}
		field := newField(p)
		if text := strings.Join(strings.FieldsFunc(d.inherited(node, p.Name), isLineBreak), " "); property(node.Declaration, p.Name) != nil {
			field.Text = text
		} else {
			field.Default = cmp.Or(text, field.Default)
		}
		field.Set = func(text string) (*Document, error) {
			if node.source != d.Source {
				return nil, fmt.Errorf("%s is in a file that this one uses: edit it there", node.Name.Text)
			}
			return d.set(node.Declaration, p.Name, text)
		}
		fields = append(fields, field)
	}
	return fields
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

func newField(p schema.Property) Field {
	return Field{
		Name: p.Name, Default: p.Default.String(), Words: p.Value.Words(),
		Help: fmt.Sprintf("%s. It takes %s, such as %s", p.Help, p.Value, p.Example),
	}
}

// written adds the quotes that a text needs and its author left out.
func written(p schema.Property, text string) string {
	if strings.HasPrefix(p.Example, `"`) && !strings.HasPrefix(text, `"`) && text != "none" {
		return quote(text)
	}
	return text
}

// set changes, adds or removes a property. One that is required becomes none.
func (d *Document) set(node *parser.Declaration, name, text string) (*Document, error) {
	old := property(node, name)
	switch {
	case name == "symbol" && old != nil:
		return d.setSymbol(node, lexer.Unquote(written(*typeOf(node).Property(name), text)))
	case text != "":
		return d.apply(d.setProperty(node, name, written(*typeOf(node).Property(name), text)))
	case old == nil:
		return d, nil
	}
	if without, err := d.apply(d.remove(old)...); err == nil {
		return without, nil
	}
	return d.apply(replace(old.Value, "none"))
}

// setSymbol redraws the maps with a subtype's new symbol.
func (d *Document) setSymbol(node *parser.Declaration, symbol string) (*Document, error) {
	old := symbolOf(d.Source, node)
	character := plain.Canonical(symbol)
	if len(characters(symbol)) != 1 {
		return nil, errors.New("a symbol is one character")
	}
	edits := []diag.Edit{d.setProperty(node, "symbol", quote(symbol))}
	for number := range d.Definition.Levels {
		sheet, _ := d.Room(number)
		level, ok := sheet.(*Level)
		if !ok {
			continue
		}
		for y, row := range level.grid.rows {
			isRedrawn := level.entries[old] == nil && slices.Contains(row, old)
			isTaken := level.entries[character] != nil && isRedrawn || level.entries[character] == nil && slices.Contains(row, character)
			if isTaken && character != old {
				return nil, fmt.Errorf("%s is %s in %s", symbol, level.tiles[character].Name, level.Name)
			}
			if isRedrawn {
				edits = append(edits, replace(level.grid.literals[y], quote(strings.ReplaceAll(strings.Join(row, ""), old, symbol))))
			}
		}
	}
	return d.apply(edits...)
}
