package format_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

func parses(text string) bool {
	var problems diag.List
	parser.Parse(&diag.Source{Text: text}, &problems)
	return problems.Count(diag.Error) == 0
}

type word struct {
	kind lexer.Kind
	text string
}

func wordsOf(text string) []word {
	source := &diag.Source{Text: text}
	var words []word
	for _, token := range lexer.Scan(source, func(diag.Diagnostic) {}) {
		text := source.Slice(token.Span)
		switch last := len(words) - 1; {
		case token.Kind == lexer.EOF:
		case last >= 0 && (text == "." || words[last].kind == lexer.Name && strings.HasSuffix(words[last].text, ".")):
			words[last].text += text // a field has no spaces in it
		case token.Kind == lexer.Number && text[0] == '-':
			words = append(words, word{lexer.Operator, "-"}, word{lexer.Number, text[1:]})
		default:
			words = append(words, word{token.Kind, text})
		}
	}
	return words
}

// substance is what must not change: every comment and word, in order.
func substance(text string) []word {
	var kept []word
	for _, w := range wordsOf(text) {
		switch w.kind {
		case lexer.Colon, lexer.Comma:
		case lexer.Name:
			kept = append(kept, word{w.kind, strings.ToLower(w.text)})
		default:
			kept = append(kept, word{w.kind, strings.TrimRightFunc(w.text, unicode.IsSpace)})
		}
	}
	return kept
}

// meaning is the game, or that there is none.
func meaning(text string) string {
	if def, _ := gametest.Check(&diag.Source{Text: text}); def != nil {
		return gametest.Describe(def)
	}
	return "no game"
}

func description(text string) string {
	return parser.Parse(&diag.Source{Text: text}, new(diag.List)).Description()
}

// keepsPromises formats any text at all, and returns the result.
func keepsPromises(t *testing.T, text string) string {
	t.Helper()
	once, ok := formatText(text)
	twice, _ := formatText(once)
	var broken string
	switch {
	case ok != parses(text):
		broken = "it is formatted if and only if it parses"
	case !ok:
	case twice != once:
		broken = "formatting twice changes nothing"
	case !slices.Equal(substance(once), substance(text)):
		broken = "every comment and word keeps its place"
	case meaning(once) != meaning(text):
		broken = "it is the same game"
	case description(once) != description(text):
		broken = "it has the same description"
	case strings.Contains(once, " \n") || strings.Contains(once, "\n\n\n"):
		broken = "it has no needless white space"
	}
	if broken != "" {
		t.Fatalf("not true that %s:\n%s\n--- once\n%s\n--- twice\n%s", broken, text, once, twice)
	}
	return once
}

// eachSeed runs a test on every sample, several times over.
func eachSeed(t *testing.T, seeds uint64, test func(t *testing.T, text string, random *rand.Rand)) {
	t.Helper()
	texts := samples(t)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		t.Run(name, func(t *testing.T) {
			const large = 8000 // bytes, which are mostly drawings
			times := seeds
			if len(texts[name]) > large {
				times = 1 + seeds/20
			}
			for seed := range times {
				test(t, texts[name], rand.New(rand.NewPCG(seed, 0)))
			}
		})
	}
}

func layOut(words []word, gap func() string) string {
	var text strings.Builder
	for i, w := range words {
		text.WriteString(w.text)
		if w.kind == lexer.Comment {
			text.WriteString("\n")
		}
		if w.text == "-" && i+1 < len(words) && words[i+1].kind == lexer.Number {
			continue // outside expressions, they are one token
		}
		text.WriteString(gap())
	}
	return text.String()
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func TestSamplesKeepTheirMeaning(t *testing.T) {
	for _, text := range samples(t) {
		keepsPromises(t, text)
	}
}

func TestAnInvisibleSpaceDoesNotHideTheDescription(t *testing.T) {
	if got := description(keepsPromises(t, "\u200b// Pasted.\nCoin c {}")); got != "Pasted." {
		t.Errorf("the description is %q", got)
	}
}

func TestCommentsMayBeAnywhere(t *testing.T) {
	eachSeed(t, 20, func(t *testing.T, text string, random *rand.Rand) {
		t.Helper()
		rarity := oneOf(random, 1, 3, 30)
		keepsPromises(t, layOut(wordsOf(text), func() string {
			if random.IntN(rarity) > 0 {
				return " "
			}
			note := fmt.Sprintf("// note %d\n", random.Uint32())
			return oneOf(random, " ", "\n", "\n\n") + oneOf(random, "", note, note+note, note+"\n"+note) + oneOf(random, "", "\n")
		}))
	})
}

func TestThereIsOneLayout(t *testing.T) {
	eachSeed(t, 5, func(t *testing.T, text string, random *rand.Rand) {
		t.Helper()
		words := slices.DeleteFunc(wordsOf(text), func(w word) bool { return w.kind == lexer.Comment })
		if meaning(text) == "no game" {
			return // a wrong value may be several words, as far as the end of its line
		}
		want := keepsPromises(t, layOut(words, func() string { return " " }))
		if got := keepsPromises(t, layOut(words, func() string { return oneOf(random, " ", "\n", "\t", " \n  ") })); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	})
}

// Many slips leave a file that parses but means nothing, in shapes that no
// sample has.
func TestSlipsThatStillParse(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, text string, random *rand.Rand) {
		t.Helper()
		words := wordsOf(text)
		if len(words) == 0 {
			return
		}
		at, other := random.IntN(len(words)), oneOf(random, words...)
		words = slices.Replace(words, at, min(at+random.IntN(3), len(words)), oneOf(random, nil, []word{other})...)
		keepsPromises(t, layOut(words, func() string { return oneOf(random, " ", " ", "\n") }))
	})
}

func FuzzFormat(f *testing.F) {
	for _, text := range layouts(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { keepsPromises(t, text) })
}
