package check

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// inInventory is the attribute that every item has without declaring it.
const inInventory = "in inventory"

// attributes numbers the attributes and their values as it meets them.
type attributes struct {
	variables map[attribute]adventure.Variable
	values    map[string]adventure.Value

	possible map[setting]bool // what is declared, or an effect brings about
	asked    []adventure.Fact // by the conditions
}

type attribute struct{ item, name string }

type setting struct {
	variable adventure.Variable
	value    adventure.Value
}

func newAttributes() attributes {
	return attributes{
		variables: map[attribute]adventure.Variable{},
		values:    map[string]adventure.Value{},
		possible:  map[setting]bool{},
	}
}

func (c *checker) settingOf(item, name, value string) setting {
	a, key, text := &c.attributes, attribute{adventure.Name(item), adventure.Name(name)}, strings.ToLower(value)
	if _, ok := a.variables[key]; !ok {
		a.variables[key] = c.def.NewVariable(adventure.No)
	}
	if _, ok := a.values[text]; !ok {
		a.values[text] = adventure.Value(len(a.values) + 1)
	}
	return setting{a.variables[key], a.values[text]}
}

func (c *checker) declareAttribute(stack *adventure.Stack, r record, nameKey string) {
	name, value := c.description(r, nameKey, unlimited), c.description(r, "value", unlimited)
	if name == "" || value == "" {
		return
	}
	s := c.settingOf(stack.ID, name, value)
	if c.def.Initial[s.variable] == adventure.No {
		c.def.Initial[s.variable], c.attributes.possible[s] = s.value, true
	} else if len(stack.Items) == 1 {
		c.warn(diag.Diagnostic{
			Code: code.GivenTwice, Span: r.get(nameKey).Span,
			Message: "the attribute " + plain.Quote(name) + " is given twice, and this one is ignored",
		})
	}
}

func (c *checker) conditions(node *document.Node) []adventure.Fact {
	var conditions []adventure.Fact
	for _, r := range c.records(node, conditionForm) {
		kind := r.get("type")
		switch name := c.text(kind, "`type`", unlimited); strings.ToUpper(name) {
		case "INVENTORY":
			c.checkCase(kind, "INVENTORY", "the type")
			conditions = c.appendFact(conditions, r, inInventory, "yes")
		case "", "ATTRIBUTE":
			conditions = c.appendFact(conditions, r, c.requireText(r, "attribute"), c.requireText(r, "value"))
		default:
			c.warn(diag.Diagnostic{
				Code: code.SkippedPart, Span: kind.Span,
				Message: "gregor has no condition of type " + plain.Quote(name) + ", so it is skipped",
				Help:    "the one type is `INVENTORY`",
			})
		}
	}
	c.attributes.asked = append(c.attributes.asked, conditions...)
	return conditions
}

func (c *checker) effects(node *document.Node) []adventure.Fact {
	var effects []adventure.Fact
	for _, r := range c.records(node, effectForm) {
		effects = c.appendFact(effects, r, c.requireText(r, "attribute"), c.requireText(r, "value"))
	}
	for _, effect := range effects {
		c.attributes.possible[setting{effect.Variable, effect.Value}] = true
	}
	return effects
}

func (c *checker) requireText(r record, name string) string {
	return c.text(c.require(r, name), "`"+name+"`", unlimited)
}

func (c *checker) appendFact(facts []adventure.Fact, r record, name, value string) []adventure.Fact {
	id := c.requireText(r, "id")
	if id == "" || name == "" || value == "" {
		return facts
	}
	fact := adventure.Fact{Subject: c.itemNamed(r.get("id")), Span: r.get("id").Span}
	switch {
	case adventure.Name(name) != inInventory:
		s := c.settingOf(id, name, value)
		fact.Variable, fact.Value = s.variable, s.value
		fact.Text = fmt.Sprintf("%s of %s is %s", plain.Quote(name), plain.Quote(id), plain.Quote(value))
	case indexFold([]string{"no", "false"}, value) >= 0:
		fact.Variable, fact.Value, fact.Text = adventure.InInventory, adventure.No, plain.Quote(id)+" is not carried"
	default:
		fact.Variable, fact.Value, fact.Text = adventure.InInventory, adventure.Yes, plain.Quote(id)+" is carried"
	}
	return append(facts, fact)
}

func (c *checker) warnOfConditionsNeverMet() {
	for _, fact := range c.attributes.asked {
		isPossible := fact.Variable == adventure.InInventory || c.attributes.possible[setting{fact.Variable, fact.Value}]
		if !isPossible && fact.Subject != nil { // an unknown item has had its warning
			c.warn(diag.Diagnostic{
				Code: code.NeverMet, Span: fact.Span,
				Message: "this condition is never met: nothing makes it true that " + fact.Text,
				Help:    "give the item that value in `attributes`, or set it in an action's `effects`",
			})
		}
	}
}
