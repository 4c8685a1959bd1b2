package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// What the resolver says about names that are wrong.

// unknownNames gathers the uses of names that mean nothing. However often a name
// is used, it is one mistake, and gets one message.
type unknownNames struct {
	byName    map[string]*unknownName
	order     []*unknownName
	mayBeLost bool // a declaration has a wrong name, and its uses may have the right one
}

type unknownName struct {
	diag.Diagnostic
	meant string // the right spelling, if that is sure
	uses  []diag.Span
}

// maxOtherUses bounds the places that a message shows.
const maxOtherUses = 5

// note records a use. It calls describe for the first, unless that will not be
// shown, since advice means searching every name.
func (u *unknownNames) note(name *parser.Name, describe func() (d diag.Diagnostic, meant string)) {
	if u.byName[name.Text] == nil {
		entry := new(unknownName)
		entry.Code = code.UnknownName
		if len(u.order) < diag.MaxShown {
			entry.Diagnostic, entry.meant = describe()
		} else {
			entry.Message = "nothing is called " + plain.Quote(name.Text)
		}
		if u.byName == nil {
			u.byName = map[string]*unknownName{}
		}
		u.byName[name.Text], u.order = entry, append(u.order, entry)
	}
	entry := u.byName[name.Text]
	entry.uses = append(entry.uses, name.Span())
}

func (u *unknownNames) report(game Game) {
	for _, entry := range u.order {
		slices.SortFunc(entry.uses, func(a, b diag.Span) int { return cmp.Compare(a.Start, b.Start) })
		entry.Span = entry.uses[0]
		if u.mayBeLost || game.IsExcused(game.Text(entry.Span)) {
			continue
		}
		for i, span := range entry.uses {
			if 0 < i && i <= maxOtherUses {
				entry.Related = append(entry.Related, diag.Label{Span: span, Text: "also used here"})
			}
			if entry.meant != "" {
				entry.Fix = append(entry.Fix, diag.Edit{Span: span, Text: entry.meant})
			}
		}
		game.Report(entry.Diagnostic)
	}
}

// The words of other languages, and ours for the same thing.
var (
	foreignValues = map[string]string{"true": "yes", "false": "no", "this": "self", "null": "none", "nil": "none"}
	foreignVerbs  = map[string]string{
		"print": "`Say (\"text\")`", "println": "`Say (\"text\")`", "log": "`Say (\"text\")`", "message": "`Say (\"text\")`",
		"sleep": "`WAIT 60`", "delay": "`WAIT 60`", "pause": "`WAIT 60`",
		"destroy": "`Hide (self)`", "delete": "`Hide (self)`", "remove": "`Hide (self)`", "open": "`Hide (gate)`",
		"create": "`Spawn (coin, 400, 50)`", "add": "`Spawn (coin, 400, 50)`",
		"heal": "`HEALTH += 1`", "damage": "`Hurt (1)`", "kill": "`HEALTH = 0`", "die": "`HEALTH = 0`",
		"jump": "`Launch (300)`", "bounce": "`Launch (300)`", "teleport": "`Goto (level, door)`", "sound": "`Play (coin)`",
	}
)

// Instead returns the statement that does what a word such as "Heal" suggests, or "".
func Instead(verb string) string { return foreignVerbs[strings.ToLower(verb)] }

