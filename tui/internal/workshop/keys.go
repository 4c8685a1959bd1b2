package workshop

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A tool is something that an author can do, by its key or from the list.
type tool struct {
	key     terminal.Key
	label   string
	repeats bool
	use     func()
	isOn    *bool // if it is a switch
}

const rewindKey terminal.Key = 'b'

// tools lists those that suit the game.
func (w *workshop) tools() []tool {
	if w.isEditing {
		return w.editorTools()
	}
	always := append([]tool{{key: switchKey, label: "Edit", use: w.edit}}, w.fileTools()...)
	if w.play == nil {
		return always
	}
	tools := []tool{
		{key: rewindKey, label: "Rewind (hold)", use: w.goBackABit},
		{key: '[', label: "Step back", repeats: true, use: w.stepBack},
		{key: ']', label: "Step on", repeats: true, use: w.stepOn},
		switchOf('t', "Slow motion", &w.isSlow),
	}
	if w.play.Run().Pace() == game.Lines {
		tools = []tool{{key: rewindKey, label: "Take back a command", use: w.goBackABit}}
	}
	if w.found.solver != nil {
		label := "Play the solution"
		if w.parked != nil {
			label = "Leave the solution"
		}
		tools = append(tools, tool{key: 'g', label: label, use: w.toggleSolution}, tool{key: replaysKey, label: "Watch a trap or a skip", use: w.openReplays})
	}
	if _, ok := w.editable(); ok {
		tools = append(tools,
			w.aid('i', "No damage", &w.aids.NoDamage),
			w.aid('f', "Fly", &w.aids.Fly),
			tool{key: 'l', label: "Go to a level", use: func() { w.OpenDialog(w.levelsDialog()) }},
			tool{key: terminal.KeyTab, label: "Select the next thing", repeats: true, use: w.selectNext},
			tool{key: terminal.KeyEnter, label: "Teleport to it", use: w.teleportToSelected},
			switchOf('1', "Ruler", &w.shows.ruler),
			switchOf('2', "Names", &w.shows.names),
			switchOf('3', "Touch boxes", &w.shows.TouchBoxes),
			switchOf('4', "Jump arc", &w.shows.JumpArc),
			switchOf('5', "Whole level", &w.shows.WholeLevel),
			switchOf('6', "Counters and scripts", &w.shows.panel),
			switchOf(playtestKey, "Route and traps", &w.shows.playtest),
		)
	}
	return append(tools, always...)
}

func switchOf(key terminal.Key, label string, isOn *bool) tool {
	return tool{key: key, label: label, isOn: isOn, use: func() { *isOn = !*isOn }}
}

func (w *workshop) aid(key terminal.Key, label string, isOn *bool) tool {
	return tool{key: key, label: label, isOn: isOn, use: func() {
		*isOn = !*isOn
		w.ReleaseKeys()
		w.takeOver()
	}}
}

func (w *workshop) Key(event terminal.KeyEvent) {
	switch {
	case event.IsCtrl('s'):
		w.save()
	case event.IsCtrl('p') && w.Publish != nil:
		w.publish()
	case w.messages != nil:
		w.keyAtMessages(event)
	case event.IsCtrl(rune(switchKey)) && w.isEditing:
		w.playFromCursor()
	case w.isEditing:
		w.editKey(event)
	case event.IsCtrl(rune(switchKey)) && (w.hasEdited || !w.play.AwaitsLine()),
		session.IsPress(event, switchKey) && w.hasEdited && !w.play.AwaitsLine(): // in a maze it would wait
		w.edit()
	case session.IsPress(event, terminal.KeyEscape):
		w.OpenDialog(w.toolsDialog())
	default:
		w.playKey(event)
	}
}

// playKey gives the game the first claim on a key. A tool whose key is taken, as
// all are where the player types, is still in the list.
func (w *workshop) playKey(event terminal.KeyEvent) {
	bound := w.Settings.Keys.ActionOf(event)
	isForSolution := !w.play.AwaitsLine() && (bound == controls.Pause || bound == controls.Quit)
	if w.play.Run().Pace() == game.Lines && !isForSolution {
		w.typeKey(event)
		return
	}
	action := w.play.Mode().Meaning(bound)
	switch {
	case action == controls.Undo, action == "" && (bound == controls.Undo || event.Key == rewindKey):
		w.rewindBy(event)
	case action == "":
		w.play.Key(event) // since it ends another key's repeats
		w.useTool(event)
	case action == controls.Pause && w.play.TakesPresses() && !w.isPaused: // a program has a pause of its own
		w.isWaiting = false
		w.play.Key(event)
	case action == controls.Pause && event.Motion == terminal.Press:
		w.togglePause()
	case action == controls.Restart && event.Motion == terminal.Press:
		w.restart()
	case action == controls.Quit || action == controls.SwitchStyle:
		w.play.Key(event)
	default:
		w.steer(event, action)
	}
}

