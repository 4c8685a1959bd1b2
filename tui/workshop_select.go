package tui

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/tools/workshop"
)

// isSelected goes by kind and name, which outlast an edit.
func (b *bench) isSelected(thing game.Thing) bool {
	return thing.Kind == b.selected.Kind && thing.Name == b.selected.Name
}

// selection returns what is selected, while it is in sight.
func (b *bench) selection() (thing game.Thing, ok bool) {
	for _, things := range [...][]game.Thing{b.layout.listed, b.layout.chart.Things} {
		if at := slices.IndexFunc(things, b.isSelected); at >= 0 {
			return things[at], true
		}
	}
	return game.Thing{}, false
}

// selectNext goes from left to right, and after the last selects nothing.
func (b *bench) selectNext() {
	things := b.layout.things()
	slices.SortStableFunc(things, func(one, other game.Thing) int { return one.Cells.Min.X - other.Cells.Min.X })
	next := slices.IndexFunc(things, b.isSelected) + 1
	if b.selected = (game.Thing{}); next < len(things) {
		b.selected = things[next]
	}
}

func (b *bench) teleportToSelected() {
	if thing, ok := b.selection(); ok && thing.Cells.Min.X < b.layout.picture.width {
		b.teleport(thing.Place)
	} else {
		b.notice.show("Select something first: click it, or press Tab.")
	}
}

func (b *bench) mouse(event terminal.MouseEvent) {
	if b.messages != nil {
		b.messages.scroll(event.Gesture)
		return
	}
	cell := event.At.Sub(image.Pt(0, b.layout.picture.y))
	b.pointer = &cell
	place, isInLevel := b.placeUnderPointer()
	switch event.Gesture {
	case terminal.LeftClick:
		for _, thing := range slices.Backward(b.layout.things()) {
			if cell.In(thing.Cells) {
				b.selected = thing
				return
			}
		}
		b.selected = game.Thing{}
		fallthrough
	case terminal.RightClick:
		if isInLevel {
			b.teleport(place)
		}
	case terminal.WheelUp:
		b.layout.scrolled = max(b.layout.scrolled-1, 0)
	case terminal.WheelDown:
		b.layout.scrolled++
	case terminal.Hover:
	}
}

func (b *bench) placeUnderPointer() (place image.Point, ok bool) {
	if b.pointer == nil || b.layout.chart.PlaceAt == nil {
		return image.Point{}, false
	}
	return b.layout.chart.PlaceAt(*b.pointer)
}

// placeToEdit is the first message if those matter now, or else the selection,
// or else the level.
func (b *bench) placeToEdit() diag.Position {
	if source, problems := b.problems(); b.messages != nil || b.isBroken() || b.fault() != nil {
		shown, _ := problems.Shown()
		if len(shown) > 0 {
			worst := slices.MinFunc(shown, func(one, other diag.Diagnostic) int { return cmp.Compare(one.Severity, other.Severity) })
			return source.Position(worst.Span.Start)
		}
	}
	if b.news.Good == nil {
		return diag.Position{Line: 1, Column: 1}
	}
	b.draw(b.frame) // since the chart may be of an earlier save
	span := b.layout.chart.Level
	if thing, ok := b.selection(); ok {
		span = thing.Span
	}
	return b.news.Good.File.Source.Position(span.Start)
}

func (b *bench) openEditor() {
	editor, err := workshop.EditorAt(b.draft.Getenv, b.draft.File.Path, b.placeToEdit())
	if err != nil {
		b.notice.show(err.Error())
		return
	}
	b.letGo()
	b.isWaiting = true
	if editor.HasWindow {
		err = editor.Launch()
	} else if err, b.failure = b.Terminal.Lend(editor.Cmd); b.failure != nil {
		b.quit()
	}
	if b.resize(); err != nil {
		b.notice.show(fmt.Sprintf("The editor %s failed: %v", editor.Args[0], err))
	}
}
