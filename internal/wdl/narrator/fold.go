package narrator

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// plainLetters spells the letters that Unicode does not split into a base and an accent.
var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")

// fold returns lower-case text without what is hard to type or easy to forget:
// accents, apostrophes, quotes, full stops and hyphens.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		isAccent := 0x300 <= r && r <= 0x36f // other scripts' marks are vowels, and must stay
		if isAccent || unicode.In(r, unicode.Quotation_Mark, unicode.Dash) || strings.ContainsRune(".`´ʼ′", r) {
			return -1
		}
		return r
	}, plainLetters.Replace(norm.NFD.String(text)))
}

// isSame compares what was typed with a word or name of the game.
func (s *Story) isSame(typed, name string) bool {
	return typed == name || !s.isStrict && name != "" && fold(typed) == fold(name)
}

// namedLoosely returns the one thing within reach whose name folds as this one does.
func (s *Story) namedLoosely(name string) (found *adventure.Stack) {
	if s.isStrict {
		return nil
	}
	if s.folded == nil {
		s.folded = map[string][]*adventure.Stack{}
		for _, stack := range s.def.Stacks {
			key := fold(stack.Name)
			s.folded[key] = append(s.folded[key], stack)
		}
	}
	for _, stack := range s.folded[fold(name)] {
		if !s.state.ReachesAny(stack) {
			continue
		}
		if found != nil {
			return nil
		}
		found = stack
	}
	return found
}
