package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/code"
	"github.com/gregor-lang/gregor/internal/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// value = name | number | colour | string | bare | tuple | list .
func (p *parser) value() Value {
	token := p.token
	switch token.Kind {
	case lexer.Name:
		name := p.name()
		return &name
	case lexer.LeftParen, lexer.LeftBrace:
		return p.tuple(0)
	case lexer.LeftBracket:
		return p.list()
	default:
		return &Literal{extent{p.advance()}, token.Kind, p.source.Slice(token.Span), token.Faulty}
	}
}

// tuple = "(" [ value { "," value } [ "," ] ] ")" .
//
// The arity is how many values it should have, or 0 if that is not known.
// It only guides recovery: counting is the checker's job.
func (p *parser) tuple(arity int) *Tuple {
	start, errors := p.token.Span, p.errors
	tuple := &Tuple{Items: make([]Value, 0, arity)}
	if p.nest() {
		parens := p.open(&tupleParens)
		var gaps []int // the items that have no comma before them
		for afterComma := true; p.more(&parens) && !p.endsTuple(&parens, len(tuple.Items), arity); {
			if !p.startsValue(0) {
				p.recoverInTuple(len(tuple.Items), arity)
				afterComma = true
				continue
			}
			if !afterComma && !p.token.Faulty {
				gaps = append(gaps, len(tuple.Items))
			}
			tuple.Items = append(tuple.Items, p.value())
			afterComma = p.accept(lexer.Comma)
		}
		p.closeTuple(&parens)
		if gaps != nil {
			p.missingCommas(tuple, gaps, arity, p.errors == errors)
		}
		p.unnest()
	}
	tuple.extent, tuple.Broken = p.since(start), p.errors > errors || p.hasFault(start)
	return tuple
}

// list = "[" [ value { "," value } [ "," ] ] "]" .
func (p *parser) list() *List {
	start, errors := p.token.Span, p.errors
	list := new(List)
	if p.nest() {
		brackets := p.open(&listBrackets)
		for p.more(&brackets) && !p.endsList() {
			switch {
			case p.at(lexer.String) && p.peek(2).Kind != lexer.String && p.peek(3).Kind == lexer.RightParen:
				list.Items = append(list.Items, p.tuple(0)) // a pair that lacks its "("
			case p.startsValue(0):
				list.Items = append(list.Items, p.value())
			default:
				p.expected("a value", p.startsValue)
				continue
			}
			p.commaBefore(p.startsValue)
		}
		p.close(&brackets)
		p.unnest()
	}
	list.extent, list.Broken = p.since(start), p.errors > errors || p.hasFault(start)
	return list
}

// closeTuple leaves a comma to the list around a tuple that lacks its ")".
func (p *parser) closeTuple(parens *bracket) {
	if !p.at(lexer.RightParen) && p.peek(-1).Kind == lexer.Comma && p.lastError < p.next && !p.closes(parens) {
		p.next--
		p.token = p.tokens[p.next]
	}
	p.close(parens)
}

func (p *parser) recoverInTuple(items, arity int) {
	if !p.at(lexer.Comma) {
		p.expected("a value, `,` or `)`", p.startsLine)
		return
	}
	// "(a,, 1, 2)" has a comma too many, but "(a, , 2)" has a value too few.
	if left := p.valuesAhead(); items+left >= arity {
		p.dropExtra("")
		return
	}
	p.report(diag.Diagnostic{
		Code: code.MissingValue, Span: p.token.Span,
		Message: "a value is missing before this comma",
	})
	p.advance()
}

// missingCommas reports values with only a space between them. The count of
// values tells "(coin 1, 400, 50)" from "(coin1 400, 50)".
func (p *parser) missingCommas(tuple *Tuple, gaps []int, arity int, isFirstError bool) {
	before, after := tuple.Items[gaps[0]-1], tuple.Items[gaps[0]]
	if _, isName := before.(*Name); isName && len(gaps) == 1 && len(tuple.Items) == arity+1 && isWord(after) {
		name := p.joinedName(before.Span().To(after.Span()))
		tuple.Items = append(append(tuple.Items[:gaps[0]-1], &name), tuple.Items[gaps[0]+1:]...)
		return
	}
	d := diag.Diagnostic{
		Code: code.MissingComma, Span: before.Span().After(),
		Message: "a comma is missing between " + plain.Quote(p.source.Slice(before.Span())) +
			" and " + plain.Quote(p.source.Slice(after.Span())),
		Help: "put `,` between the values",
	}
	if isFirstError && (arity == 0 || len(tuple.Items) == arity) {
		for _, gap := range gaps {
			d.Fix = append(d.Fix, diag.Edit{Span: tuple.Items[gap-1].Span().After(), Text: ","})
		}
	}
	p.add(d)
}

func isWord(v Value) bool {
	_, isName := v.(*Name)
	literal, isLiteral := v.(*Literal)
	return isName || isLiteral && literal.Kind == lexer.Number && lexer.IsName("_"+literal.Text)
}

// phrase takes several tokens as one value, such as "light blue" or "3,000".
// No such value is right, and the checker can best say why.
func (p *parser) phrase(tokens int) Value {
	start := p.token.Span
	for range tokens {
		p.advance()
	}
	whole := p.since(start)
	return &Literal{whole, lexer.Bare, p.source.Slice(whole.span), p.hasFault(start)}
}
