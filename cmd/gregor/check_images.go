package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	program "github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// mentionMissingImages says where a game names an image file that is not there.
// That is no diagnostic: the game is right, and plays with our own art.
func mentionMissingImages(out io.Writer, file *shelf.File, loaded game.Game) {
	if loaded == nil || file.Path == "" {
		return
	}
	missing := map[string]bool{}
	for _, location := range loaded.Images() {
		if strings.Contains(location, "://") {
			continue
		}
		if _, err := os.Stat(filepath.Join(filepath.Dir(file.Path), location)); errors.Is(err, fs.ErrNotExist) {
			missing[location] = true
		}
	}
	if len(missing) == 0 {
		return
	}
	parsed := program.Parse(file.Source)
	for _, image := range parsed.Images() {
		if !missing[image.Location] {
			continue
		}
		delete(missing, image.Location)
		source := parsed.FileAt(image.Span.Start).Source
		at := source.Position(image.Span.Start)
		fmt.Fprintf(out, "%s:%d:%d: note: the image file %s is missing, so our own art is drawn instead\n",
			plain.Line(source.Name), at.Line, at.Column, plain.Quote(image.Location))
	}
}
