// Package diag holds source text and what is wrong with it.
//
// A [Diagnostic] is data: a code, a [Span] of a [Source], a message, and
// perhaps a sure fix. Each stage of a front end adds its own to one [List].
// Showing them, with [WriteText] or as JSON through [Records], is a separate
// step, and so is mending the source with [Apply].
package diag

// A Code names one kind of mistake, and never changes its meaning.
type Code string

// A Severity says how bad a diagnostic is.
type Severity uint8

// The severities.
const (
	Error   Severity = iota // the game cannot mean anything
	Warning                 // it runs, but is probably not what was meant
)

// String returns "error" or "warning".
func (s Severity) String() string { return [...]string{"error", "warning"}[s] }

// A Diagnostic is one mistake.
type Diagnostic struct {
	Code     Code
	Severity Severity
	Span     Span
	Message  string

	Label   string  // a few words to show under Span
	Related []Label // other places that explain the mistake
	Notes   []string
	Help    string // what to type
	Fix     []Edit // does what Help says; given only where that is sure to be right
}

// A Label is a remark about a piece of the source.
type Label struct {
	Span Span
	Text string
}

// An Edit replaces a span with new text.
type Edit struct {
	Span Span
	Text string
}
