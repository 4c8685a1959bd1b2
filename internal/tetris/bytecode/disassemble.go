package bytecode

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/tetris/prelude"
)

// Operand returns what the operand at an address stands for: a value, a name or
// an address. It is empty for an operation that has none.
func (p *Program) Operand(address int) string {
	switch instruction := p.Code[address]; instruction.Op {
	case Constant:
		return p.Show(p.Constants[instruction.Operand])
	case LoadLocal, StoreLocal:
		return p.Names[p.FunctionAt(address).Locals[instruction.Operand]]
	case LoadEngine, StoreEngine, Override:
		return p.Names[instruction.Operand]
	case Jump, JumpIfFalse, And, Or:
		return strconv.Itoa(int(instruction.Operand))
	case Call:
		site := p.Calls[instruction.Operand]
		return p.Names[site.Function] + p.list(" with", site.Arguments)
	default:
		return ""
	}
}

// list returns some names after a heading, or nothing if there are none.
func (p *Program) list(heading string, names []prelude.Name) string {
	if len(names) == 0 {
		return ""
	}
	words := []string{heading}
	for _, name := range names {
		words = append(words, p.Names[name])
	}
	return strings.Join(words, " ")
}

// Disassemble lists each function. An instruction has its source line, if that
// has changed, then its address, operation and operand:
//
//	double: locals n
//	    4     4  load-local       n
//	          5  constant         2
//	          6  multiply
func (p *Program) Disassemble() string {
	var text strings.Builder
	for i, function := range p.Functions {
		if i > 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%s:%s\n", function.Name, p.list(" locals", function.Locals))
		shown := int32(-1) // the start of the last line that was numbered
		for address := function.Entry; address < function.End; address++ {
			number := ""
			if line := p.Source.Line(p.Spans[address].Start); line.Start != shown {
				number, shown = strconv.Itoa(p.Source.Position(line.Start).Line), line.Start
			}
			row := fmt.Sprintf("%5s %5d  %-16s %s", number, address, p.Code[address].Op, p.Operand(address))
			text.WriteString(strings.TrimRight(row, " ") + "\n")
		}
	}
	return text.String()
}
