package check

import (
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// maxGuesses bounds the ids compared for one file, which would otherwise grow
// with its ids times its mistakes.
const maxGuesses = 1_000_000

// nearest finds the id that a word may have meant, among so many.
func (c *checker) nearest(word string, count int, id func(int) string) spelling.Guess {
	c.guessed += count
	if c.guessed > maxGuesses {
		return spelling.Guess{}
	}
	return spelling.Nearest(word, func(yield func(string) bool) {
		for i := range count {
			if !yield(id(i)) {
				return
			}
		}
	})
}

// suggest adds a guess to a diagnostic, as a fix if it is sure.
func (c *checker) suggest(d *diag.Diagnostic, wrong *document.Node, guess spelling.Guess) {
	if guess.Word == "" {
		return
	}
	d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
	if guess.Alone && guess.Slip {
		d.Fix = c.respell(wrong, guess.Word)
	}
}

// checkCase warns of a word that differs from the right one only in case.
func (c *checker) checkCase(node *document.Node, right, what string) {
	if text := strings.TrimSpace(node.Text); text != right && strings.EqualFold(text, right) {
		c.warn(diag.Diagnostic{
			Code: code.LetterCase, Span: node.Span,
			Message: what + " " + plain.Quote(text) + " is in the wrong letter case",
			Help:    "write " + plain.Quote(right), Fix: c.respell(node, right),
		})
	}
}

// respell replaces a text inside whatever quotes it has. It gives no edit where
// an escape or an anchor is in the way, or the new text might need one.
func (c *checker) respell(node *document.Node, text string) []diag.Edit {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" _-.", r)
	}
	written := c.source.Slice(node.Span)
	if strings.Trim(written, `"'“”‘’`) != node.Text || strings.ContainsFunc(text, isSpecial) {
		return nil
	}
	return []diag.Edit{{Span: node.Span, Text: strings.Replace(written, node.Text, text, 1)}}
}
