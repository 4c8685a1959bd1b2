package narrator

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// This file divides a line into commands:
//
//	line     = sentence {("." | "then") sentence}
//	sentence = phrase {("," | "and") phrase}
//
// A phrase is a command, or one more noun for the verb before it. Names come
// first, so "salt and pepper" is one thing if there is such a thing. What is
// within reach changes with each command, so the line is divided as it is run.

// The tokens that are not words.
const (
	fullStop = "."
	comma    = ","
)

var (
	sentenceEnds   = []string{fullStop, "then"}
	conjunctions   = []string{comma, "and", "&"}
	exceptionWords = []string{"except", "but"}
	wordsForAll    = []string{"all", "everything"}
)

func isPunctuation(token string) bool { return token == fullStop || token == comma }

// tokenize is [adventure.Words], keeping the punctuation that may part commands.
func tokenize(text string) []string {
	var tokens []string
	text = strings.TrimFunc(text, unicode.IsSpace)
	if first := []rune(text + " ")[0]; unicode.Is(unicode.Quotation_Mark, first) { // ‘take rake’
		text = strings.TrimFunc(text, func(r rune) bool { return unicode.Is(unicode.Quotation_Mark, r) })
	}
	for text != "" {
		end := strings.IndexAny(text, ".!?,")
		if end < 0 {
			return append(tokens, adventure.Words(text)...)
		}
		tokens = append(tokens, adventure.Words(text[:end])...)
		if text[end] == ',' {
			tokens = append(tokens, comma)
		} else {
			tokens = append(tokens, fullStop)
		}
		text = text[end+1:]
	}
	return tokens
}

// hearSentences runs the commands of a line, until one of them asks a question.
func (s *Story) hearSentences(tokens []string) {
	for !s.isWon {
		tokens = s.joinNames(trimSeparators(tokens))
		if len(tokens) == 0 {
			return
		}
		var c command
		c, tokens = s.nextCommand(tokens)
		if c.words == nil { // the question was asked again
			return
		}
		s.execute(c)
		if s.question != nil {
			s.question.held = tokens
			return
		}
	}
}

func trimSeparators(tokens []string) []string {
	for len(tokens) > 0 && isSeparator(tokens[0]) {
		tokens = tokens[1:]
	}
	return tokens
}

func isSeparator(token string) bool {
	return slices.Contains(sentenceEnds, token) || slices.Contains(conjunctions, token)
}

// cut splits tokens before the first of some separators.
func cut(tokens []string, separators ...[]string) (before, rest []string) {
	all := slices.Concat(separators...)
	at := slices.IndexFunc(tokens, func(token string) bool { return slices.Contains(all, token) })
	if at < 0 {
		return tokens, nil
	}
	return tokens[:at:at], tokens[at:]
}

