package script

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
)

// A warning is about a script that is legal, but probably not what was meant.
// Each of the three is a small static analysis:
//
//   - A variable is never read. The resolver has marked those that are.
//   - A handler never runs, because nothing in the game can cause its event.
//   - A statement is never reached, because the one before it always ends the
//     handler. That is a question of control flow, answered from the leaves up.
//
// They are given only for a game without errors, since what seems to be absent
// may only be broken. And each errs on the side of silence.

func (c *Compiler) warn() {
	c.warnOfUnread()
	shown := c.shown()
	flow := flow{Compiler: c, ends: map[*unit]bool{}}
	for _, u := range c.analysed {
		if handler, isHandler := u.node.(*parser.Handler); isHandler {
			c.warnIfNeverRuns(u, handler, shown)
		}
		flow.unitEnds(u)
	}
}

func (c *Compiler) warnOfUnread() {
	for _, b := range c.bindings {
		isRead := b.isRead
		for base := b.overrides; base != nil; base = base.overrides {
			isRead = isRead || base.isRead
		}
		// The picture reads a subtype's "active", to choose a pose.
		if isRead || b.Sort == Parameter || b.Sort == LoopVar || b.Sort == OwnVar && b.Name == "active" && b.typ == bytecode.Truth {
			continue
		}
		d := diag.Diagnostic{
			Code: code.NeverRead, Severity: diag.Warning, Span: b.Declared,
			Message: "the variable " + plain.Quote(b.Name) + " is never read",
			Help:    "use it, or remove it",
		}
		switch {
		case b.Sort == Const:
			d.Message = "the constant " + plain.Quote(b.Name) + " is never used"
		case b.Sort == Action:
			d.Message = "the Action " + plain.Quote(b.Name) + " is never called"
		case len(b.Uses) > 0:
			d.Related = []diag.Label{{Span: b.Uses[0], Text: "it is only given a value"}}
		}
		c.game.Report(d)
	}
}

func (c *Compiler) warnIfNeverRuns(u *unit, handler *parser.Handler, shown Shown) {
	event, _ := eventOf(handler)
	if why := c.game.WhyNever(u.owner, event, shown); why != "" {
		c.game.Report(diag.Diagnostic{
			Code: code.NeverRuns, Severity: diag.Warning, Span: heading(u),
			Message: "this handler can never run: " + why,
		})
	}
}

// shown finds all that any script could show, spawn or hand to the player.
func (c *Compiler) shown() Shown {
	shown := Shown{Subtypes: map[int]bool{}, Spawned: map[int]bool{}}
	for _, u := range c.analysed {
		for e, fact := range u.facts {
			b := fact.binding
			shown.HasWeapon = shown.HasWeapon || b != nil && b.Sort == Weapon
			call, isCall := e.(*parser.Invocation)
			if !isCall || b == nil || b.Sort != Verb || len(call.Arguments) == 0 || u.facts[call.Arguments[0]] == nil {
				continue
			}
			target := u.facts[call.Arguments[0]]
			subtype, isSubtype := target.value.Subtype()
			switch {
			case b.op == bytecode.Spawn && isSubtype:
				shown.Spawned[subtype] = true
			case b.op != bytecode.Show && b.op != bytecode.Toggle:
			case isSubtype:
				shown.Subtypes[subtype] = true
			default:
				shown.Anything = true
			}
		}
	}
	return shown
}

// A flow finds the statements that always end their handler.
type flow struct {
	*Compiler
	ends map[*unit]bool
}

func (f flow) unitEnds(u *unit) bool {
	if _, isKnown := f.ends[u]; !isKnown {
		switch node := u.node.(type) {
		case *parser.Procedure:
			f.ends[u] = f.alwaysEnds(u, node.Body)
		case *parser.Handler:
			f.ends[u] = f.alwaysEnds(u, node.Body)
		case *parser.Block:
			f.ends[u] = f.alwaysEnds(u, node)
		}
	}
	return f.ends[u]
}

// alwaysEnds reports whether nothing after a statement can run. On the way it
// warns of what follows such a statement in its block.
func (f flow) alwaysEnds(u *unit, statement parser.Statement) bool {
	switch s := statement.(type) {
	case *parser.Block:
		for i, inner := range s.Statements {
			if f.alwaysEnds(u, inner) {
				f.warnOfUnreachable(inner, s.Statements[i+1:])
				return true
			}
		}
	case *parser.If:
		thenEnds := f.alwaysEnds(u, s.Then)
		return f.alwaysEnds(u, s.Else) && thenEnds
	case *parser.Repeat:
		return f.alwaysEnds(u, s.Body) && u.fact(s.Count).value > 0
	case *parser.For:
		f.alwaysEnds(u, s.Body) // but there may be no objects
	case *parser.Invocation:
		callee := u.fact(s).binding
		if callee.Sort == Action {
			return f.unitEnds(callee.unit)
		}
		return callee.op == bytecode.Win || callee.op == bytecode.Lose || callee.op == bytecode.Do
	case *parser.Action:
		return schema.SameWord(s.Kind.Text, "Game")
	}
	return false
}

func (f flow) warnOfUnreachable(last parser.Statement, rest []parser.Statement) {
	if len(rest) > 0 {
		f.game.Report(diag.Diagnostic{
			Code: code.UnreachableCode, Severity: diag.Warning, Span: rest[0].Span(),
			Message: "this statement can never run",
			Related: []diag.Label{{Span: last.Span(), Text: "the handler always ends here"}},
			Help:    "move it before that, or remove it",
		})
	}
}
