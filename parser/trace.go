package parser

import (
	_ "embed"
	"fmt"
	"iter"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/lexer"
)

// In recursive descent, the stack of rules is Go's own stack of calls. So the
// rules say nothing about tracing: whenever a token is taken or an error is
// reported, the tracer looks at that stack, and tells what has changed.

// Trace parses a source as [Parse] does, and yields each step as it happens.
func Trace(source *diag.Source) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		p := newParser(source, new(diag.List))
		t := &tracer{p: p, yield: yield, frames: map[uintptr]frame{}}
		p.hooks = hooks{
			onTake:   func() { t.record(&Step{Move: Take}) },
			onLook:   func() { t.record(nil) },
			onReport: func(d diag.Diagnostic) { t.record(&Step{Move: Report, Problem: &d}) },
		}
		p.parse()
		t.follow(nil) // which leaves the last rules
	}
}

// hooks are all nil in a parser that is not being traced.
type hooks struct {
	onTake   hook
	onLook   hook // for another item of a loop, whose stack may be just like the last one's
	onReport func(diag.Diagnostic)
}

// A hook is cheap enough for a function that calls one still to be inlined.
type hook func()

func (h hook) call() {
	if h != nil {
		h()
	}
}

// A Step is one thing that the parser did.
type Step struct {
	Move    Move
	Call    *Call            // the rule that did it, or that was entered or left
	Token   lexer.Token      // the next one, before this step
	Parsed  int32            // the offset up to which the text is parsed, after it
	Problem *diag.Diagnostic // that was reported
	Code    string           // the file and line of this package that did it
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
}

//go:embed grammar.txt
var grammar string

type tracer struct {
	p      *parser
	yield  func(Step) bool // nil once it wants no more
	frames map[uintptr]frame

	stack []uintptr // when last seen, outermost first
	calls []*Call   // for each of those, the innermost rule
	next  int       // the parser's, after the last step
}

// A frame is a place in a function.
type frame struct {
	function, code string
	expansion      string // of the rule that the function is named after, if any
}

// record catches up with the parser, and then yields a step if there is one.
func (t *tracer) record(step *Step) {
	if t.yield == nil {
		return
	}
	if t.p.next < t.next {
		t.emit(Step{Move: PutBack}, len(t.stack)-1)
	}
	t.follow(callers())
	if t.next = t.p.next; step == nil {
		return
	}
	doer := len(t.stack) - 1
	for t.frameAt(doer).isPlumbing() {
		doer--
	}
	if step.Move == Take {
		t.next++
		if t.isSkipping() {
			step.Move = Skip
		}
	}
	t.emit(*step, doer)
}

// follow leaves and enters rules until the tracer's stack is Go's.
func (t *tracer) follow(stack []uintptr) {
	// The first frame that differs is still the same call, only further on.
	same := 0
	for same < min(len(stack), len(t.stack)) && (same == 0 || stack[same-1] == t.stack[same-1]) {
		same++
	}
	for i := len(t.stack) - 1; i >= same; i-- {
		if t.frameAt(i).expansion != "" {
			t.emit(Step{Move: Leave}, i)
		}
	}
	t.stack, t.calls = stack, t.calls[:same]
	for i := same; i < len(stack); i++ {
		var call *Call
		if i > 0 {
			call = t.calls[i-1]
		}
		if f := t.frameAt(i); f.expansion == "" {
			t.calls = append(t.calls, call)
		} else {
			t.calls = append(t.calls, &Call{f.function, f.expansion, t.p.token.Span.Start, call})
			t.emit(Step{Move: Enter}, i)
		}
	}
}

// emit yields a step that was made by a frame of the stack.
func (t *tracer) emit(step Step, by int) {
	step.Call, step.Code = t.calls[by], t.frameAt(by).code
	step.Token, step.Parsed = t.p.token, t.p.gap().End
	if step.Move == Take || step.Move == Skip {
		step.Parsed = step.Token.Span.End
	}
	if t.yield != nil && !t.yield(step) {
		t.yield = nil
	}
}

// callers returns the stack of the function that called a hook, outermost first.
func callers() []uintptr {
	const ours = 4 // runtime.Callers, callers, record and the hook itself
	stack := make([]uintptr, 32)
	for runtime.Callers(ours, stack) == len(stack) {
		stack = make([]uintptr, 4*len(stack))
	}
	stack = slices.DeleteFunc(stack, func(pc uintptr) bool { return pc == 0 })
	slices.Reverse(stack)
	return stack
}

func (t *tracer) frameAt(i int) frame {
	f, ok := t.frames[t.stack[i]]
	if !ok {
		found, _ := runtime.CallersFrames([]uintptr{t.stack[i]}).Next()
		_, f.function, _ = strings.Cut(found.Function, "/parser.(*parser).")
		f.code = fmt.Sprintf("parser/%s:%d", path.Base(found.File), found.Line)
		for line := range strings.Lines(grammar) {
			if rule, expansion, ok := strings.Cut(line, " = "); ok && strings.TrimSpace(rule) == f.function {
				f.expansion = strings.TrimSuffix(strings.TrimSpace(expansion), " .")
			}
		}
		t.frames[t.stack[i]] = f
	}
	return f
}

// isPlumbing reports whether a function only acts for its caller. One that is
// no method of the parser has no name here.
func (f frame) isPlumbing() bool {
	return slices.Contains([]string{"", "advance", "accept", "name", "report", "add", "emit"}, f.function)
}

// isSkipping reports whether the token is being passed over, not parsed.
func (t *tracer) isSkipping() bool {
	for i := range t.stack {
		if function := t.frameAt(i).function; strings.HasPrefix(function, "skip") || function == "dropExtra" {
			return true
		}
	}
	return false
}
