package sound

import (
	"math"
	"math/rand/v2"

	"github.com/gregor-lang/gregor/internal/game"
)

// All sound is one channel of 16-bit samples, low byte first.
const (
	sampleRate     = 44100
	bytesPerSample = 2
)

// A note slides from one pitch to another as it fades.
type note struct {
	wave         wave
	from, to     float64 // in hertz
	milliseconds int
	volume       float64 // from 0 to 1
}

// The pitches of the tunes, in hertz.
const c4, e4, g4, c5, e5, g5, b5, c6, e6 = 262, 330, 392, 523, 659, 784, 988, 1047, 1319

// effects gives the notes of each sound. Those heard most are the quietest.
var effects = map[game.Sounds][]note{
	game.ShotSound:      {{square, 1100, 280, 80, 0.10}},
	game.EnemyShotSound: {{square, 420, 160, 90, 0.06}},
	game.HitSound:       {{noise, 5000, 2500, 50, 0.14}},
	game.KillSound:      {{noise, 3000, 300, 260, 0.24}},
	game.HurtSound:      {{square, 220, 80, 200, 0.20}},
	game.DeathSound:     {{square, 500, 60, 450, 0.18}},
	game.CoinSound:      {{square, b5, b5, 60, 0.11}, {square, e6, e6, 200, 0.11}},
	game.KeySound:       {{triangle, g5, g5, 70, 0.3}, {triangle, c6, c6, 70, 0.3}, {triangle, e6, e6, 220, 0.3}},
	game.JumpSound:      {{triangle, 240, 620, 130, 0.24}},
	game.BumpSound:      {{triangle, 150, 70, 90, 0.35}},
	game.DoorSound:      {{triangle, c4, g4, 120, 0.3}, {triangle, g4, c5, 220, 0.3}},
	game.WinSound: {
		{square, c5, c5, 110, 0.14}, {square, e5, e5, 110, 0.14}, {square, g5, g5, 110, 0.14}, {square, c6, c6, 500, 0.14},
	},
	game.SpringSound:     {{triangle, 130, 420, 70, 0.3}, {triangle, 260, 900, 170, 0.3}},
	game.StompSound:      {{square, 520, 180, 60, 0.13}, {triangle, 300, 700, 90, 0.26}},
	game.DashSound:       {{noise, 1800, 9000, 130, 0.12}},
	game.SplashSound:     {{noise, 7000, 1500, 220, 0.10}},
	game.CheckpointSound: {{triangle, c5, c5, 80, 0.3}, {triangle, g5, g5, 80, 0.3}, {triangle, c6, c6, 260, 0.3}},
	game.MessageSound:    {{triangle, g5, g5, 50, 0.16}},
	game.LossSound:       {{triangle, g4, g4, 200, 0.35}, {triangle, e4, e4, 200, 0.35}, {triangle, c4, c4 / 2, 600, 0.35}},
}

// A wave gives a level from -1 to 1 after so many cycles.
type wave func(cycles float64) float64

func square(cycles float64) float64 { return math.Copysign(1, 0.5-math.Mod(cycles, 1)) }

func triangle(cycles float64) float64 { return 4*math.Abs(math.Mod(cycles, 1)-0.5) - 1 }

// noise holds a random level for each cycle, so that it too has a pitch.
func noise(cycles float64) float64 {
	random := rand.NewPCG(uint64(cycles), 0)
	return float64(int64(random.Uint64())) / math.MaxInt64
}

func synthesise(notes []note) []int16 {
	const attack = sampleRate / 500 // a note that starts at full volume clicks
	var samples []int16
	for _, n := range notes {
		length, cycles := n.milliseconds*sampleRate/1000, 0.0
		for i := range length {
			progress := float64(i) / float64(length)
			cycles += (n.from + (n.to-n.from)*progress) / sampleRate
			envelope := min(float64(i)/attack, 1-progress)
			samples = append(samples, int16(n.wave(cycles)*n.volume*envelope*math.MaxInt16))
		}
	}
	return samples
}
