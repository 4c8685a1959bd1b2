package art

import (
	"strings"
	"testing"
)

func TestSheetsAreWellFormed(t *testing.T) {
	for figure := range blockSheet {
		if asciiSheet[figure] == nil && figure != Crown {
			t.Errorf("%s has no ASCII drawing", figure)
		}
	}
	checkSheet(t, blockSheet, func(r rune) bool { return !strings.ContainsRune(".#+-:=o@fFyYsStT", r) })
	checkSheet(t, asciiSheet, func(r rune) bool { return r < ' ' || r > '~' })
}

func checkSheet(t *testing.T, s sheet, isStray func(rune) bool) {
	t.Helper()
	for figure, drawings := range s {
		for i, d := range drawings {
			if i > 0 && d.playerSize <= drawings[i-1].playerSize || Cycle%len(d.frames) != 0 {
				t.Errorf("%s, %d is out of order or out of step", figure, d.playerSize)
			}
			for _, rows := range d.frames {
				for _, row := range rows {
					if len(rows) != len(d.frames[0]) || len(row) != len(d.frames[0][0]) || strings.ContainsFunc(row, isStray) {
						t.Errorf("%s, %d has a bad row %q", figure, d.playerSize, row)
					}
				}
			}
		}
	}
}
