package script

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
)

// The names that every script has. They form the outermost scope, so an author's
// own name hides one. Unlike an author's, they match in any letter case.

// A Builtin describes one of the language's own names, for the manual and for editors.
type Builtin struct {
	Name      string
	Signature string // "Move (thing: Thing, dx: Number, dy: Number, ticks: Number)"
	Help      string

	binding *Binding
}

// Values lists the built-in names that are values.
var Values = []Builtin{
	counter(bytecode.Health, bytecode.Number, "the player's health; setting it to 0 kills"),
	counter(bytecode.Money, bytecode.Number, "what the coins so far add up to"),
	counter(bytecode.Score, bytecode.Number, "the points so far"),
	counter(bytecode.Lives, bytecode.Number, "the lives that are left"),
	counter(bytecode.Time, bytecode.Number, "the level's ticks so far; read only"),
	counter(bytecode.Enemies, bytecode.Number, "how many are alive in this level; read only"),
	counter(bytecode.Deaths, bytecode.Number, "how often the player has died; read only"),
	value(&Binding{Name: "self", Sort: Self, typ: bytecode.Thing}, "the object whose handler is running"),
	value(&Binding{Name: "yes", Sort: Literal, typ: bytecode.Truth, value: 1, hasValue: true}, "true"),
	value(&Binding{Name: "no", Sort: Literal, typ: bytecode.Truth, hasValue: true}, "false"),
	value(&Binding{Name: "none", Sort: Literal, typ: bytecode.Thing, hasValue: true}, "no thing, or no weapon"),
	{"PLAYER", "PLAYER", "the player, whose fields follow a dot", &Binding{Name: "PLAYER", Sort: Player, typ: invalid}},
}

// PlayerFields lists what may follow "PLAYER.". Each Name is the part after the dot.
var PlayerFields = []Builtin{
	counter(bytecode.PlayerX, bytecode.Number, "the left edge; read only"),
	counter(bytecode.PlayerY, bytecode.Number, "the bottom edge; read only"),
	counter(bytecode.PlayerSpeed, bytecode.Speed, "1 is 10 units a tick"),
	counter(bytecode.PlayerJump, bytecode.Number, "the height of a full jump"),
	counter(bytecode.PlayerHop, bytecode.Number, "the height of a jump that is held for one tick"),
	counter(bytecode.PlayerGravity, bytecode.Speed, "changes how long a jump takes"),
	counter(bytecode.PlayerInertia, bytecode.Number, "ticks from rest to full speed"),
	counter(bytecode.PlayerAirJumps, bytecode.Number, "further jumps before the next landing"),
	counter(bytecode.PlayerDash, bytecode.Number, "the length of a dash"),
	counter(bytecode.PlayerWallJump, bytecode.Truth, "whether the player can jump off walls"),
	counter(bytecode.PlayerWeapon, bytecode.Weapon, "what the player fires, or none"),
}

// Verbs lists the built-in names that take brackets. Only COUNT gives a value.
var Verbs = []Builtin{
	verb("Show", bytecode.Show, "brings back what is hidden: an object, or all of a subtype", thing),
	verb("Hide", bytecode.Hide, "takes it out of the level until it is shown", thing),
	verb("Toggle", bytecode.Toggle, "shows what is hidden, and hides what is not", thing),
	verb("Move", bytecode.Move, "moves it so far, over so many ticks", thing, number("dx"), number("dy"), number("ticks")),
	verb("Spawn", bytecode.Spawn, "makes a new object", subtype, number("x"), number("y")),
	verb("Say", bytecode.Say, "shows text, in which { } holds an expression", &Binding{Name: "text", typ: bytecode.Text}),
	verb("Play", bytecode.Play, "plays a Tune or a built-in effect", &Binding{Name: "sound", typ: nameOnly}),
	verb("Hurt", bytecode.Hurt, "hurts the player, as touching an enemy would", number("damage")),
	verb("Launch", bytecode.Launch, "throws the player this high", number("height")),
	verb("Win", bytecode.Win, "wins the game"),
	verb("Lose", bytecode.Lose, "loses the game, however many lives are left"),
	verb("Goto", bytecode.Do, "moves the player, as a door would", &Binding{Name: "level", typ: nameOnly}, &Binding{Name: "door", typ: nameOnly}),
	verb("COUNT", bytecode.Count, "how many objects of a subtype are there in this level", subtype),
}

// Events lists what may follow ON.
var Events = []Builtin{
	event(bytecode.Start, "on the level's first tick, or when the thing is spawned"),
	event(bytecode.Touch, "when contact with the player begins"),
	event(bytecode.Leave, "when contact with the player ends"),
	event(bytecode.Land, "when the player lands on this Terrain or Platform"),
	event(bytecode.Bump, "when the player hits this Terrain or Platform from below"),
	event(bytecode.Use, "on Up, while the player touches it"),
	event(bytecode.Shot, "when a bullet hits it"),
	event(bytecode.Defeat, "when this Enemy dies"),
}

// Types lists the types that a parameter may have.
var Types = []Builtin{
	typeName(bytecode.Number, "a whole number, which stops at ±100,000,000"),
	typeName(bytecode.Speed, "a number with up to three decimals"),
	typeName(bytecode.Truth, "yes or no"),
	typeName(bytecode.Text, "text in double quotes"),
	typeName(bytecode.Thing, "an object, all the objects of a subtype, or none"),
	typeName(bytecode.Weapon, "a Weapon's name, or none"),
}

// Names returns the name of each builtin in a list.
func Names(builtins []Builtin) []string {
	names := make([]string, len(builtins))
	for i, builtin := range builtins {
		names[i] = builtin.Name
	}
	return names
}

// IsBuiltIn reports whether a name is that of a built-in value.
func IsBuiltIn(name string) bool { return find(Values, name) != nil }

func find(builtins []Builtin, name string) *Binding {
	for _, builtin := range builtins {
		if schema.SameWord(name, builtin.Name) {
			return builtin.binding
		}
	}
	return nil
}

// eventOf returns what starts a handler. It is not ok if there is no such event.
func eventOf(handler *parser.Handler) (_ bytecode.Event, ok bool) {
	if handler.Period != nil {
		return bytecode.Every, true
	}
	if binding := find(Events, handler.Event.Text); binding != nil {
		return bytecode.Event(binding.value), true
	}
	return 0, false
}

var (
	thing   = &Binding{Name: "thing", typ: bytecode.Thing}
	subtype = &Binding{Name: "subtype", typ: bytecode.Thing}
)

func number(name string) *Binding { return &Binding{Name: name, typ: bytecode.Number} }

func value(b *Binding, help string) Builtin {
	return Builtin{strings.TrimPrefix(b.Name, "PLAYER."), b.Name + ": " + b.typ.String(), help, b}
}

func counter(builtin bytecode.Builtin, typ bytecode.Type, help string) Builtin {
	return value(&Binding{Name: builtin.String(), Sort: Counter, typ: typ, builtin: builtin}, help)
}

func verb(name string, op bytecode.Op, help string, parameters ...*Binding) Builtin {
	b := &Binding{Name: name, Sort: Verb, typ: noValue, op: op, parameters: parameters}
	if op == bytecode.Count {
		b.typ = bytecode.Number
	}
	return Builtin{name, name + " " + parameterList(b), help, b}
}

func event(e bytecode.Event, help string) Builtin {
	return Builtin{e.String(), "ON " + e.String(), help, &Binding{value: bytecode.Value(e)}}
}

func typeName(typ bytecode.Type, help string) Builtin {
	return Builtin{typ.String(), typ.String(), help, &Binding{typ: typ}}
}
