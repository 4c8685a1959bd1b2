package tui

import (
	"fmt"
	"strings"

	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/replay"
	"github.com/gregor-lang/gregor/internal/shelf"
)

// A card is what the menu shows of the game under its cursor: a preview, the
// description and the player's record, or else what is wrong with the file.
type card struct {
	name string
	text *tview.TextView

	// These are nil if the game cannot be played.
	file    *shelf.File
	loaded  game.Game
	preview *preview

	best  *game.Rank
	saved *replay.Replay
}

func (s *session) newCard(e entry) *card {
	c := &card{name: e.name, text: newTextView()}
	file, err := e.open()
	if err != nil {
		c.text.SetText(inked(err.Error(), red))
		return c
	}
	loaded, problems := file.Load()
	if loaded == nil {
		c.text.SetText(inkedDiagnostics(file.Source, problems))
		return c
	}
	offline := s.Pictures
	offline.Fetch = false
	images := openImages(file, loaded, offline)
	images.Close() // with nothing to fetch, it has all that it will get
	if c.preview, err = newPreview(loaded, images); err != nil {
		c.text.SetText(inked(err.Error(), red))
		return c
	}

	c.file, c.loaded = file, loaded
	c.text.SetText(literal(firstParagraph(loaded.Description())))
	c.best, err = s.Profile.Best(file)
	s.warn(err)
	c.saved, err = s.Profile.Save(file, loaded)
	s.warn(err)
	return c
}

// firstParagraph joins the lines up to the first empty one, to be wrapped anew.
func firstParagraph(text string) string {
	paragraph, _, _ := strings.Cut(strings.TrimSpace(text), "\n\n")
	return strings.Join(strings.Fields(paragraph), " ")
}

func inkedDiagnostics(source *diag.Source, problems *diag.List) string {
	var report, text strings.Builder
	_ = diag.WriteText(&report, source, problems, false) // a Builder cannot fail
	for line := range strings.Lines(report.String()) {
		colour := white
		switch margin := strings.TrimLeft(line, " "); {
		case strings.HasPrefix(line, "error"), strings.HasPrefix(margin, "|") && strings.Contains(line, "^"):
			colour = red
		case strings.HasPrefix(line, "warning"):
			colour = gold
		case strings.HasPrefix(line, "help"):
			colour = green
		case strings.HasPrefix(margin, "|"), strings.HasPrefix(margin, "-->"):
			colour = grey
		}
		text.WriteString(inked(line, colour))
	}
	return text.String()
}

func (c *card) draw(s *session, on surface, where area) {
	inside := where.grown(-1, -1)
	if c.loaded == nil {
		on.place(newPanel(c.name+" cannot be played", red), where)
		on.place(c.text, inside.grown(-1, 0))
		return
	}
	const textRows, leastPictureRows = 4, 7
	on.place(newPanel(c.name, slate).SetTitleColor(toTcell(gold)), where)
	if inside.height >= textRows+leastPictureRows {
		var picture area
		picture, inside = inside.splitTop(inside.height - textRows)
		c.drawPreview(s, on, picture)
	}
	description, record := inside.grown(-1, 0).splitTop(inside.height - 1)
	on.place(c.text, description)
	on.place(newTextView().SetWrap(false).SetText(c.record()), record)
}

// drawPreview leaves out the view's status line, which is its last row.
func (c *card) drawPreview(s *session, on surface, where area) {
	picture := canvas.New(where.width, where.height+1)
	c.preview.view.Draw(picture, s.presentation(nil))
	on.paste(picture, where)
}

func (c *card) record() string {
	text := inked("Not won yet", grey)
	if c.best != nil {
		text = inked("Best ", grey) + inked(c.best.String(), green)
	}
	if c.saved != nil {
		text += inked(fmt.Sprintf("   Saved at %s", c.savedAt()), gold)
	}
	return text
}

func (c *card) savedAt() game.Rank {
	return game.Rank{Count: c.saved.Ticks(), Unit: c.preview.run.Rank().Unit}
}
