// Package stages shows the .tetris compiler and its machine to the inspector.
package stages

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

// A compiled is all that was made of a source.
type compiled struct {
	file    *syntax.File
	info    *check.Info
	program *bytecode.Program // nil if there are errors
}

// Inspect returns the inspection of what the compiler made.
func Inspect(file *syntax.File, info *check.Info, program *bytecode.Program) *game.Inspection {
	c := &compiled{file, info, program}
	var code iter.Seq[game.Item]
	if program != nil {
		code = c.instructions
	}
	return &game.Inspection{
		Stages: []game.Stage{
			{Name: game.TokenStage, Items: c.tokens},
			{Name: game.TreeStage, Items: game.Outline[syntax.Node](file, c.describe)},
			{Name: game.SymbolStage, Items: c.symbols},
			{Name: game.BytecodeStage, Items: code},
		},
		Walks: []game.Walk{{Name: "run", Shows: []game.StageName{game.BytecodeStage}, Steps: c.running}},
	}
}

func (c *compiled) tokens(yield func(game.Item) bool) {
	for _, token := range syntax.Scan(c.file.Source, func(diag.Diagnostic) {}) {
		item := game.Item{Kind: token.Kind.String(), Text: c.file.Source.Slice(token.Span), Span: token.Span, Tone: game.QuietTone}
		switch kind := token.Kind; {
		case kind.IsKeyword():
			item.Kind, item.Tone = "keyword", game.KeywordTone
		case kind > syntax.Stray:
			item.Kind = "symbol"
		case kind == syntax.Identifier:
			item.Kind, item.Tone = "name", game.PlainTone
		case kind == syntax.Number:
			item.Kind, item.Tone = "number", game.NumberTone
		case kind == syntax.Comment:
			item.Kind = "comment"
		case kind == syntax.Stray:
			item.Kind, item.Tone = "stray text", game.WrongTone
		default:
			item.Kind = "end of file"
		}
		if !yield(item) {
			return
		}
	}
}

// describe names a node as package syntax does.
func (c *compiled) describe(node syntax.Node) (game.Item, []syntax.Node) {
	item := game.Item{Kind: strings.TrimPrefix(fmt.Sprintf("%T", node), "*syntax."), Span: node.Span(), Tone: game.KeywordTone}
	switch n := node.(type) {
	case *syntax.Name:
		item.Text, item.Tone = cmp.Or(c.file.Source.Slice(n.Span()), "?"), game.PlainTone
	case *syntax.Literal:
		item.Text, item.Tone = c.file.Source.Slice(n.Span()), game.NumberTone
	case *syntax.Unary:
		item.Text = n.Operator.Kind.String()
	case *syntax.Chain:
		operators := make([]string, len(n.Operators))
		for i, operator := range n.Operators {
			operators[i] = operator.Kind.String()
		}
		item.Text = strings.Join(operators, " ")
	case *syntax.Function:
		if n.Broken {
			item.Tone, item.Fields = game.WrongTone, []game.Field{game.LiteralField("broken", true)}
		}
	case *syntax.Bad:
		item.Tone = game.WrongTone
	}
	return item, syntax.Children(node)
}

// symbols yields the engine's names that the program mentions, and then each
// function's locals. There are no declarations, so a variable is placed where it
// is first set.
func (c *compiled) symbols(yield func(game.Item) bool) {
	for _, symbol := range c.info.Symbols {
		item := placed(symbol.Kind(), symbol.Text, symbol.Sets, slices.Concat(symbol.Reads, symbol.Calls))
		if symbol.Function != nil {
			item = placed(item.Kind, item.Text, []diag.Span{symbol.Function.Name.Span()}, slices.Concat(symbol.Sets, symbol.Reads, symbol.Calls))
		}
		isMentioned := item.Span != diag.Span{} || len(item.Uses) > 0
		item.Tone = game.KeywordTone
		if symbol.IsDefined() && isMentioned && !yield(item) {
			return
		}
	}
	for _, function := range c.file.Functions {
		for _, local := range c.info.Locals[function] {
			item := placed("local", local.Symbol.Text, local.Sets, local.Reads)
			item.Fields = []game.Field{game.TextField("function", function.Name.Text)}
			if local.IsArgument {
				item.Kind = "argument"
			}
			if !yield(item) {
				return
			}
		}
	}
}

func placed(kind, name string, sets, reads []diag.Span) game.Item {
	item := game.Item{Kind: kind, Text: name}
	if len(sets) > 0 {
		item.Span, sets = sets[0], sets[1:]
	}
	item.Uses = slices.Concat(sets, reads)
	return item
}

// instructions yields each function, and under it its code.
func (c *compiled) instructions(yield func(game.Item) bool) {
	for number, function := range c.program.Functions {
		item := game.Item{Kind: "function", Text: function.Name, Tone: game.KeywordTone}
		if number > 0 { // the first is the sections themselves
			item.Span = c.file.Functions[number-1].Span()
		}
		item.Fields = []game.Field{game.LiteralField("locals", len(function.Locals)), game.LiteralField("stack", function.MaxStack)}
		if !yield(item) {
			return
		}
		for address := function.Entry; address < function.End; address++ {
			if !yield(game.Item{
				Kind: c.program.Code[address].Op.String(), Text: c.program.Operand(address), Address: new(address),
				Depth: 1, Span: c.program.Spans[address], Tone: game.StringTone,
			}) {
				return
			}
		}
	}
}
