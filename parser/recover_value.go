package parser

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// propertyValue is the rule "value", helped by knowing what the property takes:
// that lets it repair wrong or missing brackets.
func (p *parser) propertyValue(name Name, typ *schema.Type) Value {
	if p.isPlainValue() {
		return p.value()
	}
	var field schema.Field
	if known := typ.Property(name.Text); known != nil {
		field = known.Field
	}
	if p.startsLooseFormula() {
		return p.looseFormula(name)
	}
	if !p.startsValue(0) || p.startsMember(0) || p.startsDeclaration(0) || p.startsLine(0) && p.startsScriptMember(0) {
		return p.missingValue(name, field)
	}
	if value := p.bracketedValue(field); value != nil {
		return value
	}
	if extra := p.runOn(typ); extra > 0 {
		return p.phrase(1 + extra)
	}
	return p.value()
}

// isPlainValue settles the common case before any test for mistakes: one word,
// and then the next property or the end of the body.
func (p *parser) isPlainValue() bool {
	isWord := p.at(lexer.Number) || p.at(lexer.Colour) || p.at(lexer.Name) && !p.startsLine(0)
	return isWord && (p.is(1, lexer.RightBrace) || p.is(1, lexer.Name) && p.is(2, lexer.Colon) && !p.isType(0))
}

// startsLooseFormula recognises a calculation that lacks its round brackets.
func (p *parser) startsLooseFormula() bool {
	if p.at(lexer.LeftParen) {
		closer, isGroup := p.groupEnd()
		return isGroup && p.isArithmetic(closer+1)
	}
	return (p.at(lexer.Name) || p.at(lexer.Number)) && p.isArithmetic(1)
}

// looseFormula reads "GAP * 2" after a property as if it were in round brackets.
// Without spaces, as in "image = art/a.png", it is one word.
func (p *parser) looseFormula(name Name) Value {
	errors := p.errors
	formula := &Formula{Expression: p.expression()}
	formula.span = formula.Expression.Span()
	formula.Text = p.source.Slice(formula.span)
	fix := []diag.Edit{{Span: formula.span.Before(), Text: "("}, {Span: formula.span.After(), Text: ")"}}
	if p.at(lexer.RightParen) && p.hasSpare(lexer.RightParen) {
		fix = fix[:1]
		p.tally(lexer.LeftParen, 1)
		p.skipToken()
	} else if word := formula.AsWord(); word != nil {
		return word
	}
	if p.errors == errors {
		p.add(diag.Diagnostic{
			Code: code.MissingOpener, Span: formula.span,
			Message: "a calculation for a property goes in round brackets",
			Help:    "write " + plain.Quote(name.Text+": ("+formula.Text+")"),
			Fix:     fix,
		})
	}
	return &Bad{formula.extent}
}

// bracketedValue reads a value that should be in brackets, so that wrong or
// missing ones can be repaired. It returns nil for any other value.
func (p *parser) bracketedValue(field schema.Field) Value {
	if !isOpener(p.token.Kind) && !p.is(1, lexer.Comma) && !p.at(lexer.String) || p.at(lexer.Name) && !p.is(3, lexer.RightParen) {
		return nil
	}
	switch field.Value {
	case schema.Point, schema.Cell, schema.Next:
		return p.tuple(2)
	case schema.Legend:
		return p.listOfTuples(len(schema.LegendTuple))
	case schema.Mummies, schema.MapLegend:
		return p.listOfTuples(0)
	case schema.Rows:
		return p.list()
	case schema.WallCodes:
		if p.at(lexer.String) || p.is(1, lexer.String) { // it is drawn in characters
			return p.list()
		}
		return p.matrix()
	case schema.WayOut:
		if p.startsMatrix(0) {
			return p.matrix()
		}
		return p.tuple(len(schema.WayOutTuple))
	default:
		if p.at(lexer.LeftBracket) && p.isArithmetic(2) {
			return p.tuple(0)
		}
		return nil
	}
}

