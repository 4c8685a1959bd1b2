package game

import "slices"

// A Hint tells the player what a key does.
type Hint struct {
	Key    string
	Action string
	// IsVital is for how to stop and how to leave, which a line keeps however short it is.
	IsVital bool
}

// dropHint returns the hints without the one that matters least: the last that
// is not vital, or else the first, as the way to leave comes last.
func dropHint(hints []Hint) []Hint {
	least := 0
	for i, hint := range hints {
		if !hint.IsVital {
			least = i
		}
	}
	return slices.Concat(hints[:least], hints[least+1:])
}

// FitHints drops hints until those that are left fit a width.
func FitHints(hints []Hint, width int, widthOf func(Hint) int) []Hint {
	for len(hints) > 0 {
		total := 0
		for _, hint := range hints {
			total += widthOf(hint)
		}
		if total <= width {
			break
		}
		hints = dropHint(hints)
	}
	return hints
}
