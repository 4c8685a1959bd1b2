package art

import (
	"embed"
	"strconv"
	"strings"
)

//go:embed sheets
var sheetFiles embed.FS

var (
	blockSheet = parseSheet(readSheets("player", "enemies", "things", "ground", "materials", "guns", "tomb"), strings.Fields)
	asciiSheet = parseSheet(readSheets("ascii", "ascii-motion", "ascii-guns", "ascii-tomb"), func(line string) []string {
		return strings.Split(strings.Trim(line, "¦"), "¦")
	})
)

func readSheets(names ...string) string {
	var all []byte
	for _, name := range names {
		text, _ := sheetFiles.ReadFile("sheets/" + name + ".txt") // compiled in
		all = append(append(all, text...), '\n')
	}
	return string(all)
}

// A sheet holds the drawings of each figure, smallest first.
type sheet map[Figure][]drawing

// A drawing is a figure at one size.
type drawing struct {
	playerSize int        // in the world that it was drawn for
	frames     [][]string // each a list of rows
}

// parseSheet reads drawings. Each is a line "» FIGURE, PLAYER SIZE", then its
// frames side by side, then an empty line. All other text is commentary.
// The sheets are ours, and the tests check their shape.
func parseSheet(text string, splitFrames func(line string) []string) sheet {
	s := sheet{}
	text = strings.ReplaceAll(text, "\r\n", "\n") // as Git may check them out on Windows
	for _, entry := range strings.Split(text, "\n» ")[1:] {
		entry, _, _ = strings.Cut(entry, "\n\n")
		lines := strings.Split(strings.TrimSuffix(entry, "\n"), "\n")
		name, size, _ := strings.Cut(lines[0], ", ")

		d := drawing{frames: make([][]string, len(splitFrames(lines[1])))}
		d.playerSize, _ = strconv.Atoi(size)
		for _, line := range lines[1:] {
			for i, row := range splitFrames(line) {
				d.frames[i] = append(d.frames[i], row)
			}
		}
		s[Figure(name)] = append(s[Figure(name)], d)
	}
	return s
}
