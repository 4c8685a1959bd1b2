package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// heldByCharacter is the place of an item that lies in no room.
const heldByCharacter = "npc"

func (c *checker) declareItem(r record) *adventure.Item {
	c.identify(&r)
	item := &adventure.Item{
		Stack: c.stackFor(r), Span: r.span, Place: c.def.NewVariable(adventure.Nowhere),
		Short: c.description(r, "short_desc", maxShort), Long: c.description(r, "long_desc", maxLong),
	}
	item.Stack.Items = append(item.Stack.Items, item)
	c.expect(r, "actions")

	in := c.expectText(r, "in")
	if in == nil || !strings.EqualFold(in.Text, heldByCharacter) || c.rooms[heldByCharacter] != nil {
		if room := c.roomNamed(in); room != nil {
			c.def.Initial[item.Place] = room.Number
			room.Items = append(room.Items, item)
		}
	}

	if r.get("state") != nil {
		c.declareAttribute(item.Stack, r, "state")
	}
	for _, attribute := range c.records(r.get("attributes"), attributeForm) {
		c.declareAttribute(item.Stack, attribute, "attribute")
	}
	return item
}

func (c *checker) stackFor(r record) *adventure.Stack {
	name := adventure.Name(r.id)
	stack, isRepeated := c.def.Named[name]
	if !isRepeated {
		stack = &adventure.Stack{Number: len(c.def.Stacks), ID: r.id, Name: name}
		c.def.Stacks, c.def.Named[name] = append(c.def.Stacks, stack), stack
	} else if r.id != "" {
		c.warn(diag.Diagnostic{
			Code: code.StackedItem, Span: r.span,
			Message: "another item has the id " + plain.Quote(stack.ID) + ", so they stack",
			Related: []diag.Label{{Span: stack.Items[0].Span, Text: "the first is here"}},
			Notes:   []string{"a command tries each of them in turn, and they share their attributes"},
		})
	}
	return stack
}

// itemNamed resolves a reference that is known to be text.
func (c *checker) itemNamed(node *document.Node) *adventure.Stack {
	if stack, ok := c.def.Named[adventure.Name(node.Text)]; ok {
		c.checkCase(node, stack.ID, "the id")
		stack.Uses = append(stack.Uses, node.Span)
		return stack
	}
	d := diag.Diagnostic{Code: code.UnknownItem, Span: node.Span, Message: "there is no item " + plain.Quote(node.Text)}
	c.suggest(&d, node, c.nearest(node.Text, len(c.def.Stacks), func(i int) string { return c.def.Stacks[i].ID }))
	c.warn(d)
	return nil
}

func (c *checker) addActions(item *adventure.Item, r record) {
	type usage struct{ word, on string }
	unconditional := map[usage]*adventure.Action{}
	for _, entry := range c.choices(r.get("actions"), actionForm) {
		action := c.action(item, entry)
		if action == nil {
			continue
		}
		item.Actions = append(item.Actions, action)
		if first, isRepeated := unconditional[usage{action.Word, action.On}]; isRepeated {
			c.warn(diag.Diagnostic{
				Code: code.GivenTwice, Span: action.Span,
				Message: "this item already has the action " + plain.Quote(strings.ToUpper(action.Word)),
				Related: []diag.Label{{Span: first.Span, Text: "the first is here"}},
				Notes:   []string{"they are tried in turn, until one succeeds"},
			})
		} else if action.Conditions == nil {
			unconditional[usage{action.Word, action.On}] = action
		}
	}
}

func (c *checker) action(item *adventure.Item, r record) *adventure.Action {
	action := &adventure.Action{
		Item:       item,
		Success:    c.text(r.get("text_success"), "`text_success`", unlimited),
		Fail:       c.text(r.get("text_fail"), "`text_fail`", unlimited),
		Conditions: c.conditions(r.get("conditions")),
		Effects:    c.effects(r.get("effects")),
	}
	verb := c.require(r, "action")
	word := c.text(verb, "a verb", maxShort)
	if word == "" {
		return nil
	}
	action.Word, action.Span = adventure.Name(word), verb.Span
	action.Verb = adventure.VerbCalled(action.Word)
	c.checkVerb(verb, word)

	if action.WorksOnce() {
		action.Spent = c.def.NewVariable(adventure.No)
	}
	if action.NeverWorks() && (action.Conditions != nil || action.Effects != nil) {
		c.warnOfMissing(verb.Span, "this action has a `text_fail` and no `text_success`, so it is always refused")
	}
	switch on := r.get("on"); {
	case c.text(on, "`on`", unlimited) == "":
	case action.Verb == adventure.Use || action.Verb == adventure.Put:
		c.itemNamed(on)
		action.On = adventure.Name(on.Text)
	default:
		c.warn(diag.Diagnostic{Code: code.UnknownKey, Span: r.key("on").Span, Message: "only USE and PUT take `on`"})
	}
	return action
}

func (c *checker) checkVerb(node *document.Node, word string) {
	if _, isKnown := adventure.Bank[adventure.Name(word)]; isKnown {
		c.checkCase(node, strings.ToUpper(word), "the action")
		return
	}
	d := diag.Diagnostic{
		Code: code.UnknownVerb, Span: node.Span,
		Message: plain.Quote(word) + " is not in the bank of actions, so it is offered as written",
		Notes:   []string{"the bank is OPEN, CLOSE, PUSH, PULL, TURNON, TURNOFF, TAKE, DROP, CONSUME, GO, USE and PUT"},
	}
	guess := spelling.Among(word, slices.Sorted(maps.Keys(adventure.Bank))...)
	guess.Word = strings.ToUpper(strings.ReplaceAll(guess.Word, " ", "_"))
	c.suggest(&d, node, guess)
	c.warn(d)
}
