package schema_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

func TestTypesAndPropertiesAreFoundInAnyLetterCase(t *testing.T) {
	for _, typ := range schema.Types {
		if schema.TypeNamed(strings.ToUpper(typ.Name)) != typ || schema.TypeNamed(strings.ToLower(typ.Name)) != typ {
			t.Errorf("%s is not found", typ.Name)
		}
		for i, p := range typ.Properties {
			if typ.Property(strings.ToUpper(p.Name)) != &typ.Properties[i] {
				t.Errorf("%s has two properties called %s", typ.Name, p.Name)
			}
		}
	}
	for _, word := range []string{"", "Map", "Coins", "é"} {
		if schema.TypeNamed(word) != nil {
			t.Errorf("%q is a type", word)
		}
	}
}

func TestKindsAreInTheOrderOfPackageWorld(t *testing.T) {
	for i, kind := range schema.Kinds {
		if kind.Kind != world.Kind(i) {
			t.Errorf("%s is at %d", kind.Name, i)
		}
	}
}

// A row that lacks one of these would be missing from the manual, from an
// editor's help, or from the solver's random games.
func TestEveryRowIsComplete(t *testing.T) {
	for _, typ := range append(slices.Clone(schema.Types), schema.Map) {
		isPlayed := typ.IsKind() || typ == schema.Player || typ == schema.Weapon || typ == schema.Level
		for _, p := range typ.Properties {
			switch {
			case p.Help == "" || p.Example == "" || p.Value.String() == "":
				t.Errorf("the %s of %s is not described", p.Name, typ.Name)
			case !p.Essential && !p.DefaultIn(world.Edition2).Exists():
				t.Errorf("the %s of %s has no default", p.Name, typ.Name)
			case isPlayed && p.Value.IsNumber() && p.Typical == schema.Range{}:
				t.Errorf("the %s of %s has no typical range", p.Name, typ.Name)
			}
		}
	}
}

func TestParseColour(t *testing.T) {
	for text, want := range map[string]color.RGBA{
		"#f80": {255, 0x88, 0, 255}, "#042B2b": {4, 0x2b, 0x2b, 255}, "Teal": {0, 128, 128, 255}, "rebeccapurple": {0x66, 0x33, 0x99, 255},
		"#12345": {}, "f80": {}, "#": {}, "": {},
	} {
		if got, ok := schema.ParseColour(text); got != want || ok != (want.A > 0) {
			t.Errorf("%q is %v, %v", text, got, ok)
		}
	}
}
