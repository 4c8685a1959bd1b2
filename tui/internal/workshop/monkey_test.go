package workshop

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

var monkeyInputs = flag.Int("monkey", 150, "how many random inputs to give the workshop in each game")

// A memoryStore is a Store that an arcade might have.
type memoryStore struct{ saved, unsaved string }

func (m *memoryStore) Save(text string) error         { m.saved = text; return nil }
func (m *memoryStore) Unsaved() (string, bool, error) { return m.unsaved, m.unsaved != "", nil }
func (m *memoryStore) KeepUnsaved(text string) error  { m.unsaved = text; return nil }
func (m *memoryStore) DropUnsaved() error             { m.unsaved = ""; return nil }

// undecided wins nothing, so it is never asked to playtest.
type undecided struct{ game.Solver }

func (undecided) Solve(context.Context, game.SolveOptions) game.Solution {
	return game.Solution{Verdict: game.Unknown}
}

func randomInput(random *rand.Rand) string {
	const letters = "brfishwkdcxvuyanlte  pgm127/?[]+-\t\r\r\r\r\x7f\x13\x05\x15\x0e\x06\x10"
	escapes := []string{"[A", "[B", "[B", "[B", "[C", "[D", "[5~", "[6~", "[H", "[F", "[3~", "[1;2C", "[1;5A", "[27u", "[27u", "[200~a\n\"宽\x1b[201~"}
	switch at := fmt.Sprintf(";%d;%d", 1+random.IntN(80), 1+random.IntN(24)); random.IntN(6) {
	case 0:
		return fmt.Sprintf("\x1b[<%d%sM", []int{0, 0, 2, 32, 32, 35, 1, 33, 64, 65, 80}[random.IntN(11)], at)
	case 1:
		return "\x1b[<0" + at + "M\x1b[<0" + at + "m"
	case 2, 3:
		return "\x1b" + escapes[random.IntN(len(escapes))]
	default:
		return string(letters[random.IntN(len(letters))])
	}
}

// Whatever is pressed or clicked, at any size, nothing panics and no work is lost.
func TestTheWorkshopSurvivesAMonkey(t *testing.T) {
	for _, name := range []string{"kit", "tomb", "tutorial", "tetris", "observatory"} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				file, err := shelf.Open(name)
				if err != nil {
					t.Fatal(err)
				}
				wire := termtest.NewWire(t, termtest.Options{}, 0)
				term, err := terminal.Open(wire, terminal.Abilities{Depth: canvas.NoColour})
				if err != nil {
					t.Fatal(err)
				}
				defer term.Close()
				store := &memoryStore{saved: file.Source.Text}
				s := session.New(session.Player{Terminal: term, Profile: profile.InMemory(), ASCII: true})
				w, _ := open(s, Draft{File: file}, Options{
					Edit: true, Store: store, Solver: func(string) game.Solver { return undecided{} },
					Publish: func(context.Context, string) (string, error) { return "Done.", nil },
				})
				ctx, dropLink := context.WithCancel(t.Context())
				ended := make(chan struct{})
				go func() {
					defer close(ended)
					_ = s.Loop(ctx) // the monkey may quit first
				}()
				random := rand.New(rand.NewPCG(uint64(len(name)), uint64(*monkeyInputs)))
				for i := 0; i < *monkeyInputs && !isClosed(ended); i++ {
					if random.IntN(60) == 0 {
						wire.Resize(session.MinWidth+random.IntN(60), session.MinHeight+random.IntN(20))
					}
					wire.Type(randomInput(random))
					time.Sleep(20 * time.Millisecond)
				}
				dropLink()
				<-ended
				if text := w.buffer.Source().Text; cmp.Or(store.unsaved, store.saved) != text && text != "" {
					t.Errorf("the store has neither saved nor kept\n%s", text)
				}
			})
		})
	}
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
