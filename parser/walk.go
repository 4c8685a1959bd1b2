package parser

import (
	"cmp"
	"slices"
)

// Items returns all that stands at the top of the file, in the order of the text.
func (f *File) Items() []Node {
	items := with(with(with(with(nil, f.Uses), f.Variables), f.Procedures), f.Declarations)
	slices.SortStableFunc(items, func(a, b Node) int { return cmp.Compare(a.Span().Start, b.Span().Start) })
	return items
}

// Walk calls visit for a node and then, if that returns true, walks each of its
// children.
func Walk(node Node, visit func(Node) bool) {
	// The stack is explicit, since a long sum is as deep as it is long.
	stack := []Node{node}
	for len(stack) > 0 {
		node, stack = stack[len(stack)-1], stack[:len(stack)-1]
		if visit(node) {
			for _, child := range slices.Backward(Children(node)) {
				stack = append(stack, child)
			}
		}
	}
}

// Children returns the nodes that a node is made of, in the order of the text.
// Those of a Check are its Test and its Body.
func Children(node Node) []Node {
	switch n := node.(type) {
	case *Use:
		return []Node{n.Target}
	case *Declaration:
		return with([]Node{&n.Type, &n.Name}, n.Members)
	case *Property:
		return []Node{&n.Name, n.Value}
	case *Category:
		return with([]Node{&n.Kind}, n.Groups)
	case *Group:
		return with([]Node{&n.Subtype}, n.Instances)
	case *Map:
		return with([]Node{&n.Type}, n.Members)
	case *Checks:
		return with(nil, n.List)
	case *Check:
		return []Node{n.Test, n.Body}
	case *Junction:
		return with(nil, n.Operands)
	case *Parenthesised:
		return []Node{n.Inner}
	case *Comparison:
		return []Node{&n.Counter, n.Value}
	case *Tuple:
		return with(nil, n.Items)
	case *List:
		return with(nil, n.Items)
	case *Formula:
		return []Node{n.Expression}
	}
	return scriptChildren(node)
}

func scriptChildren(node Node) []Node {
	switch n := node.(type) {
	case *Variable:
		return []Node{&n.Name, n.Value}
	case *Procedure:
		return append(with([]Node{&n.Name}, n.Parameters), n.Body)
	case *Parameter:
		return []Node{&n.Name, &n.Type}
	case *Handler:
		if n.Period != nil {
			return []Node{n.Period, n.Body}
		}
		return []Node{&n.Event, n.Body}
	case *Block:
		return with(nil, n.Statements)
	case *Action:
		if n.Arguments == nil {
			return []Node{&n.Kind, &n.Verb}
		}
		return []Node{&n.Kind, &n.Verb, n.Arguments}
	case *Assignment:
		return []Node{n.Target, n.Value}
	case *If:
		if n.Else == nil {
			return []Node{n.Test, n.Then}
		}
		return []Node{n.Test, n.Then, n.Else}
	case *Wait:
		return []Node{n.Ticks}
	case *Repeat:
		return []Node{n.Count, n.Body}
	case *For:
		return []Node{&n.Name, &n.Subtype, n.Body}
	case *Template:
		return with(nil, n.Holes)
	case *Field:
		return []Node{&n.Owner, &n.Name}
	case *Invocation:
		return with([]Node{&n.Name}, n.Arguments)
	case *Unary:
		return []Node{n.Operand}
	case *Binary:
		return []Node{n.Left, n.Right}
	case *Bracketed:
		return []Node{n.Inner}
	}
	return nil
}

func with[T Node](nodes []Node, more []T) []Node {
	for _, node := range more {
		nodes = append(nodes, node)
	}
	return nodes
}
