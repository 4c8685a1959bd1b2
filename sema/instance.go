package sema

import (
	"cmp"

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
	l.Objects = append(l.Objects, world.Object{ID: world.ObjectID(count), Added: p.added, Origin: origin(tuple)})
	object := &l.Objects[count]
	var exit pendingExit
	var instance *Symbol // nil if the name is not new
	isRight := true
	for i := range p.fields {
		field, item, ok := &p.fields[i], tuple.Items[i], true
		switch field.Value {
		case schema.NewName:
			object.Name, instance = c.declareInstance(l, p, *field, asWord(item))
		case schema.Subtype:
			if name, isName := c.reference(*field, item); isName {
				p.subtype = c.resolve(name, wanted{typ: p.kind})
			}
		case schema.ExitLevel:
			exit.level, _ = c.reference(*field, item)
		case schema.ExitDoor:
			exit.door, _ = c.reference(*field, item)
		default:
			c.scratch.Number, ok = c.number(*field, item)
			field.Store(schema.Target{Object: object}, &c.scratch)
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
	size := listedSize(p.subtype)
	object.Box.W, object.Box.H = cmp.Or(object.Box.W, size.W), cmp.Or(object.Box.H, size.H)
	if instance != nil {
		instance.base = p.subtype
	}
	return true
}

// listedSize is the size of an object, as far as its tuple does not say. Terrain
// fills a cell when it is drawn, but is a thin slab when it is listed.
func listedSize(subtype *Symbol) world.Size {
	size := subtype.subtype.Size
	if subtype.typ == schema.Terrain && !subtype.hasSize {
		_, size.H = world.Terrain.Size()
	}
	return size
}

// declareInstance enters an instance's name in its level. The symbol is nil if
// the name is not new.
func (c *checker) declareInstance(l *level, p instanceContext, field schema.Field, node parser.Value) (name string, symbol *Symbol) {
	if !isWord(node) {
		c.wrongValue(field, node, "")
		l.loseName(p.kind)
		return "", nil
	}
	name = c.unquoted(node)
	switch first := l.names[p.kind][name]; {
	case first == nil:
		if isReported(node) || !c.checkName(node) {
			l.loseName(p.kind) // its uses may have the right spelling
		}
		symbol = c.enter(l, p.kind, name, node.Span())
	case p.added: // the rules say what happens if both would be there at once
		first.use(node.Span())
	case first.isDrawn:
		c.drawnNameTaken(name, first.Declared, node.Span())
	default:
		c.repeatedName(node.Span(), first, "within a level, each "+p.kind.Name+" has a name of its own")
		l.loseName(p.kind) // it may be a copy that was to be renamed
	}
	return name, symbol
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
	l.instances = append(l.instances, Symbol{Name: name, Declared: declared, Level: l.symbol, typ: kind, details: noDetails})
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
