package check

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

// An Info is what the names of a program mean.
type Info struct {
	// Symbols has every name, at the index of its number.
	Symbols []*Symbol
	// Locals lists each function's own variables, in order of their numbers.
	Locals map[*syntax.Function][]*Local

	byText map[string]*Symbol
}

// A Symbol is a name, and what the program does with the engine variable that
// is so called. For a name that is only ever a local, that is nothing.
type Symbol struct {
	Text string
	Name prelude.Name

	Function *syntax.Function // the last of that name in Section2, or nil
	Sets     []diag.Span      // by assignment, or in [play]
	Reads    []diag.Span      // as a value
	Calls    []diag.Span

	arguments map[*Symbol]bool // that calls of it pass
}

// A Local is a variable of one call of a function.
type Local struct {
	Symbol     *Symbol
	IsArgument bool // some call may pass it
	Sets       []diag.Span
	Reads      []diag.Span

	isSetInLoop bool
}

func newInfo() *Info {
	info := &Info{Locals: map[*syntax.Function][]*Local{}, byText: map[string]*Symbol{}}
	for _, entry := range prelude.All() {
		info.intern(entry.Text)
	}
	return info
}

// Lookup returns the symbol of any name in the tree.
func (info *Info) Lookup(text string) *Symbol { return info.byText[text] }

func (info *Info) intern(text string) *Symbol {
	symbol := info.byText[text]
	if symbol == nil {
		symbol = &Symbol{Text: text, Name: prelude.Name(len(info.Symbols))}
		info.Symbols, info.byText[text] = append(info.Symbols, symbol), symbol
	}
	return symbol
}

// IsPredeclared reports whether the engine provides the variable.
func (s *Symbol) IsPredeclared() bool { return s.Name < prelude.Count && !s.Name.Is(prelude.Parameter) }

func (s *Symbol) isRule() bool { return strings.HasPrefix(s.Text, syntax.RulesPrefix) }

// IsDefined reports whether there is such an engine variable.
func (s *Symbol) IsDefined() bool { return s.IsPredeclared() || s.Function != nil || len(s.Sets) > 0 }

// IsUsed reports whether the program reads or calls the engine variable.
func (s *Symbol) IsUsed() bool { return len(s.Reads) > 0 || len(s.Calls) > 0 }

// Kind says what the engine variable is, in a word or two.
func (s *Symbol) Kind() string {
	switch {
	case s.Name.Is(prelude.Hook), s.Name.Is(prelude.Action) && s.Function != nil:
		return "hook"
	case s.Function != nil:
		return "function"
	case s.Name.Is(prelude.Builtin), s.Name.Is(prelude.Action):
		return "built-in"
	case s.IsPredeclared():
		return "engine variable"
	case s.IsDefined():
		return "variable"
	default:
		return "local"
	}
}

func (s *Symbol) addArgument(argument *Symbol) {
	if s.arguments == nil {
		s.arguments = map[*Symbol]bool{}
	}
	s.arguments[argument] = true
}
