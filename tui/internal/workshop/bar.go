package workshop

import (
	"cmp"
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

// verdict sums up the latest version, and points to the messages if there are any.
func (w *workshop) verdict() (text string, colour canvas.Colour) {
	f, problems := &w.found, w.latest.problems
	level := f.parts[f.focus]
	switch {
	case w.trouble != nil:
		return "cannot load (M)", widgets.Red
	case w.isBroken():
		return plain.Count(problems.Count(diag.Error), "error") + " (M)", widgets.Red
	case w.fault() != nil:
		return "failed (M): " + w.fault().Diagnostic.Message, widgets.Red
	case f.Verdict == game.Winnable:
		text, colour = fmt.Sprint("winnable in ", f.parts[wholeGame].Rank), widgets.Green
	case level != nil && level.Verdict == game.Winnable && f.Verdict == game.Unwinnable:
		return f.focus + " can be won, but the game is " + withCause(f.Solution), widgets.Red
	case f.Verdict == game.Unwinnable:
		return withCause(f.Solution), widgets.Red
	case level != nil && level.Verdict == game.Winnable:
		text, colour = fmt.Sprint(f.focus, " can be won in ", level.Rank), widgets.Green
	case level != nil && level.Verdict == game.Unwinnable:
		return f.focus + " by itself is " + withCause(level.Solution), widgets.Gold
	case f.Verdict == game.Unknown:
		return "unknown (M): the search " + f.Remark, widgets.Gold
	case f.isBusy:
		text, colour = strings.TrimSuffix("solving: "+f.progress, ": "), widgets.Grey
	default:
		text, colour = "no errors", widgets.Green
	}
	return w.withDetails(text, colour)
}

func withCause(unwinnable game.Solution) string {
	if len(unwinnable.Diagnostics) == 0 {
		return "unwinnable"
	}
	return "unwinnable (M): " + unwinnable.Diagnostics[0].Message
}

// withDetails adds the traps, the difficulty and whatever else has a message.
func (w *workshop) withDetails(text string, colour canvas.Colour) (string, canvas.Colour) {
	var concerns []string
	tested := cmp.Or(w.found.tested(), new(part))
	if traps := len(tested.Traps); traps > 0 {
		concerns = append(concerns, plain.Count(traps, "trap"))
	}
	if unreachable := len(w.found.Unreachable); unreachable > 0 {
		concerns = append(concerns, fmt.Sprint(unreachable, " unreachable"))
	}
	if warnings := w.latest.problems.Count(diag.Warning); warnings > 0 {
		concerns = append(concerns, plain.Count(warnings, "warning"))
	}
	if len(concerns) > 0 {
		text, colour = text+", "+strings.Join(concerns, ", ")+" (M)", widgets.Gold
	}
	if len(tested.Traps) > 0 {
		colour = widgets.Red
	} else if tested.TrapsRuledOut {
		text += ", no traps"
	}
	if tightest, ok := tested.Window(); ok {
		text += fmt.Sprint(", ", tightest.Difficulty())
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
