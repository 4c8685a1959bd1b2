package arcade

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

const ctrlS, ctrlP = "\x13", "\x10"

func (s *site) annsDraft(name string) lobby.Draft {
	player, _ := s.store.Player("ann")
	draft, _ := s.store.Draft(player.ID, name) // the zero one, until it is there
	return draft
}

// writeAtTop types in the text pane of an editor that has just opened.
func writeAtTop(w *sshtest.Window, text string) {
	w.WaitFor("winnable")
	w.Type("t")
	w.WaitFor("Player p")
	w.Type(strings.Repeat(termtest.Up, 9), "\x1b[H", "\x1b[200~"+text+"\n\x1b[201~")
	w.WaitFor(text)
}

func TestADraftIsBegunFromAStarterAndIsPrivate(t *testing.T) {
	s := newSite(t, func(o *Options) { o.Limits.GamesPerKey = 1 })
	ann := s.join("ann")
	w := ann.Open(t, "edit first", termtest.Options{})
	w.WaitFor("What will it start from?", "A remix")
	w.Type(termtest.Enter)
	w.WaitFor("winnable")
	w.Type("q")
	w.WaitFor("Your drafts", "first.gregor")
	s.join("ben").Expect("source first", "", 2, "there is no game")
	ann.Expect("publish second", short, 2, "the limit is 1")

	w.Type("x", termtest.Down, termtest.Enter)
	w.WaitFor("You have no drafts yet")
	ann.Expect("publish second", short, 0)
	for client, refusals := range map[*sshtest.Client]map[string]string{
		ann:       {"edit third": "the limit is 1", "edit ../host_key": "cannot be a name", "edit second --remix tutorial": "another name"},
		s.guest(): {"edit mine": "ssh-keygen"},
	} {
		for command, want := range refusals {
			client.Open(t, command, termtest.Options{Width: 150, Height: 24}).WaitFor(want)
		}
	}
}

func TestARemixIsPublishedFromTheEditorWithCredit(t *testing.T) {
	s := newSite(t, nil)
	ann, ben := s.join("ann"), s.join("ben")
	ann.Expect("publish cave", short, 0)
	w := ben.Open(t, "", termtest.Options{})
	w.WaitFor("BUILT IN")
	w.Type("/cave", termtest.Enter, "m")
	w.WaitFor("cave-remix")
	w.Type(termtest.Enter)
	writeAtTop(w, "// Now mine.")
	w.Type(ctrlP)
	w.WaitFor("published as cave-remix")

	if l := decode[lobby.Listing](t, ann, "list remix")[0]; l.RemixOf != "cave by ann" || l.Author != "ben" {
		t.Errorf("listed as %+v", l)
	}
	if got := ann.Expect("source cave-remix", "", 0); got != "// Now mine.\n"+short {
		t.Errorf("the source is %q", got)
	}
	w = ann.Open(t, "", termtest.Options{})
	w.WaitFor("BUILT IN")
	w.Type("/remix")
	w.WaitFor("A remix of cave by ann")
}

func TestNoWorkIsLostToADroppedLinkOrASecondSession(t *testing.T) {
	s := newSite(t, nil)
	ann := s.join("ann")
	ann.Expect("publish cave", short, 0)
	first, second := ann.Open(t, "edit cave", termtest.Options{}), ann.Open(t, "edit cave", termtest.Options{})
	writeAtTop(first, "// First.")
	writeAtTop(second, "// Second.")
	first.Type(ctrlS)
	sshtest.Eventually(t, "the first is saved", func() bool { return strings.HasPrefix(s.annsDraft("cave").Text, "// First.") })
	second.Type(ctrlS)
	second.WaitFor("kept as cave-2")
	second.Type(ctrlS)
	sshtest.Eventually(t, "both are saved", func() bool {
		return strings.HasPrefix(s.annsDraft("cave").Text, "// Second.") && strings.HasPrefix(s.annsDraft("cave-2").Text, "// First.")
	})

	second.Type("\x1b[200~// Unsaved.\n\x1b[201~")
	second.WaitFor("// Unsaved.")
	second.Session.Close()
	sshtest.Eventually(t, "it is kept", func() bool { return s.annsDraft("cave").Unsaved != nil })
	ann.Open(t, "edit cave", termtest.Options{}).WaitFor("Recover")
	if got := ann.Expect("source cave", "", 0); got != short {
		t.Errorf("a draft changed the public game: %q", got)
	}
}

func TestADraftReachesNoFile(t *testing.T) {
	s := newSite(t, nil)
	s.offer("parts.gregor", "Coin secret: { value: 1  image: none }\n")
	t.Chdir(s.Games)
	ann := s.join("ann")
	ann.Expect("publish cave", "Use \"parts.gregor\"\n"+short, 1, "gregor pack")
	ann.Expect("publish cave", short, 0)
	w := ann.Open(t, "edit cave", termtest.Options{Width: 140, Height: 24})
	writeAtTop(w, `Use "parts.gregor"`)
	w.WaitFor("1 error", "parts.gregor", "cannot")
}
