// Package starter writes the .gregor games that "gregor new" begins from. Each
// is a template beside this file, which is already formatted.
package starter

import (
	"embed"
	"strings"
	"text/template"

	"github.com/gregor-lang/gregor/internal/game"
)

// All lists the starters. The first is the default.
var All = []game.Starter{
	drawn("platformer", "run and jump to a key and a door, with parts of the kit"),
	drawn("shooter", "run and gun, with a boss at the end"),
	{Name: "maze", Summary: "a generated mummy maze", Options: mazeOptions, Write: writeMaze},
}

// A theme holds looks that go together, as the language writes them.
type theme struct {
	Sky, Backdrop, Enemy string
}

var themes = []theme{
	{"#141a3c", "(stars, 0), (moon, 0), (mountains, 0.2)", "hotpink"},
	{"#79b8ec", "(clouds, 0.1), (mountains, 0.2), (hills, 0.4)", "orchid"},
	{"#e8956b", "(sun, 0), (mountains, 0.2), (forest, 0.4)", "seagreen"},
	{"#2b2440", "(stars, 0), (city, 0.3)", "gold"},
}

// drawn returns a starter whose map is fixed. The seed picks its looks.
func drawn(name, summary string) game.Starter {
	write := func(seed uint64, _ map[string]string) (string, error) {
		return fill(name, themes[seed%uint64(len(themes))])
	}
	return game.Starter{Name: name, Summary: summary, Write: write}
}

//go:embed *.tmpl
var templates embed.FS

func fill(name string, values any) (string, error) {
	t, err := template.ParseFS(templates, name+".tmpl")
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = t.Execute(&text, values)
	return text.String(), err
}
