package tui

import (
	"fmt"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// drawBar has the verdict on the left, and on the right how the game is being
// played. The file's name and the time of the save get what room is left.
func (b *bench) drawBar(on surface, where area) {
	quiet := canvas.Style{Fg: grey, Bg: night}
	on.fill(where, quiet)
	right := where.width - 1
	printRight := func(text string, style canvas.Style) {
		if text != "" && len(text) < right-len(game.Unwinnable) {
			right -= len(text)
			on.frame.Print(right, where.y, text, style)
			right -= 2
		}
	}
	if b.play != nil && b.messages == nil {
		printRight("Esc tools", quiet)
		printRight(b.manner(), canvas.Style{Fg: gold, Bg: night, Bold: true})
		if place, ok := b.placeUnderPointer(); ok {
			printRight(fmt.Sprintf("(%d, %d)", place.X, place.Y), canvas.Style{Fg: white, Bg: night})
		}
	}
	verdict, colour := b.verdict()
	x := on.frame.Print(1, where.y, clipped(verdict, right-1), canvas.Style{Fg: colour, Bg: night, Bold: true})
	for _, text := range []string{"loaded " + b.news.LoadedAt.Format(time.TimeOnly), b.draft.File.Name} {
		if clipped(text, right-x-2) == text {
			x = on.frame.Print(x+2, where.y, text, quiet)
		}
	}
}

func (b *bench) manner() string {
	var words []string
	say := func(isSo bool, word string) {
		if isSo {
			words = append(words, word)
		}
	}
	isRewinding := b.holds.Has(controls.Undo)
	say(isRewinding, "rewinding")
	say(!isRewinding && b.isStill() && b.isPaused, "paused")
	say(!isRewinding && b.isStill() && !b.isPaused, "move to play")
	say(b.parked != nil, "solution")
	say(b.isSlow, "slow")
	say(b.aids.NoDamage, "no damage")
	say(b.aids.Fly, "fly")
	return strings.Join(words, ", ")
}

// verdict sums up the latest save, and points to the messages if there are any.
func (b *bench) verdict() (text string, colour canvas.Colour) {
	search, problems := b.news.Search, b.news.Latest.Problems
	switch {
	case b.news.Trouble != nil:
		return "cannot load (M)", red
	case b.isBroken():
		return plain.Count(problems.Count(diag.Error), "error") + " (M)", red
	case b.fault() != nil:
		return "failed (M): " + b.fault().Diagnostic.Message, red
	case search.Verdict == game.Winnable:
		text, colour = fmt.Sprint("winnable in ", search.Rank), green
	case search.Verdict == game.Unwinnable && len(search.Diagnostics) > 0:
		return "unwinnable (M): " + search.Diagnostics[0].Message, red
	case search.Verdict == game.Unwinnable:
		return "unwinnable", red
	case search.Verdict == game.Unknown:
		return "unknown (M): the search " + search.Remark, gold
	case search.IsGoingOn:
		text, colour = strings.TrimSuffix("solving: "+search.Progress, ": "), grey
	default:
		text, colour = "no errors", green
	}
	unreachable, warnings := len(search.Unreachable), problems.Count(diag.Warning)
	if unreachable > 0 {
		text += fmt.Sprintf(", %d unreachable", unreachable)
	}
	if warnings > 0 {
		text += ", " + plain.Count(warnings, "warning")
	}
	if unreachable+warnings > 0 {
		return text + " (M)", gold
	}
	return text, colour
}
