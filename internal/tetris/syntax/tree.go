package syntax

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// A Node is any part of the tree.
type Node interface {
	Span() diag.Span
}

// extent gives a node its Span.
type extent struct {
	span diag.Span
}

// Span returns the text that the node was parsed from.
func (e extent) Span() diag.Span { return e.span }

// A File is the syntax tree of a source. It says what was written, right or
// wrong; package check says what that means.
type File struct {
	extent
	Source    *diag.Source
	Settings  []*Assignment // Section1
	Functions []*Function   // Section2
	Play      *Play         // Section3; nil if it is missing
	Comments  []diag.Span

	// Broken says that there were errors. Skipped holds the names that the
	// parser then passed over, which may be definitions that the tree lacks.
	Broken  bool
	Skipped []string
}

// Description returns the comments at the top of the file, as far as a blank
// line or an empty comment.
func (f *File) Description() string {
	var words []string
	var end int32
	for _, comment := range f.Comments {
		const longest = 4096 // bytes of one line, and words in all; no screen shows more
		text := strings.TrimLeft(f.Source.Slice(comment), "#")
		line := strings.Fields(text[:min(len(text), longest)])
		isApart := end > 0 && f.Source.Position(comment.Start).Line > f.Source.Position(end).Line+1
		if isApart || strings.TrimSpace(f.Source.Text[end:comment.Start]) != "" || len(line) == 0 && len(words) > 0 {
			break
		}
		words, end = append(words, line...), comment.End
		if len(words) > longest {
			break
		}
	}
	return strings.Join(words, " ")
}

// A Function is "{ name statements }". It declares no parameters.
type Function struct {
	extent
	Name   *Name
	Body   *Block
	Broken bool // something in it could not be parsed
}

// A Play is "[play with arguments]".
type Play struct {
	extent
	Arguments []*Argument
}

// An Argument is "name = value", in a Call or a Play.
type Argument struct {
	extent
	Name  *Name
	Value Expression
}

// A Block is the statements of a function, a branch or a loop.
type Block struct {
	extent
	Statements []Statement
}

// A Statement is an *Assignment, *If, *While, *Return or *Evaluation.
type Statement interface {
	Node
	statement()
}

// An Assignment is "target = value".
type Assignment struct {
	extent
	Target *Name
	Value  Expression
}

// An If is "if (condition) then ... else ... end".
type If struct {
	extent
	Condition Expression
	Then      *Block
	Else      *Block // nil if there is none
}

// A While is "while (condition) ... end".
type While struct {
	extent
	Head      diag.Span // up to the closing parenthesis
	Condition Expression
	Body      *Block
}

// A Return is "return value".
type Return struct {
	extent
	Value Expression
}

// An Evaluation is an expression that stands as a statement.
type Evaluation struct {
	extent
	Value Expression
}

func (*Assignment) statement() {}
func (*If) statement()         {}
func (*While) statement()      {}
func (*Return) statement()     {}
func (*Evaluation) statement() {}

// An Expression is a *Literal, *Name, *Call, *Group, *Unary, *Chain or *Bad.
type Expression interface {
	Node
	expression()
}

// A Literal is a number with its sign, True, False or None.
type Literal struct {
	extent
	Value value.Value
}

// A Name is "x" or "engine.x". Its Text is empty where one is missing.
type Name struct {
	extent
	Text     string // without the prefix
	OfEngine bool   // it has the prefix
}

// A Call is "[call function with arguments]".
type Call struct {
	extent
	Function  *Name
	Arguments []*Argument
}

// A Group is "(inner)".
type Group struct {
	extent
	Inner Expression
}

// A Unary is "(neg operand)" or "(not operand)".
type Unary struct {
	extent
	Operator Token
	Operand  Expression
}

// A Chain is operands joined by operators of one precedence: "a + b - c". It is
// flat because "a < b < c" is no pair of pairs, and so that a long sum does not
// make a deep tree.
type Chain struct {
	extent
	Operands  []Expression
	Operators []Token // one fewer
}

// Precedence returns that of all the chain's operators.
func (c *Chain) Precedence() Precedence { return c.Operators[0].Kind.Precedence() }

// A Bad stands where an expression could not be parsed.
type Bad struct {
	extent
}

func (*Literal) expression() {}
func (*Name) expression()    {}
func (*Call) expression()    {}
func (*Group) expression()   {}
func (*Unary) expression()   {}
func (*Chain) expression()   {}
func (*Bad) expression()     {}
