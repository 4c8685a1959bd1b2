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
	drawn("platformer", "run and jump to a key and a door"),
	drawn("shooter", "run and gun, with a boss at the end"),
	{Name: "maze", Summary: "a generated mummy maze", Options: mazeOptions, Write: writeMaze},
}

// A palette holds colours that go together, as the language writes them.
type palette struct {
	Ground, Platform, Enemy string
}

var palettes = []palette{
	{"#7d8fa3", "#c9d6df", "hotpink"},      // frost
	{"#5d8a3a", "#d9a441", "orchid"},       // grass
	{"#c9975b", "#8c5a3c", "seagreen"},     // sand
	{"#9c5b4a", "#e0b080", "mediumpurple"}, // clay
}

// drawn returns a starter whose map is fixed. The seed picks its colours.
func drawn(name, summary string) game.Starter {
	write := func(seed uint64, _ map[string]string) (string, error) {
		return fill(name, palettes[seed%uint64(len(palettes))])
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
