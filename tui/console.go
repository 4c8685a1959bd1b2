package tui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// console returns the run if it takes key presses, and has commands of its own.
func (p *play) console() (game.Program, bool) {
	console, ok := p.attempt.run.(game.Program)
	return console, ok
}

func (p *play) isConsole() bool {
	_, ok := p.console()
	return ok
}

// takesPresses reports whether the keyboard is playing a console.
func (p *play) takesPresses() bool { return p.isConsole() && p.script == nil && !p.attempt.isOver() }

// press gives a console a key, and reports false if it is one for the screen.
func (p *play) press(event terminal.KeyEvent) (isTaken bool) {
	key := controls.InWell.Meaning(p.settings.Keys.Action(event.Key)).Press()
	switch {
	case !p.takesPresses() || key == 0 || event.Key == terminal.KeyEscape:
		return false
	case key == game.Drop && !p.isStarted: // Space is most people's "any key"
		p.isStarted = event.Motion == terminal.Press
	default:
		p.controller.Presses.Key(event, key, p.controller.Releases)
		p.isStarted = p.isStarted || p.controller.Presses.Len() > 0
	}
	return true
}

// nextKeys returns the keyboard's input for a tick of the clock.
func (p *play) nextKeys() game.Keys {
	if p.attempt.run.Pace() == game.PressedKeys {
		return p.controller.Presses.Next()
	}
	return p.controller.Next(p.attempt.run)
}

// pressAll plays the presses that are waiting, ahead of a key that cannot wait.
func (p *play) pressAll() {
	for p.takesPresses() && p.controller.Presses.Len() > 0 {
		p.step(game.Input{Keys: p.nextKeys()})
	}
}

// awaitsPress reports whether nothing will happen until a key is pressed.
func (p *play) awaitsPress() bool {
	console, ok := p.console()
	return ok && console.IsPaused() && p.takesPresses() && p.controller.Presses.Len() == 0 && !p.isAnimating()
}

// keepScore ranks a console's run as it stands. Any may be its best, since none
// is won: so this comes when it is lost or left, and before its own new game.
func (p *play) keepScore() {
	if !p.isConsole() || p.attempt.run.Rank().Count == 0 {
		return
	}
	p.keepProgress()
	if p.match != nil && !p.attempt.isOver() { // a match sees a loss for itself
		p.match.judge(p)
	}
}

// serveRequests does what a console's last step has asked of the screen.
func (p *play) serveRequests() {
	console, ok := p.console()
	switch {
	case !ok || !p.takesPresses():
	case console.Requests().Has(game.Save):
		p.save(console)
	case console.Requests().Has(game.About) && len(p.dialogs) == 0:
		p.open(p.aboutDialog())
	}
}

// addCommands puts a console's own on the pause menu. Each is a key of the
// game, so that the program's hook runs and a replay repeats it.
func (p *play) addCommands(d *dialog) {
	if !p.takesPresses() {
		return
	}
	add := func(label string, key game.Keys, shortcut controls.Action) {
		d.add(choice{label: label, shortcut: shortcut, choose: func() {
			p.closeDialogs()
			p.controller.Presses.Add(key)
			p.isStarted = true
		}})
	}
	for _, action := range []controls.Action{controls.NewGame, controls.Faster, controls.Slower} {
		add(controls.InWell.Label(action), action.Press(), action)
	}
	if p.CreateFile != nil {
		add("Save the board", game.Save, "")
	}
	add("About", game.About, "")
}

func (p *play) aboutDialog() *dialog {
	d := p.newDialog("About "+p.File.Name, gold)
	d.cancel = p.closeDialog
	d.say(cmp.Or(firstParagraph(p.Loaded.Description()), p.howToPlay(p.mode())))
	d.add(choice{label: "Back", value: fixed("Esc"), choose: p.closeDialog})
	return d
}

// save asks for the name of a file, and writes a console's snapshot to it.
func (p *play) save(console game.Program) {
	if p.CreateFile == nil {
		return
	}
	const longestName = 200
	name, trouble := []rune(p.File.Name+"-board.txt"), ""
	d := p.newDialog("Save the board", gold)
	d.cancel = p.closeDialog
	d.text = func() string {
		return strings.TrimSpace(fmt.Sprintf("Type a file name, then Enter. Esc cancels.\n\n%s_\n\n%s", string(name), trouble))
	}
	d.typed = func(event terminal.KeyEvent) {
		switch {
		case isPress(event, terminal.KeyEnter) && len(name) > 0:
			if err := p.CreateFile(string(name), []byte(console.Snapshot())); err != nil {
				trouble = err.Error()
				return
			}
			p.closeDialog()
			p.notice.show("Saved the board in " + string(name))
		case event.Key == terminal.KeyBackspace:
			name = name[:max(len(name)-1, 0)]
		case plain.Line(event.Text) == event.Text && len(name) < longestName:
			name = append(name, []rune(event.Text)...)
		}
	}
	p.open(d)
}

func (p *play) consoleEndDialog() *dialog {
	if fault := game.Finish(p.attempt.run); fault != nil {
		return p.faultDialog(fault)
	}
	d := p.newDialog("Game over", red)
	d.say(fmt.Sprintf("You cleared %s.", p.attempt.run.Rank()), p.verdict)
	d.add(p.restartChoice("Play again"))
	if p.Watch == nil {
		d.choices[0].key = firstKey(p.settings.Keys.Keys(controls.NewGame))
	}
	d.add(p.quitChoice())
	return d
}

func firstKey(keys []terminal.Key) (key terminal.Key) {
	if len(keys) > 0 {
		key = keys[0]
	}
	return key
}

func (p *play) consoleHints() []game.Hint {
	move, rotate, down := "←→", "↑", "↓"
	if p.ascii {
		move, rotate, down = "<- ->", "Up", "Down"
	}
	return []game.Hint{
		{Key: move, Action: "move"}, {Key: rotate, Action: "rotate"}, p.hint(controls.Main, "drop"), {Key: down, Action: "down"},
		p.hint(controls.Pause, "pause"), {Key: "Esc", Action: "menu"},
		{Key: p.keyOf(controls.Faster) + " " + p.keyOf(controls.Slower), Action: "speed"},
		p.hint(controls.NewGame, "new game"), p.hint(controls.Quit, "quit"),
	}
}
