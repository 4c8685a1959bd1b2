package parser

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// recoverInFile parses what looks most like the text at the top of a file, when
// no rule starts there exactly.
func (p *parser) recoverInFile() {
	switch {
	case p.startsUse(0):
		p.recoverUse()
	case p.startsVariable(0):
		p.tree.Variables = append(p.tree.Variables, p.variable())
	case p.startsProcedure(0):
		p.tree.Procedures = append(p.tree.Procedures, p.procedure())
	case p.startsHandler(0) && p.opensBlockAhead(0):
		p.skipStatement(diag.Diagnostic{
			Code: code.Misplaced, Span: p.token.Span,
			Message: "this handler is outside any declaration",
			Help:    "move it inside the braces of the subtype or the level that it is about",
		})
	case p.startsAssignment(0) && p.startsLine(0) && !p.is(-1, lexer.RightBrace):
		p.recoverLooseAssignment()
	case p.startsHeader(0):
		p.tree.Declarations = append(p.tree.Declarations, p.declaration())
	default:
		p.skipToDeclaration()
	}
}

// recoverUse reads "Use: kit", "Use parts.gregor" and "import kit".
func (p *parser) recoverUse() {
	start := p.keyword("Use", "another file is taken in with").Span()
	if p.at(lexer.Colon) {
		p.dropExtra("there is no colon after `Use`")
	}
	use := new(Use)
	switch {
	case p.at(lexer.Bare) && !p.startsLine(0):
		quoted := `"` + p.text(0) + `"`
		p.report(diag.Diagnostic{
			Code: code.WrongQuotes, Span: p.token.Span,
			Message: "a file's name goes in double quotes",
			Help:    "write " + plain.Quote(quoted), Fix: []diag.Edit{{Span: p.token.Span, Text: quoted}},
		})
		use.Target = p.literals.put(Literal{extent{p.token.Span}, quoted, lexer.String, false})
		p.advance()
	case p.isWordLike(0) && !p.startsLine(0):
		use.Target = p.value()
	default:
		p.report(diag.Diagnostic{
			Code: code.MissingValue, Span: p.gap(),
			Message: "`Use` needs to be told what to take in",
			Help:    "write `Use kit`, or `Use \"parts.gregor\"`",
		})
		use.Target = &Bad{extent{p.gap()}}
	}
	use.extent = p.since(start)
	p.tree.Uses = append(p.tree.Uses, use)
}

// recoverLooseAssignment reads "gems = 0" at the top of a file as the
// declaration that it would be in some other languages.
func (p *parser) recoverLooseAssignment() {
	if !p.at(lexer.Name) || !p.isOperator(1, Assign) {
		p.skipStatement(diag.Diagnostic{
			Code: code.Misplaced, Span: p.token.Span,
			Message: "this statement is outside any handler",
			Help:    "put it in a level's `ON start { ... }`",
		})
		return
	}
	p.report(diag.Diagnostic{
		Code: code.Misplaced, Span: p.token.Span,
		Message: "a variable is declared with `Var`, and a constant with `Const`",
		Help:    "write " + plain.Quote("Var "+p.text(0)) + " or " + plain.Quote("Const "+p.text(0)),
	})
	variable := &Variable{Name: p.name()}
	p.advance()
	variable.Value = p.expression()
	variable.extent = p.since(variable.Name.Span())
	p.tree.Variables = append(p.tree.Variables, variable)
}