func (r *resolver) noteUnknownValue(name *parser.Name) {
	r.unknown.note(name, func() (d diag.Diagnostic, meant string) {
		d = diag.Diagnostic{Code: code.UnknownName, Message: "nothing here is called " + plain.Quote(name.Text)}
		if ours := foreignValues[strings.ToLower(name.Text)]; ours != "" {
			d.Message = plain.Quote(name.Text) + " is not a word of this language"
			d.Help = "write " + plain.Quote(ours)
			return d, ours
		}
		guess := spelling.Nearest(name.Text, r.visibleNames)
		switch hidden := r.declaredElsewhere(name.Text); {
		case hidden != nil:
			d.Related = []diag.Label{{Span: hidden.Declared, Text: "this one is " + whereKnown(hidden)}}
			d.Help = "declare it further out, before its first use"
		case r.game.Advice(name.Text) != "":
			d.Help = r.game.Advice(name.Text)
		case guess.Alone && guess.Slip:
			d.Help, meant = "write "+plain.Quote(guess.Word), guess.Word
		case guess.Word != "":
			d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
		case find(Verbs, name.Text) != nil:
			d.Help = "the verb takes brackets: " + plain.Quote(signatureOf(find(Verbs, name.Text)))
		case r.constantFor != "":
			d.Help = "declare it, as in " + plain.Quote("Const "+name.Text+" = 100")
		default:
			d.Help = "declare it, as in " + plain.Quote("Var "+name.Text+" = 0") + ", or put text in double quotes"
		}
		return d, meant
	})
}

// isHyphenated reports whether a subtraction is more likely one wrong name, as
// "big-gem" is when nothing is called big.
func (r *resolver) isHyphenated(e *parser.Binary) bool {
	if e.Operator != parser.Minus || e.Left.Span().End+1 != e.Right.Span().Start {
		return false
	}
	last := e.Left
	for binary, isBinary := last.(*parser.Binary); isBinary; binary, isBinary = last.(*parser.Binary) {
		last = binary.Right
	}
	switch last.(type) {
	case *parser.Name, *parser.Field:
		return r.fact(last).binding == nil
	}
	return false
}

func signatureOf(callee *Binding) string { return callee.Name + " " + parameterList(callee) }

func (r *resolver) visibleNames(yield func(string) bool) {
	for s := r.scope; s != nil; s = s.outer {
		for _, name := range slices.Sorted(maps.Keys(s.names)) {
			if !yield(name) {
				return
			}
		}
	}
	for _, name := range slices.AppendSeq(Names(Values), r.game.Names(r.owner)) {
		if !yield(name) {
			return
		}
	}
}

// declaredElsewhere returns a variable of this name that is out of scope, or nil.
func (r *resolver) declaredElsewhere(name string) *Binding {
	for _, binding := range slices.Backward(r.bindings) {
		if binding.Name == name && binding.Sort != GlobalVar && (binding.unit == nil || binding.unit.owner != nil) {
			return binding
		}
	}
	return nil
}

func whereKnown(b *Binding) string {
	switch {
	case b.unit == nil:
		return "known only to the end of its own block"
	case typeOf(b.unit.owner) == schema.Level:
		return "known only in level " + plain.Quote(b.unit.owner.Name.Text)
	}
	return "known only in " + plain.Quote(b.unit.owner.Name.Text)
}

func (r *resolver) noteUnknownAction(call *parser.Invocation, namesake *Binding, isValue bool) {
	name := &call.Name
	r.unknown.note(name, func() (d diag.Diagnostic, meant string) {
		d = diag.Diagnostic{Code: code.UnknownAction, Message: "there is no action " + plain.Quote(name.Text)}
		candidates := append(Names(Verbs), "IF", "WAIT")
		for other := range r.game.Names(r.owner) {
			if other != name.Text {
				candidates = append(candidates, other)
			}
		}
		switch guess := spelling.Among(name.Text, candidates...); {
		case namesake != nil:
			d.Message = plain.Quote(name.Text) + " is " + describe(namesake) + ", not an action"
			d.Help = "put an operator between it and the bracket, or name an action"
		case guess.Alone && guess.Slip:
			d.Help, meant = "write "+plain.Quote(guess.Word), guess.Word
		case isValue:
			d.Message = "there is no function " + plain.Quote(name.Text) + ": only `COUNT` gives a value"
			d.Help = "work the value out with operators and `IF`; for something like chance, use `TIME % 6`"
		case Instead(name.Text) != "":
			d.Help = "write something like " + Instead(name.Text)
		case guess.Word != "":
			d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
		default:
			d.Notes = []string{"the built-in ones are " + spelling.Alternatives(Names(Verbs), "and")}
			d.Help = "declare your own, as in " + plain.Quote("Action "+name.Text+" () { ... }")
		}
		return d, meant
	})
}

