package game

// A Haunted is a View that can also show the player of another run, faintly.
type Haunted interface {
	// Haunt takes a view of another run of the same game, which the caller goes
	// on stepping and ticking. That player is drawn wherever it is in sight.
	Haunt(ghost View)
}
