package game

// Sounds is a set of sound effects.
type Sounds uint16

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
)
