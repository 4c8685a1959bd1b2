package lobby

import (
	"context"
	"errors"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

// A Draft is a game in a player's editor. Nobody else can see it.
type Draft struct {
	Name     string
	FileName string // whose extension says its language
	RemixOf  string // such as "cave by ann", or empty
	Saved    time.Time
	Text     string
	Unsaved  *string // a later text to recover, if there is one
}

// MaxSource is the size of the largest game in an arcade, in bytes.
const MaxSource = 256 << 10

// ErrNoDraft is the error for a name that the player has no draft of.
var ErrNoDraft = errors.New("there is no such draft")

// An Author is the arcade as the editor may use it. Work, Publish and the solver
// may be used on any goroutine.
type Author interface {
	// Drafts lists the drafts, newest first, without their texts.
	Drafts() ([]Draft, error)
	// Draft returns one whole. For a game that the player has published and has no
	// draft of, it is the published text.
	Draft(name string) (Draft, error)
	// CheckName says why a new draft could not have a name.
	CheckName(name string) error
	// Remix returns the text of a game for a new draft, with credit to its author.
	Remix(Listing) (Draft, error)
	Keep(Draft) error
	Remove(name string) error

	// Work does something in the background, as part of the player's share of the processor.
	Work(ctx context.Context, work func())
	// Solver searches a text in another process.
	Solver(fileName, text string) game.Solver
	// Publish returns what the publish command would print.
	Publish(ctx context.Context, fileName, text string) (report string, err error)
}
