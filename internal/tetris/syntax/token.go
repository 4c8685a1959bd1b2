package syntax

import "github.com/gregor-lang/gregor/diag"

// A Token is one word or symbol. Its text is source.Slice(token.Span).
type Token struct {
	Span diag.Span
	Kind Kind

	// StartsLine says that no other token comes before it on its line. The
	// grammar ignores lines, but they help the parser to recover from errors.
	StartsLine bool
}

// A Kind is a sort of token.
type Kind uint8

// The kinds. "Section1" is an Identifier, which the parser knows by its place,
// and a sign is never part of a Number, so that x+1 is a sum.
const (
	EOF        Kind = iota
	Identifier      // rotate, or engine.width
	Number          // 0.25
	Comment         // from # to the end of the line
	Stray           // text that the lexer has reported

	LeftParen
	RightParen
	LeftBracket
	RightBracket
	LeftBrace
	RightBrace
	Assign
	Plus
	Minus
	Star
	Slash
	Percent
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	Equal
	NotEqual

	AndWord
	CallWord
	ElseWord
	EndWord
	IfWord
	NegWord
	NotWord
	OrWord
	PlayWord
	ReturnWord
	ThenWord
	WhileWord
	WithWord
	TrueWord
	FalseWord
	NoneWord
)

var kindText = [...]string{
	EOF: "end of file", Identifier: "name", Number: "number", Comment: "comment", Stray: "stray text",
	LeftParen: "(", RightParen: ")", LeftBracket: "[", RightBracket: "]", LeftBrace: "{", RightBrace: "}",
	Assign: "=", Plus: "+", Minus: "-", Star: "*", Slash: "/", Percent: "%",
	Less: "<", LessOrEqual: "<=", Greater: ">", GreaterOrEqual: ">=", Equal: "==", NotEqual: "!=",
	AndWord: "and", CallWord: "call", ElseWord: "else", EndWord: "end", IfWord: "if", NegWord: "neg",
	NotWord: "not", OrWord: "or", PlayWord: "play", ReturnWord: "return", ThenWord: "then",
	WhileWord: "while", WithWord: "with", TrueWord: "True", FalseWord: "False", NoneWord: "None",
}

// String returns a symbol or keyword as it is typed, and any other kind in words.
func (k Kind) String() string { return kindText[k] }

// IsKeyword reports whether a kind is a word that cannot be a name.
func (k Kind) IsKeyword() bool { return k >= AndWord }

// kindByText finds a symbol or keyword by its text.
var kindByText = func() map[string]Kind {
	kinds := map[string]Kind{}
	for kind := LeftParen; int(kind) < len(kindText); kind++ {
		kinds[kind.String()] = kind
	}
	return kinds
}()

// A Precedence is how tightly an operator binds.
type Precedence uint8

// The precedences, loosest first.
const (
	NoOperator Precedence = iota
	Disjunction
	Conjunction
	Comparison
	Sum
	Product
)

// Precedence returns that of a binary operator.
func (k Kind) Precedence() Precedence {
	switch k {
	case OrWord:
		return Disjunction
	case AndWord:
		return Conjunction
	case Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual:
		return Comparison
	case Plus, Minus:
		return Sum
	case Star, Slash, Percent:
		return Product
	default:
		return NoOperator
	}
}