// joinNames makes one token of each name that holds a separator, such as "salt
// and pepper" or "Dr. No". The token ends in a space, so it is no separator itself.
func (s *Story) joinNames(tokens []string) []string {
	isDividing := func(token string) bool { return isSeparator(token) || slices.Contains(exceptionWords, token) }
	if !slices.ContainsFunc(tokens, isDividing) {
		return tokens
	}
	names := s.verbsWithinReach()
	for _, stack := range s.withinReach() {
		names = append(names, stack.ID)
	}
	for _, exit := range s.Exits(s.Room()) {
		names = append(names, exit.Through, exit.To.ID)
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	for _, name := range append(names, s.Room().ID) {
		parts := tokenize(name)
		for len(parts) > 0 && isPunctuation(parts[len(parts)-1]) {
			parts = parts[:len(parts)-1]
		}
		if !slices.ContainsFunc(parts, isDividing) {
			continue
		}
		for at := 0; at+len(parts) <= len(tokens); at++ {
			if slices.EqualFunc(tokens[at:at+len(parts)], parts, isSameToken) {
				tokens = slices.Concat(tokens[:at], []string{adventure.Name(name) + " "}, tokens[at+len(parts):])
			}
		}
	}
	return tokens
}

func isSameToken(a, b string) bool { return a == b || fold(a) == fold(b) }

// unjoined returns the words of some tokens, those of joined names too.
func unjoined(tokens []string) []string {
	return strings.Fields(strings.Join(without(tokens, fullStop, comma), " "))
}

// nextCommand takes one command from the front of a line.
func (s *Story) nextCommand(tokens []string) (c command, rest []string) {
	if q := s.question; q != nil {
		s.question = nil
		if q.wants == aChoice {
			if c, rest, isAnswer := s.takeChoice(q, tokens); isAnswer {
				return c, rest
			}
		} else if completed := s.completed(q, tokens); completed != nil {
			c.answers, tokens = q.command.answers, completed
		}
	}
	sentence, later := cut(tokens, sentenceEnds)
	phrases := splitPhrases(sentence)
	s.moveParticle(phrases)
	c.words = unjoined(phrases[0])
	_, noun := s.verbOf(c.words)
	count := 1 // of the phrases that are nouns of this verb
	for len(noun) > 0 && len(noun) < len(c.words) && count < len(phrases) && s.isNoun(unjoined(phrases[count])) {
		count++
	}
	var others []string
	if count > 1 && s.hasExceptions(noun) {
		for _, phrase := range phrases[1:count] {
			c.words = slices.Concat(c.words, []string{comma}, unjoined(phrase))
		}
	} else if count > 1 {
		c.words, others = s.distribute(c.words, phrases[1:count])
	}
	for _, phrase := range phrases[count:] {
		others = slices.Concat(others, []string{comma}, phrase)
	}
	return c, slices.Concat(others, later)
}

// splitPhrases returns at least one phrase. A comma before "with" or "except" parts nothing.
func splitPhrases(sentence []string) (phrases [][]string) {
	for rest := sentence; len(rest) > 0; rest = trimSeparators(rest) {
		var phrase []string
		phrase, rest = cut(rest, conjunctions)
		last := len(phrases) - 1
		if last >= 0 && (slices.Contains(prepositions, phrase[0]) || slices.Contains(exceptionWords, phrase[0])) {
			phrases[last] = slices.Concat(phrases[last], phrase)
		} else {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// moveParticle makes "turn on lamp and stove" of "turn lamp and stove on".
func (s *Story) moveParticle(phrases [][]string) {
	first, last := phrases[0], phrases[len(phrases)-1]
	noun, particle := last[:len(last)-1], last[len(last)-1]
	verb := standardVerb(first[0] + " " + particle)
	if len(phrases) > 1 && verb != "" && verb != "use on" && s.named(unjoined(last)) == nil && len(s.matches(unjoined(noun))) > 0 {
		phrases[0], phrases[len(phrases)-1] = slices.Concat(first[:1], []string{particle}, first[1:]), noun
	}
}

// isNoun reports whether some words are better read as a thing than as a
// command. With a map at hand, "take rake and map" takes it.
func (s *Story) isNoun(words []string) bool {
	switch {
	case s.named(words) != nil:
		return true
	case directionOf(words) != "":
		return false
	case len(s.matches(words)) > 0:
		return true
	}
	verb, _ := s.verbOf(words)
	return verb == "" && queries[words[0]] == ""
}

// distribute gives a verb to each of its further nouns, as sentences of their
// own. What follows the last noun goes for all: "put rake and map in box".
func (s *Story) distribute(first []string, nouns [][]string) (words, others []string) {
	word, noun := s.verbOf(first)
	var ending []string
	if _, second := s.splitNouns(noun); second == nil {
		last := unjoined(nouns[len(nouns)-1])
		if thing, second := s.splitNouns(last); second != nil {
			ending, nouns = last[len(thing):], append(slices.Clone(nouns[:len(nouns)-1]), thing)
		}
	}
	for _, noun := range nouns {
		others = slices.Concat(others, []string{fullStop}, strings.Fields(word), noun, ending)
	}
	return slices.Concat(first, ending), append(others, fullStop)
}

func (s *Story) hasExceptions(noun []string) bool {
	_, exceptions, _ := s.splitAll(noun)
	return exceptions != nil
}

// splitAll reads "all", "all the pots" or "all except rake, map".
func (s *Story) splitAll(noun []string) (kind []string, exceptions [][]string, isAll bool) {
	words := bare(noun)
	if len(words) == 0 || !slices.Contains(wordsForAll, words[0]) || s.isStrict && len(words) > 1 || s.named(noun) != nil {
		return nil, nil, false
	}
	kind, rest := cut(noun[slices.Index(noun, words[0])+1:], exceptionWords)
	for len(rest) > 1 {
		var exception []string
		exception, rest = cut(rest[1:], []string{comma})
		if len(exception) > 1 && exception[0] == "for" {
			exception = exception[1:]
		}
		exceptions = append(exceptions, exception)
	}
	return without(bare(kind), "of"), exceptions, true
}
