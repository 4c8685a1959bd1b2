package adventure

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A Direction is one of Directions.
type Direction string

// The directions.
const (
	North Direction = "north"
	East  Direction = "east"
	South Direction = "south"
	West  Direction = "west"
	Up    Direction = "up"
	Down  Direction = "down"
)

// Directions lists them in the order of the specification.
var Directions = []Direction{North, East, South, West, Up, Down}

// A Verb is one of the Bank, or an author's own in lower case.
type Verb string

// The verbs of the bank.
const (
	Open    Verb = "open"
	Close   Verb = "close"
	Push    Verb = "push"
	Pull    Verb = "pull"
	TurnOn  Verb = "turn on"
	TurnOff Verb = "turn off"
	Take    Verb = "take"
	Drop    Verb = "drop"
	Consume Verb = "consume"
	Go      Verb = "go"
	Use     Verb = "use"
	Put     Verb = "put"
)

// Bank has each Name that a file may give a verb, old and new.
var Bank = map[string]Verb{
	"open": Open, "close": Close, "push": Push, "pull": Pull,
	"turnon": TurnOn, "turn on": TurnOn, "turnoff": TurnOff, "turn off": TurnOff,
	"take": Take, "pickup": Take, "drop": Drop,
	"consume": Consume, "eat": Consume, "drink": Consume,
	"go": Go, "walk": Go, "use": Use, "use on": Use, "put": Put,
}

// VerbCalled returns the verb that a Name stands for.
func VerbCalled(word string) Verb {
	if verb, ok := Bank[word]; ok {
		return verb
	}
	return Verb(word)
}

// Typed returns the usual way to type a word for a verb: "turn on" for "turnon".
func Typed(word string) string {
	if verb := VerbCalled(word); verb != Consume {
		return string(verb)
	}
	return word
}

var opposites = map[Verb]Verb{
	Open: Close, Close: Open, Push: Pull, Pull: Push,
	TurnOn: TurnOff, TurnOff: TurnOn, Take: Drop, Drop: Take,
}

// Opposite returns the verb that lets this one work again, if there is one.
func (v Verb) Opposite() Verb { return opposites[v] }

// Words splits a command or an id into words that can be compared: in lower
// case, and without the punctuation that nobody should have to type.
func Words(text string) []string {
	var words []string
	isSeparator := func(r rune) bool { return strings.ContainsRune(" _,;", r) }
	for word := range strings.FieldsFuncSeq(norm.NFC.String(strings.ToLower(plain.Line(text))), isSeparator) {
		word = strings.Trim(word, `.!?"“”#/>`)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// Name returns what the player types for an id or a verb.
func Name(id string) string {
	if words := Words(id); words != nil {
		return strings.Join(words, " ")
	}
	return "thing"
}
