package tui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

const (
	down  = termtest.Down
	enter = termtest.Enter
	esc   = termtest.Esc
)

func TestTheMenuShowsDescriptionAndBestAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{Options: termtest.Options{Width: 100, Height: 24}}).menu()
		v.WaitFor("rooms.gregor", "Mind the [red]pit[-] and [:::http://example.com]this.", "Not won yet")
		v.press(enter)
		v.win()
		v.press("q")
		v.WaitFor("Best 0:04.")
		v.wait(time.Minute)
		v.assertStill()
		v.Type("q")
		if err := <-v.ended; err != nil {
			t.Error(err)
		}
	})
}

func TestAnUnfinishedGameIsContinuedFromTheMenu(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		home := t.TempDir()
		first := newVisit(t, setting{home: home}).play(Game{})
		first.press(termtest.Right)
		first.WaitFor("Game over")
		first.quit()

		v := newVisit(t, setting{home: home}).menu()
		v.WaitFor("Saved at 0:01.93")
		v.press(enter)
		v.WaitFor("Continue", "New game", "unranked")
		v.press(termtest.Up, enter) // so short a save is not the default
		v.crossThePit()
		v.WaitFor("Not ranked")
		v.press("q")
		v.WaitFor("Not won yet")
		v.WaitForNo("Saved at")
	})
}

func TestABrokenFileShowsItsDiagnosticsUntilItIsMended(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: strings.Replace(twoRooms, "health", "helth", 1)}).menu()
		v.WaitFor("cannot be played", "helth: 1", "^^^^^")
		v.press(enter)
		v.WaitFor("Esc back", "write `health`")
		if err := os.WriteFile(v.file.Path, []byte(twoRooms), 0o600); err != nil {
			t.Fatal(err)
		}
		v.press(esc)
		v.WaitFor("Not won yet")
	})
}

func TestSettingsTakeEffectAndLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{})
		v.press("p", down, down, enter)
		v.WaitFor("Help", "Space  W  Up")
		v.press(esc, down, enter, enter, down, termtest.Right)
		v.WaitFor("+--", "ASCII", "Careful", "Tap to step")
		v.press(down, enter, down, enter, down, enter, termtest.Left)
		v.WaitFor("Left cannot be given another meaning")
		v.press("L", esc, esc, esc, "l")
		v.WaitFor("at tick 60 in hall: x 140,")
		v.quit()

		got, err := v.Profile.Settings()
		if err != nil || !got.ASCII || got.Scheme != controls.Careful || got.Sound != sound.Bell || got.Keys.Action('l') != controls.Right {
			t.Errorf("kept %+v, %v", got, err)
		}
	})
}

func TestMadeUpReleasesCanBeIgnored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const tapRight = "\x1b[39;77;0;1;0;1_\x1b[39;77;0;0;0;1_"
		v := newVisit(t, setting{}).play(Game{})
		v.press(tapRight)
		v.WaitFor("at tick 30 in hall: x 110,")
		v.press("p", down, down, down, enter, down, down, enter)
		v.WaitFor("Ignored")
		v.press(esc, esc, tapRight)
		v.WaitFor("in yard")
	})
}

func TestSettingsFromANewerGregorAreReportedAndLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const newer = `{"version": 2}`
		path := filepath.Join(t.TempDir(), "settings.json")
		if err := os.WriteFile(path, []byte(newer), 0o600); err != nil {
			t.Fatal(err)
		}
		v := newVisit(t, setting{home: filepath.Dir(path)}).play(Game{})
		v.WaitFor("a newer gregor")
		v.press("v")
		v.WaitFor("Down stop")
		v.quit()
		if now, _ := os.ReadFile(path); string(now) != newer || len(v.warnings) == 0 {
			t.Errorf("the file is %s, with warnings %v", now, v.warnings)
		}
	})
}

// Whatever is pressed at whatever size, nothing panics or hangs. Nor does the
// ASCII style use a glyph that would be sent as "?".
func TestAnyKeysAtAnySize(t *testing.T) {
	keys := []string{enter, enter, esc, down, down, termtest.Up, termtest.Right, "\x1b[6~", "\x1b[F", " ", "p", "r", "o", "h", "v", "u"}
	widths, heights := []int{0, 1, session.MinWidth, 45, 68, 80}, []int{0, 1, session.MinHeight, 13, 24, 24}
	onlyASCII := terminal.Abilities{Charset: terminal.OnlyASCII}
	for seed, where := range []setting{{}, {}, {source: crossover}, {source: twoMazes, Abilities: onlyASCII}, {Abilities: onlyASCII}, {Abilities: onlyASCII, source: "Player {"}} {
		synctest.Test(t, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			v := newVisit(t, where).menu()
			for range 200 {
				v.press(keys[random.IntN(len(keys))])
				if random.IntN(8) == 0 {
					v.Resize(widths[random.IntN(len(widths))], heights[random.IntN(len(heights))])
					v.wait(time.Millisecond)
				}
				if strings.Contains(v.Text(), "??") {
					t.Fatalf("the screen is\n%s", v.Text())
				}
			}
			v.quit()
		})
	}
}
