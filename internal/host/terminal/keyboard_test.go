package terminal

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestKeysSayWhatTheyType(t *testing.T) {
	for input, want := range map[string]string{
		"Go <ф>\r\t\x7f\x1b[A":             "Go <ф>",
		"\x15\x03":                         "\x15",
		"\x1b[97u\x1b[97;1:2u\x1b[97;1:3u": "aa",
		"\x1b[49:33;2u\x1b[97;2u":          "!A",
		"\x1b[945::97u":                    "α",
		"\x1b[97;65;65u\x1b[0;;229:229u":   "Aåå",
		"\x1b[117;5u\x1b[117;3u":           "\x15",
		"\x1b[57441;2u\x1b[13u":            "",
		"\x1b[65;30;1092;1;0;1_":           "ф",
		"\x1b[57400u\x1b[57410u":           "1/",
		asWin32Text("日本 🙂"):                "日本 🙂",
		"\x1b[81;16;64;1;9;1_":             "@", // AltGr+Q on a German keyboard
	} {
		var got string
		for _, event := range decodeInPieces([]byte(input), 1) {
			if key, ok := event.(KeyEvent); ok {
				got += key.Text
			}
		}
		if got != want {
			t.Errorf("%q types %q, want %q", input, got, want)
		}
	}
}

// TestKeysInPlay gives what kitty sends under the flags of releasesOn: text for a
// press or a repeat, and a sequence for a release. A "|" is 300 ms of silence.
func TestKeysInPlay(t *testing.T) {
	for _, test := range []struct{ name, input, want string }{
		{"a hold", "d\x1b[100;1:3ud|dd\x1b[100;1:3ud", "+D -D +D =D =D -D +D"},
		{"a release that never comes", "d|||||", "+D -D"},
		{"Q, on its release", "q\x1b[113;1:3u", "+Q -Q"},
		{"Q, with no release", "q|||", "+Q"},
		{"Q, once the layout is not French", "a\x1b[97;1:3uq", "+A -A +Q"},
		{"French A, tapped", "q\x1b[113::97;1:3uz", "+Q@A -Q@A +Z@W"},
		{"French A, held", "q|q", "+Q@A +Q@A"},
		{"French A, in full", "\x1b[113::97u", "+Q@A"},
		{"Hebrew W", "'\x1b[39::119;1:3u'", "+' -' +'@W -'@W +'@W"},
		{"Hebrew W, after a letter", "ג'", "+D +'@W"},
		{"Greek Q", "δ;", "+D +;@Q"},
		{"Arabic D", "ي\x1b[1610::100;1:3uي", "+ي -ي +D -D +D"},
		{"a symbol whose Shift came up first", "d.\x1b[59::44;1:3u", "+D +. -."},
		{"Backspace in an old kitty", "\x7f\x7f\x7f\x7f", "+Backspace -Backspace +Backspace -Backspace"},
		{"win32 by scan code", "\x1b[81;30;113;1;0;1_", "+Q@A"},
	} {
		d, now := decoder{keys: keyboard{inPlay: true, hasReleases: true, sendsEnterTwice: true}}, start
		var events []Event
		for piece := range strings.SplitSeq(test.input, "|") {
			now = now.Add(300 * time.Millisecond)
			events = append(events, d.expire(now)...)
			events = append(events, d.feed([]byte(piece), now)...)
		}
		var got []string
		for _, event := range events {
			if key, ok := event.(KeyEvent); ok {
				got = append(got, strings.TrimSuffix(fmt.Sprintf("%c%v@%v", "+=-"[key.Motion], key.Key, key.Place), "@\x00"))
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %s", test.name, got, test.want)
		}
	}
}

func TestAHugePasteIsCutShortAndStaysAPaste(t *testing.T) {
	events := decodeInPieces([]byte("\x1b[200~"+strings.Repeat("q", maxPaste+100)+pasteEnd+"a"), 4096)
	if len(events) != 2 || events[0] != (Pasted{strings.Repeat("q", maxPaste)}) {
		t.Errorf("got %d events", len(events))
	}
}
