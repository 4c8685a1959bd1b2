package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// write returns the draft as source.
func (d *draft) write(origin string, leftOut []string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "// Imported from %s.\n\n", strings.TrimSpace(plain.Line(origin)))
	for _, phrase := range leftOut {
		fmt.Fprintf(&text, "// Left out: %s.\n", phrase)
	}
	if leftOut != nil {
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "Game imported: { edition: 2  title: %s }\nUse kit\n", quoted(d.title))
	if d.declarations != nil {
		fmt.Fprintf(&text, "\n%s\n", strings.Join(d.declarations, "\n"))
	}
	taken := map[string]bool{}
	for _, l := range d.levels {
		l.write(&text, uniqueName(l.name, taken))
	}
	return text.String()
}

var hexColour = regexp.MustCompile(`^#[[:xdigit:]]{6}$`)

func (l *level) write(text *strings.Builder, name string) {
	fmt.Fprintf(text, "\nLevel %s {\n", name)
	if start := *l.start; l.rows[start.Y][start.X] == empty {
		l.rows[start.Y][start.X] = player.symbol
	} else {
		fmt.Fprintf(text, "    player: (%d, %d)\n", l.place(start).X, l.place(start).Y)
	}
	if hexColour.MatchString(l.background) {
		fmt.Fprintf(text, "    background: %s\n", strings.ToLower(l.background))
	}
	for _, line := range l.objects {
		fmt.Fprintf(text, "    %s\n", line)
	}
	text.WriteString("    Map: {\n        rows: [\n")
	for y, row := range l.rows {
		if y > 0 {
			text.WriteString(",\n")
		}
		fmt.Fprintf(text, `            "%s"`, row)
	}
	text.WriteString("\n        ]\n    }\n}\n")
}

// quoted returns a string of the language, which has no escapes.
func quoted(text string) string {
	return `"` + strings.NewReplacer(`"`, "'", "“", "'", "”", "'", "{", "(", "}", ")").Replace(plain.Line(text)) + `"`
}

// uniqueName makes a name of the language from any text. The name hides no
// part of the kit, and is no reserved word.
func uniqueName(text string, taken map[string]bool) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := strings.Join(words, "_")
	if stem == "" || !unicode.IsLetter([]rune(stem)[0]) || isReserved(stem) {
		stem = strings.TrimSuffix("level_"+stem, "_")
	}
	name := stem
	for n := 2; taken[name]; n++ {
		name = fmt.Sprintf("%s_%d", stem, n)
	}
	taken[name] = true
	return name
}

func isReserved(name string) bool {
	return partNamed(name) != nil || slices.Contains([]string{"none", "win", "imported", "kit"}, strings.ToLower(name))
}
