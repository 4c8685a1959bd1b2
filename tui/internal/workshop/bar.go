package workshop

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// drawBar has the verdict on the left, and on the right how the game is being
// played. The file's name and the time of the save get what room is left.
func (w *workshop) drawBar(on widgets.Surface, where widgets.Area) {
	quiet := canvas.Style{Fg: widgets.Grey, Bg: widgets.Night}
	on.FillArea(where, quiet)
	right := where.Width - 1
	printRight := func(text string, style canvas.Style) {
		if text != "" && len(text) < right-len(game.Unwinnable) {
			right -= len(text)
			on.Frame.Print(right, where.Y, text, style)
			right -= 2
		}
	}
	w.switcher = image.Rectangle{}
	if w.hasEdited && w.messages == nil {
		end := right
		printRight(w.switchHint(), canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Reverse: true})
		w.switcher = image.Rect(right+2, where.Y, end, where.Y+1)
	}
	if w.hasChanges() {
		printRight("unsaved", canvas.Style{Fg: widgets.Gold, Bg: widgets.Night})
	}
	if w.play != nil && w.messages == nil && !w.isEditing {
		printRight("Esc tools", quiet)
		printRight(w.manner(), canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Bold: true})
		if place, ok := w.placeUnderPointer(); ok {
			printRight(fmt.Sprintf("(%d, %d)", place.X, place.Y), canvas.Style{Fg: widgets.White, Bg: widgets.Night})
		}
	}
	verdict, colour := w.verdict()
	x := on.Frame.Print(1, where.Y, widgets.Clipped(verdict, right-1), canvas.Style{Fg: colour, Bg: widgets.Night, Bold: true})
	extras := []string{"loaded " + w.loadedAt.Format(time.TimeOnly), w.file.Name}
	if w.isEditing {
		extras = extras[1:]
	}
	for _, text := range extras {
		if widgets.Clipped(text, right-x-2) == text {
			x = on.Frame.Print(x+2, where.Y, text, quiet)
		}
	}
}

func (w *workshop) manner() string {
	var words []string
	say := func(isSo bool, word string) {
		if isSo {
			words = append(words, word)
		}
	}
	isRewinding := w.Holds.Has(controls.Undo)
	say(isRewinding, "rewinding")
	say(!isRewinding && w.isStill() && w.isPaused, "paused")
	say(!isRewinding && w.isStill() && !w.isPaused, "move to play")
	say(w.parked != nil, "solution")
	say(w.isSlow, "slow")
	say(w.aids.NoDamage, "no damage")
	say(w.aids.Fly, "fly")
	return strings.Join(words, ", ")
}

// verdict sums up the latest save, and points to the messages if there are any.
func (w *workshop) verdict() (text string, colour canvas.Colour) {
	search, problems := w.found, w.latest.problems
	switch {
	case w.trouble != nil:
		return "cannot load (M)", widgets.Red
	case w.isBroken():
		return plain.Count(problems.Count(diag.Error), "error") + " (M)", widgets.Red
	case w.fault() != nil:
		return "failed (M): " + w.fault().Diagnostic.Message, widgets.Red
	case search.Verdict == game.Winnable:
		text, colour = fmt.Sprint("winnable in ", search.Rank), widgets.Green
	case search.Verdict == game.Unwinnable && len(search.Diagnostics) > 0:
		return "unwinnable (M): " + search.Diagnostics[0].Message, widgets.Red
	case search.Verdict == game.Unwinnable:
		return "unwinnable", widgets.Red
	case search.Verdict == game.Unknown:
		return "unknown (M): the search " + search.Remark, widgets.Gold
	case search.job != "":
		text, colour = strings.TrimSuffix("solving: "+search.progress, ": "), widgets.Grey
	default:
		text, colour = "no errors", widgets.Green
	}
	unreachable, warnings := len(search.Unreachable), problems.Count(diag.Warning)
	if unreachable > 0 {
		text += fmt.Sprintf(", %d unreachable", unreachable)
	}
	if warnings > 0 {
		text += ", " + plain.Count(warnings, "warning")
	}
	if unreachable+warnings > 0 {
		return text + " (M)", widgets.Gold
	}
	return text, colour
}

func (w *workshop) switchHint() string {
	switch {
	case w.isEditing && w.editor.IsTyping():
		return " Ctrl+E play "
	case w.isEditing:
		return " E play "
	case w.play != nil && w.play.AwaitsLine():
		return " Ctrl+E edit "
	}
	return " E edit "
}
