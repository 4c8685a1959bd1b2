package syntax

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

var headers = []string{"Section1", "Section2", "Section3"}

const outline = "a program is `Section1` and its variables, `Section2` and its functions, then `Section3` and `[play]`"

// program = "Section1" {assignment} "Section2" {function} "Section3" play
//
// Each part is read wherever it is found, so that a header which is missing or
// out of place is only one mistake.
func (p *parser) program() {
	p.findHeaders()
	section := 0
	for !p.at(EOF) {
		start := p.next
		switch {
		case p.atHeader():
			section = p.header(section)
		case p.atAssignment():
			section = p.belongsIn(1, section, "an assignment outside a function")
			p.file.Settings = append(p.file.Settings, p.assignment())
		case p.at(LeftBrace):
			section = p.belongsIn(2, section, "a function")
			p.file.Functions = append(p.file.Functions, p.function())
		case p.atPlay() && p.file.Play == nil:
			section = p.belongsIn(3, section, "`[play]`")
			p.file.Play = p.play()
		default:
			p.misplaced(section)
		}
		if p.next == start {
			p.skip()
		}
		p.synchronize(func() bool {
			return p.at(LeftBrace) || p.atPlay() || section < 2 && p.peek().StartsLine && p.atAssignment()
		})
	}
	if p.file.Play == nil && p.errorCount == 0 {
		missing := slices.Concat(headers, []string{"[play]"})[section]
		p.report(diag.Diagnostic{Code: code.TetrisBadSection, Span: p.last().After(), Message: "the program ends without `" + missing + "`", Help: outline})
	}
}

func (p *parser) misplaced(section int) {
	switch {
	case p.file.Play != nil:
		p.unexpected("the end of the file", "nothing comes after `[play]`")
	case section == 1 && p.peek().Kind.IsKeyword() && p.ahead(1).Kind == Assign:
		p.unexpected("a name", keywordHelp(p.peek()))
	case section == 1 && p.at(Identifier):
		p.skip()
		p.expected("`=`", "Section1 holds assignments, such as `width = 12`")
	case section == 1:
		p.unexpected("an assignment or `Section2`", "Section1 holds assignments, such as `width = 12`")
	case section == 2:
		p.unexpected("a function or `Section3`", "Section2 holds functions, such as `{ rotate [call rotate_AntiCW] }`")
	case section == 3:
		p.unexpected("`[play]`", "")
	default:
		p.unexpected("`Section1`", outline)
	}
}

// headerAhead returns the number of the section that the next tokens name, in
// any letter case and perhaps with a space, and how many tokens that takes.
func (p *parser) headerAhead() (section, length int) {
	if !p.at(Identifier) || p.atAssignment() {
		return 0, 0
	}
	text, length := p.text(p.peek()), 1
	if strings.EqualFold(text, "Section") && p.ahead(1).Kind == Number {
		text, length = text+p.text(p.ahead(1)), 2
	}
	return 1 + slices.IndexFunc(headers, func(header string) bool { return strings.EqualFold(header, text) }), length
}

func (p *parser) atHeader() bool {
	section, _ := p.headerAhead()
	return section > 0
}

// atLoneHeader reports whether a header has a line to itself. That ends even
// an unfinished function, where it would otherwise be a name like any other.
func (p *parser) atLoneHeader() bool {
	section, length := p.headerAhead()
	return section > 0 && p.peek().StartsLine && (p.ahead(length).StartsLine || p.ahead(length).Kind == EOF)
}

func (p *parser) atPlay() bool { return p.at(LeftBracket) && p.ahead(1).Kind == PlayWord }

// header takes one, and returns the section that the parser is then in.
func (p *parser) header(current int) int {
	section, length := p.headerAhead()
	first := p.peek()
	p.next += length
	span, header := p.since(first).span, headers[section-1]
	d := diag.Diagnostic{Code: code.TetrisBadSection, Span: span, Help: outline}
	switch {
	case section <= current:
		d.Message = "`" + header + "` comes again, or too late"
	case section > current+1:
		d.Message = "expected `" + headers[current] + "` before `" + header + "`"
		d.Notes = []string{"a section may be empty, but its header must be there"}
	case p.file.Source.Slice(span) != header:
		d.Message, d.Help, d.Fix = "this header is misspelt", "write `"+header+"`", replace(span, header)
	default:
		return section
	}
	p.report(d)
	return section
}

// belongsIn reports a part that is in the wrong section, and returns the
// section to carry on in.
func (p *parser) belongsIn(section, current int, what string) int {
	if section == current {
		return current
	}
	if p.errorCount == 0 { // or else a header may have been skipped
		p.report(diag.Diagnostic{
			Code: code.TetrisBadSection, Span: p.peek().Span, Help: outline,
			Message: what + " belongs under `" + headers[section-1] + "`",
		})
	}
	if p.lastHeader[current+1] > p.next {
		return current
	}
	return max(section, current)
}

func (p *parser) findHeaders() {
	p.lastHeader = map[int]int{}
	for i, token := range p.tokens {
		if at := slices.Index(headers, p.text(token)); at >= 0 {
			p.lastHeader[at+1] = i
		}
	}
}

// function = "{" name block "}"
func (p *parser) function() *Function {
	errorsBefore, opener := p.errorCount, p.take()
	f := &Function{Name: p.plainName("the function's name")}
	f.Body = p.block(opener)
	if !p.accept(RightBrace) {
		p.report(p.unclosed(opener, RightBrace))
	}
	f.extent, f.Broken = p.since(opener), p.errorCount > errorsBefore
	return f
}

// play = "[" "play" [arguments] "]"
func (p *parser) play() *Play {
	opener := p.take()
	p.take()
	arguments := p.arguments(opener)
	return &Play{p.since(opener), arguments}
}
