package syntax

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// Scan returns every token of a source, comments included, and last an EOF.
// It calls report, such as a diag.List's Add, for each mistake in turn.
func Scan(source *diag.Source, report func(diag.Diagnostic)) []Token {
	l := lexer{text: source.Text, report: report, newLine: true}
	if strings.IndexByte(l.text, 0) >= 0 {
		report(diag.Diagnostic{Code: code.TetrisNotText, Message: "this is not a text file", Help: "save it as plain text, in UTF-8"})
		l.at = len(l.text)
		l.emit(Stray)
	}
	l.skipSpace()
	for count := 0; l.at < len(l.text); count++ {
		if count == MaxTokens {
			l.rejectRest()
			break
		}
		l.token()
		l.skipSpace()
	}
	l.emit(EOF)
	return l.tokens
}

// MaxTokens bounds a program, comments included. A token may be one byte and
// costs some hundreds in the later stages, so a limit on bytes is not enough.
const MaxTokens = 250_000

// rejectRest drops the tokens so far, so that the limit is the only error.
func (l *lexer) rejectRest() {
	l.tokens = nil
	l.reject(diag.Diagnostic{
		Code: code.TetrisNestedTooDeep, Message: fmt.Sprintf("the program is longer than the limit of %d words and symbols", MaxTokens),
	})
	l.start, l.at = len(l.text), len(l.text)
}

type lexer struct {
	text      string
	start, at int // the token so far is text[start:at]
	newLine   bool
	tokens    []Token
	report    func(diag.Diagnostic)
}

// token reads the longest token that starts here.
func (l *lexer) token() {
	rest := l.text[l.at:]
	first, _ := utf8.DecodeRuneInString(rest)
	switch {
	case first == '#':
		l.comment()
	case strings.HasPrefix(rest, "//"):
		l.foreignComment()
	case isNameStart(first):
		l.word()
	case isDigit(first), first == '.' && len(rest) > 1 && isDigit(rune(rest[1])):
		l.number()
	case !l.symbol(2) && !l.symbol(1):
		l.stray(first)
	}
}

func (l *lexer) comment() {
	l.skipWhile(isInLine)
	l.emit(Comment)
}

func (l *lexer) symbol(length int) (found bool) {
	kind, found := kindByText[l.text[l.at:min(l.at+length, len(l.text))]]
	if found {
		l.at += len(kind.String())
		l.emit(kind)
	}
	return found
}

func (l *lexer) word() {
	l.skipWhile(isWordPart)
	word := l.text[l.start:l.at]
	if keyword, found := kindByText[word]; found {
		l.emit(keyword)
		return
	}
	if _, member, isDotted := strings.Cut(word, "."); isDotted {
		if first, _ := utf8.DecodeRuneInString(member); !isNameStart(first) || strings.Contains(member, ".") {
			l.reject(diag.Diagnostic{
				Code: code.TetrisBadName, Message: plain.Quote(word) + " is not a name",
				Help: "a name has at most one dot, as in `engine.width`",
			})
			return
		}
	}
	l.emit(Identifier)
}

var wellFormedNumber = regexp.MustCompile(`^[0-9]+(\.[0-9]+)?$`)

// number takes any letters that touch the digits too, so that 1e3 is one
// mistake and not a number and a name.
func (l *lexer) number() {
	l.skipWhile(isWordPart)
	text := l.text[l.start:l.at]
	if wellFormedNumber.MatchString(text) {
		l.emit(Number)
		return
	}
	d := diag.Diagnostic{
		Code: code.TetrisBadNumber, Message: plain.Quote(text) + " is not a number",
		Help: "a number is digits, and perhaps a point and more digits: `1000` or `0.5`",
	}
	for _, fixed := range []string{"0" + text, text + "0"} {
		if wellFormedNumber.MatchString(fixed) {
			d.Help, d.Fix = "write "+plain.Quote(fixed), replace(l.span(), fixed)
		}
	}
	l.reject(d)
}

