package game

import "image"

// A Story is a Run at the pace of Lines. It answers each line in words.
type Story interface {
	Printer
	// Transcript returns all that has been typed and said, oldest first. It
	// only ever grows, and is safe to print.
	Transcript() []Paragraph
	// Complete returns the longer lines that the start of one may become.
	Complete(line string) []string
	// Location names the place where the player is.
	Location() string
	// HasUndone reports whether the player has taken a command back.
	HasUndone() bool
	// Append adds to the transcript what is no part of the run, such as the
	// answer to "save".
	Append(Paragraph)
}

// A Paragraph is a piece of a transcript. It has no line break.
type Paragraph struct {
	Voice Voice
	Text  string
}

// String returns the paragraph as plain text shows it.
func (p Paragraph) String() string {
	if p.Voice == Typed {
		return Prompt + p.Text
	}
	return p.Text
}

// A Voice says what sort of thing a paragraph is.
type Voice uint8

// The voices.
const (
	Narration Voice = iota // the author's text, and what happens
	Typed                  // the player's line, after Prompt
	Heading                // the name of a place
	Aside                  // lists, help, and what was not understood
	Triumph
)

// Prompt comes before each line that the player types.
const Prompt = "> "

// A StoryView is the View of a Story.
type StoryView interface {
	View
	// PromptArea returns the row in which the last Draw left room to type.
	PromptArea() image.Rectangle
	// Scroll moves through the transcript by pages, back if fewer than none.
	Scroll(pages int)
}
