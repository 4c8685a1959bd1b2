package canvas

import (
	"fmt"
	"slices"
	"strings"
)

// Depth is how many colours a screen can show.
type Depth uint8

// The depths, from most colours to fewest.
const (
	TrueColour Depth = iota
	Colours256
	Colours16
	NoColour
)

var depthNames = []string{"24bit", "256", "16", "none"}

// ParseDepth reads a depth as String writes it.
func ParseDepth(name string) (Depth, error) {
	depth := slices.Index(depthNames, strings.ToLower(name))
	if depth < 0 {
		return 0, fmt.Errorf("%q is not one of %s", name, strings.Join(depthNames, ", "))
	}
	return Depth(depth), nil
}

// String returns the depth as --colors takes it.
func (d Depth) String() string { return depthNames[d] }
