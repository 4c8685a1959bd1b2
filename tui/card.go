package tui

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A card is what the menu shows of the game under its cursor: a preview, the
// description and the player's record, or else what is wrong with the file.
type card struct {
	name    string
	trouble *report // if this is not nil, the rest is not set

	file        *shelf.File
	loaded      game.Game
	description string
	preview     *preview
	best        *game.Rank
	saved       *replay.Replay
}

func (s *session) newCard(e entry) *card {
	c := &card{name: e.name}
	file, err := e.open()
	if err != nil {
		c.trouble = newReport(err.Error())
		return c
	}
	loaded, problems := file.Load()
	if loaded == nil {
		c.trouble = reportOf(file.Source, problems)
		return c
	}
	return s.cardOf(e.name, file, loaded)
}

func (s *session) cardOf(name string, file *shelf.File, loaded game.Game) *card {
	var err error
	c := &card{name: name}
	offline := s.Pictures
	offline.Fetch = false
	images := openImages(file, loaded, offline)
	images.Close() // with nothing to fetch, it has all that it will get
	if c.preview, err = newPreview(loaded, images); err != nil {
		c.trouble = newReport(err.Error())
		return c
	}

	c.file, c.loaded, c.description = file, loaded, firstParagraph(loaded.Description())
	c.best, err = s.Profile.Best(file)
	s.warn(err)
	c.saved, err = s.Profile.Save(file, loaded)
	s.warn(err)
	return c
}

// firstParagraph joins the lines up to the first empty one, to be wrapped anew.
func firstParagraph(text string) string {
	paragraph, _, _ := strings.Cut(strings.TrimSpace(text), "\n\n")
	const mostWords = 200 // more than any card has room for
	words := strings.Fields(paragraph)
	return strings.Join(words[:min(len(words), mostWords)], " ")
}

func (c *card) draw(s *session, on surface, where area) {
	inside := where.grown(-1, -1)
	if c.trouble != nil {
		on.place(newPanel(c.name+" cannot be played", red), where)
		c.trouble.draw(on, inside.grown(-1, 0))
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
	on.place(newTextView().SetText(literal(c.description)), description)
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
	if isEndless(c.loaded) {
		text = inked("No best yet", grey)
	}
	if c.best != nil {
		text = inked("Best ", grey) + inked(c.best.String(), green)
	}
	if c.saved != nil {
		text += inked(fmt.Sprintf("   Saved at %s", c.savedAt()), gold)
	}
	return text
}

// savedAt measures the save without playing it, which could take a while.
func (c *card) savedAt() game.Rank {
	unit := game.InTurns
	if c.preview.run.Rank().Unit == game.InTicks || c.preview.run.Pace() == game.PressedKeys {
		unit = game.InTicks
	}
	if c.preview.run.Pace() == game.Lines {
		unit = game.InCommands
	}
	return game.Rank{Count: c.saved.Ticks(), Unit: unit}
}
