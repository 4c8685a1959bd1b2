package narrator

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// synonyms are the verbs that players use and files need not, and the word
// that each stands for. The bank's own words are added by verbOf.
var synonyms = map[string]string{
	"get": "take", "grab": "take", "pick up": "take", "pick": "take",
	"put down": "drop", "discard": "drop", "shut": "close", "unlock": "open", "press": "push",
	"switch on": "turn on", "switch off": "turn off", "light": "turn on",
	"place": "put", "insert": "put", "give": "put", "enter": "go", "move": "go", "climb": "go",

	"look": "look", "l": "look", "x": "look", "examine": "look", "inspect": "look", "read": "look",
}

// queries are the commands that name no thing, under each of their names.
var queries = map[string]string{
	"inventory": "inventory", "inv": "inventory", "i": "inventory",
	"exits": "exits", "items": "items", "map": "map", "history": "history", "hist": "history",
	"help": "help", "h": "help", "undo": "undo", "again": "again", "g": "again",
	"save": "save", "load": "load", "restart": "restart", "quit": "quit",
}

// A command is the words of one thing to do.
type command struct {
	words []string

	// answers are what the player meant by each of its nouns that fits several things.
	answers []*adventure.Stack
}

// execute tries the readings of a command, from the most exact to the loosest.
func (s *Story) execute(c command) {
	if s.isWon {
		return
	}
	s.commands++
	s.question, s.answersUsed = nil, 0
	if len(c.words) == 1 && queries[c.words[0]] == "again" {
		c = s.previous
		if c.words == nil {
			s.note("There is no command to repeat.")
			return
		}
	}
	s.previous = c
	words := c.words
	word, rest := s.verbOf(words)
	direction := directionOf(words)
	if adventure.VerbCalled(word) == adventure.Go && s.named(rest) == nil {
		direction = directionOf(rest)
	}
	switch {
	case direction != "":
		s.walk(direction)
	case word == "":
		s.answerQuery(words)
	case word == "look" && !s.isListed(word, rest):
		s.look(rest)
	case adventure.VerbCalled(word) == adventure.Go:
		s.goThrough(word, rest)
	default:
		s.act(word, rest)
	}
}

// verbOf splits off the verb that a command begins with, or returns none.
func (s *Story) verbOf(words []string) (word string, rest []string) {
	// The author's own word on a thing within reach comes first: it may be
	// "read", "load" or "sing about".
	for length := len(words) - 1; length > 0; length-- {
		if word := strings.Join(words[:length], " "); s.isListed(word, words[length:]) {
			return word, words[length:]
		}
	}
	last := len(words) - 1
	if word := standardVerb(words[0] + " " + words[last]); last > 1 && word != "" && word != "use on" && s.named(words[1:]) == nil {
		return word, words[1:last] // "turn the lamp on"
	}
	for length := min(len(words), 2); length > 0; length-- {
		if word := standardVerb(strings.Join(words[:length], " ")); word != "" {
			return word, words[length:]
		}
	}
	for _, word := range s.verbsWithinReach() {
		length := 1 + strings.Count(word, " ")
		if length <= len(words) && s.isSame(strings.Join(words[:length], " "), word) && (length < len(words) || queries[word] == "") {
			return word, words[length:]
		}
	}
	return "", words
}

func standardVerb(phrase string) string {
	if _, ok := adventure.Bank[phrase]; ok {
		return phrase
	}
	return synonyms[phrase]
}

func (s *Story) isListed(word string, noun []string) bool {
	stack := s.named(noun)
	if stack == nil && standardVerb(word) != "" {
		if matches := s.matches(noun); len(matches) == 1 {
			stack = matches[0]
		}
	}
	return stack != nil && stack.Lists(word)
}

// verbsWithinReach returns the words that the things at hand take.
func (s *Story) verbsWithinReach() []string {
	var words []string
	for _, stack := range s.withinReach() {
		words = append(words, verbsOf(stack)...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func verbsOf(stack *adventure.Stack) []string {
	var words []string
	for _, item := range stack.Items {
		for _, action := range item.Actions {
			words = append(words, adventure.Typed(action.Word))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func directionOf(words []string) adventure.Direction {
	words = without(words, "to", "the")
	if len(words) == 1 {
		for _, direction := range adventure.Directions {
			if words[0] == string(direction) || words[0] == string(direction[:1]) {
				return direction
			}
		}
	}
	return ""
}

func directionNames() []string {
	var names []string
	for _, direction := range adventure.Directions {
		names = append(names, string(direction))
	}
	return names
}

// answerQuery takes a command that begins with no verb.
func (s *Story) answerQuery(words []string) {
	switch queries[words[0]] {
	case "inventory":
		s.note("You are carrying: " + cmp.Or(list(Labels(s.Inventory()), "and"), "nothing") + ".")
	case "items":
		s.note("You see: " + cmp.Or(list(Labels(s.Here()), "and"), "nothing") + ".")
	case "exits":
		s.listExits()
	case "map":
		s.listRoomsSeen()
	case "history":
		s.note(strings.Join(s.history[max(len(s.history)-maxListed, 0):], "\n"))
	case "help":
		s.help()
	case "undo":
		s.undo()
	case "save", "load", "restart", "quit":
		s.note("That works in play, as the one word `" + words[0] + "` on a line. Each game has one save.")
	default:
		s.notUnderstood(words)
	}
}

func (s *Story) notUnderstood(words []string) {
	if stack := s.named(words); stack != nil {
		s.ask("What do you want to do with "+the(stack)+"?", question{wants: aVerb})
		return
	}
	known := slices.Concat(s.verbsWithinReach(), commonWords, directionNames(),
		slices.Sorted(maps.Keys(adventure.Bank)), slices.Sorted(maps.Keys(synonyms)))
	advice := "Type `help` for the commands."
	if guess := spelling.Among(words[0], known...).Word; guess != "" && guess != words[0] {
		advice = "Did you mean `" + strings.Join(append([]string{guess}, words[1:]...), " ") + "`?"
	}
	s.note("I don't understand `" + words[0] + "`. " + advice)
}

func (s *Story) help() {
	s.note(`Moving: go north, or just n; likewise e, s, w, u and d.
Looking: look, look at THING (or x THING), inventory (or i), exits, map.
Doing: take, drop, open, close, push, pull, turn on, turn off, eat or drink THING; use THING on THING; put THING on THING.
At once: take A and B; take all except A; n. e; open door then go north.
The game: undo, again, history, save, load, restart, quit.`)
	own := slices.DeleteFunc(s.verbsWithinReach(), func(word string) bool { return adventure.Bank[word] != "" })
	if len(own) > 0 {
		s.note("Here you can also: " + list(own, "or") + ".")
	}
}
