package lobby

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/tui/internal/workshop"
)

// openEditor gives the workshop a file with no path. That is what keeps it from the
// server's files, and from starting a text editor there.
func (v *visit) openEditor(author lobby.Author, draft lobby.Draft) error {
	file, err := shelf.Named(draft.FileName, []byte(draft.Text))
	if err != nil {
		return err
	}
	if err := v.host.Admit(draft.Text); err != nil {
		return err
	}
	return workshop.Open(v.Session, workshop.Draft{File: file}, workshop.Options{
		Edit: true, Store: &draftStore{author, draft}, MaxSize: lobby.MaxSource, Admit: v.host.Admit, Work: author.Work,
		Solver: func(text string) game.Solver { return author.Solver(draft.FileName, text) },
		Publish: func(ctx context.Context, text string) (string, error) {
			return author.Publish(ctx, draft.FileName, text)
		},
	})
}

// A draftStore keeps the workshop's text with the player's key.
type draftStore struct {
	author lobby.Author
	draft  lobby.Draft // as this session last saved or read it
}

// current returns the draft as it is kept now, which another session may have changed.
func (s *draftStore) current() (lobby.Draft, error) {
	kept, err := s.author.Draft(s.draft.Name)
	if errors.Is(err, lobby.ErrNoDraft) {
		return s.draft, nil
	}
	return kept, err
}

// Save first sets aside any text that another session has saved meanwhile, and stops to say so.
func (s *draftStore) Save(text string) error {
	kept, err := s.current()
	if err != nil {
		return err
	}
	if kept.Text != s.draft.Text && kept.Text != text {
		return s.setAside(kept)
	}
	saved := s.draft
	saved.Text, saved.Unsaved = text, nil
	if err := s.author.Keep(saved); err != nil {
		return err
	}
	s.draft = saved
	return nil
}

func (s *draftStore) setAside(other lobby.Draft) error {
	for number := 2; ; number++ {
		name := fmt.Sprintf("%.28s-%d", s.draft.Name, number)
		if _, err := s.author.Draft(name); errors.Is(err, lobby.ErrNoDraft) {
			other.Name, other.FileName = name, name+filepath.Ext(other.FileName)
			break
		} else if err != nil {
			return err
		}
	}
	if err := s.author.Keep(other); err != nil {
		return err
	}
	s.draft.Text = other.Text
	return fmt.Errorf("another session had saved this, so its text is kept as %s: now save again", other.Name)
}

func (s *draftStore) Unsaved() (text string, found bool, err error) {
	if s.draft.Unsaved == nil {
		return "", false, nil
	}
	return *s.draft.Unsaved, true, nil
}

func (s *draftStore) KeepUnsaved(text string) error { return s.setUnsaved(&text) }
func (s *draftStore) DropUnsaved() error            { return s.setUnsaved(nil) }

func (s *draftStore) setUnsaved(text *string) error {
	kept, err := s.current()
	if err != nil || kept.Unsaved == nil && text == nil {
		return err
	}
	kept.Unsaved = text
	return s.author.Keep(kept)
}