// describe says what a binding is, for a sentence.
func describe(b *Binding) string {
	switch {
	case b.part.What != "":
		return b.part.What
	case b.Sort == Const || b.Sort == Literal:
		return "a constant"
	case b.Sort == Parameter:
		return "a parameter"
	case b.Sort == LoopVar:
		return "the name that `FOR` gives to each object"
	case b.Sort == Action:
		return "an Action"
	case b.Sort.isVariable():
		return "a variable"
	}
	return "built in"
}

func (r *resolver) reportUnknownField(field *parser.Field, owner *Binding) {
	name := field.Name.Text
	d := diag.Diagnostic{
		Code: code.UnknownField, Span: field.Name.Span(),
		Message: plain.Quote(field.Owner.Text) + " has no field " + plain.Quote(name),
		Help:    "a thing has `x` and `y`",
	}
	fields := []string{"x", "y"}
	if owner.Sort == Player {
		fields = Names(PlayerFields)
		d.Help = "the player has " + spelling.Alternatives(fields, "and")
	}
	switch guess, counter := spelling.Among(name, fields...), find(Values, name); {
	case owner.Sort == Other:
		d.Span, d.Message = field.Owner.Span(), plain.Quote(owner.Name)+" is "+describe(owner)+", which has no fields here"
		d.Help = "the player's are written " + plain.Quote("PLAYER."+name)
	case owner.Sort == Player && counter != nil && counter.Sort == Counter:
		d.Help, d.Fix = "write "+plain.Quote(counter.Name), []diag.Edit{{Span: field.Span(), Text: counter.Name}}
	case guess.Alone && guess.Slip:
		d.Help, d.Fix = "write "+plain.Quote(guess.Word), []diag.Edit{{Span: d.Span, Text: guess.Word}}
	case guess.Word != "":
		d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
	case owner.Sort == Self:
		d.Help += ", and whatever its subtype declares with `Var`"
	}
	r.game.Report(d)
}

func (r *resolver) reportNoSelf(name *parser.Name) {
	r.game.Report(diag.Diagnostic{
		Code: code.NoSelf, Span: name.Span(),
		Message: "there is no `self` here: only a subtype's scripts belong to an object",
		Help:    "name an object or a subtype",
	})
}

func (r *resolver) reportNotConstant(e parser.Expression, b *Binding) {
	d := diag.Diagnostic{
		Code: code.NotConstant, Span: e.Span(),
		Message: plain.Quote(r.game.Text(e.Span())) + " is not known until the game runs, but " + r.constantFor + " must be constant",
		Help:    "use only numbers and names that are declared with `Const`",
	}
	if b.Sort.isVariable() {
		d.Related = []diag.Label{{Span: b.Declared, Text: "this is " + describe(b)}}
	}
	r.game.Report(d)
}

func (r *resolver) reportTooDeep(e parser.Expression) {
	r.game.Report(diag.Diagnostic{
		Code: code.NestedTooDeep, Span: e.Span().Before(),
		Message: fmt.Sprintf("this expression has more than %d operators in a row, which is the limit", maxDepth),
		Help:    "give some of its parts names",
	})
}

func (c *Compiler) reportRepeated(second, first *Binding) {
	c.game.Report(diag.Diagnostic{
		Code: code.RepeatedName, Span: second.Declared,
		Message: plain.Quote(second.Name) + " is declared twice in one scope",
		Related: []diag.Label{{Span: first.Declared, Text: "first declared here"}},
		Help:    "give one of them another name, or change the first with " + plain.Quote(second.Name+" = ..."),
	})
}

func (c *Compiler) checkName(name parser.Name) {
	if !lexer.IsName(name.Text) && name.Text != "" {
		c.unknown.mayBeLost = true
		c.game.Report(diag.Diagnostic{
			Code: code.BadName, Span: name.Span(),
			Message: plain.Quote(name.Text) + " is not a name",
			Help:    "use letters, digits and `_`, and start with a letter",
		})
	}
}