func (p *parser) missingValue(name Name, field schema.Field) Value {
	d := diag.Diagnostic{
		Code: code.MissingValue, Span: p.gap(),
		Message: plain.Quote(name.Text) + " has no value",
	}
	if field.Name != "" {
		d.Label = "expected " + field.Value.String()
		d.Help = "write one, as in " + plain.Quote(name.Text+": "+field.Example)
	}
	p.report(d)
	bad := &Bad{extent{p.gap()}}
	if !p.startsValue(0) && !p.token.StartsLine {
		p.skipQuietly(p.startsMember)
	}
	return bad
}

// matrix is list, for where the items are known to be lists of numbers.
func (p *parser) matrix() *List {
	defer p.enter("list").leave()
	start, errors := p.token.Span, p.errors
	matrix := new(List)
	brackets := p.open(&matrixBrackets)
	for p.more(&brackets) {
		if !p.startsRow(0) {
			p.expected("a row, which is numbers between `[` and `]`", p.startsRow)
			continue
		}
		matrix.Items = append(matrix.Items, p.matrixRow())
		p.commaBefore(p.startsRow)
	}
	p.close(&brackets)
	matrix.extent, matrix.Broken = p.since(start), p.errors > errors
	return matrix
}

func (p *parser) matrixRow() *List {
	defer p.enter("list").leave()
	return (*List)(p.sequence(&rowBrackets, 0))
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

// recoverTuple reads an item of a list of tuples that does not start with "(".
// If it is nothing like a tuple, it is skipped and the result is nil.
func (p *parser) recoverTuple(arity int) (tuple *Tuple) {
	switch {
	case p.startsPair(0):
		tuple = p.pair()
		p.commaBefore(p.startsPair)
	case p.startsAnyTuple(0):
		tuple = p.tuple(arity)
		p.commaBefore(p.startsAnyTuple)
	default:
		p.expected("a tuple, which is values between `(` and `)`", p.resumesTuples)
	}
	return tuple
}

// A tupleBracket is a tuple that is being parsed.
type tupleBracket struct {
	bracket
	tuple      *Tuple
	arity      int
	errors     int   // the parser's count before it began
	afterComma bool  // or at the start
	gaps       []int // the items that have no comma before them
}

// moreItems is more, for a tuple. It passes over whatever is no item, and notes
// where commas are missing: only the final count shows what that means.
func (p *parser) moreItems(parens *tupleBracket) bool {
	items := len(parens.tuple.Items)
	for !p.isPlainItem(&parens.bracket) {
		if !p.more(&parens.bracket) || p.endsTuple(parens) {
			return false
		}
		if p.startsValue(0) || p.isOperator(0, Minus) {
			break
		}
		p.recoverInTuple(items, parens.arity)
		parens.afterComma = true
	}
	if !parens.afterComma && !p.token.Faulty && !p.peek(-1).Faulty {
		parens.gaps = append(parens.gaps, items)
	}
	return true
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

// closeTuple leaves a comma to the list around a tuple that lacks its ")".
func (p *parser) closeTuple(parens *tupleBracket) {
	if p.is(-1, lexer.Comma) && p.lastError < p.next && !p.closes(&parens.bracket) {
		p.putBack()
	}
	p.close(&parens.bracket)
	if len(parens.tuple.Items) == parens.arity-1 && p.errors == parens.errors {
		p.splitSubtraction(parens)
	}
	if parens.gaps != nil {
		p.missingCommas(parens.tuple, parens.gaps, parens.arity, p.errors == parens.errors)
	}
}

// splitSubtraction takes "(a, 700 -400)" for a missing comma, since the tuple
// is a value short and the minus touches only the number after it.
func (p *parser) splitSubtraction(parens *tupleBracket) {
	for i, item := range parens.tuple.Items {
		formula, isFormula := item.(*Formula)
		if !isFormula {
			continue
		}
		minus, isBinary := formula.Expression.(*Binary)
		if !isBinary || minus.Operator != Minus || minus.Left.Span().End == minus.Sign.Span().Start {
			continue
		}
		left, isValue := minus.Left.(Value)
		if right, isLiteral := minus.Right.(*Literal); isValue && isLiteral && right.span.Start == minus.Sign.Span().End {
			negative := &Literal{extent{minus.Sign.Span().To(right.span)}, "-" + right.Text, right.Kind, false}
			parens.tuple.Items = slices.Replace(parens.tuple.Items, i, i+1, left, Value(negative))
			parens.gaps = append(parens.gaps, i+1)
			return
		}
	}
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
