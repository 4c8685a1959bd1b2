package syntax

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// block = statement {statement}
//
// The owner is the token that it belongs to: "{", "if", "else" or "while".
func (p *parser) block(owner Token) *Block {
	p.enterNested()
	defer p.leaveNested()
	block, errorsBefore, wasPanicking := new(Block), p.errorCount, p.isPanicking
	p.synchronize(p.atStatementOrEnd)
	first := p.peek()
	for !p.atEndOfBlock(owner) {
		start := p.next
		if statement := p.statement(); statement != nil {
			block.Statements = append(block.Statements, statement)
		}
		if p.next == start {
			p.skip()
		}
		p.synchronize(p.atStatementOrEnd)
	}
	if len(block.Statements) == 0 && p.errorCount == errorsBefore && !wasPanicking && p.at(RightBrace, ElseWord, EndWord) {
		p.report(diag.Diagnostic{
			Code: code.TetrisEmptyBody, Span: owner.Span.To(p.peek().Span),
			Message: "there is no statement here", Help: "to do nothing, write `None`",
		})
	}
	block.extent = p.since(first)
	return block
}

func (p *parser) atEndOfBlock(owner Token) bool {
	return p.at(EOF, LeftBrace, RightBrace) || p.atLoneHeader() ||
		p.at(EndWord) && owner.Kind != LeftBrace || p.at(ElseWord) && owner.Kind == IfWord
}

func (p *parser) atStatementOrEnd() bool {
	return p.at(IfWord, WhileWord, ReturnWord, ElseWord, EndWord, LeftBrace, RightBrace) ||
		p.peek().StartsLine && (p.at(LeftBracket) || p.atAssignment())
}

// statement = assignment | if | while | "return" expression | expression
func (p *parser) statement() Statement {
	first := p.peek()
	switch {
	case p.atAssignment():
		return p.assignment()
	case first.Kind.IsKeyword() && p.ahead(1).Kind == Assign:
		p.unexpected("a name", keywordHelp(first))
	case p.at(IfWord):
		return p.ifStatement()
	case p.at(WhileWord):
		return p.whileStatement()
	case p.accept(ReturnWord):
		result := p.expression()
		return &Return{p.since(first), result}
	case p.at(EndWord, ElseWord):
		p.unexpected("a statement", "no `if` or `while` is open for it")
	case p.at(ThenWord):
		p.unexpected("a statement", "only the condition of an `if` has `then` after it")
	case p.atExpression():
		result := p.expression()
		return &Evaluation{p.since(first), result}
	default:
		p.unexpected("a statement", "")
	}
	return nil
}

func (p *parser) atAssignment() bool { return p.at(Identifier) && p.ahead(1).Kind == Assign }

// assignment = variable "=" expression
func (p *parser) assignment() *Assignment {
	first := p.peek()
	target := p.variable()
	p.take()
	result := p.expression()
	return &Assignment{p.since(first), target, result}
}

// if = "if" "(" expression ")" "then" block ["else" block] "end"
func (p *parser) ifStatement() *If {
	keyword := p.take()
	s := &If{Condition: p.condition()}
	if !p.accept(ThenWord) && !p.isPanicking {
		p.report(diag.Diagnostic{
			Code: code.TetrisUnexpected, Span: p.last().After(), Message: "expected `then` after the condition",
			Help: "add `then`", Fix: replace(p.last().After(), " then"+p.spaceBeforeNext()),
		})
	}
	s.Then = p.branch(keyword)
	if p.at(ElseWord) {
		s.Else = p.branch(p.take())
	}
	p.end(keyword)
	s.extent = p.since(keyword)
	return s
}

// while = "while" "(" expression ")" block "end"
func (p *parser) whileStatement() *While {
	keyword := p.take()
	s := &While{Condition: p.condition()}
	s.Head = p.since(keyword).span
	s.Body = p.branch(keyword)
	p.end(keyword)
	s.extent = p.since(keyword)
	return s
}

func (p *parser) condition() Expression {
	const help = "to compare, write `==`"
	if opener := p.peek(); p.accept(LeftParen) {
		condition := p.expression()
		if p.at(Assign) {
			p.expected("`)`", help)
		}
		p.close(opener, RightParen, "")
		if !p.isPanicking && p.peek().Kind.Precedence() != NoOperator && !p.at(Plus, Minus) {
			p.unexpected("the end of the condition", "put the whole condition in parentheses")
		}
		return condition
	}
	condition := p.expression()
	p.needsParentheses(condition.Span(), "a condition")
	return condition
}

// branch is a block that someone may have put in braces, as in other languages.
func (p *parser) branch(owner Token) *Block {
	if !p.at(LeftBrace) {
		return p.block(owner)
	}
	p.unexpected("a statement", "braces are only for functions: "+quoted(owner.Kind)+" runs as far as its `end`")
	p.isPanicking = false
	block := p.block(p.take())
	p.accept(RightBrace)
	p.silentUntil = max(p.silentUntil, p.next+1) // the end that is probably missing too
	return block
}

func (p *parser) end(keyword Token) {
	if !p.accept(EndWord) {
		d := p.unclosed(keyword, EndWord)
		d.Help = "each `if` and `while` has an `end` of its own, even after `else`"
		p.report(d)
		p.silentUntil = max(p.silentUntil, p.next+1)
	}
}

// spaceBeforeNext returns a space if the next token touches the last.
func (p *parser) spaceBeforeNext() string {
	if p.peek().Span.Start == p.last().End {
		return " "
	}
	return ""
}

func keywordHelp(t Token) string {
	if !t.Kind.IsKeyword() {
		return ""
	}
	return quoted(t.Kind) + " is a word of the language, so choose another name"
}
