package workshop

import (
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// isSelected goes by kind and name, which outlast an edit.
func (w *workshop) isSelected(thing game.Thing) bool {
	return thing.Kind == w.selected.Kind && thing.Name == w.selected.Name
}

// selection returns what is selected, while it is in sight.
func (w *workshop) selection() (thing game.Thing, ok bool) {
	for _, things := range [...][]game.Thing{w.layout.listed, w.layout.level.Things} {
		if at := slices.IndexFunc(things, w.isSelected); at >= 0 {
			return things[at], true
		}
	}
	return game.Thing{}, false
}

// selectNext goes from left to right, and after the last selects nothing.
func (w *workshop) selectNext() {
	things := w.layout.things()
	slices.SortStableFunc(things, func(one, other game.Thing) int { return one.Cells.Min.X - other.Cells.Min.X })
	next := slices.IndexFunc(things, w.isSelected) + 1
	w.selected = game.Thing{}
	if next < len(things) {
		w.selected = things[next]
	}
}

func (w *workshop) teleportToSelected() {
	if thing, ok := w.selection(); ok && thing.Cells.Min.X < w.layout.picture.Width {
		w.teleport(thing.Place)
	} else {
		w.Notify("Select something first: click it, or press Tab.")
	}
}

func (w *workshop) mouse(event terminal.MouseEvent) {
	if w.messages != nil {
		w.messages.scroll(event.Gesture)
		return
	}
	switch {
	case event.Gesture == terminal.LeftClick && event.At.In(w.switcher) && w.isEditing:
		w.playFromCursor()
	case event.Gesture == terminal.LeftClick && event.At.In(w.switcher):
		w.edit()
	case w.isEditing:
		w.editor.Mouse(event)
	default:
		w.pointAtPlay(event)
	}
}

func (w *workshop) pointAtPlay(event terminal.MouseEvent) {
	cell := event.At.Sub(image.Pt(0, w.layout.picture.Y))
	w.pointer = &cell
	place, isInLevel := w.placeUnderPointer()
	switch event.Gesture {
	case terminal.LeftClick:
		for _, thing := range slices.Backward(w.layout.things()) {
			if cell.In(thing.Cells) {
				w.selected = thing
				return
			}
		}
		w.selected = game.Thing{}
		fallthrough
	case terminal.RightClick:
		if isInLevel {
			w.teleport(place)
		}
	case terminal.WheelUp:
		w.layout.scrolled = max(w.layout.scrolled-1, 0)
	case terminal.WheelDown:
		w.layout.scrolled++
	default:
	}
}

func (w *workshop) placeUnderPointer() (place image.Point, ok bool) {
	if w.pointer == nil || w.layout.level.PlaceAt == nil {
		return image.Point{}, false
	}
	return w.layout.level.PlaceAt(*w.pointer)
}
