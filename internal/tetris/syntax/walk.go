package syntax

// Walk visits a node and, if visit returns true, walks each of its children in
// the order of the source.
func Walk(node Node, visit func(Node) bool) {
	if !visit(node) {
		return
	}
	switch n := node.(type) {
	case *File:
		walkEach(visit, n.Settings...)
		walkEach(visit, n.Functions...)
		if n.Play != nil {
			Walk(n.Play, visit)
		}
	case *Function:
		walkEach[Node](visit, n.Name, n.Body)
	case *Play:
		walkEach(visit, n.Arguments...)
	case *Argument:
		walkEach[Node](visit, n.Name, n.Value)
	case *Block:
		walkEach(visit, n.Statements...)
	case *Assignment:
		walkEach[Node](visit, n.Target, n.Value)
	case *If:
		walkEach[Node](visit, n.Condition, n.Then)
		if n.Else != nil {
			Walk(n.Else, visit)
		}
	case *While:
		walkEach[Node](visit, n.Condition, n.Body)
	case *Return:
		Walk(n.Value, visit)
	case *Evaluation:
		Walk(n.Value, visit)
	case *Call:
		Walk(n.Function, visit)
		walkEach(visit, n.Arguments...)
	case *Group:
		Walk(n.Inner, visit)
	case *Unary:
		Walk(n.Operand, visit)
	case *Chain:
		walkEach(visit, n.Operands...)
	}
}

func walkEach[N Node](visit func(Node) bool, nodes ...N) {
	for _, node := range nodes {
		Walk(node, visit)
	}
}

// Children returns the nodes directly under one.
func Children(parent Node) (children []Node) {
	Walk(parent, func(node Node) bool {
		if node != parent {
			children = append(children, node)
		}
		return node == parent
	})
	return children
}
