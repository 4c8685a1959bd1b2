package tui

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// Two shots kill the target. Behind it are a coin and the winning door.
const shootingRange = `Player p: { speed: 1  health: 1  weapon: rifle }
Weapon rifle: { cooldown: 6 }
Enemy target: { behaviour: STILL  speed: 0  colour: red  health: 2  image: none }
Coin gold: { value: 1  image: none }
Terrain rock: { colour: gray  image: none }
Door gate: { key: none  image: none }
Level range {
    player: (100, 50)  width: 3000  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 3000)]
    Enemy: target: [(dummy, 600, 50)]
    Coin: gold: [(prize, 900, 60)]
    Door: gate: [(out, win, win, 1300, 50)]
}
`

// An ear is a Speaker that remembers, to be read once the session has ended.
type ear struct {
	opened bool
	heard  []game.Sounds
	err    error
}

func (e *ear) Open() error {
	e.opened = true
	return e.err
}

func (e *ear) Play(sounds game.Sounds) error {
	e.heard = append(e.heard, sounds)
	return e.err
}

func (e *ear) expect(t *testing.T, want ...game.Sounds) {
	t.Helper()
	if !slices.Equal(e.heard, want) {
		t.Errorf("heard %b, want %b", e.heard, want)
	}
}

func newHeardVisit(t *testing.T, source string, mode sound.Mode) (*visit, *ear) {
	t.Helper()
	v, e := newVisit(t, setting{source: source}), new(ear)
	v.Sound, v.Speaker = mode, e
	return v, e
}

func (v *visit) clearTheRange() {
	for _, key := range []string{" ", "x", termtest.Up, termtest.Right} {
		v.Type(key)
		v.wait(time.Second)
	}
	v.WaitFor("You won!")
	v.quit()
}

func TestEventsAreHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, e := newHeardVisit(t, shootingRange, sound.Audio)
		v.play(Game{}).WaitFor("Space fires, and Up jumps", "{Space fire} {↑ jump}")
		v.clearTheRange()
		e.expect(t, game.ShotSound, game.HitSound, game.ShotSound, game.KillSound, game.JumpSound, game.CoinSound, game.WinSound)
	})
}

func TestSoundIsOffAtFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, e := newHeardVisit(t, shootingRange, "")
		v.play(Game{}).clearTheRange()
		e.expect(t)
		if e.opened || strings.Contains(v.Output(), "\a") {
			t.Error("the speaker was opened, or the bell rung")
		}
	})
}

func TestPlayingAgainForAnUndoOrARestartIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, e := newHeardVisit(t, twoMazes, sound.Audio)
		v.play(Game{}).Type("wdd ")
		v.WaitFor("Game over")
		v.press("u", "a", "r")
		v.wait(time.Second)
		v.quit()
		e.expect(t, game.BumpSound, game.DoorSound, game.LossSound)
	})
}

func TestTheBellRingsAtMostFourTimesASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, e := newHeardVisit(t, shootingRange, sound.Bell)
		v.play(Game{})
		for range 50 {
			v.press("x")
		}
		v.quit()
		if bells := strings.Count(v.Output(), "\a"); bells < 10 || bells > 20 || e.opened {
			t.Errorf("%d bells in 5 s", bells)
		}
	})
}

func TestNoAudioIsSaidOnce(t *testing.T) {
	for _, speaker := range []Speaker{nil, &ear{err: errors.New("it is unplugged")}} {
		synctest.Test(t, func(t *testing.T) {
			v := newVisit(t, setting{source: shootingRange})
			v.Sound, v.Speaker = sound.Audio, speaker
			v.play(Game{}).WaitFor("No audio")
			v.WaitForNo("No audio")
			v.press("x")
			if strings.Contains(v.Text(), "No audio") {
				t.Error("it is said again")
			}
		})
	}
}

// A musicLover is an ear that also notes the tempo of each new tune.
type musicLover struct {
	ear
	music, effects []int
}

func (m *musicLover) PlayTune(tune game.Tune) { m.effects = append(m.effects, tune.Tempo) }

func (m *musicLover) SetMusic(tune game.Tune) {
	m.music = slices.Compact(append(m.music, tune.Tempo))
}

func TestMusicPlaysOnlyWhileTheGameDoes(t *testing.T) {
	const source = `Game g: { edition: 2  music: theme } Use kit
		Tune theme: { tempo: 90  notes: ["C4"] } Tune ping: { tempo: 300  notes: ["C6"] }
		Level l { Map: { rows: ["@...D", "#####"] }  ON start { Play (ping) } }`
	for mode, want := range map[sound.Mode][]int{sound.Audio: {90, 0, 90, 0}, sound.Effects: nil} {
		synctest.Test(t, func(t *testing.T) {
			v, listener := newVisit(t, setting{source: source}), new(musicLover)
			v.Sound, v.Speaker = mode, listener
			v.play(Game{}).press(" ", "p", "p")
			v.wait(time.Second)
			v.quit()
			if !slices.Equal(listener.music, want) || !slices.Equal(listener.effects, []int{300}) {
				t.Errorf("with %s, the music is %v and the effects %v", mode, listener.music, listener.effects)
			}
		})
	}
}
