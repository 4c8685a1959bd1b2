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
		name := strings.Join(noun, " ")
		if stack := s.def.Named[name]; stack != nil && s.state.ReachesAny(stack) {
			return stack
		}
		if stack := s.namedLoosely(name); stack != nil {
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
	return s.fitting(s.withinReach(), noun)
}

// fitting returns the things whose names have all of some words. The exact
// spelling is tried first, so that "pâté" is never taken for "pâte".
func (s *Story) fitting(stacks []*adventure.Stack, words []string) []*adventure.Stack {
	keep := func(respell func(string) string) []*adventure.Stack {
		return slices.DeleteFunc(slices.Clone(stacks), func(stack *adventure.Stack) bool {
			if !strings.Contains(respell(stack.Name), respell(words[0])) {
				return true
			}
			name := strings.Fields(respell(strings.ReplaceAll(stack.Name, "-", " ") + " " + stack.Name))
			return slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(name, respell(word)) })
		})
	}
	if exact := keep(func(text string) string { return text }); len(exact) > 0 || s.isStrict {
		return exact
	}
	return keep(fold)
}

// matchesPlural is matches, for which "pots" is any pot.
func (s *Story) matchesPlural(noun []string) []*adventure.Stack {
	matches := s.matches(noun)
	for _, ending := range []string{"s", "es"} {
		if singular, isPlural := strings.CutSuffix(strings.Join(noun, " "), ending); isPlural && len(matches) == 0 {
			matches = s.matches(strings.Fields(singular))
		}
	}
	return matches
}

// find returns the one thing that a noun means, or else says why there is none.
func (s *Story) find(noun []string) *adventure.Stack {
	matches, answers := s.matches(noun), s.previous.answers[s.answersUsed:]
	switch {
	case len(matches) == 1:
		return matches[0]
	case len(matches) == 0:
		s.reportAbsent(noun)
	case len(answers) > 0 && slices.Contains(matches, answers[0]):
		s.answersUsed++
		return answers[0]
	default:
		s.previous.answers = s.previous.answers[:s.answersUsed]
		s.askWhich(matches)
	}
	return nil
}

func (s *Story) reportAbsent(noun []string) {
	var names []string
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
