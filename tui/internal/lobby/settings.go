package lobby

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// colourChoices are the values of the setting. The first is for the detected depth.
var colourChoices = []string{"", "24bit", "256", "16", "none"}

func (v *visit) useColours() {
	if v.Settings.Colours == "" {
		v.Terminal.UnsetDepth()
	} else if depth, err := canvas.ParseDepth(v.Settings.Colours); err == nil {
		v.Terminal.SetDepth(depth)
	} else {
		v.ShowError(err)
	}
}

// addSettings offers the choices that only an arcade has.
func (v *visit) addSettings(d *session.Dialog) {
	name := func() string {
		if depth := v.Terminal.Abilities().Depth; depth != v.Terminal.DetectedDepth() || v.Settings.Colours != "" {
			return depth.String()
		}
		return "Auto (" + v.Terminal.DetectedDepth().String() + ")"
	}
	d.Add(session.Choice{Label: "Colours", Value: name, IsSwitch: true, Choose: func() {
		v.Settings.Colours = colourChoices[(slices.Index(colourChoices, v.Settings.Colours)+1)%len(colourChoices)]
		v.useColours()
		v.KeepSettings()
	}})
	others := func() string {
		if v.Settings.HideOthers {
			return "Hidden"
		}
		return "As ghosts"
	}
	d.Add(session.Choice{Label: "Other players", Value: others, IsSwitch: true, Choose: func() {
		v.Settings.HideOthers = !v.Settings.HideOthers
		v.KeepSettings()
	}})
}