func (c *Compiler) reportCircle(need use) {
	d := diag.Diagnostic{
		Code: code.Circular, Span: need.span,
		Message: plain.Quote(need.unit.binding.Name) + " is defined by itself",
		Help:    "give it a value that does not depend on it",
	}
	for _, u := range c.started[slices.Index(c.started, need.unit)+1:] {
		if u.binding != nil && len(d.Related) < maxOtherUses {
			d.Related = append(d.Related, diag.Label{Span: u.binding.Declared, Text: "by way of this"})
		}
	}
	c.reportOnce(need.unit, d)
}

func (c *Compiler) reportLongChain(need use) {
	c.reportOnce(need.unit, diag.Diagnostic{
		Code: code.NestedTooDeep, Span: need.span,
		Message: fmt.Sprintf("this chain of definitions is longer than the limit of %d", maxChain),
		Help:    "declare each name before those that use it",
	})
}

// reportOnce reports a mistake in a definition, which may be met at each use of it.
func (c *Compiler) reportOnce(u *unit, d diag.Diagnostic) {
	if !u.isReported {
		u.isReported = true
		c.game.Report(d)
	}
}

// checkEvent reports a handler for an event that its owner cannot have.
func (c *Compiler) checkEvent(handler *parser.Handler, owner *parser.Declaration) {
	name, typ := handler.Event, typeOf(owner)
	event, isKnown := eventOf(handler)
	d := diag.Diagnostic{Code: code.BadEvent, Span: name.Span()}
	switch {
	case name.Text == "" || typ == nil:
		return
	case !isKnown:
		d.Message = "there is no event " + plain.Quote(name.Text)
		d.Help = "use " + spelling.Alternatives(Names(Events), "or")
		if guess := spelling.Among(name.Text, Names(Events)...); guess.Alone && guess.Slip {
			d.Help, d.Fix = "write "+plain.Quote(guess.Word), []diag.Edit{{Span: d.Span, Text: guess.Word}}
		} else if guess.Word != "" {
			d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
		} else if schema.SameWord(name.Text, "tick") || schema.SameWord(name.Text, "update") {
			d.Help = "write `EVERY 1 { ... }` for what happens on each tick"
		}
	case typ == schema.Level && event != bytecode.Start:
		d.Message = "a Level has only `ON start` and `EVERY`, so " + plain.Quote("ON "+name.Text) + " can never run in one"
		d.Help = "move it to the subtype that it is about"
	case (event == bytecode.Land || event == bytecode.Bump) && typ != schema.Terrain && typ != schema.Platform:
		d.Message = plain.Quote("ON "+name.Text) + " is for Terrain and Platforms, and can never run for " + typ.WithArticle()
		d.Help = "write `ON touch`"
	default:
		return
	}
	c.game.Report(d)
}

// typeNamed returns the type of a parameter.
func (c *Compiler) typeNamed(name parser.Name) bytecode.Type {
	if binding := find(Types, name.Text); binding != nil {
		return binding.typ
	}
	if name.Text == "" {
		return invalid
	}
	d := diag.Diagnostic{
		Code: code.UnknownType, Span: name.Span(),
		Message: "there is no type " + plain.Quote(name.Text),
		Help:    "use " + spelling.Alternatives(Names(Types), "or"),
	}
	foreign := map[string]string{"int": "Number", "integer": "Number", "float": "Speed", "bool": "Truth", "boolean": "Truth", "string": "Text"}
	if guess := spelling.Among(name.Text, Names(Types)...); guess.Alone && guess.Slip {
		d.Help, d.Fix = "write "+plain.Quote(guess.Word), []diag.Edit{{Span: d.Span, Text: guess.Word}}
	} else if meant := cmp.Or(foreign[strings.ToLower(name.Text)], guess.Word); meant != "" {
		d.Help = "did you mean " + plain.Quote(meant) + "?"
	}
	c.game.Report(d)
	return invalid
}
