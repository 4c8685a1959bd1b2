package terminal

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// The time before a held key repeats. X11's 660 ms is the longest default.
const (
	shortestRepeatDelay = 150 * time.Millisecond
	longestRepeatDelay  = 700 * time.Millisecond
)

// maxDown is more keys than two hands can hold.
const maxDown = 16

// A keyReport is what one character or sequence says about a key.
type keyReport struct {
	KeyEvent
	unshifted Key  // the same key without Shift; 0 if it is not given
	place     Key  // on a US keyboard; 0 if it is not given
	isText    bool // it came as a bare character
}

// A keyboard completes what the terminal says about keys.
//
// kitty has a flag that reports every key in full, but it encodes Enter too, and
// if the link drops the player cannot even type "reset". Without that flag a key
// that types text goes down and repeats as bare text, and only its release is a
// sequence with the key's place in it. So the keyboard remembers which keys are
// down, and learns the layout from their releases.
type keyboard struct {
	layout      layout
	inPlay      bool // releases have been requested
	hasReleases bool // and kitty's protocol is giving them
	// releasesText says that a text key has been seen to come up. The protocol does
	// not promise that, and without it a second tap would be taken for a repeat.
	releasesText bool

	// sendsEnterTwice is the fault of [enterFixedIn]. To mend it, every second
	// Enter, Tab or Backspace is taken for the release.
	sendsEnterTwice bool
	editingKeyDown  Key
	editingKeyAt    time.Time

	down      []keyReport // oldest first
	lastPress time.Time   // or repeat, of the last of them

	// undecided is a Q whose place is not known yet. It means quit, unless the
	// keyboard is French and it means left. Its release or repeat will tell.
	undecided *keyReport
}

// translate appends the events that a report amounts to.
func (k *keyboard) translate(events []Event, report keyReport, now time.Time) []Event {
	if k.layout == nil {
		k.layout = layout{}
	}
	if report.place > KeySpace && report.unshifted > KeySpace {
		k.layout.learn(report.unshifted, report.place)
	}
	for _, r := range report.Text {
		k.layout.learnScript(r)
	}
	if k.undecided != nil {
		if report.isText && report.Key == k.undecided.Key && now.Sub(k.lastPress) >= shortestRepeatDelay {
			k.layout.learn('q', 'a') // nobody holds a key down to quit
		}
		events = k.decide(events)
	}
	if k.sendsEnterTwice && report.isText && slices.Contains([]Key{KeyEnter, KeyTab, KeyBackspace}, report.Key) && k.isEditingKeyUp(report.Key, now) {
		report.Motion = Release
	}
	if report.Motion == Release {
		return k.release(events, report)
	}
	if _, isKnown := k.layout['q']; k.hasReleases && report.isText && report.Key == 'q' && !isKnown {
		k.undecided, k.lastPress = &report, now
		return events
	}
	return k.press(events, report, now)
}

func (k *keyboard) isEditingKeyUp(key Key, now time.Time) bool {
	isUp := k.hasReleases && key == k.editingKeyDown && now.Sub(k.editingKeyAt) <= longestRepeatDelay
	k.editingKeyDown, k.editingKeyAt = key, now
	if isUp {
		k.editingKeyDown = 0
	}
	return isUp
}

// deadline returns when to call expire if no more input comes, or zero.
func (k *keyboard) deadline() time.Time {
	switch {
	case k.undecided != nil:
		return k.lastPress.Add(longestRepeatDelay)
	case !k.releasesText && slices.ContainsFunc(k.down, isText):
		return k.lastPress.Add(2 * longestRepeatDelay)
	default:
		return time.Time{}
	}
}

// expire settles a Q, or lets up text keys in a terminal that may never do so.
func (k *keyboard) expire(events []Event) []Event {
	if k.undecided != nil {
		return k.decide(events)
	}
	for _, down := range k.down {
		if down.isText {
			events = append(events, KeyEvent{Key: down.Key, Motion: Release, Place: down.Place})
		}
	}
	k.down = slices.DeleteFunc(k.down, isText)
	return events
}

func isText(report keyReport) bool { return report.isText }

func (k *keyboard) decide(events []Event) []Event {
	report := *k.undecided
	k.undecided = nil
	return k.press(events, report, k.lastPress)
}

func (k *keyboard) press(events []Event, report keyReport, now time.Time) []Event {
	k.locate(&report)
	if !k.hasReleases && report.isText || report.Key < KeySpace {
		return append(events, report.KeyEvent)
	}
	at := k.indexDown(report)
	if report.isText && k.releasesText && at >= 0 && at == len(k.down)-1 && now.Sub(k.lastPress) <= longestRepeatDelay {
		report.Motion = Repeat
	}
	if at >= 0 {
		k.down = slices.Delete(k.down, at, at+1)
	}
	if len(k.down) < maxDown {
		k.down = append(k.down, report)
	}
	k.lastPress = now
	return append(events, report.KeyEvent)
}

// release lets a key up as whatever it went down as.
func (k *keyboard) release(events []Event, report keyReport) []Event {
	at := k.indexDown(report)
	if at < 0 && report.Key > KeySpace && !isLetter(report.Key) {
		// Shift came up first, and nothing says which symbol it had made.
		at = slices.IndexFunc(k.down, func(down keyReport) bool { return down.isText && down.Key > KeySpace && !isLetter(down.Key) })
	}
	if at < 0 {
		k.locate(&report)
		return append(events, report.KeyEvent)
	}
	pressed := k.down[at]
	k.releasesText = k.releasesText || pressed.isText
	k.down = slices.Delete(k.down, at, at+1)
	events = append(events, KeyEvent{Key: pressed.Key, Motion: Release, Place: pressed.Place})

	// If the key turns out to be somewhere that steers, a late tap is better than none.
	located := pressed
	k.locate(&located)
	if located.Key != pressed.Key || located.Place != pressed.Place && strings.ContainsRune("wasd", rune(located.Place)) {
		events = append(events,
			KeyEvent{Key: located.Key, Place: located.Place},
			KeyEvent{Key: located.Key, Motion: Release, Place: located.Place})
	}
	return events
}

func (k *keyboard) indexDown(report keyReport) int {
	return slices.IndexFunc(k.down, func(down keyReport) bool {
		return down.Key == report.Key || report.unshifted != 0 && cmp.Or(down.unshifted, down.Key) == report.unshifted
	})
}

// locate fills in a key's place, as far as it is known.
func (k *keyboard) locate(report *keyReport) {
	place := cmp.Or(report.place, k.layout[report.Key])
	switch {
	case place <= KeySpace || place == report.Key || report.Key <= KeySpace:
	case report.Key > unicode.MaxASCII:
		report.Key = place
	case k.inPlay:
		report.Place = place
	}
}

// letGo forgets the keys that are down, when their releases will not come.
func (k *keyboard) letGo() { k.down = nil }

func isLetter(key Key) bool { return unicode.IsLetter(rune(key)) }
