package sema

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/platformer/script"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// The verbs of actions.
const (
	add    = "Add"
	remove = "Remove"
)

const actionForms = "an action is `Kind: Add (name, subtype, ...)`, `Kind: Remove (name)`, " +
	"`Game: Win`, `Game: Lose` or `Game: Goto (level, door)`"

// A pendingRemoval waits for all of its level's names to be declared.
type pendingRemoval struct {
	action *parser.Action
	kind   *schema.Type // nil if what stands in its place is no kind
	name   *parser.Name
}

// check defines a check's actions. Its condition is left for the linking pass.
func (c *checker) check(l *level, node *parser.Check) {
	check := world.Check{Origin: origin(node)}
	for _, action := range node.Actions {
		if defined := c.action(l, action); defined != nil {
			check.Actions = append(check.Actions, defined)
		}
	}
	l.Checks = append(l.Checks, check)
	l.checks = append(l.checks, node)
}

func (c *checker) action(l *level, node *parser.Action) world.Action {
	if isGameAction(node) {
		return c.gameAction(l, node)
	}
	verb := c.verb(node)
	switch {
	case verb == "":
		c.suppressNames(node.Arguments)
	case node.Arguments == nil:
		c.report(diag.Diagnostic{
			Code: code.WrongTuple, Span: node.Verb.Span(),
			Message: plain.Quote(node.Verb.Text) + " needs a tuple after it",
			Help:    actionForms,
		})
	case verb == add:
		return c.add(l, node)
	default:
		return c.remove(l, node)
	}
	return nil
}

// verb returns the verb that an action has or was meant to have, or "".
func (c *checker) verb(node *parser.Action) string {
	text := node.Verb.Text
	for _, verb := range []string{add, remove} {
		if schema.SameWord(text, verb) {
			return verb
		}
	}
	guess := spelling.Among(text, add, remove)
	d := diag.Diagnostic{
		Code: code.UnknownAction, Span: node.Verb.Span(),
		Message: "there is no action " + plain.Quote(text),
		Notes:   []string{actionForms},
	}
	if text == "" {
		d.Span, d.Message = node.Span(), "this action has no `Add` or `Remove`"
	}
	switch {
	case guess.Word != "":
		d.Help, d.Fix = respell(node.Verb, guess)
	case schema.SameWord(text, "Open") || schema.SameWord(text, "Unlock"):
		d.Help = "give the door a `key`, or `Add` it here instead of placing it"
	case isScriptVerb(text) && !schema.SameWord(text, "Spawn"):
		d.Span, d.Notes = node.Kind.Span(), nil
		d.Message, d.Help = plain.Quote(text)+" takes no kind before it", "write "+plain.Quote(text+" (...)")+" alone"
	case script.Instead(text) != "" && schema.KindNamed(node.Kind.Text) == nil:
		d.Notes, d.Help = nil, "write something like "+script.Instead(text)
	case node.Arguments != nil && len(node.Arguments.Items) == len(schema.RemoveTuple):
		d.Help = "did you mean `Remove`?"
	case node.Arguments != nil:
		d.Help = "did you mean `Add`?"
	}
	c.report(d)
	return guess.Word
}

func isScriptVerb(text string) bool {
	return slices.ContainsFunc(script.Verbs, func(verb script.Builtin) bool { return schema.SameWord(text, verb.Name) })
}

func (c *checker) add(l *level, node *parser.Action) world.Action {
	tuple := node.Arguments
	kind := schema.KindNamed(node.Kind.Text)
	meant := c.kindOfSubtypeIn(tuple, 1)
	switch {
	case kind == nil && meant == nil && c.hasNameOutside(node):
		return nil
	case kind == nil:
		if meant == nil {
			meant = schema.NearestType(node.Kind.Text, schema.Kinds)
		}
		c.report(unknownKind(node, meant))
		kind = meant
	case meant != nil && meant != kind && !c.isSuppressed(c.text(tuple.Items[1])):
		c.wrongKindAdded(node, kind, meant)
		kind = nil
	}
	if kind == nil {
		c.suppressNames(tuple)
		return nil
	}
	fields := fieldsOf(tuple, kind.AddTuple(), kind.Optional)
	if kind == schema.Door && c.isPlaceFirst(tuple) {
		fields = schema.AddDoorPlaceFirst
	}
	if !c.instance(l, tuple, instanceContext{kind: kind, fields: fields, what: "`" + kind.Name + ": Add`", added: true}) {
		return nil
	}
	return world.Add{Object: len(l.Objects) - 1}
}

