package script

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
)

// A Binding is something that a name can mean.
type Binding struct {
	Name     string
	Sort     Sort
	Node     parser.Node // that declares it, in a script
	Declared diag.Span
	Uses     []diag.Span

	typ   bytecode.Type
	value bytecode.Value // of a Const, a Subtype, a Weapon, yes, no and none
	// hasValue is false for a Const whose value is wrong or not yet folded.
	hasValue bool
	isRead   bool

	unit       *unit            // that defines a Const, Var or Action; nil for a local
	overrides  *Binding         // the variable of a base subtype, whose place this takes
	parameters []*Binding       // of an Action or a Verb
	part       Part             // of a Subtype, Object, Weapon or Other
	builtin    bytecode.Builtin // of a Counter
	op         bytecode.Op      // of a Verb
}

// A Sort is a sort of binding.
type Sort uint8

// The sorts.
const (
	Unknown Sort = iota

	// Those that scripts declare.
	Const
	GlobalVar
	LevelVar
	OwnVar // one for each object of a subtype
	LocalVar
	Parameter
	LoopVar
	Action

	// Those that the rest of the game declares.
	Subtype
	Object
	Weapon
	Other // a level, for one: it has a name, but is no value

	// Those that are built in.
	Literal // yes, no and none
	Self
	Player
	Counter // HEALTH, TIME, PLAYER.jump and the like
	Verb
)

func (s Sort) isVariable() bool { return GlobalVar <= s && s <= LoopVar }

// A scope holds the names that one block, subtype or level declares. A name that
// is not there is looked for in the scope around it.
type scope struct {
	names map[string]*Binding
	order []*Binding
	outer *scope
}

// declare adds a name to a scope. It may hide one from further out, but not
// one of the same scope.
func (c *Compiler) declare(s *scope, node parser.Node, name parser.Name, sort Sort) *Binding {
	c.checkName(name)
	binding := c.newBinding(node, name, sort)
	if first := s.names[name.Text]; first != nil {
		c.reportRepeated(binding, first)
		return binding
	}
	if s.names == nil {
		s.names = map[string]*Binding{}
	}
	s.names[name.Text] = binding
	s.order = append(s.order, binding)
	return binding
}

func (c *Compiler) newBinding(node parser.Node, name parser.Name, sort Sort) *Binding {
	binding := &Binding{Name: name.Text, Sort: sort, Node: node, Declared: name.Span(), typ: invalid}
	c.bindings = append(c.bindings, binding)
	return binding
}

func (s *scope) lookUp(name string) *Binding {
	for ; s != nil; s = s.outer {
		if binding := s.names[name]; binding != nil {
			return binding
		}
	}
	return nil
}

// scopeOf returns the scope of a subtype or a level. All of its variables are in
// it from the start, so a handler may use one that is declared below it.
func (c *Compiler) scopeOf(owner *parser.Declaration) *scope {
	if owner == nil {
		return nil
	}
	s := c.scopes[owner]
	if s == nil {
		s = new(scope)
		c.scopes[owner] = s
		for _, member := range owner.Members {
			if variable, isVariable := member.(*parser.Variable); isVariable {
				binding := c.declare(s, variable, variable.Name, sortOf(variable, owner))
				binding.unit = c.unitOf(variable, owner)
				binding.unit.binding = binding
			}
		}
	}
	if s.outer == nil {
		s.outer = c.scopeOf(c.game.Base(owner)) // "like" may have been resolved since the last call
	}
	return s
}

// IsMember reports whether a subtype or a level has a constant or variable of this name.
func (c *Compiler) IsMember(name string, owner *parser.Declaration) bool {
	return c.scopeOf(owner).lookUp(name) != nil
}

func sortOf(variable *parser.Variable, owner *parser.Declaration) Sort {
	switch {
	case variable.IsConst:
		return Const
	case owner == nil:
		return GlobalVar
	case typeOf(owner) == schema.Level:
		return LevelVar
	}
	return OwnVar
}

func typeOf(owner *parser.Declaration) *schema.Type {
	if owner == nil {
		return nil
	}
	return schema.NearestType(owner.Type.Text, schema.Types)
}

// global returns the binding of a top-level Const, Var or Action.
func (c *Compiler) global(node parser.Node) *Binding {
	if c.globals[node] != nil {
		return c.globals[node]
	}
	var binding *Binding
	switch node := node.(type) {
	case *parser.Variable:
		binding = c.newBinding(node, node.Name, sortOf(node, nil))
	case *parser.Procedure:
		binding = c.newBinding(node, node.Name, Action)
		binding.typ = noValue
		parameters := new(scope)
		for _, parameter := range node.Parameters {
			declared := c.declare(parameters, parameter, parameter.Name, Parameter)
			declared.typ = c.typeNamed(parameter.Type)
			binding.parameters = append(binding.parameters, declared)
		}
	}
	binding.unit = c.unitOf(node, nil)
	binding.unit.binding = binding
	c.globals[node] = binding
	return binding
}

// Signature shows a binding as it would be declared, with its type:
// "Var gems: Number", "Const GAP: Number = 400", "Action pay (amount: Number)".
func (c *Compiler) Signature(b *Binding) string {
	typed := b.Name
	if b.typ <= bytecode.Weapon {
		typed += ": " + b.typ.String()
	}
	switch b.Sort {
	case Const:
		if !b.hasValue || b.typ == bytecode.Thing || b.typ == bytecode.Weapon {
			return "Const " + typed
		}
		return "Const " + typed + " = " + c.constant(b.typ, b.value).String()
	case Action:
		return "Action " + b.Name + " " + parameterList(b)
	case Parameter, LoopVar:
		return typed
	default:
		return "Var " + typed
	}
}

func parameterList(b *Binding) string {
	parameters := make([]string, len(b.parameters))
	for i, parameter := range b.parameters {
		parameters[i] = parameter.Name
		if parameter.typ <= bytecode.Weapon {
			parameters[i] += ": " + parameter.typ.String()
		}
	}
	return "(" + strings.Join(parameters, ", ") + ")"
}
