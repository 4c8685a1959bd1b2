package shelf_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
)

var mutants = flag.Int("mutants", 120, "how many mutants of each example the test of --fix makes")

func fixed(t *testing.T, text string) (string, int) {
	t.Helper()
	file, err := shelf.Read(strings.NewReader(text), "gregor")
	if err != nil {
		t.Fatal(err)
	}
	return file.Fixed()
}

func TestFixLeavesAloneWhatItWouldHaveToGuess(t *testing.T) {
	for name, help := range map[string]string{
		"fix-spike":     "`Zone thorn: { damage: 1 }`",
		"player-action": "`HEALTH += 1`",
		"drawn-maze":    "draw two cells",
	} {
		source := &diag.Source{Text: gametest.ReadFile(t, filepath.Join("testdata", name+".gregor"))}
		_, problems := gametest.Check(source)
		if said := gametest.Render(source, problems); problems.Count(diag.Error) != 1 || !strings.Contains(said, help) {
			t.Errorf("%s should get one error with %s:\n%s", name, help, said)
		}
		if text, _ := fixed(t, source.Text); text != source.Text {
			t.Errorf("%s is changed to\n%s", name, text)
		}
	}
}

func TestAFixThatLeavesNoFewerErrorsIsNotMade(t *testing.T) {
	// The quotes could be straightened, but then this is still no number.
	const text = "Game g: { edition 2 }\nCoin c: { value: “lots” }\nLevel l {}"
	if got, fixes := fixed(t, text); got != strings.Replace(text, "edition", "edition:", 1) || fixes != 1 {
		t.Errorf("%d fixes leave\n%s", fixes, got)
	}
}

// A mutation is a mistake, made at a token. Those of punctuation alone leave only
// one game that can have been meant.
type mutation struct {
	isPunctuation bool
	mistype       func(random *rand.Rand, token string) string
}

func oneOf(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

var mutations = []mutation{
	{true, func(*rand.Rand, string) string { return " " }},
	{true, func(_ *rand.Rand, token string) string { return token + token }},
	{true, func(r *rand.Rand, _ string) string { return oneOf(r, "(", ")", "[", "]", "{", "}", ";", ",", ":") }},
	{false, func(*rand.Rand, string) string { return "" }},
	{false, func(_ *rand.Rand, token string) string { return token + " " + token }},
	{false, func(r *rand.Rand, token string) string {
		at := r.IntN(len(token))
		return token[:at] + oneOf(r, "", "e", "s") + token[at+1:]
	}},
	{false, func(r *rand.Rand, _ string) string {
		return oneOf(r, "Spike", "Lever", "Gate", "Level", "Maze", "cash", "Heal", "xyzzy", "Player", "while", "7")
	}},
	{false, func(r *rand.Rand, token string) string {
		return oneOf(r, "Player: Heal (1)", "gems++", "bouncy: 3", "ELSE { Win () }", "Spike thorn: { damage: 1 }", "Game: Win (7)") + " " + token
	}},
}

var wordPattern = regexp.MustCompile(`[\pL_]+|\d+`)

// lostWord returns a word of a text that another lacks, even respelt, or "".
func lostWord(before, after string) string {
	counts := map[string]int{}
	for _, word := range wordPattern.FindAllString(strings.ReplaceAll(after, "_", " "), -1) {
		counts[strings.ToLower(word)]++
	}
	var lost, gained []string
	for _, word := range wordPattern.FindAllString(strings.ReplaceAll(before, "_", " "), -1) {
		counts[strings.ToLower(word)]--
	}
	for word, count := range counts {
		if count < 0 {
			lost = append(lost, word)
		} else if count > 0 {
			gained = append(gained, word)
		}
	}
	for _, word := range lost {
		isJoined := slices.ContainsFunc(gained, func(other string) bool { return strings.Contains(other, word) })
		if spelling.Among(word, gained...).Word == "" && !isJoined && (word != "level" || !slices.Contains(gained, "maze")) {
			return word
		}
	}
	return ""
}

// TestFixNeverGuesses makes mistakes in the examples. Whatever --fix then does must
// leave fewer errors and keep every word, and must not make a different game.
func TestFixNeverGuesses(t *testing.T) {
	texts := map[string]string{"scripted.gregor": gametest.Scripted}
	for name, text := range examples.All() {
		if strings.HasSuffix(name, ".gregor") && len(text) < 8000 {
			texts[name] = text
		}
	}
	for name, text := range texts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random, mended := rand.New(rand.NewPCG(1, 2)), 0
			want := gametest.Describe(gametest.Compile(t, text))
			tokens := lexer.Scan(&diag.Source{Text: text}, new(diag.List).Add)
			for made := 0; made < *mutants; {
				token, m := tokens[random.IntN(len(tokens)-1)], mutations[random.IntN(len(mutations))]
				if token.Kind == lexer.Comment || m.isPunctuation != (token.Kind >= lexer.Colon) {
					continue
				}
				made++
				typed := m.mistype(random, text[token.Span.Start:token.Span.End])
				mended += checkFix(t, text[:token.Span.Start]+typed+text[token.Span.End:], token.Span.Start, m, want)
			}
			if mended < *mutants/10 {
				t.Errorf("only %d of %d mutants are mended", mended, *mutants)
			}
		})
	}
}

// checkFix returns 1 if the fixes leave no error.
func checkFix(t *testing.T, mutant string, at int32, m mutation, want string) int {
	t.Helper()
	text, fixes := fixed(t, mutant)
	if fixes == 0 {
		return 0
	}
	source := &diag.Source{Text: mutant}
	_, before := gametest.Check(source)
	def, after := gametest.Check(&diag.Source{Text: text})
	var broken string
	switch {
	case after.Count(diag.Error) >= before.Count(diag.Error):
		broken = "leaves no fewer errors"
	case lostWord(mutant, text) != "":
		broken = "loses the word " + lostWord(mutant, text)
	case def != nil && m.isPunctuation && gametest.Describe(def) != want:
		broken = "makes another game"
	}
	if broken != "" {
		t.Errorf("after a slip in line %d, %s\n--fix %s:\n%s", source.Position(at).Line, source.Slice(source.Line(at)), broken, gametest.Render(source, before))
	}
	if def == nil {
		return 0
	}
	return 1
}
