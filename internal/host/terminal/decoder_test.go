package terminal

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

func press(key Key) Event   { return KeyEvent{Key: key} }
func repeat(key Key) Event  { return KeyEvent{Key: key, Motion: Repeat} }
func release(key Key) Event { return KeyEvent{Key: key, Motion: Release} }

var start = time.Unix(1, 0)

// asWin32Text returns text as win32-input-mode sends what no key has typed.
func asWin32Text(text string) (input string) {
	for _, unit := range utf16.Encode([]rune(text)) {
		input += fmt.Sprintf("\x1b[0;0;%d;1;0;1_\x1b[0;0;%[1]d;0;0;1_", unit)
	}
	return input
}

var decodings = []struct {
	name, input string
	want        []Event
}{
	{"letters", "a q", []Event{press('a'), press(KeySpace), press('q')}},
	{"Caps Lock or Shift", "AD<>", []Event{press('a'), press('d'), press(','), press('.')}},
	{"Russian", "фВцйбЮ", []Event{press('a'), press('d'), press('w'), press('q'), press(','), press('.')}},
	{"Greek and Hebrew", "ςασδשדג", []Event{press('w'), press('a'), press('s'), press('d'), press('a'), press('s'), press('d')}},
	{"application keypad", "\x1bOq\x1bOk\x1bOM", []Event{press('1'), press('+'), press(KeyEnter)}},
	{"controls", "\r\x03\x1a\x7f", []Event{press(KeyEnter), press(KeyCtrlC), press(KeyCtrlZ), press(KeyBackspace)}},
	{"arrows", "\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D", []Event{press(KeyUp), press(KeyDown), press(KeyRight), press(KeyLeft)}},
	{"paging", "\x1b[5~\x1b[F", []Event{press(KeyPageUp), press(KeyEnd)}},
	{"Esc alone", "\x1b", []Event{press(KeyEscape)}},
	{"Esc and an arrow", "\x1b\x1b[C", []Event{press(KeyEscape), press(KeyRight)}},
	{"Alt", "\x1bq", nil},
	{"F1 on the Linux console", "\x1b[[A", []Event{press(KeyOther)}},
	{"modifyOtherKeys", "\x1b[27;5;99~", []Event{press(KeyCtrlC)}},
	{"mouse", "\x1b[<35;1;2M\x1b[<0;300;4M\x1b[<32;5;5M\x1b[<0;5;5m\x1b[<18;1;1M\x1b[<34;1;1M\x1b[<2;1;1m\x1b[<65;1;1M\x1b[<128;1;1M", []Event{
		MouseEvent{At: image.Pt(0, 1)}, MouseEvent{At: image.Pt(299, 3), Gesture: LeftClick},
		MouseEvent{At: image.Pt(4, 4), Gesture: LeftDrag}, MouseEvent{At: image.Pt(4, 4), Gesture: LeftRelease},
		MouseEvent{Gesture: RightClick, Modifiers: Ctrl}, MouseEvent{Gesture: RightDrag}, MouseEvent{Gesture: RightRelease},
		MouseEvent{Gesture: WheelDown},
	}},
	{"mouse in the old form", "\x1b[MCqqa", []Event{press('a')}},
	{"focus", "\x1b[I\x1b[O", []Event{FocusLost{}}},

	{"kitty arrow", "\x1b[C\x1b[1;1:2C\x1b[1;1:3C", []Event{press(KeyRight), repeat(KeyRight), release(KeyRight)}},
	{"kitty letter", "\x1b[97u\x1b[97;1:2u\x1b[97;1:3u", []Event{press('a'), repeat('a'), release('a')}},
	{"kitty Shift and locks", "\x1b[97:65;2u\x1b[100;193u", []Event{press('a'), press('d')}},
	{"kitty Greek", "\x1b[945::97u", []Event{press('a')}},
	{"kitty AZERTY", "\x1b[113::97u", []Event{press('q')}},
	{"kitty Ctrl+C, Russian, Caps Lock", "\x1b[1089::99;69u", []Event{press(KeyCtrlC)}},
	{"kitty release under Ctrl", "\x1b[100;5:3u", []Event{release('d')}},
	{"kitty Shift alone", "\x1b[57441;2u\x1b[57441;1:3u", nil},
	{"kitty keypad", "\x1b[57417u\x1b[57400;129u\x1b[57409u\x1b[57413u", []Event{press(KeyLeft), press('1'), press('.'), press('+')}},
	{"kitty German slash", "\x1b[55:47;2;47u\x1b[55;1:3u", []Event{press('/'), release('/')}},
	{"kitty French digit and stop", "\x1b[233:50:50;2u\x1b[59:46:44;2u", []Event{press('2'), press('.')}},
	{"kitty Esc and Enter", "\x1b[27u\x1b[13;1:3u", []Event{press(KeyEscape), release(KeyEnter)}},

	{"win32 arrow", "\x1b[39;77;0;1;256;1_\x1b[39;77;0;1;256;100000_\x1b[39;77;0;0;256;1_", []Event{
		win32InputReply{true}, press(KeyRight), win32InputReply{true}, repeat(KeyRight), win32InputReply{true}, release(KeyRight),
	}},
	{"win32 Russian", "\x1b[65;30;1092;1;0;1_", []Event{win32InputReply{true}, press('a')}},
	{"win32 Ctrl+C", "\x1b[17;29;0;1;8;1_\x1b[67;46;3;1;8;1_", []Event{win32InputReply{true}, win32InputReply{true}, press(KeyCtrlC)}},
	{"win32 wrapped reply", "\x1b[0;0;27;1;0;1_\x1b[0;0;91;1;0;1_\x1b[0;0;48;1;0;1_\x1b[0;0;110;1;0;1_", []Event{statusReply{}}},

	{"replies", "\x1b[?7u\x1b[?9001;2$y\x1b[?9001;0$y\x1b[0n\x1b[?62;22c", []Event{
		kittyFlagsReply{7}, win32InputReply{true}, win32InputReply{false}, statusReply{}, attributesReply{},
	}},
	{"names", "\x1bP>|kitty(0.26.5)\x1b\\\x1b[>41;379;0c\x1b[>65;7006;1c", []Event{
		identityReply{identity{"kitty", [3]int{0, 26, 5}}}, identityReply{identity{"vte", [3]int{7006}}},
	}},
	{"colours read back", "\x1bP1$r0;48:2::1:2:3m\x1b\\\x1bP1$r0;48;5;16m\x1b\\\x1bP0$r\x1b\\", []Event{trueColourReply{}}},
	{"Esc and a reply", "\x1b\x1b[0n", []Event{statusReply{}, press(KeyEscape)}},
	{"a reply inside an arrow", "\x1b\x1b[0n[C", []Event{statusReply{}, press(KeyRight)}},

	{"a paste", "\x1b[200~q\r\nr\x03\x1b[C\ré\x1b[201~a", []Event{Pasted{"q\nr[C\né"}, press('a')}},
	{"a paste with no end", "\x1b[200~quit", []Event{Pasted{"quit"}}},
	{"a paste through win32", asWin32Text("\x1b[200~") + "\x1b[81;16;113;1;0;1_\x1b[81;16;113;0;0;1_" + asWin32Text("\x1b[201~"), []Event{Pasted{"q"}}},

	{"Latin-1", "\xe9q\xff\x80a", []Event{press('q'), press('a')}},
	{"half a character", "\xd1", nil},
	{"half a sequence", "\x1b[1;", nil},
	{"a sequence cut short", "\x1b[1;\x1b[D\x1b[99\x03", []Event{press(KeyLeft), press(KeyCtrlC)}},
	{"huge numbers", "\x1b[99999999999999999999u\x1b[2000000000u\x1b[999;1;1;1_", nil},
	{"an endless sequence", "\x1b[" + strings.Repeat("1;", 500) + "Ca", []Event{press('a')}},
	{"strings", "\x1b]11;quit\x07\x1bPquit\x1b\\a", []Event{press('a')}},
	{"an endless string", "\x1b]" + strings.Repeat("q", 500) + "\x03", []Event{press(KeyCtrlC)}},
}

