package syntax

// Children returns the nodes directly under one, in the order of the source.
func Children(node Node) []Node {
	switch n := node.(type) {
	case *File:
		children := with(with(nil, n.Settings...), n.Functions...)
		if n.Play != nil {
			children = append(children, n.Play)
		}
		return children
	case *Function:
		return []Node{n.Name, n.Body}
	case *Play:
		return with(nil, n.Arguments...)
	case *Argument:
		return []Node{n.Name, n.Value}
	case *Block:
		return with(nil, n.Statements...)
	case *Assignment:
		return []Node{n.Target, n.Value}
	case *If:
		if n.Else == nil {
			return []Node{n.Condition, n.Then}
		}
		return []Node{n.Condition, n.Then, n.Else}
	case *While:
		return []Node{n.Condition, n.Body}
	case *Return:
		return []Node{n.Value}
	case *Evaluation:
		return []Node{n.Value}
	case *Call:
		return with([]Node{n.Function}, n.Arguments...)
	case *Group:
		return []Node{n.Inner}
	case *Unary:
		return []Node{n.Operand}
	case *Chain:
		return with(nil, n.Operands...)
	default:
		return nil
	}
}

func with[N Node](nodes []Node, more ...N) []Node {
	for _, node := range more {
		nodes = append(nodes, node)
	}
	return nodes
}

// Walk visits a node and, if visit returns true, walks each of its children.
func Walk(node Node, visit func(Node) bool) {
	if visit(node) {
		for _, child := range Children(node) {
			Walk(child, visit)
		}
	}
}
