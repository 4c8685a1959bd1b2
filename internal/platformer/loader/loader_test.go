package loader_test

import (
	"fmt"
	"io/fs"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
)

// The mistakes of a Use are tested with the checker's, in package sema.

func program() *loader.Program {
	files := map[string]string{
		"main": `Use kit  Coin a: { image: a.png }  Use "p/b"  Const d = 1  Use "p/c"`,
		"p/b":  `Use "c"  Level b { background: #123  backdrop: [(hills, 0), ("../far.png", 1)] }`,
		"p/c":  `Coin c: { image: http://a.example/c.png }`,
	}
	var open func(string) (*diag.Source, error)
	open = func(path string) (*diag.Source, error) {
		if files[path] == "" {
			return nil, fs.ErrNotExist
		}
		return &diag.Source{Name: path, Text: files[path], Open: open}, nil
	}
	main, _ := open("main")
	return loader.Parse(main)
}

func TestItemsComeAsIfEachUseWereItsFile(t *testing.T) {
	p, got := program(), ""
	for _, item := range p.Items {
		name := loader.NameOf(item).Span()
		got += fmt.Sprintf("%s %s in %s, ", loader.TypeOf(item).Name, p.Text(name), p.FileAt(name.Start).Path)
	}
	if want := "Coin a in main, Coin c in p/c, Level b in p/b, Const d in main, "; got != want || !p.UsesKit || p.Incomplete {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestImagesAreFoundFromTheGamesFolder(t *testing.T) {
	p, got := program(), ""
	for _, image := range p.Images() {
		got += p.Text(image.Span) + " is " + image.Location + ", "
	}
	if want := `a.png is a.png, http://a.example/c.png is http://a.example/c.png, "../far.png" is far.png, `; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
