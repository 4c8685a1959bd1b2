package sema

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// synonyms are what people call things before they have read the manual. No
// spelling would find these.
var synonyms = map[string]string{
	"key": "Button", "lever": "Button", "switch": "Button",
	"wall": "Terrain", "ground": "Terrain", "floor": "Terrain", "block": "Terrain",
	"monster": "Enemy", "mob": "Enemy", "portal": "Door", "exit": "Door", "gem": "Coin", "collectible": "Coin",
	"song": "Tune", "music": "Tune", "sound": "Tune", "area": "Zone", "region": "Zone", "trigger": "Zone",

	"life": "lives", "hp": "health", "gun": "weapon", "rate": "cooldown", "score": "points",
	"sprite": "image", "picture": "image", "mummy": "mummies", "enemies": "mummies",
	"jumpheight": "jump", "jumppower": "jump", "jumpforce": "jump", "minjump": "hop", "acceleration": "inertia",
	"doublejump": "airJumps", "jumps": "airJumps", "extends": "like", "parent": "like", "inherits": "like",
	"char": "symbol", "character": "symbol", "invisible": "hidden", "visible": "hidden", "width": "size", "height": "size",
	"direction": "facing", "stompable": "stomp", "name": "title", "version": "edition", "bpm": "tempo", "fps": "rate",

	"static": "STILL", "idle": "STILL", "chase": "FOLLOW", "jump": "HOP", "x": "HORIZONTAL", "y": "VERTICAL",
	"top": "UP", "north": "UP", "bottom": "DOWN", "south": "DOWN", "east": "RIGHT", "west": "LEFT",
	"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no",
}

// synonymAmong returns the one of some words that means the same, or "".
func synonymAmong(text string, words []string) string {
	if word := synonyms[strings.ToLower(strings.ReplaceAll(text, "_", ""))]; word != "" && slices.Contains(words, word) {
		return word
	}
	return ""
}

// A recipe says how to make something that people expect a word for.
type recipe struct {
	words          string // with spaces between
	kind, property string
}

var recipes = []recipe{
	{"spike lava hazard trap fire acid saw deadly lethal kill hurt harm harmful dangerous", "Zone", "damage: 1"},
	{"spring trampoline bouncer bouncy bounciness jumppad", "Terrain", "bounce: 600"},
	{"movingplatform lift elevator mover move moving movement waypoint route", "Platform", "path: [(300, 0)]"},
	{"conveyor conveyorbelt belt treadmill", "Terrain", "belt: 0.5"},
	{"ice icy friction slide slick", "Terrain", "slippery: yes"},
	{"ladder vine rope climbable", "Zone", "climb: yes"},
	{"water pool liquid swim swimmable", "Zone", "water: yes"},
	{"wind fan current updraft", "Zone", "wind: (0, 8)"},
	{"sign signpost message hint dialog dialogue npc", "Zone", `text: "Hello."`},
	{"checkpoint savepoint flag respawn", "Zone", "checkpoint: yes"},
	{"scenery decoration decor prop", "Zone", "image: tree.png"},
	{"goomba walker roam wander", "Enemy", "behaviour: WALK"},
	{"jumper jumping hopper frog", "Enemy", "behaviour: HOP"},
	{"fly flying flyer bat bird", "Enemy", "path: [(300, 0)]"},
	{"timer timelimit countdown", "Level", "ON start { WAIT 3600  Lose () }"},
	{"boss", "Enemy", "health: 20"},
	{"powerup pickup item", "Button", "ON touch { PLAYER.airJumps = 1 }"},
	{"breakable destructible", "Terrain", "ON bump { Hide (self) }"},
	{"crumbling crumbly fall falling", "Terrain", "ON land { WAIT 30  Hide (self) }"},
}

func recipeFor(word string) (recipe, bool) {
	word = strings.ToLower(strings.ReplaceAll(word, "_", ""))
	at := slices.IndexFunc(recipes, func(r recipe) bool {
		words := strings.Fields(r.words)
		return slices.Contains(words, word) || slices.Contains(words, strings.TrimSuffix(word, "s"))
	})
	if at < 0 {
		return recipe{}, false
	}
	return recipes[at], true
}

func (r recipe) declaring(name string) string {
	return "`" + r.kind + " " + plain.Line(name) + ": { " + r.property + " }`"
}

// adviseIn is for a made-up property of a declaration.
func (r recipe) adviseIn(d declaration) string {
	if name, _, _ := strings.Cut(r.property, ":"); d.typ.Property(name) != nil || d.typ.Name == r.kind {
		return "write something like `" + r.property + "`"
	}
	return "another type does that, as in " + r.declaring("it")
}

// partLike says where the kit has a part of this name, singular or plural.
// Else it is "".
func (c *checker) partLike(word string) string {
	var advice string
	for symbol, part := range loader.Kit().BySymbol {
		if name := part.Name.Text; strings.EqualFold(strings.TrimSuffix(name, "s"), strings.TrimSuffix(word, "s")) {
			advice = "draw " + plain.Quote(symbol) + " for the kit's " + plain.Quote(name)
		}
	}
	if advice == "" {
		return ""
	}
	if !c.program.UsesKit {
		advice = "add `Use kit` and " + advice
	}
	return advice
}

// adviseMadeUp says what does the job of a word that someone made up, as
// "Spike" for a type. It returns "" if it does not know.
func (c *checker) adviseMadeUp(word, name string) string {
	advice := c.partLike(word)
	if r, ok := recipeFor(word); ok && advice != "" {
		return advice + ", or declare " + r.declaring(name)
	} else if ok {
		return "declare " + r.declaring(name)
	}
	return advice
}
