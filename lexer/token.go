package lexer

import "github.com/gregor-lang/gregor/diag"

// A Token is one word or symbol. Its text is source.Slice(token.Span).
type Token struct {
	Span diag.Span
	Kind Kind

	// StartsLine says that no other token comes before it on its line. The
	// grammar ignores lines, but they help the parser to recover from errors.
	StartsLine bool
	// Faulty says that the lexer has reported it, so later stages should not.
	Faulty bool
}

// A Kind is a sort of token.
type Kind uint8

// The kinds. There are no keywords: "Level" is a Name, and the parser knows
// from its place whether it is the language's word or the author's.
const (
	EOF      Kind = iota
	Name          // slime
	Number        // -0.25
	Colour        // #042b2b
	String        // "my art.png"
	Bare          // art/slime.png, a URL, or any word that is no name or number
	Operator      // <=, +=, *, the dot of a field, and any run of comparison signs
	Comment       // from two slashes to the end of the line
	Stray         // characters that mean nothing

	Colon
	Comma
	LeftParen
	RightParen
	LeftBracket
	RightBracket
	LeftBrace
	RightBrace
)

var kindText = [...]string{
	EOF: "end of file", Name: "name", Number: "number", Colour: "colour", String: "string",
	Bare: "bare text", Operator: "operator", Comment: "comment", Stray: "stray text",
	Colon: ":", Comma: ",", LeftParen: "(", RightParen: ")",
	LeftBracket: "[", RightBracket: "]", LeftBrace: "{", RightBrace: "}",
}

// String returns a symbol as it is typed, and any other kind in words.
func (k Kind) String() string { return kindText[k] }
