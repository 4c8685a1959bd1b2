package terminal

import "testing"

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
