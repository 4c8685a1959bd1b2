package document

import (
	"regexp"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// curlyValue matches a key and a value in curly quotes, which ends a line.
var curlyValue = regexp.MustCompile(`(?m)^([ -]*)\w+: +(“[^“]*?”|‘[^‘]*?’) *(?:#.*)?\r?$`)

const curlyQuoteSize = len("“")

// straightenQuotes reports each text that needs real quotes and has curly
// ones. It returns the source with real ones, and every offset as it was.
func straightenQuotes(source *diag.Source, problems *diag.List) string {
	text := []byte(source.Text)
	for _, match := range curlyValue.FindAllStringSubmatchIndex(source.Text, -1) {
		keyColumn, start, end := match[3]-match[2], match[4], match[5]
		inside := source.Text[start+curlyQuoteSize : end-curlyQuoteSize]
		if !needsQuotes(inside, keyColumn) {
			continue
		}
		problems.Add(diag.Diagnostic{
			Code: code.CurlyQuotes, Span: span(start, start+curlyQuoteSize),
			Message: "YAML does not take curly quotes for quotes, and this text needs them",
			Notes:   []string{"without quotes, a text cannot hold `: ` or go on in a line that is not indented further"},
			Help:    "write straight quotes",
			Fix:     []diag.Edit{{Span: span(start, end), Text: straightened(inside, keyColumn)}},
		})
		copy(text[start:], `  "`+strings.NewReplacer(`"`, "'", `\`, "/").Replace(inside)+`"  `)
	}
	return string(text)
}

func needsQuotes(text string, keyColumn int) bool {
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimRight(line, " \r")
		if strings.Contains(line+" ", ": ") || i > 0 && line != "" && indentation(line) <= keyColumn {
			return true
		}
	}
	return false
}

func straightened(text string, keyColumn int) string {
	const deepest = 200 // keeps the fix small, whatever the file
	lines := strings.Split(strings.NewReplacer(`"`, `\"`, `\`, `\\`).Replace(text), "\n")
	for i, line := range lines {
		if i > 0 && strings.TrimSpace(line) != "" && indentation(line) <= keyColumn {
			lines[i] = strings.Repeat(" ", min(keyColumn+2, deepest)) + strings.TrimLeft(line, " ")
		}
	}
	return `"` + strings.Join(lines, "\n") + `"`
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
