package parser

import "slices"

// A check is parsed as any test and any block. Most are still written in the
// first edition's forms, which the solver knows more about. This file finds those.

// asActions returns a block's statements, or nil unless all are classic actions.
func asActions(block *Block) []*Action {
	actions := slices.Grow([]*Action(nil), len(block.Statements))
	for _, statement := range block.Statements {
		action, isAction := statement.(*Action)
		if !isAction {
			return nil
		}
		actions = append(actions, action)
	}
	return actions
}

// asCondition returns an expression as a classic condition, or nil if it is none.
func asCondition(expression Expression) Condition {
	switch e := expression.(type) {
	case *Name:
		return e
	case *Bad:
		return e
	case *Bracketed:
		if inner := asCondition(e.Inner); inner != nil {
			return &Parenthesised{e.extent, inner}
		}
	case *Binary:
		if e.Operator == And || e.Operator == Or {
			return asJunction(e)
		}
		return asComparison(e)
	}
	return nil
}

// asJunction flattens "(a OR b) OR c", as the parser groups it, to one list.
func asJunction(last *Binary) Condition {
	var operands []Condition
	left := Expression(last)
	for e := last; e != nil && e.Operator == last.Operator; e, _ = left.(*Binary) {
		operands = append(operands, asCondition(e.Right))
		left = e.Left
	}
	operands = append(operands, asCondition(left))
	if slices.Contains(operands, nil) {
		return nil
	}
	slices.Reverse(operands)
	return &Junction{last.extent, last.Operator == And, operands}
}

func asComparison(e *Binary) Condition {
	counter, isName := e.Left.(*Name)
	value, isValue := e.Right.(Value)
	if !isName || !isValue || precedenceOf(e.Operator) != comparison || e.Operator == NotEqual {
		return nil
	}
	if _, isBad := value.(*Bad); isBad {
		return &Bad{e.extent}
	}
	return &Comparison{e.extent, *counter, e.Operator, value}
}
