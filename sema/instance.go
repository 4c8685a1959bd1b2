package sema

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// An instanceContext is what is known of an instance before its tuple is read.
type instanceContext struct {
	kind    *schema.Type
	fields  []schema.Field
	what    string  // for messages
	subtype *Symbol // nil if unknown, or if the tuple names it
	added   bool
}

// instance checks a tuple, declares its name, and appends its object to the
// level. It reports false if the tuple is too wrong for that.
func (c *checker) instance(l *level, tuple *parser.Tuple, p instanceContext) bool {
	if !c.hasShape(tuple, p.fields, p.what) {
		c.declareDespiteError(l, tuple, p.kind)
		return false
	}
	// It is filled in where it will stay, which saves an allocation for each object.
	count := len(l.Objects)
	l.Objects = append(l.Objects, world.Object{Added: p.added, Origin: origin(tuple)})
	object := &l.Objects[count]
	object.Box.W, object.Box.H = p.kind.Kind.Size()
	var exit pendingExit
	isRight := true
	for i, field := range p.fields {
		item, ok := tuple.Items[i], true
		switch field.Value {
		case schema.NewName:
			object.Name = c.declareInstance(l, p, field, item)
		case schema.Subtype:
			if name, isName := c.reference(field, item); isName {
				p.subtype = c.resolve(name, wanted{typ: p.kind})
			}
		case schema.ExitLevel:
			exit.level, _ = c.reference(field, item)
		case schema.ExitDoor:
			exit.door, _ = c.reference(field, item)
		default:
			var value constant
			value, ok = c.value(field, item)
			field.Store(schema.Target{Object: object}, value.Constant)
		}
		isRight = isRight && ok
	}
	if p.kind == schema.Door {
		object.Exit = new(world.Exit)
		exit.Exit = object.Exit
		l.exits = append(l.exits, exit)
	}
	if p.subtype == nil || !isRight {
		l.Objects = l.Objects[:count]
		return false
	}
	object.Subtype = p.subtype.subtype
	return true
}

// declareInstance enters an instance's name in its level, and returns it.
func (c *checker) declareInstance(l *level, p instanceContext, field schema.Field, node parser.Value) string {
	if !isWord(node) {
		c.wrongValue(field, node, "")
		l.loseName(p.kind)
		return ""
	}
	name := c.unquoted(node)
	switch first := l.names[p.kind][name]; {
	case first == nil:
		if isReported(node) || !c.checkName(node) {
			l.loseName(p.kind) // its uses may have the right spelling
		}
		c.enter(l, p.kind, name, node.Span())
	case p.added: // the rules say what happens if both would be there at once
		first.use(node.Span())
	case first.isDrawn:
		c.drawnNameTaken(name, first.Declared, node.Span())
	default:
		c.repeatedName(node.Span(), first, "within a level, each "+p.kind.Name+" has a name of its own")
		l.loseName(p.kind) // it may be a copy that was to be renamed
	}
	return name
}

// declareDespiteError keeps the uses of a wrong tuple's name from being reported too.
func (c *checker) declareDespiteError(l *level, tuple *parser.Tuple, kind *schema.Type) {
	c.suppressNames(tuple)
	if tuple.Broken || len(tuple.Items) == 0 || !isWord(tuple.Items[0]) || isNumber(tuple.Items[0]) {
		l.loseName(kind)
	} else if name := c.unquoted(tuple.Items[0]); l.names[kind][name] == nil {
		c.enter(l, kind, name, tuple.Items[0].Span())
	}
}

func (c *checker) enter(l *level, kind *schema.Type, name string, declared diag.Span) *Symbol {
	l.instances = append(l.instances, Symbol{Name: name, Declared: declared, Level: l.symbol, typ: kind})
	if l.names[kind] == nil {
		l.names[kind] = map[string]*Symbol{}
	}
	symbol := &l.instances[len(l.instances)-1]
	l.names[kind][name] = symbol
	c.trace.declare(symbol)
	return symbol
}

func (l *level) loseName(kind *schema.Type) {
	if l.unnamed == nil {
		l.unnamed = map[*schema.Type]bool{}
	}
	l.unnamed[kind] = true
}
