package inspector

import (
	"cmp"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

const inspectorHelp = `Select anything, and every pane marks what it was made from or into.

Anywhere
  1 to 5       every stage at once, or the steps of one
  Tab          the next pane
  Z            that pane alone, or all of them again
  W            the world as a list or as a picture
  V            blocks or ASCII
  Q            quit

Among the stages
  Up Down      the next line or item; PgUp, PgDn, Home and End go further
  Left Right   the next token, or the next node without going into this one
  Enter        from a use to its declaration, or an object to its subtype
  U            the next use of this name
  E            the next error or warning
  click        select that

In the steps
  Left Right   one step back or on; PgUp and PgDn take 50
  Up Down      the same, but over any calls
  O            on, until this call is over
  E            the next error, or step of recovery
  click        the step about that

Esc closes this.`

func (i *inspector) Key(event terminal.KeyEvent) {
	switch key := event.Key; {
	case event.Motion == terminal.Release:
	case i.help != nil && (key == terminal.KeyEscape || key == terminal.KeyEnter || key == 'q' || isHelp(event)):
		i.help = nil
	case i.help != nil:
		i.help.Key(event)
	case isHelp(event):
		i.help = widgets.NewReport(inspectorHelp)
	case key == terminal.KeyEscape && i.isZoomed, key == 'z':
		i.isZoomed = !i.isZoomed
	case key == terminal.KeyEscape && i.Recording != nil:
		i.turnTo(0)
	case session.IsPress(event, terminal.KeyEscape, 'q'):
		i.Pop()
	case key == terminal.KeyTab:
		i.focus = (i.focus + 1) % len(i.panes())
	case '1' <= key && key <= '1'+terminal.Key(len(i.Walks)):
		i.turnTo(int(key - '1'))
	case key == 'w':
		i.isListed = !i.isListed
	case i.Command(event) == controls.SwitchStyle:
		i.SwitchStyle()
	case i.Recording != nil:
		i.stepBy(key)
	default:
		i.exploreBy(key)
	}
}

// isHelp allows for keyboards that report the key under the question mark.
func isHelp(event terminal.KeyEvent) bool {
	return event.Key == '?' || event.Key == '/' || event.Text == "?"
}

// turnTo shows every stage for 0, or else a walk.
func (i *inspector) turnTo(tab int) {
	from := i.Selection
	i.focus = 0
	if tab == 0 {
		i.End()
		return
	}
	i.Begin(tab - 1)
	if i.hasChosen {
		i.Seek(from)
	}
	i.hasChosen = false
}

var viKeys = map[terminal.Key]terminal.Key{
	'h': terminal.KeyLeft, 'j': terminal.KeyDown, 'k': terminal.KeyUp, 'l': terminal.KeyRight,
}

func (i *inspector) exploreBy(key terminal.Key) {
	before := i.Selection
	switch key {
	case terminal.KeyEnter:
		i.Jump()
	case 'u':
		i.NextUse()
	case 'e':
		i.NextProblem()
	default:
		i.focused().move(cmp.Or(viKeys[key], key))
	}
	i.hasChosen = i.hasChosen || i.Selection != before
}

func (i *inspector) stepBy(key terminal.Key) {
	const page = 50
	switch at := i.Recording.At; cmp.Or(viKeys[key], key) {
	case terminal.KeyRight, terminal.KeySpace:
		i.GoTo(at + 1)
	case terminal.KeyLeft, terminal.KeyBackspace:
		i.GoTo(at - 1)
	case terminal.KeyDown:
		i.Over(1)
	case terminal.KeyUp:
		i.Over(-1)
	case 'o':
		i.Out()
	case terminal.KeyPageDown:
		i.GoTo(at + page)
	case terminal.KeyPageUp:
		i.GoTo(at - page)
	case terminal.KeyHome:
		i.GoTo(0)
	case terminal.KeyEnd:
		i.GoTo(inspect.MaxSteps)
	case 'e':
		i.NextTrouble()
	default:
	}
}

func (i *inspector) point(event terminal.MouseEvent) {
	key, isWheel := map[terminal.Gesture]terminal.Key{terminal.WheelUp: terminal.KeyUp, terminal.WheelDown: terminal.KeyDown}[event.Gesture]
	tab := slices.IndexFunc(i.tabs, event.At.In)
	under := slices.IndexFunc(i.placed, func(p placedPane) bool { return event.At.In(p.Rectangle()) })
	switch {
	case i.help != nil && isWheel:
		i.help.Key(terminal.KeyEvent{Key: key})
	case i.help != nil, !isWheel && event.Gesture != terminal.LeftClick:
	case isWheel && i.Recording != nil:
		i.stepBy(map[terminal.Key]terminal.Key{terminal.KeyUp: terminal.KeyLeft, terminal.KeyDown: terminal.KeyRight}[key])
	case tab >= 0 && !isWheel:
		i.turnTo(tab)
	case under >= 0:
		pane := i.placed[under]
		if !i.isZoomed {
			i.focus = under
		}
		if isWheel {
			i.exploreBy(key)
		} else if at := event.At.Sub(image.Pt(pane.X, pane.Y+1)); at.Y >= 0 {
			pane.click(at)
		}
	}
}

// pick is a click on some of the source, or on an item that was made from it.
func (i *inspector) pick(span diag.Span, pane *inspect.Pane, item int) {
	switch {
	case i.Recording != nil:
		i.Seek(span)
		return
	case pane != nil:
		i.Choose(pane, item)
	default:
		i.Select(span)
	}
	i.hasChosen = true
}
