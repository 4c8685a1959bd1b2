package play

import (
	"testing"
	"testing/synctest"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

func TestAnIdleMazeWantsNoTicks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := termtest.NewWire(t, termtest.Options{}, 0)
		term, err := terminal.Open(wire, terminal.Abilities{})
		if err != nil {
			t.Fatal(err)
		}
		defer term.Close()
		player := session.Player{Terminal: term, Profile: profile.InMemory()}
		file := &shelf.File{Kind: platformer.Kind, Source: &diag.Source{Text: `Player p: { speed: 1  health: 1 }
Maze passage { player: (0, 0)  map: [[0, 0]]  exit: (1, 0, RIGHT) }`}}
		loaded, _ := file.Load()
		p := &Play{Session: session.New(player), Game: Game{File: file, Loaded: loaded}}
		if err := p.start(nil); err != nil {
			t.Fatal(err)
		}
		defer p.Quit()
		ticksUntilIdle := func(typed ...rune) (ticks int) {
			for _, key := range typed {
				p.Key(terminal.KeyEvent{Key: terminal.Key(key)})
			}
			for synctest.Wait(); p.IsMoving(); ticks++ {
				p.Tick()
				if ticks > 600 {
					t.Fatal("the maze never rests")
				}
			}
			return ticks
		}
		ticksUntilIdle()
		if one, six := ticksUntilIdle('d'), ticksUntilIdle([]rune("adadad")...); six > max(3*one, 6) {
			t.Errorf("one turn takes %d ticks, and six typed at once take %d", one, six)
		}
	})
}
