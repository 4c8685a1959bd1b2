package sema_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
)

// withProperty returns a game in which a declaration of a type has a property,
// and has the defaults of all others that it needs.
func withProperty(typ *schema.Type, name, value string) string {
	body := name + ": " + value
	if typ.IsKind() && typ != schema.Enemy && name == "speed" {
		body += " path: [(100, 0)]" // without which nothing reads it
	}
	for _, other := range typ.Properties {
		if name == "jump" && other.Name == "behaviour" {
			body += " behaviour: HOP"
		} else if other.Required && other.Name != name {
			body += " " + other.Name + ": " + map[bool]string{true: "none", false: other.Example}[other.Default.Exists()]
		}
	}
	declaration := typ.Name + " tested { " + body + " } "
	if typ != schema.Player {
		declaration = "Player p { speed: 1 health: 1 } " + declaration
	}
	return declaration + "Level l { " + levelProperties + "}"
}

// Each property that the rules read must take every random value, and store it
// somewhere that no other property does.
func TestEveryPropertyReachesTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, typ := range schema.Types {
		for _, property := range typ.Properties {
			first, ok := property.Random(random)
			if !ok {
				continue
			}
			second := first
			for second == first {
				second, _ = property.Random(random)
			}
			if meaning(t, withProperty(typ, property.Name, first)) == meaning(t, withProperty(typ, property.Name, second)) {
				t.Errorf("the %s of %s means the same at %s and at %s", property.Name, typ.WithArticle(), first, second)
			}
		}
	}
}

func isWritable(v schema.Value) bool { return v.IsNumber() || v.Words() != nil || v == schema.Extent }

func TestADefaultIsWhatTheManualSays(t *testing.T) {
	for _, typ := range schema.Types {
		for _, property := range typ.Properties {
			if words := property.Default.String(); words != "" && isWritable(property.Value) && !strings.Contains(words, "`") && !strings.Contains(words, "fits") {
				expect(t, typ.Name+" "+property.Name,
					meaning(t, withProperty(typ, property.Name, "none")), meaning(t, withProperty(typ, property.Name, words)))
			}
		}
	}
}

func TestEveryNumberOfATupleHasAPlaceOfItsOwn(t *testing.T) {
	for _, kind := range schema.Kinds {
		seen := map[string]string{}
		for changed, field := range kind.Tuple {
			if !field.Value.IsNumber() {
				continue
			}
			items := []string{"it"}
			for i, other := range kind.Tuple[1:] {
				switch {
				case i+1 == changed:
					items = append(items, "77")
				case other.Value.IsNumber():
					items = append(items, "50")
				default:
					items = append(items, "win")
				}
			}
			game := withProperty(kind, "image", "none")
			game = meaning(t, strings.TrimSuffix(game, "}")+kind.Name+": tested: [("+strings.Join(items, ", ")+")] }")
			if !strings.Contains(game, "77") || seen[game] != "" {
				t.Errorf("the %s of %s is lost, or is stored as its %q", field.Name, kind.WithArticle(), seen[game])
			}
			seen[game] = field.Name
		}
	}
}
