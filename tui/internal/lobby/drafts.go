package lobby

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A draftList is the screen of the games that a player is making.
type draftList struct {
	listScreen
	author lobby.Author
	drafts []lobby.Draft
}

func (v *visit) openDrafts() (*draftList, error) {
	author, err := v.host.Author()
	if err != nil {
		return nil, err
	}
	l := &draftList{listScreen: newListScreen(v), author: author}
	v.Push(l)
	return l, nil
}

// edit opens the draft of a name. If there is none it begins one: from the original,
// if that is set, or else from what the player chooses.
func (v *visit) edit(name string, original *lobby.Listing) error {
	author, err := v.host.Author()
	if err != nil {
		return err
	}
	draft, err := author.Draft(name)
	switch {
	case err == nil && original != nil:
		return fmt.Errorf("you have a game called %s already, so a remix needs another name", draft.Name)
	case err == nil:
		return v.openEditor(author, draft)
	case !errors.Is(err, lobby.ErrNoDraft):
		return err
	}
	if err := author.CheckName(name); err != nil {
		return err
	}
	if original != nil {
		return v.remix(author, name, *original)
	}
	l, err := v.openDrafts()
	if err == nil {
		l.chooseStart(name)
	}
	return err
}

func (v *visit) remix(author lobby.Author, name string, original lobby.Listing) error {
	draft, err := author.Remix(original)
	if err != nil {
		return err
	}
	return v.begin(author, name, filepath.Ext(draft.FileName), draft)
}

// begin keeps a new draft under a name, and opens it.
func (v *visit) begin(author lobby.Author, name, extension string, draft lobby.Draft) error {
	draft.Name = strings.TrimSuffix(name, filepath.Ext(name))
	draft.FileName = draft.Name + extension
	if err := author.Keep(draft); err != nil {
		return err
	}
	return v.openEditor(author, draft)
}

// askName asks what to call a new draft, until the answer can be used.
func (v *visit) askName(title, suggestion string, use func(author lobby.Author, name string) error) error {
	author, err := v.host.Author()
	if err != nil {
		return err
	}
	v.ask(title, suggestion, "Name it, and press Enter. Esc goes back.", func(name string) error {
		if _, err := author.Draft(name); err == nil {
			return fmt.Errorf("you have a game called %s already", name)
		}
		if err := author.CheckName(name); err != nil {
			return err
		}
		return use(author, name)
	})
	return nil
}

func (v *visit) askRemix(original lobby.Listing) error {
	return v.askName("Remix "+original.Name, fmt.Sprintf("%.26s-remix", original.Name), func(author lobby.Author, name string) error {
		return v.remix(author, name, original)
	})
}

// chooseStart offers the starters: those of one language, if the name has an extension.
func (l *draftList) chooseStart(name string) {
	d := l.NewDialog("New draft: "+name, widgets.Gold)
	d.Cancel = l.CloseDialogs
	d.Say("What will it start from?")
	extension := strings.ToLower(filepath.Ext(name))
	var notes []string
	for _, kind := range shelf.Kinds() {
		for _, starter := range kind.Starters {
			if extension == "" || slices.Contains(kind.Extensions, extension) {
				notes = append(notes, starter.Summary)
				d.Add(session.Choice{Label: "A new " + starter.Name, Choose: func() { l.ShowError(l.beginFrom(name, kind, starter)) }})
			}
		}
	}
	notes = append(notes, "any game in the arcade, with credit to its author")
	d.Add(session.Choice{Label: "A remix", Choose: func() {
		l.ask("Remix", "", "Type the name of a game, and press Enter.", func(original string) error { return l.remixNamed(name, original) })
	}})
	d.Note = func() string { return notes[d.Selected()] }
	l.OpenDialog(d)
}

func (l *draftList) beginFrom(name string, kind game.Kind, starter game.Starter) error {
	options := map[string]string{}
	for _, option := range starter.Options {
		options[option.Name] = option.Default
	}
	text, err := starter.Write(1+rand.Uint64N(999_999), options)
	if err != nil {
		return err
	}
	return l.begin(l.author, name, kind.Extensions[0], lobby.Draft{Text: text})
}

func (l *draftList) remixNamed(name, original string) error {
	listing, err := l.host.Find(original)
	if err != nil {
		return err
	}
	return l.remix(l.author, name, listing)
}

func (l *draftList) refresh() {
	if !l.isOutOfDate.Swap(false) {
		return
	}
	selected, _ := selectedOf(l.table, l.drafts)
	var err error
	l.drafts, err = l.author.Drafts()
	l.ShowError(err)
	rows := make([][]string, len(l.drafts))
	for i, d := range l.drafts {
		rows[i] = []string{d.FileName, d.RemixOf, d.Saved.Format("2006-01-02 15:04 MST")}
	}
	l.setRows([]string{"DRAFT", "REMIX OF", "CHANGED"}, rows,
		slices.IndexFunc(l.drafts, func(d lobby.Draft) bool { return d.Name == selected.Name }))
}

func (l *draftList) Key(event terminal.KeyEvent) {
	l.refresh()
	switch draft, isSelected := selectedOf(l.table, l.drafts); {
	case session.IsPress(event, 'n'), !isSelected && session.IsPress(event, terminal.KeyEnter):
		l.ShowError(l.askName("New draft", "", func(_ lobby.Author, name string) error {
			l.CloseDialogs()
			l.chooseStart(name)
			return nil
		}))
	case isSelected && session.IsPress(event, terminal.KeyEnter, terminal.KeySpace):
		l.ShowError(l.edit(draft.Name, nil))
	case isSelected && session.IsPress(event, 'x'):
		l.confirmRemoval(draft.Name)
	default:
		l.otherKey(event)
	}
}

func (l *draftList) confirmRemoval(name string) {
	d := l.NewDialog("Delete the draft", widgets.Red)
	d.Cancel = l.CloseDialog
	d.Say(fmt.Sprintf("Delete %s for good? What you have published from it stays.", plain.Line(name)))
	d.Add(session.Choice{Label: "Keep it", Value: session.Fixed("Esc"), Choose: l.CloseDialog})
	d.Add(session.Choice{Label: "Delete it", Choose: func() {
		l.CloseDialog()
		l.ShowError(l.author.Remove(name))
		l.isOutOfDate.Store(true)
	}})
	l.OpenDialog(d)
}

func (l *draftList) Draw(frame *canvas.Canvas) {
	l.refresh()
	hints := []game.Hint{{Key: "Enter", Action: "edit"}, {Key: "N", Action: "new draft"}}
	if len(l.drafts) > 0 {
		hints = append(hints, game.Hint{Key: "X", Action: "delete"})
	}
	l.drawTable(frame, "Your drafts", "You have no drafts yet.\nN begins one. In the lobby, M remixes any game.", hints...)
}
