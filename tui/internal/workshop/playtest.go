package workshop

import "github.com/gregor-lang/gregor/internal/host/terminal"

const playtestKey terminal.Key = '7'

// addPlaytest marks the route through a level.
func (w *workshop) addPlaytest(m *markup, level string) {
	m.route = w.found.route[level]
}
