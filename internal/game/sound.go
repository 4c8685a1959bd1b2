package game

// Sounds is a set of sound effects.
type Sounds uint32

// The sounds.
const (
	ShotSound      Sounds = 1 << iota // the player's
	EnemyShotSound                    // anyone else's
	HitSound                          // on an enemy that lives on
	KillSound
	HurtSound
	DeathSound // with a life to spare
	CoinSound
	KeySound
	JumpSound
	BumpSound // into a wall
	DoorSound
	WinSound
	LossSound
	SpringSound
	StompSound
	DashSound
	SplashSound
	CheckpointSound
	MessageSound // a script's
)

// A Tune is music, or an effect that a game brings with it. The zero Tune is
// silence.
type Tune struct {
	Tempo  int      // beats a minute
	Voices []string // as package notation reads them
}

// Tunes are all that a game wants played besides our own [Sounds].
type Tunes struct {
	Music   Tune   // over and over, until it is another
	Effects []Tune // once each, from now
}
