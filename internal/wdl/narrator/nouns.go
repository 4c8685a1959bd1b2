package narrator

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

var (
	articles     = []string{"the", "a", "an", "my", "some"}
	prepositions = []string{"on", "onto", "in", "into", "inside", "with", "to", "at", "through"}
)

func without(words []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(unwanted, word) })
}

// named returns the thing within reach that has exactly this name, but for the
// small words before it.
func (s *Story) named(noun []string) *adventure.Stack {
	for ; len(noun) > 0; noun = noun[1:] {
		if stack := s.def.Named[strings.Join(noun, " ")]; stack != nil && s.state.ReachesAny(stack) {
			return stack
		}
		if !slices.Contains(articles, noun[0]) && !slices.Contains(prepositions, noun[0]) {
			break
		}
	}
	return nil
}

func bare(noun []string) []string { return without(without(noun, articles...), prepositions...) }

// matches returns the things within reach that a noun may mean: "key" is enough
// for "brass key".
func (s *Story) matches(noun []string) []*adventure.Stack {
	if stack := s.named(noun); stack != nil {
		return []*adventure.Stack{stack}
	}
	noun = bare(noun)
	if len(noun) == 0 {
		return nil
	}
	if slices.Equal(noun, []string{"it"}) && s.it != nil && s.state.ReachesAny(s.it) {
		return []*adventure.Stack{s.it}
	}
	return slices.DeleteFunc(s.withinReach(), func(stack *adventure.Stack) bool {
		if !strings.Contains(stack.Name, noun[0]) {
			return true
		}
		name := strings.Fields(strings.ReplaceAll(stack.Name, "-", " ") + " " + stack.Name)
		return slices.ContainsFunc(noun, func(word string) bool { return !slices.Contains(name, word) })
	})
}

// find returns the one thing that a noun means, or else says why there is none.
func (s *Story) find(noun []string) *adventure.Stack {
	var names []string
	switch matches := s.matches(noun); len(matches) {
	case 1:
		return matches[0]
	case 0:
	default:
		for _, stack := range matches {
			names = append(names, the(stack))
		}
		s.note("Which do you mean: " + list(names, "or") + "?")
		return nil
	}
	for _, stack := range s.withinReach() {
		names = append(append(names, stack.Name), strings.Fields(stack.Name)...)
	}
	typed := strings.Join(bare(noun), " ")
	if typed == "" {
		typed = strings.Join(noun, " ")
	}
	reply := "You see no `" + typed + "` here."
	if guess := spelling.Among(typed, names...).Word; guess != "" {
		reply += " Did you mean `" + guess + "`?"
	}
	s.note(reply)
	return nil
}

// splitNouns divides "key on door". A name may itself hold such a word, so
// exact names decide before the first preposition does.
func (s *Story) splitNouns(words []string) (first, second []string) {
	if s.named(words) != nil {
		return words, nil
	}
	first = words
	for at := len(words) - 2; at > 0; at-- {
		if slices.Contains(prepositions, words[at]) {
			first, second = words[:at], words[at+1:]
			if s.named(first) != nil && s.named(second) != nil {
				break
			}
		}
	}
	return first, second
}
