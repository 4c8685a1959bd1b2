package platformer

import (
	"cmp"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/notation"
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
	tunes := game.Tunes{Music: tuneOf(cmp.Or(r.state.Level().Music, r.def.Music))}
	for _, event := range r.state.Events() {
		if event.Kind == world.Played {
			tunes.Effects = append(tunes.Effects, r.tuneCalled(event.Sound))
		}
	}
	return tunes
}

// tuneCalled returns the game's tune of a name, or else the built-in effect.
func (r *run) tuneCalled(name string) game.Tune {
	if i := slices.IndexFunc(r.def.Tunes, func(t *world.Tune) bool { return t.Name == name }); i >= 0 {
		return tuneOf(r.def.Tunes[i])
	}
	tempo, voices, _ := notation.Effect(name)
	return game.Tune{Tempo: tempo, Voices: voices}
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
	case world.Jumped, world.AirJumped, world.WallJumped:
		return game.JumpSound
	case world.Bounced:
		return game.SpringSound
	case world.Stomped:
		return game.StompSound
	case world.Dashed:
		return game.DashSound
	case world.Splashed:
		return game.SplashSound
	case world.Saved:
		return game.CheckpointSound
	case world.Said:
		return game.MessageSound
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
