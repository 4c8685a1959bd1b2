package parser

import (
	_ "embed"
	"fmt"
	"iter"
	"path"
	"runtime"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/lexer"
)

// Trace parses a source as [Parse] does, and yields each step as it happens.
func Trace(source *diag.Source) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		p := newParser(source, new(diag.List))
		p.tracer = &tracer{p: p, yield: yield, expansions: readGrammar()}
		p.parse()
	}
}

// A Step is one thing that the parser did.
type Step struct {
	Move    Move
	Call    *Call            // the rule that did it, or that was entered or left
	Token   lexer.Token      // the next one, before this step
	Parsed  int32            // the offset up to which the text is parsed, after it
	Problem *diag.Diagnostic // that was reported
	Code    string           // the file and line of this package where that rule starts
}

// A Move is a sort of step.
type Move uint8

// The moves. Those after Take recover from errors.
const (
	Enter Move = iota
	Leave
	Take
	Report
	Skip
	PutBack
)

// A Call is a rule that is being parsed.
type Call struct {
	Rule, Expansion string // the two sides of its line in grammar.txt
	Start           int32  // the offset of its first token
	Caller          *Call  // nil for the rule "file"

	code string
}

//go:embed grammar.txt
var grammar string

// readGrammar returns the right side of each rule, by its name.
func readGrammar() map[string]string {
	expansions := map[string]string{}
	for line := range strings.Lines(grammar) {
		if rule, expansion, ok := strings.Cut(line, " = "); ok {
			expansions[strings.TrimSpace(rule)] = strings.TrimSuffix(strings.TrimSpace(expansion), " .")
		}
	}
	return expansions
}

// A tracer turns what the parser does into steps. A nil tracer does nothing.
type tracer struct {
	p          *parser
	yield      func(Step) bool // nil once it wants no more
	expansions map[string]string
	call       *Call // the innermost
}

// enter notes that a rule starts. The first line of each rule is
//
//	defer p.enter("rule").leave()
func (p *parser) enter(rule string) *tracer {
	if p.tracer != nil {
		p.tracer.push(rule)
	}
	return p.tracer
}

func (t *tracer) push(rule string) {
	_, file, line, _ := runtime.Caller(2) // only to show the reader where to look
	t.call = &Call{rule, t.expansions[rule], t.p.token.Span.Start, t.call, fmt.Sprintf("parser/%s:%d", path.Base(file), line)}
	t.record(Enter, nil)
}

func (t *tracer) leave() {
	if t != nil {
		t.record(Leave, nil)
		t.call = t.call.Caller
	}
}

// step notes a move inside the current rule.
func (t *tracer) step(move Move, problem *diag.Diagnostic) {
	if t != nil {
		t.record(move, problem)
	}
}

func (t *tracer) record(move Move, problem *diag.Diagnostic) {
	step := Step{Move: move, Call: t.call, Token: t.p.token, Parsed: t.p.gap().End, Problem: problem, Code: t.call.code}
	if move == Take || move == Skip {
		step.Parsed = step.Token.Span.End
	}
	if t.yield != nil && !t.yield(step) {
		t.yield = nil
	}
}
