// Package card shows a game before it is chosen: a preview that plays itself, its
// description and the player's record.
package card

import (
	"cmp"
	"fmt"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A Card is what the menu shows of the game under its cursor: a preview, the
// description and the player's record, or else what is wrong with the file.
type Card struct {
	Name    string
	Trouble *widgets.Report // if this is not nil, the rest is not set

	File        *shelf.File
	Loaded      game.Game
	Description string
	Preview     *preview
	picture     canvas.Canvas // of the preview, kept from frame to frame
	best        *game.Rank
	Saved       *replay.Replay
}

// Open reads and loads a game.
func Open(s *session.Session, name string, open func() (*shelf.File, error)) *Card {
	c := &Card{Name: name}
	file, err := open()
	if err != nil {
		c.Trouble = widgets.NewReport(err.Error())
		return c
	}
	loaded, problems := file.Load()
	if loaded == nil {
		c.Trouble = widgets.ReportOf(file.Source, problems)
		return c
	}
	return Of(s, name, file, loaded)
}

// Of returns the card of a game that has been loaded.
func Of(s *session.Session, name string, file *shelf.File, loaded game.Game) *Card {
	var err error
	c := &Card{Name: name}
	offline := s.Pictures
	offline.Fetch = false
	images := session.OpenImages(file, loaded, offline)
	images.Close() // with nothing to fetch, it has all that it will get
	c.Preview, err = newPreview(loaded, images)
	if err != nil {
		c.Trouble = widgets.NewReport(err.Error())
		return c
	}

	c.File, c.Loaded, c.Description = file, loaded, widgets.FirstParagraph(loaded.Description())
	c.best, err = s.Profile.Best(file)
	s.ShowError(err)
	c.Saved, err = s.Profile.Save(file, loaded)
	s.ShowError(err)
	return c
}

// Draw shows the card in a panel.
func (c *Card) Draw(s *session.Session, on widgets.Surface, where widgets.Area) {
	inside := where.Grown(-1, -1)
	if c.Trouble != nil {
		on.Place(widgets.NewPanel(c.Name+" cannot be played", widgets.Red), where)
		c.Trouble.Draw(on, inside.Grown(-1, 0))
		return
	}
	const leastTextRows, mostTextRows, leastPictureRows = 4, 7, 7
	on.Place(widgets.NewPanel(c.title(), widgets.Slate).SetTitleColor(widgets.ToTcell(widgets.Gold)), where)
	textRows := min(max(2+len(widgets.Wrap(c.Description, inside.Width-2)), leastTextRows), mostTextRows)
	if inside.Height >= textRows+leastPictureRows {
		var picture widgets.Area
		picture, inside = inside.SplitTop(inside.Height - textRows)
		c.DrawPreview(s, on, picture)
	}
	description, record := inside.Grown(-1, 0).SplitTop(inside.Height - 1)
	c.DrawDescription(on, description)
	on.Place(widgets.NewTextView().SetWrap(false).SetText(c.Record()), record)
}

func (c *Card) title() string {
	summary := c.Loaded.Summary()
	if summary.Author == "" {
		return cmp.Or(summary.Title, c.Name)
	}
	return cmp.Or(summary.Title, c.Name) + ", by " + summary.Author
}

// DrawDescription shows the game's kind and length, and under that as many of
// the author's sentences as fit.
func (c *Card) DrawDescription(on widgets.Surface, where widgets.Area) {
	summary, rest := where.SplitTop(1)
	for _, wording := range c.Loaded.Summary().Wordings() {
		if len(wording) <= where.Width {
			on.Line(wording, summary, canvas.Style{Fg: widgets.Gold, Bg: widgets.Night})
			break
		}
	}
	for i, line := range widgets.WrapSentences(c.Description, rest.Width, rest.Height) {
		on.Line(line, rest.Row(i), canvas.Style{Fg: widgets.White, Bg: widgets.Night})
	}
}

// DrawPreview leaves out the view's status line, which is its last row.
func (c *Card) DrawPreview(s *session.Session, on widgets.Surface, where widgets.Area) {
	const maxWidth, maxHeight = 140, 44 // a view's memory grows with its size
	width, height := min(where.Width, maxWidth), min(where.Height, maxHeight)
	if w, h := c.picture.Size(); w != width || h != height+1 {
		c.picture = *canvas.New(width, height+1)
	}
	c.Preview.view.Draw(&c.picture, s.Presentation(nil))
	on.Paste(&c.picture, widgets.NewArea(where.X+(where.Width-width)/2, where.Y+(where.Height-height)/2, width, height))
}

// Record says, in colours, how the player has done at the game.
func (c *Card) Record() string {
	text := widgets.Coloured("Not won yet", widgets.Grey)
	if c.Loaded.IsEndless() {
		text = widgets.Coloured("No best yet", widgets.Grey)
	}
	if c.best != nil {
		text = widgets.Coloured("Best ", widgets.Grey) + widgets.Coloured(c.best.String(), widgets.Green)
	}
	if c.Saved != nil {
		text += widgets.Coloured(fmt.Sprintf("   Saved at %s", c.savedAt()), widgets.Gold)
	}
	return text
}

// savedAt measures the save without playing it, which could take a while.
func (c *Card) savedAt() game.Rank {
	unit := game.InTurns
	if c.Preview.Run.Rank().Unit == game.InTicks || c.Preview.Run.Pace() == game.PressedKeys {
		unit = game.InTicks
	}
	if c.Preview.Run.Pace() == game.Lines {
		unit = game.InCommands
	}
	return game.Rank{Count: c.Saved.Ticks(), Unit: unit}
}

// ContinueDialog asks whether to go on with the save or to start again.
func (c *Card) ContinueDialog(s *session.Session, start func(saved *replay.Replay)) *session.Dialog {
	d := s.NewDialog(c.Name, widgets.Gold)
	d.Cancel = s.CloseDialog
	d.Say("You left this game unfinished.", "A continued run is unranked.")
	d.Add(session.Choice{Label: "Continue", Value: c.savedAt().String, Choose: func() { start(c.Saved) }})
	d.Add(session.Choice{Label: "New game", Choose: func() { start(nil) }})
	if c.isSaveTrifling() {
		d.Select(1)
	}
	return d
}

// isSaveTrifling reports whether the save is not worth giving up a ranking for.
func (c *Card) isSaveTrifling() bool {
	const fewSeconds = 15
	saved := c.savedAt()
	return saved.Unit == game.InTicks && saved.Count < fewSeconds*game.TicksPerSecond
}

// Split puts a list beside its card or, in a narrow window, above it.
func Split(body widgets.Area) (list, rest widgets.Area) {
	const listWidth, leastCardWidth = widgets.LogoWidth + 3, 36
	if body.Width >= listWidth+leastCardWidth {
		return body.SplitLeft(listWidth)
	}
	return body.SplitTop(body.Height - max(body.Height/3, 4))
}
