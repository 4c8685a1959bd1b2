package game

import (
	"fmt"
	"time"
)

// A Summary says what sort of game this is, and how long, before it is chosen.
type Summary struct {
	// The author's own words, which may be empty and are not yet safe to print.
	Title, Author, Ending string

	Genre string // such as "Platformer"
	Parts Rank   // such as 8 levels; a Count of 0 if it has none
	// Length is a rough guess at a newcomer's first win, from the game's size.
	// It is 0 for an endless game.
	Length time.Duration
}

// Duration returns the length in round words: "about 10 min", or "endless".
func (s Summary) Duration() string {
	switch minutes := int(s.Length.Round(time.Minute).Minutes()); {
	case s.Length == 0:
		return "endless"
	case minutes < 8:
		return fmt.Sprintf("about %d min", max(minutes, 1))
	case minutes < 90:
		return fmt.Sprintf("about %d min", (minutes+2)/5*5)
	default:
		return fmt.Sprintf("about %d hours", (minutes+30)/60)
	}
}

// Wordings returns the summary in words, from the longest way to the shortest.
func (s Summary) Wordings() []string {
	short := s.Genre + ", " + s.Duration()
	if s.Parts.Count < 2 {
		return []string{short, s.Genre}
	}
	return []string{s.Genre + ", " + s.Parts.String() + ", " + s.Duration(), short, s.Genre}
}
