package parser

import "github.com/gregor-lang/gregor/lexer"

// variable = ( "Var" | "Const" ) name "=" expression .
func (p *parser) variable() *Variable {
	defer p.enter("variable").leave()
	start := p.token.Span
	variable := &Variable{IsConst: p.isWord(0, "Const")}
	p.scriptStart = p.next + 1
	if p.atVariable() {
		p.advance()
		variable.Name = p.name()
		p.advance()
		variable.Value = p.expression()
	} else {
		p.recoverVariable(variable)
	}
	variable.extent = p.since(start)
	return variable
}

// procedure = "Action" name parameters block .
func (p *parser) procedure() *Procedure {
	defer p.enter("procedure").leave()
	start, errors := p.keyword("Action", "statements are given a name with").Span(), p.errors
	procedure := &Procedure{Name: p.name()}
	if p.lacksParameters() {
		p.reportMissingParameters(procedure.Name)
	} else {
		procedure.Parameters = p.parameters()
	}
	procedure.Broken = p.errors > errors
	procedure.Body = p.block(&outerBraces)
	procedure.extent = p.since(start)
	return procedure
}

// parameters = "(" [ parameter { "," parameter } [ "," ] ] ")" .
func (p *parser) parameters() (parameters []*Parameter) {
	defer p.enter("parameters").leave()
	parens := p.open(&parameterParens)
	for p.more(&parens) {
		if p.isName(0) {
			parameters = append(parameters, p.parameter())
			p.commaBefore(p.isName)
		} else {
			p.expected("a parameter, such as `amount: Number`", p.resumesParameters)
		}
	}
	p.close(&parens)
	return parameters
}

// parameter = name ":" name .
func (p *parser) parameter() *Parameter {
	defer p.enter("parameter").leave()
	start := p.token.Span
	parameter := &Parameter{Name: p.name()}
	if p.at(lexer.Colon) && p.isName(1) {
		p.advance()
		parameter.Type = p.name()
	} else {
		p.recoverParameter(parameter)
	}
	parameter.extent = p.since(start)
	return parameter
}

// handler = ( "ON" name | "EVERY" expression ) block .
func (p *parser) handler() *Handler {
	defer p.enter("handler").leave()
	start := p.token.Span
	handler := &Handler{Event: p.missingName()}
	switch {
	case p.acceptWord("EVERY"):
		handler.Period = p.count()
	case p.atHandler():
		p.advance()
		handler.Event = p.name()
	default:
		handler.Event = p.recoverEvent()
	}
	handler.Body = p.block(&outerBraces)
	handler.extent = p.since(start)
	return handler
}