// foreignComment reads // as the comment that it most likely is. After code it
// may be Python's division, so there is no sure fix.
func (l *lexer) foreignComment() {
	l.at += len("//")
	d := diag.Diagnostic{
		Code: code.TetrisStrayCharacter, Span: l.span(), Message: "`//` means nothing in this language",
		Help: "a comment starts with `#`",
	}
	if l.newLine {
		d.Fix = replace(d.Span, "#")
	}
	l.report(d)
	l.comment()
}

// foreignOperators are those of other languages, and what they are here.
var foreignOperators = map[string]Kind{
	"&&": AndWord, "||": OrWord, "≤": LessOrEqual, "≥": GreaterOrEqual, "≠": NotEqual, "×": Star, "÷": Slash, "−": Minus,
}

// stray reports characters that are in no token. Where it is plain what they
// were meant for, the parser gets that.
func (l *lexer) stray(first rune) {
	l.skipWhile(func(r rune) bool { return r == first })
	text := l.text[l.start:l.at]
	d := diag.Diagnostic{Code: code.TetrisStrayCharacter, Span: l.span(), Message: plain.Quote(text) + " means nothing in this language"}
	if meant, found := foreignOperators[text]; found {
		d.Help, d.Fix = "write "+quoted(meant), replace(d.Span, l.spacedOut(meant.String()))
		l.report(d)
		l.emit(meant)
		return
	}
	if plain.IsInvisible(first) {
		d.Message, d.Help = "there is an invisible character here: "+plain.CharacterName(first), "delete it"
	}
	switch first {
	case ',', ';':
		d.Help, d.Fix = "leave it out: only space separates statements and arguments", replace(d.Span, l.spacedOut(""))
		l.report(d)
		return
	case '"', '\'':
		if len(text) == 1 {
			l.skipWhile(func(r rune) bool { return r != first && isInLine(r) })
			l.skipWhile(func(r rune) bool { return r == first })
		}
		d.Message, d.Help = "this language has no strings", "use a number"
	case '!':
		d.Help = "write `(not x)` for the opposite of x"
	case utf8.RuneError:
		d.Code, d.Message, d.Help = code.TetrisNotText, "this is not UTF-8", "save the file as UTF-8"
	}
	l.reject(d)
}

// spacedOut returns a replacement for the token that will not run into the next.
func (l *lexer) spacedOut(text string) string {
	if next, _ := utf8.DecodeRuneInString(l.text[l.at:]); isWordPart(next) {
		text += " "
	}
	if last, _ := utf8.DecodeLastRuneInString(l.text[:l.start]); isWordPart(last) && strings.TrimSpace(text) != "" {
		text = " " + text
	}
	return text
}

func (l *lexer) reject(d diag.Diagnostic) {
	d.Span = l.span()
	l.report(d)
	l.emit(Stray)
}

func (l *lexer) span() diag.Span { return diag.Span{Start: int32(l.start), End: int32(l.at)} }

func (l *lexer) emit(kind Kind) {
	l.tokens = append(l.tokens, Token{l.span(), kind, l.newLine})
	l.newLine = false
}

// skipSpace moves to the start of the next token.
func (l *lexer) skipSpace() {
	from := l.at
	l.skipWhile(isSpace)
	l.newLine = l.newLine || strings.ContainsAny(l.text[from:l.at], "\r\n")
	l.start = l.at
}

func (l *lexer) skipWhile(wanted func(rune) bool) {
	l.at = len(l.text) - len(strings.TrimLeftFunc(l.text[l.at:], wanted))
}

func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isNameStart(r rune) bool { return unicode.IsLetter(r) || r == '_' }
func isWordPart(r rune) bool  { return isNameStart(r) || isDigit(r) || r == '.' || unicode.IsMark(r) }
func isInLine(r rune) bool    { return r != '\n' && r != '\r' }

// Pasted text often brings zero-width spaces, and joined files a byte-order mark.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func replace(span diag.Span, text string) []diag.Edit { return []diag.Edit{{Span: span, Text: text}} }

func quoted(kind Kind) string { return "`" + kind.String() + "`" }
