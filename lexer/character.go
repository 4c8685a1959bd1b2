package lexer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A byteSet answers for the common characters with one look-up.
type byteSet [256]bool

var (
	inNames    = setOf(func(r rune) bool { return r < utf8.RuneSelf && isNamePart(r) })
	inStrings  = setOf(func(r rune) bool { return r != '\n' && r != '\r' && r != '"' })
	separators = setOf(func(r rune) bool { return strings.ContainsRune(", )\r\n", r) })
	blanks     = setOf(func(r rune) bool { return r == ' ' || r == '\t' })
)

func setOf(has func(rune) bool) (set byteSet) {
	for c := range set {
		set[c] = has(rune(c))
	}
	return set
}

// IsName reports whether text is a name: letters of any script, digits and
// underscores, not starting with a digit.
func IsName(text string) bool {
	for at, r := range text {
		if !inNames[text[at]] && !isNamePart(r) || at == 0 && !isNameStart(r) {
			return false
		}
	}
	return text != ""
}

// A byte that is not UTF-8 counts as a letter. It is reported, but the name
// around it stays whole and still matches its other uses.
func isNameStart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || r == '_'
	}
	return unicode.IsLetter(r) || r == utf8.RuneError
}

// Many scripts write vowels and accents as marks after a letter.
func isNamePart(r rune) bool {
	if r < utf8.RuneSelf {
		return isNameStart(r) || isDigit(r)
	}
	return isNameStart(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsSpace reports whether a character only separates tokens. Pasted text often
// brings no-break and zero-width spaces, and joined files a byte-order mark.
func IsSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// The parser judges which runs of these are operators of the language.
func isOperator(r rune) bool { return strings.ContainsRune("<>=!&|≤≥≠", r) }

func isQuote(r rune) bool { return !isNamePart(r) && (isDoubleQuote(r) || isSingleQuote(r)) }

func isDoubleQuote(r rune) bool { return strings.ContainsRune(`"“”„«»＂`, r) }

func isSingleQuote(r rune) bool { return strings.ContainsRune("'‘’‚`", r) }

// isJoiner reports whether a character can stand inside a path, or inside
// something that an author took for a name or number.
func isJoiner(r rune) bool { return strings.ContainsRune(`-+./\~'’@$%*`, r) }
