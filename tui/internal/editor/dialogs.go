package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer/edit"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

func (e *Editor) newDialog(title string) *session.Dialog {
	d := e.NewDialog(title, widgets.Gold)
	d.Cancel = e.CloseDialog
	return d
}

// addChoice adds a choice that closes the dialog before it acts.
func (e *Editor) addChoice(d *session.Dialog, key terminal.Key, label string, choose func()) {
	choice := session.Choice{Label: label, Key: key, Choose: func() {
		e.CloseDialogs()
		choose()
	}}
	if key != 0 {
		choice.Value = key.String
	}
	d.Add(choice)
}

// ask lets the author type a line, until use accepts it or they give up.
func (e *Editor) ask(title, help, text string, use func(string) error, then func()) {
	d := e.newDialog(title)
	line := widgets.NewLine(text)
	d.Text = func() string { return line.String() + "\n\n" + help }
	d.Typed = func(event terminal.KeyEvent) {
		if event.Key != terminal.KeyEnter {
			line.Key(event)
			return
		}
		if err := use(strings.TrimSpace(line.Text())); err != nil {
			help, e.message = err.Error(), ""
			return
		}
		e.CloseDialogs()
		then()
	}
	e.OpenDialog(d)
}

func nothing() {}

// A form lists fields, which are made again after each change.
type form struct {
	title  func() string
	fields func() []edit.Field
	more   func(*session.Dialog) // adds other choices, if set
}

// openForm shows a form with the cursor on a row.
func (e *Editor) openForm(f form, row int) {
	const longestValue = 30
	fields := f.fields()
	d := e.newDialog(f.title())
	for i, field := range fields {
		value := field.Text
		if value == "" && field.Default != "" {
			value = "(" + field.Default + ")"
		}
		d.Add(session.Choice{
			Label: field.Name, Value: session.Fixed(widgets.Clipped(value, longestValue)), IsSwitch: field.Words != nil,
			Choose: func() { e.change(field, func() { e.openForm(f, i) }) },
		})
	}
	if f.more != nil {
		f.more(d)
	}
	e.addChoice(d, 0, "Done", nothing)
	d.Note = func() string {
		if row := d.Selected(); row < len(fields) {
			return cmp.Or(e.message, fields[row].Help)
		}
		return ""
	}
	d.Select(row)
	e.OpenDialog(d)
}

// change steps a choice of words on, or asks for any other value.
func (e *Editor) change(field edit.Field, then func()) {
	set := func(text string) error { return e.applyDocument(field.Set(text)) }
	e.message = ""
	if field.Words == nil {
		e.ask(field.Name, field.Help+". Leave it empty for the default.", field.Text, set, then)
		return
	}
	now := slices.IndexFunc(field.Words, func(word string) bool { return strings.EqualFold(word, cmp.Or(field.Text, field.Default)) })
	for i := range len(field.Words) - 1 { // until one is allowed
		if set(field.Words[(now+1+i)%len(field.Words)]) == nil {
			break
		}
	}
	e.CloseDialogs()
	then()
}

// openProperties shows the form of the selected thing, or of the one under the
// cursor, or else of the level.
func (e *Editor) openProperties() {
	if e.thing == nil || !e.camera.cursor.In(e.selection) && e.sheet.At(e.camera.cursor) != (edit.Tile{}) {
		e.selectAt(e.camera.cursor)
	}
	if e.thing == nil {
		e.deselect()
		e.openRoomForm()
		return
	}
	e.openForm(form{title: e.thingTitle, fields: e.thingFields, more: e.addThingChoices}, 0)
}

func (e *Editor) thingTitle() string {
	switch thing := e.thing; {
	case thing == nil:
		return "Nothing is selected"
	case thing.Subtype == nil:
		return "Player"
	case e.doc.IsOwn(thing.Subtype):
		return fmt.Sprintf("%s, and every %s", thing.Name, thing.Subtype.Name)
	default:
		return fmt.Sprintf("%s, which is like %s", thing.Name, thing.Subtype.Name)
	}
}

