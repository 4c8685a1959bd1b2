package lexer

import "unicode/utf8"

// Unquote returns the text of a String token without its quotes, of whatever
// kind they are. Strings have no escapes.
func Unquote(text string) string {
	if first, size := utf8.DecodeRuneInString(text); isQuote(first) {
		text = text[size:]
	}
	if last, size := utf8.DecodeLastRuneInString(text); isQuote(last) {
		text = text[:len(text)-size]
	}
	return text
}

// string = `"` { any character but `"` and a line break } `"` .
func (l *lexer) quoted() Kind {
	l.at++
	l.skipBytes(&inStrings)
	if !l.sees(`"`) {
		l.at = l.start
		return l.misquoted()
	}
	l.at++
	return String
}
