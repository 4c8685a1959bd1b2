package narrator

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A question is a command that waits for a missing part. The next line is its
// answer if it can be read as one, and otherwise a command like any other.
type question struct {
	command command
	wants   missingPart
	choices []*adventure.Stack // for aChoice
	held    []string           // the rest of its line, which runs after the answer
}

type missingPart uint8

const (
	aChoice     missingPart = iota // "take pot"
	aNoun                          // "take"
	aSecondNoun                    // "use key"
	aVerb                          // "rake"
)

func (s *Story) ask(text string, q question) {
	s.note(text)
	if !s.isStrict {
		q.command = s.previous
		s.question = &q
	}
}

func (s *Story) askWhich(choices []*adventure.Stack) {
	var names []string
	for _, stack := range choices {
		names = append(names, the(stack))
	}
	s.ask("Which do you mean: "+list(names, "or")+"?", question{wants: aChoice, choices: choices})
}

// completed returns the line that a question and its answer make together, or
// nil if the tokens are no answer.
func (s *Story) completed(q *question, tokens []string) []string {
	phrase, rest := cut(tokens, sentenceEnds, conjunctions)
	words, asked := unjoined(phrase), []string{strings.Join(q.command.words, " ") + " "}
	held := slices.Concat([]string{fullStop}, q.held)
	switch {
	case q.wants == aVerb:
		if verb, noun := s.verbOf(words); verb == "" || len(noun) > 0 {
			return nil
		}
		return slices.Concat(phrase, asked, rest, held)
	case !s.isNoun(words):
		return nil
	case q.wants == aSecondNoun && !slices.Contains(prepositions, words[0]):
		return slices.Concat(asked, []string{"on"}, tokens, held)
	default:
		return slices.Concat(asked, tokens, held)
	}
}

// takeChoice reads an answer to "Which do you mean?". The command is empty if
// the answer still fits several things.
func (s *Story) takeChoice(q *question, tokens []string) (c command, rest []string, isAnswer bool) {
	phrase, rest := cut(tokens, sentenceEnds, conjunctions)
	chosen, isEach := s.chosen(q.choices, unjoined(phrase))
	if len(chosen) == 0 {
		return c, nil, false
	}
	for len(rest) > 0 && slices.Contains(conjunctions, rest[0]) && (isEach || len(chosen) == 1) { // "red and blue"
		phrase, after := cut(trimSeparators(rest), sentenceEnds, conjunctions)
		more, _ := s.chosen(q.choices, unjoined(phrase))
		if len(more) != 1 {
			break
		}
		chosen, isEach, rest = append(chosen, more[0]), true, after
	}
	if len(chosen) > 1 && !isEach {
		s.commands++
		s.askWhich(chosen)
		s.question.held = q.held
		return c, nil, true
	}
	with := func(answer *adventure.Stack) command {
		return command{q.command.words, append(slices.Clip(q.command.answers), answer)}
	}
	chosen = chosen[:min(len(chosen), maxListed)]
	for _, answer := range chosen[:len(chosen)-1] {
		s.execute(with(answer))
	}
	return with(chosen[len(chosen)-1]), slices.Concat(rest, []string{fullStop}, q.held), true
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}

// chosen returns the choices that some words fit, and whether each of them is meant.
func (s *Story) chosen(choices []*adventure.Stack, words []string) (chosen []*adventure.Stack, isEach bool) {
	if stack := s.named(words); slices.Contains(choices, stack) {
		return []*adventure.Stack{stack}, false
	}
	for _, words := range [][]string{bare(words), without(bare(words), "one", "of", "them", "please")} {
		if len(words) == 0 {
			return nil, false
		}
		if fitting := s.fitting(choices, words); len(fitting) > 0 {
			return fitting, false
		}
		phrase := strings.Join(words, " ")
		number, err := strconv.Atoi(phrase)
		switch {
		case phrase == "both" || phrase == "all":
			return choices, true
		case phrase == "last":
			number = len(choices)
		case err != nil:
			number = 1 + slices.Index(ordinals, phrase)
		}
		if 1 <= number && number <= len(choices) {
			return []*adventure.Stack{choices[number-1]}, false
		}
	}
	return nil, false
}
