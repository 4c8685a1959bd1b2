// Package explain holds a page on each diagnostic code: what it means, a wrong
// example, and its fix. A page is codes/CODE.md:
//
//	# A title
//	What it means.
//	```LANGUAGE wrong
//	...
//	```
//	How to fix it.
//	```LANGUAGE right
//	...
//	```
//
// In an example, "<byte E9>" stands for that byte, and "<201 times (>" for so
// many of that text.
package explain

import (
	"embed"
	"fmt"
	"regexp"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

//go:embed codes/*.md
var files embed.FS

// A Page explains one code.
type Page struct {
	Code                diag.Code
	Title, Meaning, Fix string
	Language            string // of the examples: as for --lang, or "replay"
	Wrong, Right        string // whole files
}

var layout = regexp.MustCompile("(?s)^# ([^\n]+)\n(.+?)\n```(\\w+) wrong\n(.*?)```\n(.+?)\n```\\w+ right\n(.*?)```\n$")

// Pages returns every page, in the order of their codes.
func Pages() []Page {
	entries, _ := files.ReadDir("codes") // they are in the binary
	var pages []Page
	for _, entry := range entries {
		text, _ := files.ReadFile("codes/" + entry.Name())
		parts := layout.FindStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"))
		if parts == nil {
			continue // and the tests say that its code has no page
		}
		pages = append(pages, Page{
			Code:  diag.Code(strings.TrimSuffix(entry.Name(), ".md")),
			Title: parts[1], Meaning: strings.TrimSpace(parts[2]), Fix: strings.TrimSpace(parts[5]),
			Language: parts[3], Wrong: parts[4], Right: parts[6],
		})
	}
	return pages
}

// Find returns the page of a code in any letter case, which may be pasted from a
// message as "error[G302]:".
func Find(code string) (Page, error) {
	if _, inside, ok := strings.Cut(code, "["); ok {
		code, _, _ = strings.Cut(inside, "]")
	}
	wanted := strings.ToUpper(strings.TrimSpace(code))
	var alike []string
	for _, page := range Pages() {
		if wanted == string(page.Code) {
			return page, nil
		}
		if strings.TrimLeft(wanted, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == string(page.Code[1:]) {
			alike = append(alike, string(page.Code))
		}
	}
	if len(alike) > 0 {
		return Page{}, fmt.Errorf("there is no code %s; did you mean %s?", plain.Quote(code), spelling.Alternatives(alike, "or"))
	}
	return Page{}, fmt.Errorf("there is no code %s; 'gregor explain' lists them all", plain.Quote(code))
}