// skipToDeclaration reports text that stands between declarations.
func (p *parser) skipToDeclaration() {
	d := diag.Diagnostic{
		Code: code.Unexpected, Span: p.token.Span,
		Message: "expected a declaration, found " + p.found(),
		Help:    "a declaration is a type, a name and a body, as in `Coin gem: { value: 5  image: none }`",
	}
	switch isAlone := p.is(1, lexer.EOF) || p.startsHeader(1) || p.startsFileItem(1); {
	case isAlone && !p.isWordLike(0):
		d.Code, d.Message = code.ExtraSymbol, "there is an extra "+p.found()+" here"
		d.Help, d.Fix = "remove it", []diag.Edit{{Span: p.token.Span}}
	case p.startsMember(0) && p.is(-1, lexer.RightBrace):
		d.Message = p.found() + " is outside any declaration"
		d.Related = []diag.Label{{Span: p.peek(-1).Span, Text: "the last one ends here"}}
		d.Help = "move it inside the braces"
	case p.wordsOnLine(0) > 1:
		d.Notes = []string{"if this is a comment, start it with `//`"}
	}
	isFollowOn := p.next == p.lastError || p.followsMistake()
	from := max(p.gap().End, p.source.Line(p.token.Span.Start).Start)
	start := p.skipToken()
	for !p.at(lexer.EOF) && !p.resumesFile(0) {
		p.skipToken()
	}
	p.tree.Skipped = append(p.tree.Skipped, p.since(start).span)
	if !isFollowOn {
		p.emit(d)
		to := min(p.token.Span.Start, p.source.Line(p.gap().End).End)
		p.prose = append(p.prose, diag.Span{Start: from, End: to})
	}
}

// recoverHeader reads a declaration's type and name when either is wrong.
func (p *parser) recoverHeader() (typ, name Name) {
	if !p.isWordLike(1) && !p.isType(0) {
		return p.missingName(), p.name() // the checker may work out the type
	}
	typ = p.name()
	if p.at(lexer.Colon) && p.isWordLike(1) && p.opensBody(2) {
		p.dropExtra("the colon goes after the name, not after the type")
	}
	if !p.isWordLike(0) {
		word := schema.TypeNamed(typ.Text).Name
		p.report(diag.Diagnostic{
			Code: code.MissingName, Span: typ.Span(),
			Message: "this " + word + " has no name",
			Help:    "give it a name of your own, as in " + plain.Quote(word+" my"+word+": {"),
		})
		return typ, p.missingName()
	}
	if words := p.wordsOnLine(0); words > 1 && p.opensBody(words) {
		return typ, p.spacedName(words)
	}
	return typ, p.name()
}

// recoverMember parses the member that the text looks most like, when none
// starts there exactly. If it looks like none, it is skipped and the result is nil.
func (p *parser) recoverMember(typ *schema.Type) Member {
	switch {
	case typ == schema.Maze && p.startsPastedMatrix(0):
		return p.pastedMatrix()
	case p.startsVariable(0) && typ.Property(p.text(0)) == nil:
		return p.variable()
	case p.startsHandler(0) && !p.startsGroup(0):
		return p.handler()
	case p.startsProcedure(0):
		p.add(diag.Diagnostic{
			Code: code.Misplaced, Span: p.token.Span,
			Message: "an Action is declared at the top of the file, not inside " + plain.Quote(p.declaring.Text),
			Help:    "move it out of the braces",
		})
		p.tree.Procedures = append(p.tree.Procedures, p.procedure())
		return nil
	case typ == schema.Level && p.startsMap(0), typ == schema.Maze && p.isWord(0, "Map") && p.startsMapProperty(p.pastColons(1)+1):
		return p.drawnMap()
	case typ == schema.Level && p.startsLooseRows():
		return p.looseRows()
	case typ == schema.Level && p.startsChecks(0):
		return p.checks()
	case typ == schema.Level && (p.startsGroup(0) || p.startsCategory(0)):
		return p.category()
	case typ == schema.Level && p.startsKnownAction(0):
		p.skip("an action goes inside a check or a handler, as in `Checks: [ IF: (MONEY > 0) { ... } ]`", p.startsMember)
		return nil
	case typ == schema.Maze && p.isWord(0, "Checks"):
		p.report(diag.Diagnostic{
			Code: code.Unexpected, Span: p.token.Span,
			Message: "only a Level has checks",
			Help:    "remove them: a maze has its own rules, and `next` says where it leads",
		})
		p.checks()
		return nil
	case p.startsEventAsProperty(0, typ):
		return p.handler()
	case p.startsProperty(0, typ):
		return p.property(typ)
	case p.startsEventAlone(0):
		return p.handler()
	case p.startsSureStatement(0) || p.startsCheck(0):
		p.skipLooseStatements()
		return nil
	}
	first := typ.Properties[0]
	p.expected("a property, such as "+plain.Quote(first.Name+": "+first.Example), p.resumesMembers)
	return nil
}

