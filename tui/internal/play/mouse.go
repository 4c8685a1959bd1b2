package play

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// Steering is part of [session.Steered].
func (p *Play) Steering() session.Steering {
	isPlayed := p.playback == nil && !p.attempt.isOver() && !p.AwaitsLine()
	return session.Steering{Keys: isPlayed, Mouse: isPlayed && p.attempt.run.Pace() == game.HeldKeys}
}

// Hear is part of [session.Listener]. A terminal that reports no key's release
// does report a button's, so the mouse is exact everywhere.
func (p *Play) Hear(event terminal.Event) {
	mouse, ok := event.(terminal.MouseEvent)
	if !ok || p.HasDialog() || !p.Steering().Mouse {
		return
	}
	extra := controls.Dash
	if p.Mode().Has(controls.Armed) {
		extra = controls.Fire
	}
	switch mouse.Gesture {
	case terminal.LeftClick, terminal.LeftDrag:
		p.Pointer = &mouse.At
	case terminal.LeftRelease:
		p.Pointer = nil
	case terminal.RightDrag, terminal.MiddleDrag: // a drag names only one of the buttons that are down
		if p.Pointer != nil {
			p.Pointer = &mouse.At
		}
	case terminal.RightClick:
		p.Controller.Button(controls.Jump, terminal.Press)
	case terminal.RightRelease:
		p.Controller.Button(controls.Jump, terminal.Release)
	case terminal.MiddleClick:
		p.Controller.Button(extra, terminal.Press)
	case terminal.MiddleRelease:
		p.Controller.Button(extra, terminal.Release)
	case terminal.WheelUp, terminal.WheelDown:
		p.Controller.Button(controls.Dash, terminal.Press)
		p.Controller.Button(controls.Dash, terminal.Release)
	default:
	}
	if mouse.Gesture == terminal.LeftClick || mouse.Gesture == terminal.RightClick {
		p.startClock()
	}
}

// pointed returns the directions from the player to a pointer whose button is down.
func (p *Play) pointed() game.Keys {
	view := p.view.Extras().Levels
	if p.Pointer == nil || view == nil {
		return 0
	}
	return directionsTo(*p.Pointer, view.Layout().Player, p.attempt.run.Player())
}

func directionsTo(pointer image.Point, body image.Rectangle, player game.Player) (keys game.Keys) {
	if pointer.X < body.Min.X {
		keys = game.Left
	} else if pointer.X >= body.Max.X {
		keys = game.Right
	}
	if keys != 0 && !player.IsSwimming {
		return keys // so that running past a ladder or a lever leaves it alone
	}
	if pointer.Y < body.Min.Y && player.TakesUp {
		keys |= game.Up
	} else if pointer.Y >= body.Max.Y {
		keys |= game.Down
	}
	return keys
}