func decodeInPieces(input []byte, size int) []Event {
	var d decoder
	var events []Event
	for piece := range slices.Chunk(input, size) {
		events = append(events, d.feed(piece, start)...)
	}
	return append(events, d.expire(start.Add(time.Minute))...)
}

func withoutText(events []Event) []Event {
	for i, event := range events {
		if key, ok := event.(KeyEvent); ok {
			events[i] = KeyEvent{Key: key.Key, Motion: key.Motion}
		}
	}
	return events
}

func TestDecoding(t *testing.T) {
	for _, test := range decodings {
		for _, size := range []int{1, 1000} {
			if got := withoutText(decodeInPieces([]byte(test.input), size)); !slices.Equal(got, test.want) {
				t.Errorf("%s, %d bytes at a time: got %v, want %v", test.name, size, got, test.want)
			}
		}
	}
}

func FuzzDecoder(f *testing.F) {
	for _, test := range decodings {
		f.Add([]byte(test.input), uint8(3))
	}
	f.Fuzz(checkDecoding)
}

func TestSplicedInputIsSurvived(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 3000 {
		var input []byte
		for range 5 {
			piece := decodings[random.IntN(len(decodings))].input
			input = append(input, piece[random.IntN(2)*random.IntN(len(piece)):]...)
			input = input[:len(input)-random.IntN(2)]
		}
		checkDecoding(t, input, uint8(random.IntN(8)))
	}
}

// checkDecoding wants the same events however the input is split, and keys that work after it.
func checkDecoding(t *testing.T, input []byte, size uint8) {
	t.Helper()
	whole, pieces := decodeInPieces(input, len(input)+1), decodeInPieces(input, int(size)+1)
	if !slices.Equal(whole, pieces) {
		t.Errorf("whole %v, but in pieces %v", whole, pieces)
	}
	for keys, want := range map[string]Event{"\x03": press(KeyCtrlC), "\x1b[C": press(KeyRight)} {
		var d decoder
		d.feed(input, start)
		if d.state == inPaste {
			d.expire(start.Add(pasteTimeout))
		}
		if len(d.pending) > maxSequence {
			t.Errorf("%d bytes are kept", len(d.pending))
		}
		if events := d.feed([]byte(keys), start); !slices.Contains(events, want) {
			t.Errorf("%q afterwards gives %v", keys, events)
		}
	}
}

func TestEveryKeyReadsBackFromItsName(t *testing.T) {
	keys := []Key{'a', ',', 'é', 'ß', 'ı'}
	for key := range keyNames {
		keys = append(keys, key)
	}
	for _, key := range keys {
		var read Key
		if err := read.UnmarshalText([]byte(key.String())); err != nil || read != key {
			t.Errorf("%v reads back as %v, %v", key, read, err)
		}
	}
	for _, name := range []string{"", "Spacebar", "\x1b", "\xff"} {
		if new(Key).UnmarshalText([]byte(name)) == nil {
			t.Errorf("%q is taken for a key", name)
		}
	}
}
