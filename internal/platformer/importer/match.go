package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// A part is one of the kit's, or one of the two below.
type part struct {
	name     string
	symbol   byte
	form     form
	synonyms string // other words for it, in lower case and the singular
}

// A form says how a part covers the grid.
type form uint8

const (
	single form = iota // one cell, however large the editor draws it
	area               // every cell that it covers
	floor              // an area that can be stood on
)

var (
	player  = &part{"player", '@', single, "hero start spawn playerstart playerspawn startpoint spawnpoint"}
	nothing = &part{"none", empty, single, "bg background backdrop shadow decor decoration deco scenery sky foreground fg"}

	ground = &part{"ground", '#', floor, "wall solid collision collider collide collidable terrain floor dirt stone rock grass sand earth block land"}
	goal   = &part{"goal", 'D', single, "exit door finish end portal"}
)

var parts = []*part{
	player, nothing, ground, goal,
	{"ledge", '=', floor, "platform oneway onewayplatform jumpthrough semisolid bridge"},
	{"ice", '_', floor, "slippery"},
	{"beltLeft", '<', floor, "conveyorleft"},
	{"beltRight", '>', floor, "conveyorright conveyor belt"},
	{"spring", 's', area, "trampoline bouncer jumppad"},
	{"lift", '-', area, "movingplatform"},
	{"hoist", '|', area, "elevator"},
	{"crumble", '%', area, "crumbling fallingplatform crumblingplatform"},
	{"brick", 'B', floor, "breakable"},
	{"prize", '?', floor, "question bonus"},
	{"ladder", 'H', area, "vine rope climbable"},
	{"spikes", '^', area, "spike hazard thorn trap danger"},
	{"lava", '~', area, "acid magma"},
	{"water", 'w', area, "pool"},
	{"flag", 'F', single, "checkpoint savepoint"},
	{"coin", 'o', single, "gem gold money collectible collectable pickup star"},
	{"key", 'k', single, ""},
	{"lock", 'K', area, "lockeddoor gate"},
	{"lever", 'L', single, "switch button"},
	{"redBlock", 'R', floor, ""},
	{"blueBlock", 'U', area, ""},
	{"heart", '+', single, "health life potion"},
	{"feather", '*', single, "doublejump"},
	{"walker", 'g', single, "enemy enemie mob monster slime"},
	{"hopper", 'h', single, "jumper frog"},
	{"spiky", 'y', single, "hedgehog"},
	{"flyer", 'f', single, "bat bird fly flying"},
	{"cannon", 'C', single, "turret"},
}

// PartNames lists what a name can be taken for.
func PartNames() []string {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}

func partNamed(name string) *part {
	if at := slices.IndexFunc(parts, func(p *part) bool { return strings.EqualFold(p.name, name) }); at >= 0 {
		return parts[at]
	}
	return nil
}

var partByWord = func() map[string]*part {
	byWord := map[string]*part{}
	for _, p := range parts {
		for word := range strings.FieldsSeq(strings.ToLower(p.name) + " " + p.synonyms) {
			byWord[word] = p
		}
	}
	return byWord
}()

var wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// guessPart goes by the whole of a name, and then by its words from the last,
// which in English is the noun: a "LavaWall" is a wall.
func guessPart(name string) *part {
	lookUp := func(word string) *part {
		word = strings.ToLower(word)
		if p := partByWord[word]; p != nil {
			return p
		}
		return partByWord[strings.TrimSuffix(word, "s")]
	}
	words := wordPattern.FindAllString(name, -1)
	if p := lookUp(strings.Join(words, "")); p != nil {
		return p
	}
	var found *part
	for _, word := range words {
		switch p := lookUp(word); {
		case p == nothing: // "background walls"
			return nothing
		case p == player && found != nil: // "enemy spawn"
		case p != nil:
			found = p
		}
	}
	return found
}

// A matcher finds the part that a name stands for.
type matcher struct {
	overrides []*override
	seen      []string // every name in the file
	isSeen    map[string]bool
}

type override struct {
	name string
	part *part
}

func newMatcher(overrides []string) (*matcher, error) {
	m := &matcher{isSeen: map[string]bool{}}
	for _, text := range overrides {
		at := strings.LastIndex(text, "=")
		if at < 0 {
			return nil, fmt.Errorf("--as takes NAME=PART, not %s", plain.Quote(text))
		}
		name, partName := strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+1:])
		p := partNamed(partName)
		if p == nil {
			return nil, fmt.Errorf("the kit has no part %s%s", plain.Quote(partName), suggest(partName, PartNames(), "use"))
		}
		m.overrides = append(m.overrides, &override{name, p})
	}
	return m, nil
}

func suggest(word string, known []string, otherwise string) string {
	const mostListed = 40
	if guess := spelling.Among(word, known...).Word; guess != "" {
		return ": did you mean " + plain.Quote(guess) + "?"
	}
	if known == nil {
		return ""
	}
	return ": " + otherwise + " " + plain.Line(spelling.Alternatives(known[:min(len(known), mostListed)], "or"))
}

// overridden returns the part that the author chose for the first of some
// names to have one. The last choice for a name counts.
func (m *matcher) overridden(names ...string) *part {
	for _, name := range names {
		if key := strings.ToLower(name); name != "" && !m.isSeen[key] {
			m.seen, m.isSeen[key] = append(m.seen, name), true
		}
	}
	for _, name := range names {
		for _, o := range slices.Backward(m.overrides) {
			if name != "" && strings.EqualFold(o.name, name) {
				return o.part
			}
		}
	}
	return nil
}

// match takes the names of one thing, the most specific first, and returns its
// part, or nil. Any override beats any guess.
func (m *matcher) match(names ...string) *part {
	if p := m.overridden(names...); p != nil {
		return p
	}
	for _, name := range names {
		if strings.Contains(name, ":") { // "Layer:3" only serves to override one value
			continue
		}
		if p := guessPart(name); p != nil {
			return p
		}
	}
	return nil
}

func (m *matcher) checkOverridesUsed() error {
	for _, o := range m.overrides {
		if !m.isSeen[strings.ToLower(o.name)] {
			return fmt.Errorf("nothing in the file is called %s%s", plain.Quote(o.name), suggest(o.name, m.seen, "--as takes"))
		}
	}
	return nil
}