// isPlaceFirst tells which of its two orders an added door is in. It asks both
// ends, so that one wrong value does not decide.
func (c *checker) isPlaceFirst(tuple *parser.Tuple) bool {
	items := tuple.Items
	if len(items) != len(schema.AddDoorPlaceFirst) {
		return len(items) > 2 && c.isNumeric(items[2])
	}
	return c.misplaced(items, schema.AddDoorPlaceFirst) < c.misplaced(items, schema.Door.AddTuple())
}

// kindOfSubtypeIn returns the kind of the subtype that an item names, or nil.
func (c *checker) kindOfSubtypeIn(tuple *parser.Tuple, item int) *schema.Type {
	if item >= len(tuple.Items) {
		return nil
	}
	if symbol := c.subtypeNamed(c.text(tuple.Items[item])); symbol != nil {
		return symbol.typ
	}
	return nil
}

// hasNameOutside reports "door1: Add (gate, ...)" for "Door: Add (door1, gate, ...)".
func (c *checker) hasNameOutside(node *parser.Action) bool {
	kind := c.kindOfSubtypeIn(node.Arguments, 0)
	if kind == nil || node.Kind.Text == "" || len(node.Arguments.Items) != len(kind.Tuple) {
		return false
	}
	d := unknownKind(node, kind)
	d.Help = "write " + plain.Quote(kind.Name+": Add ("+node.Kind.Text+", ...)") + ", with the name inside"
	d.Fix = append(replace(node.Kind, kind.Name), diag.Edit{Span: node.Arguments.Items[0].Span().Before(), Text: node.Kind.Text + ", "})
	c.report(d)
	c.suppress(node.Kind.Text)
	c.suppressNames(node.Arguments)
	return true
}

func unknownKind(node *parser.Action, meant *schema.Type) diag.Diagnostic {
	d := diag.Diagnostic{
		Code: code.UnknownType, Span: node.Kind.Span(),
		Message: "an action starts with a kind of object, not " + plain.Quote(node.Kind.Text),
		Notes:   []string{"the kinds are " + spelling.Alternatives(schema.Names(schema.Kinds), "and")},
		Help:    actionForms,
	}
	if meant != nil {
		d.Help = "write " + plain.Quote(meant.Name+": "+node.Verb.Text+" (...)")
		if node.Kind.Text == "" || spelling.Among(node.Kind.Text, meant.Name).IsSure() {
			d.Fix = replace(node.Kind, meant.Name)
		}
	}
	if node.Kind.Text == "" {
		d.Span, d.Message = node.Verb.Span(), "an action starts with a kind of object"
		if meant != nil {
			d.Fix[0].Text += ": "
		}
	}
	return d
}

func (c *checker) wrongKindAdded(node *parser.Action, kind, meant *schema.Type) {
	item := node.Arguments.Items[1]
	symbol := c.global(c.text(item))
	symbol.use(item.Span())
	c.report(diag.Diagnostic{
		Code: code.WrongKind, Span: item.Span(),
		Message: plain.Quote(symbol.Name) + " is " + symbol.describe() + ", but this adds " + kind.WithArticle(),
		Related: []diag.Label{{Span: symbol.Declared, Text: "declared here"}},
		Help:    "write " + plain.Quote(meant.Name+": Add") + ", or name " + wanted{typ: kind}.describe(),
	})
}

func (c *checker) remove(l *level, node *parser.Action) world.Action {
	if !c.hasCount(node.Arguments, schema.RemoveTuple, "`Remove`") {
		return nil
	}
	name, ok := c.reference(schema.RemoveTuple[0], node.Arguments.Items[0])
	if !ok {
		return nil
	}
	kind := schema.KindNamed(node.Kind.Text)
	l.removals = append(l.removals, pendingRemoval{node, kind, name})
	if kind == nil {
		return nil
	}
	return world.Remove{Kind: kind.Kind, Name: name.Text}
}

func (c *checker) resolveRemoval(l *level, r pendingRemoval) {
	if r.kind != nil {
		c.resolve(r.name, wanted{typ: r.kind, in: l})
		return
	}
	meant := schema.NearestType(r.action.Kind.Text, schema.Kinds)
	var kinds []*schema.Type
	for _, kind := range schema.Kinds {
		if l.names[kind][r.name.Text] != nil {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 1 {
		meant = kinds[0]
	}
	c.report(unknownKind(r.action, meant))
}
