// Package bytecode compiles a checked .tetris program into instructions for a
// stack machine, and lists them for people to read.
package bytecode

import (
	"slices"
	"sort"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// A Program is compiled code. It never changes, so any number of machines may
// run it at once.
type Program struct {
	Source *diag.Source
	Code   []Instruction // of all the functions; an index is called an address
	Spans  []diag.Span   // the source of each instruction

	// Functions is in order of address. The first stands for the three sections
	// themselves, and is what runs first.
	Functions []Function
	Constants []value.Value
	Calls     []CallSite
	Names     []string // by prelude.Name
}

// A Function is a stretch of the code.
type Function struct {
	Name       string
	Entry, End int            // its instructions are Code[Entry:End]
	Locals     []prelude.Name // sorted
	MaxStack   int            // the most operands that it has at once
}

// A CallSite is what one Call instruction calls, and the names of the values
// that it finds on the stack. Arguments are matched to locals as the call is
// made, because which function has the name can change.
type CallSite struct {
	Function  prelude.Name
	Arguments []prelude.Name
}

// FunctionAt returns the function that an address is in.
func (p *Program) FunctionAt(address int) *Function {
	return &p.Functions[sort.Search(len(p.Functions), func(i int) bool { return address < p.Functions[i].End })]
}

// Assigns reports whether any instruction sets an engine variable.
func (p *Program) Assigns(name prelude.Name) bool {
	return slices.Contains(p.Code, Instruction{StoreEngine, int32(name)}) || slices.Contains(p.Code, Instruction{Override, int32(name)})
}

// Show returns a value as Print writes it.
func (p *Program) Show(v value.Value) string {
	switch v.Kind() {
	case value.Function:
		return "<function " + p.Functions[v.Int()].Name + ">"
	case value.Builtin:
		return "<built-in " + p.Names[v.Int()] + ">"
	case value.Object:
		return "<" + p.Names[v.Int()] + ">"
	default:
		return v.String()
	}
}