// Steering is part of [session.Steered].
func (w *workshop) Steering() session.Steering {
	return session.Steering{Keys: w.play != nil && !w.isEditing && w.messages == nil && w.play.Run().Pace() != game.Lines}
}

// typeKey allows for commands such as "restart", which begin another attempt.
func (w *workshop) typeKey(event terminal.KeyEvent) {
	p, before := w.play, w.play.Run()
	if !p.AwaitsLine() && event.Motion == terminal.Press {
		w.takeOver()
	}
	p.Key(event)
	if p.Run() != before {
		w.takeOver()
	}
}

func (w *workshop) useTool(event terminal.KeyEvent) {
	for _, t := range w.tools() {
		if t.key == event.Key && (event.Motion == terminal.Press || event.Motion == terminal.Repeat && t.repeats) {
			t.use()
		}
	}
}

func (w *workshop) rewindBy(event terminal.KeyEvent) {
	if w.isOnClock() || event.Motion == terminal.Release {
		w.Holds.Key(event, controls.Undo, w.Controller.Releases)
	} else {
		w.goBackABit()
	}
}

// steer takes over from a solution that is playing.
func (w *workshop) steer(event terminal.KeyEvent, action controls.Action) {
	if event.Motion != terminal.Release && action != controls.Pause && action != controls.Restart {
		w.isWaiting = false
		if w.parked != nil {
			w.takeOver()
		}
	}
	w.Holds.Key(event, action, w.Controller.Releases)
	if !w.isFlying() {
		w.play.Key(event)
	}
}

func (w *workshop) toolsDialog() *session.Dialog {
	d := w.NewDialog("Workshop", widgets.Gold)
	d.Cancel = w.CloseDialog
	then := func(use func()) func() {
		return func() {
			w.CloseDialog()
			use()
		}
	}
	if !w.isEditing && w.hasClock() {
		d.Add(session.Choice{Label: "Pause, or go on", Shortcut: controls.Pause, Choose: then(w.togglePause)})
	}
	for _, t := range w.tools() {
		value := t.key.String()
		if t.isOn != nil && *t.isOn {
			value = "on  " + value
		}
		d.Add(session.Choice{Label: t.label, Value: session.Fixed(value), Key: t.key, Choose: then(t.use)})
	}
	if w.isEditing || w.hasChanges() {
		d.Add(session.Choice{Label: "Save", Value: session.Fixed("Ctrl+S"), Choose: then(func() { w.save() })})
	}
	if w.Publish != nil {
		d.Add(session.Choice{Label: "Publish", Value: session.Fixed("Ctrl+P"), Choose: then(w.publish)})
	}
	if w.isEditing {
		w.editor.AddCommands(d)
	} else {
		w.play.AddCommands(d)
		d.Add(session.Choice{Label: "Restart", Shortcut: controls.Restart, Choose: then(w.restart)})
	}
	d.Add(session.Choice{Label: "Settings", Choose: func() { w.OpenDialog(w.SettingsDialog()) }})
	d.Add(session.Choice{Label: "Quit", Shortcut: controls.Quit, Choose: w.Pop})
	return d
}

func (w *workshop) levelsDialog() *session.Dialog {
	run, _ := w.editable()
	d := w.NewDialog("Go to", widgets.Gold)
	d.Cancel = w.CloseDialog
	for number, name := range w.good.game.Levels() {
		note := ""
		if slices.ContainsFunc(w.found.Unreachable, func(u game.Unreachable) bool { return u.Kind == "level" && u.Name == name }) {
			note = "unreachable"
		}
		d.Add(session.Choice{Label: name, Value: session.Fixed(note), Choose: func() {
			w.CloseDialog()
			w.isWaiting = true
			w.move(func(run game.Editable) { run.GoTo(number) })
		}})
	}
	d.Select(slices.Index(w.good.game.Levels(), run.Level()))
	return d
}