func (e *Editor) thingFields() []edit.Field {
	if level, ok := e.level(); ok && e.thing != nil {
		return level.Form(*e.thing)
	}
	return nil
}

func (e *Editor) addThingChoices(d *session.Dialog) {
	level, ok := e.level()
	if !ok || e.thing == nil {
		return
	}
	thing := *e.thing
	e.addChoice(d, 'a', "Draw its sprite", func() { e.drawSpriteOf(level, thing) })
	if thing.Subtype != nil {
		e.addChoice(d, 'n', "Give it a new subtype", func() {
			if e.applyDocument(level.Vary(thing)) == nil {
				e.openProperties()
			}
		})
	}
}

func (e *Editor) roomNumber() int { return e.doc.RoomNumber(e.place.room) }

func (e *Editor) openRoomForm() {
	e.openForm(form{title: session.Fixed(e.place.room), fields: func() []edit.Field { return e.doc.RoomForm(e.roomNumber()) }}, 0)
}

func (e *Editor) openTypeForm(t *schema.Type) {
	e.openForm(form{title: session.Fixed(t.Name), fields: func() []edit.Field { return e.doc.TypeForm(t) }}, 0)
}

func (e *Editor) nextLevel() {
	levels := e.doc.Definition.Levels
	e.open(place{room: levels[(e.roomNumber()+1)%len(levels)].Name})
}

// openLevels lists the levels, and what can be done to the one that is shown.
func (e *Editor) openLevels() {
	d, name, number := e.newDialog("Levels"), e.place.room, e.roomNumber()
	for i, level := range e.doc.Definition.Levels {
		e.addChoice(d, 0, fmt.Sprintf("%d. %s", i+1, level.Name), func() { e.open(place{room: level.Name}) })
	}
	swap := func(with int) func() {
		return func() {
			e.tryDocument(e.doc.SwapRooms(number, with))
			e.openLevels()
		}
	}
	e.addChoice(d, 'n', "New level after "+name, func() { e.askForRoom("New level", false) })
	e.addChoice(d, 'z', "New maze after it", func() { e.askForRoom("New maze", true) })
	e.addChoice(d, 'r', "Rename it", func() {
		e.ask("Rename "+name, "Doors that lead here will follow.", name, func(to string) error {
			return e.applyDocument(e.doc.RenameRoom(number, to))
		}, nothing)
	})
	e.addChoice(d, '[', "Move it earlier", swap(number-1))
	e.addChoice(d, ']', "Move it later", swap(number+1))
	e.addChoice(d, 'x', "Delete it", func() {
		if e.applyDocument(e.doc.DeleteRoom(number)) == nil {
			e.camera, e.message = e.cameras[e.place], name+" is deleted. U brings it back."
		}
	})
	e.addChoice(d, 'i', "Its properties", e.openRoomForm)
	e.addChoice(d, 'g', "The game's", func() { e.openTypeForm(schema.Game) })
	e.addChoice(d, 'p', "The player's", func() { e.openTypeForm(schema.Player) })
	d.Select(number)
	e.OpenDialog(d)
}

func (e *Editor) askForRoom(title string, isMaze bool) {
	e.ask(title, "Type its name.", "", func(name string) error {
		err := e.applyDocument(e.doc.AddRoom(e.roomNumber(), name, isMaze))
		if err == nil {
			e.open(place{room: name})
		}
		return err
	}, nothing)
}

// openBrushes lists the palette, for a keyboard to get far in it quickly.
func (e *Editor) openBrushes() {
	e.prepare()
	d, brushes := e.newDialog("Brushes"), e.palette.brushes
	for _, brush := range brushes {
		d.Add(session.Choice{Label: nameOf(brush), Value: session.Fixed(strings.TrimSpace(brush.Kind + " " + brush.Symbol)), Choose: func() {
			e.CloseDialog()
			e.chooseBrush(brush.Tile)
		}})
	}
	if e.place.sprite != "" {
		e.addChoice(d, 0, "Another colour", e.askForColour)
	}
	d.Note = func() string {
		if row := d.Selected(); row < len(brushes) {
			return cmp.Or(brushes[row].Help, "Type a symbol or a first letter to go to it.")
		}
		return ""
	}
	d.Seek = func(text string) {
		for i := range brushes {
			row := (d.Selected() + 1 + i) % len(brushes)
			if brushes[row].Symbol == text || strings.HasPrefix(nameOf(brushes[row]), text) {
				d.Select(row)
				return
			}
		}
	}
	d.Select(e.brushNumber())
	e.OpenDialog(d)
}

