package parser

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/lexer"
)

// template reads a string in an expression. Without braces it is a Literal.
// With them, each "{...}" is a hole, which holds an expression.
func (p *parser) template() Expression {
	literal := p.literal()
	if literal.Faulty || !strings.ContainsAny(literal.Text, "{}") {
		return literal
	}
	template := &Template{extent: literal.extent}
	var text strings.Builder
	for rest := lexer.Unquote(literal.Text); rest != ""; {
		switch {
		case strings.HasPrefix(rest, "{{"), strings.HasPrefix(rest, "}}"):
			text.WriteByte(rest[0])
			rest = rest[2:]
		case rest[0] == '{':
			start := literal.span.End - int32(len(rest)+len(`"`))
			inside, after, isClosed := strings.Cut(rest[1:], "}")
			if !isClosed {
				p.unclosedHole(start)
				return &Bad{literal.extent}
			}
			template.Texts = append(template.Texts, text.String())
			template.Holes = append(template.Holes, p.hole(start, inside))
			text.Reset()
			rest = after
		default:
			text.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	template.Texts = append(template.Texts, text.String())
	return template
}

// hole parses the text inside the braces that open at an offset. It has a lexer
// and a parser of its own, whose spans are still those of the whole file.
func (p *parser) hole(start int32, inside string) Expression {
	// A round bracket in the place of the brace puts the lexer in expression mode.
	inner := newParser(&diag.Source{Text: "(" + inside, Base: start}, new(diag.List))
	inner.load(lexer.Scan(inner.source, inner.problems.Add))
	inner.advance()
	expression := inner.expression()
	if inner.problems.Count(diag.Error) > 0 || !inner.at(lexer.EOF) {
		return p.badHole(diag.Span{Start: start, End: start + int32(len(inside)+len("{}"))})
	}
	return expression
}
