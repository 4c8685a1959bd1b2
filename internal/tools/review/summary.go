// Package review tells what a playtest found: in words, as JSON, and as a picture.
package review

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// mostListed bounds each list of a summary. JSON has them all.
const mostListed = 20

// Verdict returns a solution in one line, such as "winnable in 490 ticks (0:08.16)".
func Verdict(solution game.Solution) string {
	line := string(solution.Verdict)
	switch rank := solution.Rank; {
	case solution.Verdict != game.Winnable:
	case rank.Unit == game.InTicks:
		line += fmt.Sprintf(" in %s (%v)", plain.Count(rank.Count, "tick"), rank)
	default:
		line += fmt.Sprint(" in ", rank)
	}
	if solution.Remark != "" {
		line += "; the search " + solution.Remark
	}
	return line
}

// Summary returns the difficulty, traps and skips of a game that was won, as lines
// that are safe to print. It is empty for any other.
func Summary(found *game.Playtest) string {
	if found.Verdict != game.Winnable {
		return ""
	}
	var text strings.Builder
	section := func(heading string, items []string) {
		if len(items) > mostListed {
			items = append(items[:mostListed:mostListed], fmt.Sprint("and ", len(items)-mostListed, " more"))
		}
		fmt.Fprintln(&text, heading)
		for _, item := range items {
			fmt.Fprintln(&text, "  "+plain.Line(item))
		}
	}
	if tightest, ok := found.Window(); ok {
		section(fmt.Sprint("difficulty: ", tightest.Difficulty()), describe(found.Tightest, Moment))
	} else if found.Rank.Unit == game.InTicks && found.LeftOpen == nil {
		section("difficulty: nothing has to be timed", nil)
	}
	section("traps: "+countTraps(found), describe(found.Traps, Trap))
	section("skips: "+cmp.Or(count(len(found.Skips)), "none found"), describe(found.Skips, Skip))
	if len(found.LeftOpen) > 0 {
		section("left open:", found.LeftOpen)
	}
	return text.String()
}

func describe[T any](items []T, words func(T) string) []string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = words(item)
	}
	return lines
}

func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// countTraps says "none" only with a proof.
func countTraps(found *game.Playtest) string {
	switch n := len(found.Traps); {
	case n == 0 && found.TrapsRuledOut:
		return "none, which is proved"
	case n == 0:
		return "none found, but that is not proved"
	case found.TrapsRuledOut:
		return count(n) + ", and no other"
	default:
		return count(n) + ", and there may be others"
	}
}

// Moment says where a change of keys is, and how long there is for it.
func Moment(m game.Moment) string {
	window := plain.Count(m.Window, "tick")
	if m.Window >= game.WidestWindow {
		window += " or more"
	}
	return fmt.Sprintf("%s: %s for %s at (%d, %d)", m.Level, window, m.Words, m.X, m.Y)
}

// Trap says where a trap is, and what it is.
func Trap(t game.Trap) string {
	if isTyped(t.Inputs) {
		return t.Level + ": " + t.Diagnostic.Message
	}
	return fmt.Sprintf("%s at (%d, %d): %s", t.Level, t.X, t.Y, t.Diagnostic.Message)
}

// isTyped tells an adventure's inputs, since that has rooms and no coordinates.
func isTyped(inputs []game.Input) bool { return len(inputs) > 0 && inputs[0].Line != "" }

// Skip names what a win does without.
func Skip(s game.Skip) string {
	words := strings.TrimSpace(s.Kind + " " + s.Name)
	if s.Level != "" && s.Level != s.Name {
		words += " in " + s.Level
	}
	if s.IsNeeded {
		words += ", which should be needed"
	}
	return words
}