func (e *Editor) askForColour() {
	e.ask("Another colour", "Type a CSS name, #rgb or #rrggbb.", "", func(text string) error {
		if _, ok := schema.ParseColour(text); !ok {
			return errors.New("that is no CSS name, #rgb or #rrggbb")
		}
		e.palette.custom = append(e.palette.custom, edit.Brush{Tile: edit.Tile{Name: text}})
		e.fillPalette()
		e.chooseBrush(edit.Tile{Name: text})
		return nil
	}, nothing)
}

func (e *Editor) openSprites() {
	d := e.newDialog("Sprites")
	level, _ := e.level()
	if thing, ok := e.thingAt(e.camera.cursor); ok {
		e.addChoice(d, 'a', "Draw "+thing.Name, func() { e.drawSpriteOf(level, thing) })
	} else {
		d.Say("For a new one, put the cursor on a thing first.")
	}
	for _, name := range e.doc.Sprites() {
		e.addChoice(d, 0, name, func() { e.open(place{room: e.place.room, sprite: name}) })
	}
	e.addChoice(d, 0, "Back", nothing)
	e.OpenDialog(d)
}

func (e *Editor) drawSpriteOf(level *edit.Level, thing edit.Thing) {
	doc, sprite, err := level.SpriteOf(thing)
	if e.applyDocument(doc, err) == nil {
		e.open(place{room: e.place.room, sprite: sprite})
	}
}

func (e *Editor) nextFrame() {
	if frame, ok := e.sheet.(*edit.Frame); ok {
		e.open(place{e.place.room, frame.Name, (frame.Number + 1) % frame.Count})
	}
}

func (e *Editor) openFrames() {
	e.openForm(form{
		title:  session.Fixed(e.place.sprite),
		fields: func() []edit.Field { return e.doc.SpriteForm(e.place.sprite) },
		more: func(d *session.Dialog) {
			frame, _ := e.sheet.(*edit.Frame)
			e.addChoice(d, 'n', "Next frame", e.nextFrame)
			e.addChoice(d, 'a', "Add a copy of this frame", func() {
				if e.applyDocument(frame.Duplicate()) == nil {
					e.nextFrame()
				}
			})
			e.addChoice(d, 'x', "Delete this frame", func() { e.tryDocument(frame.Remove()) })
			e.addChoice(d, 'c', "Another colour", e.askForColour)
			e.addChoice(d, 'l', "Back to the level", func() { e.open(place{room: e.place.room}) })
		},
	}, 0)
}

func (e *Editor) openHelp() {
	d := e.newDialog("The editor")
	rows := 0
	add := func(what, keys string) {
		rows++
		d.Add(session.Choice{Label: what, Value: session.Fixed(keys), Choose: e.CloseDialog})
	}
	add("Play from the cursor", "E")
	add("Use the tool", "left button, Space")
	add("Paint while moving", "D")
	add("Erase", "right button, Delete")
	add("Choose a brush", "Tab  ]  [  /")
	add("Pan", "wheel, Shift+arrows")
	add("Pan further", "Home End PgUp PgDn")
	add("Zoom", "Ctrl+wheel  +  -")
	add("Nudge a listed thing", "Ctrl+arrows")
	add("Undo, redo, save", "U  Y  Ctrl+S")
	add("Every other command", "Esc")
	first := rows
	for _, t := range tools() {
		add(t.name, t.key.String())
	}
	d.Note = func() string {
		if row := d.Selected() - first; row >= 0 {
			return tools()[row].name + " " + tools()[row].help + "."
		}
		return "The tools are further down."
	}
	e.OpenDialog(d)
}
