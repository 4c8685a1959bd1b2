package platformer

import (
	"cmp"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/world"
)

func (r *run) Sounds() game.Sounds {
	var sounds game.Sounds
	for _, event := range r.state.Events() {
		sounds |= r.soundOf(event)
	}
	return sounds
}

func (r *run) Tunes() game.Tunes {
	return game.Tunes{Music: tuneOf(cmp.Or(r.state.Level().Music, r.def.Music))}
}

func tuneOf(tune *world.Tune) game.Tune {
	if tune == nil {
		return game.Tune{}
	}
	return game.Tune{Tempo: tune.Tempo, Voices: tune.Voices}
}

func (r *run) soundOf(event world.Event) game.Sounds {
	switch event.Kind {
	case world.Fired:
		return either(event.Object == nil, game.ShotSound, game.EnemyShotSound)
	case world.Wounded:
		return game.HitSound
	case world.Killed:
		return game.KillSound
	case world.Hurt:
		return game.HurtSound
	case world.Died:
		return either(r.state.Status() == world.Lost, game.LossSound, game.DeathSound)
	case world.Took:
		return either(event.Object.Subtype.Kind == world.Coin, game.CoinSound, game.KeySound)
	case world.Jumped:
		return game.JumpSound
	case world.Blocked:
		return either(isMaze(r.state.Level()), game.BumpSound, 0)
	case world.Arrived:
		return game.DoorSound
	case world.Escaped:
		return game.WinSound
	default:
		return 0
	}
}

func either(condition bool, yes, no game.Sounds) game.Sounds {
	if condition {
		return yes
	}
	return no
}
