package tui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// These tests run on synctest's clock, so their times are exact and free.

// Running right leads from the hall to the yard, and there into a pit. A jump
// at its edge leads to the win.
const twoRooms = `// Mind the [red]pit[-] and [:::http://example.com]this.
Player p: { speed: 1  health: 1 }
Terrain rock: { colour: gray  image: none }
Door gate: { key: none  image: none }
Level hall {
    player: (100, 50)  width: 3000  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 3000)]
    Door: gate: [(out, yard, none, 1300, 50)]
}
Level yard {
    player: (100, 50)  width: 3000  height: 900  background: none
    Terrain: rock: [(near, 0, 0, 600), (far, 950, 0, 2000)]
    Door: gate: [(home, win, win, 1500, 50)]
}
`

const (
	toTheYard = 116 * tickLength // at a run
	toThePit  = 45 * tickLength  // from there
)

// A visit is a session in progress, seen from the player's side.
type visit struct {
	t *testing.T
	*termtest.Wire
	Player
	file     *shelf.File
	ended    chan error
	recorded *replay.Replay // to be read once the session has ended
	warnings []error        // likewise
}

// A setting is what a visit takes place in. The zero value will do.
type setting struct {
	termtest.Options
	terminal.Abilities
	source string
	home   string // the folder of the game and the profile

	isNewcomer bool // who has no settings
}

func newVisit(t *testing.T, where setting) *visit {
	t.Helper()
	if where.home == "" {
		where.home = t.TempDir()
	}
	if where.source == "" {
		where.source = twoRooms
	}
	v := &visit{t: t, Wire: termtest.NewWire(t, where.Options, 0), ended: make(chan error, 1)}
	path := filepath.Join(where.home, "rooms.gregor")
	err := os.WriteFile(path, []byte(where.source), 0o600)
	if err == nil {
		v.file, err = shelf.Open(path)
	}
	if err == nil {
		v.Terminal, err = terminal.Open(v.Wire, where.Abilities)
	}
	if err != nil {
		t.Fatal(err)
	}
	v.Profile = profile.In(where.home)
	// Most of these tests are not about the controls, and want a tap to run on.
	if _, err := os.Stat(filepath.Join(where.home, "settings.json")); err != nil && !where.isNewcomer {
		if err := v.Profile.KeepSettings(profile.Settings{Scheme: controls.Running, Sound: sound.Off}); err != nil {
			t.Fatal(err)
		}
	}
	v.Warn = func(err error) { v.warnings = append(v.warnings, err) }
	return v
}

func (v *visit) start(show func(context.Context) error) *visit {
	done := make(chan struct{})
	go func() {
		defer close(done)
		err := show(v.t.Context())
		v.Terminal.Close()
		v.ended <- err
	}()
	v.t.Cleanup(func() { <-done })
	v.wait(100 * time.Millisecond)
	return v
}

func (v *visit) play(g Game) *visit {
	loaded, problems := v.file.Load()
	if loaded == nil {
		v.t.Fatal(widgets.ReportOf(v.file.Source, problems).Text)
	}
	g.Loaded = labelledGame{loaded}
	return v.playLoaded(g)
}

func (v *visit) playLoaded(g Game) *visit {
	g.File = v.file
	g.Record = func(r *replay.Replay) { v.recorded = r }
	return v.start(func(ctx context.Context) error { return Play(ctx, v.Player, g) })
}

func (v *visit) menu() *visit {
	return v.start(func(ctx context.Context) error { return Menu(ctx, v.Player, nil, []string{v.file.Path}) })
}

func (v *visit) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

// press types keys one by one, as a person would.
func (v *visit) press(keys ...string) {
	for _, key := range keys {
		v.Type(key)
		v.wait(100 * time.Millisecond)
	}
}

// crossThePit starts at the beginning of the yard.
func (v *visit) crossThePit() {
	v.Type(termtest.Right)
	v.wait(toThePit)
	v.Type(" ")
	v.WaitFor("You won!")
}

// win starts at the beginning of the game.
func (v *visit) win() {
	v.Type(termtest.Right)
	v.wait(toTheYard + toThePit)
	v.Type(" ")
	v.WaitFor("You won!")
}

func (v *visit) quit() {
	v.t.Helper()
	v.Type(termtest.CtrlC)
	if err := <-v.ended; err != nil {
		v.t.Fatal(err)
	}
}

// assertStill fails if anything is written in the next minute.
func (v *visit) assertStill() {
	v.t.Helper()
	synctest.Wait()
	before := len(v.Output())
	v.wait(time.Minute)
	if len(v.Output()) != before {
		v.t.Errorf("a still screen wrote %q", v.Output()[before:])
	}
}

// A labelledGame writes its state and its hints over its picture.
type labelledGame struct{ game.Game }

type labelledRun struct {
	fullRun
}

type fullRun interface {
	game.Run
	game.Puzzle
}

type labelledView struct {
	game.View
	run game.Run
}

func (g labelledGame) Start(setup game.Setup) (game.Run, error) {
	run, err := g.Game.Start(setup)
	if err != nil {
		return nil, err
	}
	return labelledRun{run.(fullRun)}, nil
}

func (r labelledRun) NewView(images game.Images) game.View {
	return labelledView{r.fullRun.NewView(images), r.fullRun}
}

func (v labelledView) Draw(frame *canvas.Canvas, presentation game.Presentation) {
	v.View.Draw(frame, presentation)
	frame.Print(0, 4, v.run.Report().String(), canvas.Style{})
	x := 0
	for _, hint := range presentation.Hints {
		x = frame.Print(x, 5, "{"+hint.Key+" "+hint.Action+"} ", canvas.Style{})
	}
	if presentation.Suggested != 0 {
		frame.Print(0, 6, fmt.Sprint("suggested: ", presentation.Suggested), canvas.Style{})
	}
}

const tickLength = session.TickLength

// replayed returns a run that has taken a replay's inputs.
func (v *visit) replayed(loaded game.Game, past *replay.Replay) game.Run {
	run, err := loaded.Start(past.Setup)
	if err != nil {
		v.t.Fatal(err)
	}
	for input := range past.Inputs() {
		run.Step(input)
	}
	return run
}
