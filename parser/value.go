package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// value = name | number | colour | string | bare | tuple | list .
func (p *parser) value() Value {
	token := p.token
	switch token.Kind {
	case lexer.Name:
		return p.names.put(p.name())
	case lexer.LeftParen, lexer.LeftBrace:
		return p.tuple(0)
	case lexer.LeftBracket:
		return p.list()
	default:
		return p.literals.put(Literal{extent{p.advance()}, p.source.Slice(token.Span), token.Kind, token.Faulty})
	}
}

// tuple = "(" [ value { "," value } [ "," ] ] ")" .
//
// The arity is how many values it should have, or 0 if that is not known.
// It only guides recovery: counting is the checker's job.
func (p *parser) tuple(arity int) *Tuple { return p.sequence(&tupleParens, arity) }

// sequence reads a tuple, or the same thing in other brackets.
func (p *parser) sequence(c *construct, arity int) *Tuple {
	start, errors := p.token.Span, p.errors
	tuple := p.tupleNodes.put(Tuple{Items: p.items.take(arity)})
	if p.nest() {
		parens := p.open(c)
		var gaps []int // the items that have no comma before them
		for afterComma := true; p.isPlainItem(&parens) || p.more(&parens) && !p.endsTuple(&parens, len(tuple.Items), arity); {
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

// matrix is list, for where the items are known to be lists of numbers.
func (p *parser) matrix() *List {
	start, errors := p.token.Span, p.errors
	matrix := new(List)
	brackets := p.open(&matrixBrackets)
	for p.more(&brackets) && !p.endsList() {
		if !p.startsRow(0) {
			p.expected("a row, which is numbers between `[` and `]`", p.startsRow)
			continue
		}
		row := p.sequence(&rowBrackets, 0)
		matrix.Items = append(matrix.Items, (*List)(row))
		p.commaBefore(p.startsRow)
	}
	p.close(&brackets)
	matrix.extent, matrix.Broken = p.since(start), p.errors > errors
	return matrix
}

// tuples = "[" [ tuple { "," tuple } [ "," ] ] "]" .
func (p *parser) tuples(arity int) []*Tuple {
	var tuples []*Tuple
	brackets := p.open(&tuplesBrackets)
	for p.more(&brackets) && !p.endsList() {
		if p.startsPair(0) {
			tuples = append(tuples, p.pair())
			p.commaBefore(p.startsPair)
			continue
		}
		if !p.startsAnyTuple(0) {
			p.expected("a tuple, which is values between `(` and `)`", p.resumesTuples)
			continue
		}
		tuples = append(tuples, p.tuple(arity))
		p.commaBefore(p.startsAnyTuple)
	}
	p.close(&brackets)
	return tuples
}

// pair reads an entry of a legend that is written as in a dictionary: "#": rock.
func (p *parser) pair() *Tuple {
	character := p.value()
	p.advance()
	meaning := p.value()
	tuple := &Tuple{extent: p.since(character.Span()), Items: []Value{character, meaning}, Broken: true}
	meant := "(" + p.source.Slice(character.Span()) + ", " + p.source.Slice(meaning.Span()) + ")"
	p.add(diag.Diagnostic{
		Code: code.MissingOpener, Span: tuple.span,
		Message: "an entry of a legend is a tuple",
		Help:    "write " + plain.Quote(meant), Fix: []diag.Edit{{Span: tuple.span, Text: meant}},
	})
	return tuple
}

// listOfTuples is list, for where the items are known to be tuples.
func (p *parser) listOfTuples(arity int) *List {
	start, errors := p.token.Span, p.errors
	list := new(List)
	for _, tuple := range p.tuples(arity) {
		list.Items = append(list.Items, tuple)
	}
	list.extent, list.Broken = p.since(start), p.errors > errors
	return list
}

// list = "[" [ value { "," value } [ "," ] ] "]" .
func (p *parser) list() *List {
	start, errors := p.token.Span, p.errors
	list := new(List)
	if p.nest() {
		brackets := p.open(&listBrackets)
		for p.more(&brackets) && !p.endsList() {
			if !p.startsValue(0) {
				p.expected("a value", p.startsValue)
				continue
			}
			list.Items = append(list.Items, p.value())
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
	if p.is(-1, lexer.Comma) && p.lastError < p.next && !p.closes(parens) {
		p.next--
		p.token = p.tokens[p.next]
	}
	p.close(parens)
}

func (p *parser) recoverInTuple(items, arity int) {
	if p.at(lexer.Colon) && p.isName(-1) && !p.startsLine(1) {
		p.skip("the values of a tuple have no labels, only commas between them", p.startsLine)
		return
	}
	if items == 1 && p.startsPair(-1) {
		p.report(diag.Diagnostic{
			Code: code.MissingComma, Span: p.token.Span,
			Message: "a comma goes between the values of a tuple, not " + p.found(),
			Help:    "write `,`", Fix: []diag.Edit{{Span: p.gap().To(p.token.Span), Text: ","}},
		})
		p.advance()
		return
	}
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
	return &Literal{whole, p.source.Slice(whole.span), lexer.Bare, p.hasFault(start)}
}
