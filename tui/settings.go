package tui

import (
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

func (s *session) helpDialog(mode controls.Mode) *dialog {
	d := s.newDialog("Help", gold)
	d.cancel = s.closeDialog
	d.text = func() string { return s.howToPlay(mode) }
	d.add(choice{label: "Back", value: fixed("Esc"), choose: s.closeDialog})
	for _, action := range mode.Actions() {
		d.add(choice{label: mode.Label(action), value: func() string { return s.keysOf(mode, action) }, choose: s.closeDialog})
	}
	return d
}

func (s *session) settingsDialog() *dialog {
	d := s.newDialog("Settings", gold)
	d.cancel = s.closeDialog
	d.text = s.howToMove
	d.add(choice{label: "Style", value: s.styleName, choose: s.switchStyle, isSwitch: true})
	s.hall.offerColours(d)
	d.add(choice{label: "Control scheme", value: s.schemeName, choose: s.switchScheme, isSwitch: true})
	if s.Terminal.ReportsReleases() {
		d.add(choice{label: "Key releases", value: s.useOfReleases, choose: s.switchReleases, isSwitch: true})
	}
	d.add(choice{label: "Sound", value: s.soundName, choose: s.switchSound, isSwitch: true})
	d.add(choice{label: "Keys", choose: func() { s.open(s.keysDialog()) }})
	d.add(choice{label: "Back", value: fixed("Esc"), choose: s.closeDialog})
	return d
}

func (s *session) keysDialog() *dialog {
	d := s.newDialog("Keys", gold)
	d.cancel = s.closeDialog
	d.say("Choose an action, then press its new key.")
	for _, action := range controls.Actions() {
		d.add(choice{
			label:  action.Label(),
			value:  func() string { return s.keysOf(controls.AnyGame, action) },
			choose: func() { s.open(s.newKeyDialog(action)) },
		})
	}
	d.add(choice{label: "Use the usual keys", choose: func() { s.bind(nil) }})
	d.add(choice{label: "Back", value: fixed("Esc"), choose: s.closeDialog})
	return d
}

func (s *session) newKeyDialog(action controls.Action) *dialog {
	d := s.newDialog(action.Label(), gold)
	d.cancel = s.closeDialog
	d.say("Press the new key, or Esc to keep the old.")
	d.capture = func(key terminal.Key) {
		bindings, err := s.settings.Keys.With(action, key)
		if err != nil {
			d.say(err.Error()+".", "Press another key, or Esc to keep the old.")
			return
		}
		s.bind(bindings)
		s.closeDialog()
	}
	return d
}

func (s *session) bind(bindings controls.Bindings) {
	s.settings.Keys = bindings
	s.keepSettings()
}

func (s *session) styleName() string {
	if s.ascii {
		return "ASCII"
	}
	return "Blocks"
}

func (s *session) switchStyle() {
	if s.Terminal.Abilities().Charset == terminal.OnlyASCII {
		s.notice.show("Blocks need a UTF-8 locale, such as LC_ALL=C.UTF-8")
		return
	}
	s.ascii = !s.ascii
	s.settings.ASCII = s.ascii
	s.keepSettings()
}

func (s *session) schemeName() string {
	if s.settings.Scheme == controls.Careful {
		return "Careful"
	}
	return "Running"
}

func (s *session) switchScheme() {
	if s.settings.Scheme == controls.Careful {
		s.settings.Scheme = controls.Running
	} else {
		s.settings.Scheme = controls.Careful
	}
	s.keepSettings()
}

func (s *session) useOfReleases() string {
	if s.settings.IgnoreReleases {
		return "Ignored"
	}
	return "Used"
}

func (s *session) switchReleases() {
	s.settings.IgnoreReleases = !s.settings.IgnoreReleases
	s.keepSettings()
}

func (s *session) keepSettings() {
	s.tuneController()
	s.warn(s.Profile.KeepSettings(s.settings))
}
