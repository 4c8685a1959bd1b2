// Package spelling finds the word that someone probably meant.
package spelling

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// longest bounds the words compared, as comparing is quadratic in their length.
const longest = 64

// mostEdits bounds the difference between long words.
const mostEdits = 3

// lettersPerEdit is how long a word must be for each edit of a sure guess.
const lettersPerEdit = 5

// A Guess is the candidate nearest to a word.
type Guess struct {
	Word string // empty if none is near
	// Alone says that no other candidate is as near.
	Alone bool
	// Slip says that the difference is of a kind that nobody means: letter
	// case, two letters swapped, or one letter too many or few inside the word.
	// "level3" is near to "level2", but no slip.
	Slip bool

	isClose bool // so few letters differ that two real words would hardly be so alike
}

// IsSure reports whether a word of the language can be put in the place of what
// was typed without asking. "helth" is surely "health", but "cash" is not "dash".
// For an author's own names, which may differ by design, only a Slip is sure.
func (g Guess) IsSure() bool { return g.Alone && (g.Slip || g.isClose) }

// Nearest compares a word with each candidate, ignoring case. About one letter
// in three may differ. Of equally near candidates, the first wins.
func Nearest(word string, candidates iter.Seq[string]) Guess {
	if len(word) > longest {
		return Guess{}
	}
	typed := fold(nil, word)
	limit := min((len(typed)+1)/3, mostEdits)
	var guess Guess
	var other []rune
	for candidate := range candidates {
		if len(candidate) > longest {
			continue
		}
		other = fold(other[:0], candidate)
		switch d := distance(typed, other, limit); {
		case d > limit:
		case d == limit && guess.Word != "":
			guess.Alone = guess.Alone && candidate == guess.Word
		default:
			isClose := d*lettersPerEdit <= max(len(typed), len(other)) || d == 1 && isAnagram(typed, other)
			guess, limit = Guess{candidate, true, d == 0 || d == 1 && isSlip(typed, other), isClose}, d
		}
	}
	return guess
}

// Among is Nearest for a list of candidates.
func Among(word string, candidates ...string) Guess {
	return Nearest(word, slices.Values(candidates))
}

// Alternatives joins words as in "a, b or c", with the given last word.
func Alternatives(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func fold(runes []rune, word string) []rune {
	for _, r := range word {
		runes = append(runes, unicode.ToLower(r))
	}
	return runes
}

// distance counts the letters to insert, delete, replace or swap with their
// neighbour to turn a into b. It gives up once that must be over limit.
func distance(a, b []rune, limit int) int {
	if max(len(a)-len(b), len(b)-len(a)) > limit {
		return limit + 1
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	// rows[i%3][j] is the distance from a[:i] to b[:j].
	var rows [3][longest + 1]uint8
	for j := range len(b) + 1 {
		rows[0][j] = uint8(j)
	}
	for i := 1; i <= len(a); i++ {
		row, above, twoAbove := &rows[i%3], &rows[(i+2)%3], &rows[(i+1)%3]
		row[0] = uint8(i)
		for j := 1; j <= len(b); j++ {
			row[j] = min(above[j], row[j-1], above[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = above[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], twoAbove[j-2]+1)
			}
		}
		if int(slices.Min(row[:len(b)+1])) > limit {
			return limit + 1
		}
	}
	return int(rows[len(a)%3][len(b)])
}

// isAnagram reports whether two words have the same letters, as "kye" and "key" do.
func isAnagram(a, b []rune) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// isSlip judges two words that are one edit apart.
func isSlip(a, b []rune) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	at := 0
	for at < len(a) && a[at] == b[at] {
		at++
	}
	if len(b) < 4 || at == len(b)-1 || !unicode.IsLetter(b[at]) {
		return false
	}
	if len(a) == len(b) {
		return a[at] == b[at+1] && a[at+1] == b[at]
	}
	return at > 0
}
