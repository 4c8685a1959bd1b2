package game

// A Starter writes a small game for an author to begin from.
type Starter struct {
	Name    string // as given to --kind, and unlike any other language's
	Summary string // a few words for the help
	Options []Option

	// Write returns the source, given a value for each option by its name.
	// The same seed and options always give the same text.
	Write func(seed uint64, options map[string]string) (string, error)
}

// An Option is a flag that only some starters take.
type Option struct {
	Name    string
	Default string
	Help    string // in which a word in backquotes names the value
}
