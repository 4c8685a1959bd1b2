package tui

import (
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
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
func (b *bench) tools() []tool {
	always := []tool{
		{key: 'm', label: "Messages", use: b.toggleMessages},
		{key: 'o', label: "Open the editor here", use: b.openEditor},
	}
	if b.play == nil {
		return always
	}
	tools := []tool{
		{key: rewindKey, label: "Rewind (hold)", use: b.goBackABit},
		{key: '[', label: "Step back", repeats: true, use: b.stepBack},
		{key: ']', label: "Step on", repeats: true, use: b.stepOn},
		switchOf('t', "Slow motion", &b.isSlow),
	}
	if b.play.attempt.run.Pace() == game.Lines {
		tools = []tool{{key: rewindKey, label: "Take back a command", use: b.goBackABit}}
	}
	if _, ok := b.play.Loaded.(game.Solver); ok {
		label := "Play the solution"
		if b.parked != nil {
			label = "Leave the solution"
		}
		tools = append(tools, tool{key: 'g', label: label, use: b.toggleSolution})
	}
	if _, ok := b.editable(); ok {
		tools = append(tools,
			b.aid('i', "No damage", &b.aids.NoDamage),
			b.aid('f', "Fly", &b.aids.Fly),
			tool{key: 'l', label: "Go to a level", use: func() { b.open(b.levelsDialog()) }},
			tool{key: terminal.KeyTab, label: "Select the next thing", repeats: true, use: b.selectNext},
			tool{key: terminal.KeyEnter, label: "Teleport to it", use: b.teleportToSelected},
			switchOf('1', "Ruler", &b.shows.ruler),
			switchOf('2', "Names", &b.shows.names),
			switchOf('3', "Touch boxes", &b.shows.TouchBoxes),
			switchOf('4', "Jump arc", &b.shows.JumpArc),
			switchOf('5', "Whole level", &b.shows.WholeLevel),
			switchOf('6', "Counters and checks", &b.shows.panel),
		)
	}
	return append(tools, always...)
}

func switchOf(key terminal.Key, label string, isOn *bool) tool {
	return tool{key: key, label: label, isOn: isOn, use: func() { *isOn = !*isOn }}
}

func (b *bench) aid(key terminal.Key, label string, isOn *bool) tool {
	return tool{key: key, label: label, isOn: isOn, use: func() {
		*isOn = !*isOn
		b.letGo()
		b.takeOver()
	}}
}

// key gives the game the first claim on a key. A tool whose key is taken, as
// all are where the player types, is still in the list.
func (b *bench) key(event terminal.KeyEvent) {
	if b.messages != nil {
		b.keyAtMessages(event)
		return
	}
	if isPress(event, terminal.KeyEscape) {
		b.open(b.toolsDialog())
		return
	}
	bound := b.settings.Keys.Action(event.Key)
	isForSolution := !b.play.awaitsLine() && (bound == controls.Pause || bound == controls.Quit)
	if b.play.attempt.run.Pace() == game.Lines && !isForSolution {
		b.typeKey(event)
		return
	}
	action := b.play.mode().Meaning(bound)
	switch {
	case action == controls.Undo, action == "" && (bound == controls.Undo || event.Key == rewindKey):
		b.rewindBy(event)
	case action == "":
		b.play.key(event) // since it ends another key's repeats
		b.useTool(event)
	case action == controls.Pause && b.play.takesPresses() && !b.isPaused: // a program has a pause of its own
		b.isWaiting = false
		b.play.key(event)
	case action == controls.Pause && event.Motion == terminal.Press:
		b.togglePause()
	case action == controls.Restart && event.Motion == terminal.Press:
		b.restart()
	case action == controls.Quit || action == controls.SwitchStyle:
		b.play.key(event)
	default:
		b.steer(event, action)
	}
}

// typeKey allows for commands such as "restart", which begin another attempt.
func (b *bench) typeKey(event terminal.KeyEvent) {
	p, before := b.play, b.play.attempt
	if !p.awaitsLine() && event.Motion == terminal.Press {
		b.takeOver()
	}
	if p.key(event); p.attempt != before {
		p.attempt.unrank(whyUnrankedAtBench)
		b.takeOver()
	}
}

func (b *bench) useTool(event terminal.KeyEvent) {
	for _, t := range b.tools() {
		if t.key == event.Key && (event.Motion == terminal.Press || event.Motion == terminal.Repeat && t.repeats) {
			t.use()
		}
	}
}

func (b *bench) rewindBy(event terminal.KeyEvent) {
	if b.isOnClock() || event.Motion == terminal.Release {
		b.holds.Key(event, controls.Undo, b.controller.Releases)
	} else {
		b.goBackABit()
	}
}

// steer takes over from a solution that is playing.
func (b *bench) steer(event terminal.KeyEvent, action controls.Action) {
	if event.Motion != terminal.Release && action != controls.Pause && action != controls.Restart {
		b.isWaiting = false
		if b.parked != nil {
			b.takeOver()
		}
	}
	b.holds.Key(event, action, b.controller.Releases)
	if !b.isFlying() {
		b.play.key(event)
	}
}

func (b *bench) toolsDialog() *dialog {
	d := b.newDialog("Workshop", gold)
	d.cancel = b.closeDialog
	then := func(use func()) func() {
		return func() {
			b.closeDialog()
			use()
		}
	}
	if b.hasClock() {
		d.add(choice{label: "Pause, or go on", shortcut: controls.Pause, choose: then(b.togglePause)})
	}
	for _, t := range b.tools() {
		value := t.key.String()
		if t.isOn != nil && *t.isOn {
			value = "on  " + value
		}
		d.add(choice{label: t.label, value: fixed(value), key: t.key, choose: then(t.use)})
	}
	b.play.addCommands(d)
	d.add(choice{label: "Restart", shortcut: controls.Restart, choose: then(b.restart)})
	d.add(choice{label: "Settings", choose: func() { b.open(b.settingsDialog()) }})
	d.add(choice{label: "Quit", shortcut: controls.Quit, choose: b.pop})
	return d
}

func (b *bench) levelsDialog() *dialog {
	run, _ := b.editable()
	d := b.newDialog("Go to", gold)
	d.cancel = b.closeDialog
	for number, name := range run.Levels() {
		note := ""
		if slices.ContainsFunc(b.news.Search.Unreachable, func(u game.Unreachable) bool { return u.Kind == "level" && u.Name == name }) {
			note = "unreachable"
		}
		d.add(choice{label: name, value: fixed(note), choose: func() {
			b.closeDialog()
			b.isWaiting = true
			b.move(func(run game.Editable) { run.GoTo(number) })
		}})
	}
	d.list.Select(slices.Index(run.Levels(), run.Level()), 0)
	return d
}

func (b *bench) teleport(place image.Point) { b.move(func(run game.Editable) { run.Teleport(place) }) }

func (b *bench) move(how func(game.Editable)) {
	b.letGo()
	b.alter(how)
	b.renewView()
}
