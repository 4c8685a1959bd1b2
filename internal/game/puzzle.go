package game

// A Puzzle is a Run that can think ahead while its pace is Turns. That may take
// some hundredths of a second, so ask once a turn at most.
type Puzzle interface {
	// Advise looks for the shortest way out from here.
	Advise() Advice
	// Rules says in a few sentences how the current puzzle's enemies move.
	Rules() string
	// TurnsHere counts the turns since the current puzzle was last set up.
	TurnsHere() int
	// Par returns all the turns taken, and the fewest that would have solved
	// the same puzzles. That is 0 if it is not known.
	Par() (turns, par int)
}

// Advice is what a Puzzle has found out.
type Advice struct {
	Outlook Outlook
	Turn    Keys // the first of a shortest way out, if there is one
}

// An Outlook says whether a puzzle can still be solved.
type Outlook uint8

// The outlooks.
const (
	Solvable Outlook = iota
	Hopeless
	TooLarge // to search
)
