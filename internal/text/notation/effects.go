package notation

import (
	"maps"
	"slices"
	"strings"
)

// effects are the tunes that a script can play without declaring them.
var effects = map[string]struct {
	tempo  int
	voices []string
}{
	"coin":   {500, []string{"square B5 E6 - -"}},
	"key":    {430, []string{"triangle G5 C6 E6 - -"}},
	"jump":   {1400, []string{"triangle C4 E4 G4 B4 C5 D5"}},
	"hurt":   {900, []string{"square A3 F3 D3 B2 G2 E2"}},
	"bump":   {900, []string{"triangle D3 A2 D2"}},
	"door":   {400, []string{"triangle C4 E4 G4 C5 -"}},
	"win":    {270, []string{"square C5 E5 G5 C6 - - -", "triangle C4 - E4 G4 - - -"}},
	"lose":   {150, []string{"triangle G4 E4 C4 - -"}},
	"spring": {1400, []string{"triangle C3 G3 C4 G3 C4 G4 C5 G4 C5 G5"}},
	"break":  {700, []string{"noise C7 G6 C6 G5 C5", "drums x . . . ."}},
	"switch": {700, []string{"pulse G4 . C5 -"}},
	"power":  {600, []string{"pulse C5 E5 G5 C6 D5 F#5 A5 D6 E5 G#5 B5 E6 - -"}},
	"alarm":  {300, []string{"square A5 F5 A5 F5 A5 F5"}},
}

// Effect returns the built-in effect of a name, in any letter case.
func Effect(name string) (tempo int, voices []string, ok bool) {
	effect, ok := effects[strings.ToLower(name)]
	return effect.tempo, slices.Clone(effect.voices), ok
}

// EffectNames lists the built-in effects in alphabetical order.
func EffectNames() []string { return slices.Sorted(maps.Keys(effects)) }
