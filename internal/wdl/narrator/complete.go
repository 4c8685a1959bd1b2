package narrator

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// commonWords are offered for completion wherever the player is.
var commonWords = []string{
	"go", "look", "take", "drop", "open", "close", "push", "pull", "turn on", "turn off", "use", "put", "examine",
	"inventory", "exits", "map", "history", "help", "undo", "again", "save", "load", "restart", "quit",
}

// Complete is as for [game.Story]. It offers every thing within reach to
// every verb, so it gives no puzzle away.
func (s *Story) Complete(line string) []string {
	line = strings.ToLower(strings.TrimLeft(line, " "))
	var names, directions []string
	for _, stack := range s.withinReach() {
		names = append(names, stack.Name)
	}
	for _, exit := range s.Exits(s.Room()) {
		directions = append(directions, string(exit.Direction))
	}
	verbs := slices.Concat(commonWords, s.verbsWithinReach())

	var lines []string
	offer := func(start string, endings []string) {
		if rest, ok := strings.CutPrefix(line, start); ok {
			for _, ending := range endings {
				if len(ending) > len(rest) && strings.HasPrefix(ending, rest) {
					lines = append(lines, start+ending)
				}
			}
		}
	}
	offer("", slices.Concat(verbs, directions))
	for _, verb := range append(verbs, "x", "l", "get", "pick up", "look at", "eat", "drink", "read") {
		switch {
		case queries[verb] != "":
		case verb == string(adventure.Go):
			offer("go ", directions)
		default:
			offer(verb+" ", names)
			offer(verb+" the ", names)
		}
	}
	for _, preposition := range []string{" on ", " in ", " with "} {
		if at := strings.LastIndex(line, preposition); at >= 0 && (strings.HasPrefix(line, "use ") || strings.HasPrefix(line, "put ")) {
			offer(line[:at]+preposition, names)
			offer(line[:at]+preposition+"the ", names)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