// skipLooseStatements passes over statements that stand where members should.
func (p *parser) skipLooseStatements() {
	p.report(diag.Diagnostic{
		Code: code.Misplaced, Span: p.token.Span,
		Message: "this statement is outside any handler",
		Help:    "say when it should run, as in `ON touch { ... }` or `ON start { ... }`",
	})
	from := p.next
	p.skipQuietly(func(n int) bool { return p.next > from && p.resumesMembers(n) && !p.startsKnownAction(n) })
}

func (p *parser) recoverPastedEquals(name Name) {
	switch {
	case p.isColon(0):
		p.advance()
	case p.isWordLike(0):
		p.expected("`=`", p.startsMatrix)
	default:
		p.report(diag.Diagnostic{
			Code: code.MissingColon, Span: p.gap(),
			Message: "`=` is missing after " + plain.Quote("var "+name.Text),
			Help:    "add `=`", Fix: []diag.Edit{{Span: p.gap(), Text: " ="}},
		})
	}
}

// likelyType returns the type to parse a body as, even if its word is wrong.
func (p *parser) likelyType(word Name) *schema.Type {
	if typ := schema.TypeNamed(word.Text); typ != nil {
		return typ
	}
	if typ := schema.NearestType(word.Text, schema.Types); typ != nil {
		return typ
	}
	fallback := schema.Level // whose body may hold the most
	// The first property that only one type has settles it.
	for n := 0; n < 64 && !p.is(n, lexer.RightBrace); n++ {
		if p.startsMap(n) {
			break
		}
		owners := schema.Owners(p.text(n))
		if len(owners) == 1 && p.is(n+1, lexer.Colon) {
			return owners[0]
		}
		if len(owners) > 0 && p.is(n+1, lexer.Colon) && !p.is(n+2, lexer.LeftBracket) && !p.isKind(n) && !slices.Contains(owners, schema.Level) {
			fallback = owners[0]
		}
	}
	return fallback
}

// recoverMazeType returns a declaration's type, which is Maze if the author wrote
// Level above the body of a maze.
func (p *parser) recoverMazeType(word Name) Name {
	if !schema.SameWord(word.Text, schema.Level.Name) || !p.holdsMaze() {
		return word
	}
	p.add(diag.Diagnostic{
		Code: code.UnknownType, Span: word.Span(),
		Message: plain.Quote(p.declaring.Text) + " has the properties of a Maze, but is declared as a Level",
		Help:    "write `Maze`", Fix: []diag.Edit{{Span: word.Span(), Text: schema.Maze.Name}},
	})
	word.Text = schema.Maze.Name
	return word
}

// holdsMaze reports whether the body ahead has something that only a maze can
// have, and nothing that only a level can.
func (p *parser) holdsMaze() bool {
	var hasMummies, hasExit, hasMatrix, hasMap bool
	const farthest = 10_000 // enough for the largest matrix
	for n := 0; n < farthest && !p.is(n, lexer.EOF) && (!p.is(n, lexer.RightBrace) || hasMap); n++ {
		if !p.is(n, lexer.Name) {
			continue
		}
		if p.isType(n) && p.startsDeclaration(n) {
			break
		}
		switch value := n + 2; {
		case !p.isColon(n + 1):
		case p.isKind(n) || p.isOneOf(n, "width", "height", "Checks", "legend"):
			return false
		case p.isWord(n, "mummies"):
			hasMummies = p.is(value+1, lexer.LeftParen) && p.is(value+2, lexer.Number) && p.is(value+4, lexer.Number)
		case p.isWord(n, "exit"):
			hasExit = p.is(value, lexer.LeftParen) && p.is(value+1, lexer.Number)
		case p.isWord(n, "map"):
			hasMatrix = p.startsBracketedRow(value+1) || p.is(value+1, lexer.String) && isMazeBorder(p.text(value+1))
			hasMap = p.is(value, lexer.LeftBrace)
		}
	}
	return hasMummies || hasMatrix || hasExit && !hasMap
}

// isMazeBorder reports whether the first row of a drawing is a wall. A level's is
// nearly always sky.
func isMazeBorder(row string) bool {
	row = lexer.Unquote(row)
	return strings.Trim(row, "#+-|. ") == "" && strings.Count(row, ".")+strings.Count(row, " ") <= 1 && len(row) >= len("###")
}
