// Package kit holds the parts that "Use kit" takes in. They are written in
// .gregor, and no Go code knows any of them by name.
//
// What a part does is in kit.gregor, and never changes once it is released, so
// the kit is no part of a game's hash. How it looks is in art.gregor.
package kit

import (
	_ "embed"

	"github.com/gregor-lang/gregor/diag"
)

// Name is the word after "Use".
const Name = "kit"

// Base is the first offset of the kit. It is the same in every game, far past
// the game's own files, so that the kit need be parsed only once.
const Base = 1 << 30

var (
	//go:embed kit.gregor
	parts string
	//go:embed art.gregor
	art string
	//go:embed sampler.gregor
	sampler string
)

// Source returns the parts, followed by their art.
func Source() *diag.Source { return source }

var source = &diag.Source{Name: Name, Text: parts + "\n" + art, Base: Base}

// Sampler returns the kit as a game of its own, with a level that holds every
// part. It is what commands open by the name "kit".
func Sampler() string { return source.Text + "\n" + sampler }
