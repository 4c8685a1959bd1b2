package sema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A level is a world.Level while it is being checked. It is the scope of its
// instances' names.
type level struct {
	*world.Level
	number          int
	symbol          *Symbol
	start           *diag.Span // of its "player" or "@"; nil in a maze, or if wrong
	drawnMap        *drawnMap  // nil if it has no map
	isDrawing       bool       // it has a map, or is a maze in characters
	hasDefaultStart bool

	names     map[*schema.Type]map[string]*Symbol // of instances, by kind
	instances []Symbol                            // never outgrows preallocate, since others point into it
	unnamed   map[*schema.Type]bool               // kinds with an instance whose name is lost

	// What is left for the linking pass.
	exits    []pendingExit
	removals []pendingRemoval
	checks   []*parser.Check
}

func (c *checker) newLevel(symbol *Symbol) *level {
	l := &level{
		Level:  &world.Level{Name: symbol.Name},
		number: len(c.levels),
		symbol: symbol,
	}
	c.levels = append(c.levels, l)
	c.def.Levels = append(c.def.Levels, l.Level)
	return l
}

func (c *checker) defineLevel(d declaration) {
	l := d.level
	l.drawnMap = c.findMap(l, d.node.Members)
	l.isDrawing = l.drawnMap != nil
	values := c.properties(d)
	l.Origin = origin(d.node)
	c.store(d.typ, values, schema.Target{Level: l.Level})
	if player := values.of("player"); player.node != nil {
		l.start = new(player.node.Span())
	}
	l.preallocate(d.node.Members, c.countScriptedAdds(d.node))

	// What is listed comes before what is added, wherever the checks stand.
	var heading *schema.Type
	for _, member := range d.node.Members {
		if category, ok := member.(*parser.Category); ok {
			heading = c.category(l, category, heading)
		} else if l.drawnMap != nil && member == l.drawnMap.node {
			c.startOnMap(d, l.drawnMap)
			c.lower(l, l.drawnMap)
		}
	}
	for _, member := range d.node.Members {
		if checks, ok := member.(*parser.Checks); ok {
			for _, check := range checks.List {
				c.check(l, check)
			}
		}
	}
	c.defineScriptedAdds(l)
	if needed := len(c.table) + len(l.instances); needed > cap(c.table) {
		c.table = slices.Grow(c.table, needed) // to twice that, since append grows a long slice slowly
	}
	for i := range l.instances {
		c.table = append(c.table, &l.instances[i])
	}

	if l.start == nil && c.def.Edition != world.Classic && !values.of("player").isWrong {
		l.Start, l.start, l.hasDefaultStart = l.leftmostFloor(), &l.symbol.Declared, true
	}
	width, height := l.extent(c.playerSize)
	l.Width, l.Height = cmp.Or(l.Width, width), cmp.Or(l.Height, height)
	if l.drawnMap != nil {
		c.shiftClear(l, l.drawnMap)
	}
}

// leftmostFloor is where the player starts if the level does not say: on top
// of whatever floor is furthest left.
func (l *level) leftmostFloor() (start world.Point) {
	found := false
	for i := range l.Objects {
		object := &l.Objects[i]
		if !isFloor(object.Subtype.Kind) || object.Added || object.Subtype.Hidden || object.Box.Right() <= 0 {
			continue
		}
		at := world.Point{X: max(object.Box.X, 0), Y: object.Box.Top()}
		if !found || at.X < start.X || at.X == start.X && at.Y > start.Y {
			start, found = at, true
		}
	}
	return start
}

// extent returns the size that fits a level's contents. A map is as wide as its
// rows, whatever sticks out of them.
func (l *level) extent(player world.Size) (width, height world.Length) {
	width, height = max(l.Start.X, 0)+player.W, max(l.Start.Y, 0)+player.H
	if l.drawnMap != nil {
		width, height = max(width, world.Length(l.drawnMap.width)*cellSize), max(height, world.Length(len(l.drawnMap.rows))*cellSize)
	}
	for i := range l.Objects {
		box := reach(&l.Objects[i])
		if !l.isDrawn(i) {
			width = max(width, box.Right())
		}
		height = max(height, box.Top())
	}
	return width, height
}

// reach bounds all the places where an object's path takes it.
func reach(object *world.Object) world.Box {
	box := object.Box
	if object.Subtype.Path == nil {
		return box
	}
	var least, most world.Point
	for _, offset := range object.Subtype.Path.Offsets {
		least = world.Point{X: min(least.X, offset.X), Y: min(least.Y, offset.Y)}
		most = world.Point{X: max(most.X, offset.X), Y: max(most.Y, offset.Y)}
	}
	return world.Box{X: box.X + least.X, Y: box.Y + least.Y, W: box.W + most.X - least.X, H: box.H + most.Y - least.Y}
}

// preallocate sizes the level's tables once, since a level can be very large.
func (l *level) preallocate(members []parser.Member, scripted int) {
	counts := map[*schema.Type]int{}
	total := scripted
	for _, member := range members {
		if category, ok := member.(*parser.Category); ok {
			for _, group := range category.Groups {
				counts[schema.KindNamed(category.Kind.Text)] += len(group.Instances)
				total += len(group.Instances)
			}
		} else if checks, ok := member.(*parser.Checks); ok {
			for _, check := range checks.List {
				total += len(check.Actions)
			}
		}
	}
	if l.drawnMap != nil {
		for _, p := range l.drawnMap.pieces {
			counts[p.subtype.typ]++
		}
		total += len(l.drawnMap.pieces)
	}
	l.Objects = make([]world.Object, 0, total)
	l.instances = make([]Symbol, 0, total)
	l.names = make(map[*schema.Type]map[string]*Symbol, len(counts))
	for kind, count := range counts {
		l.names[kind] = make(map[string]*Symbol, count)
	}
}

// category checks a heading and its groups, and returns the kind in force after
// them. Groups with no heading carry on from the last.
func (c *checker) category(l *level, node *parser.Category, last *schema.Type) *schema.Type {
	heading, isValid := last, true
	if node.Kind.Text != "" {
		heading = schema.KindNamed(node.Kind.Text)
		isValid = heading != nil
		if !isValid {
			heading = c.unknownCategory(node)
		}
	}
	for _, group := range node.Groups {
		kind := heading
		symbol := c.global(group.Subtype.Text)
		if symbol != nil && symbol.typ.IsKind() && symbol.typ != heading {
			if isValid && !c.isSuppressed(symbol.Name) {
				c.wrongHeading(node, group, symbol, heading)
			}
			kind = symbol.typ
		}
		c.group(l, group, kind)
		if kind != heading && heading != nil {
			c.suppressInstances(group) // they may be known by either kind
		}
		if kind != nil && len(node.Groups) > 1 {
			heading = c.headingAfter(node, group, heading, kind)
		}
	}
	return heading
}

// headingAfter guesses that a group of another kind marks a missing heading,
// which covers the groups after it too, unless the last group says otherwise.
func (c *checker) headingAfter(node *parser.Category, group *parser.Group, heading, kind *schema.Type) *schema.Type {
	last := node.Groups[len(node.Groups)-1]
	if symbol := c.global(last.Subtype.Text); last != group && symbol != nil && symbol.typ == heading {
		return heading
	}
	return kind
}

func (c *checker) unknownCategory(node *parser.Category) *schema.Type {
	name := node.Kind
	if c.madeUp[strings.ToLower(name.Text)] {
		return nil // reported where it was declared
	}
	d := diag.Diagnostic{
		Code: code.UnknownType, Span: name.Span(),
		Message: "a level has no category " + plain.Quote(name.Text),
		Notes:   []string{"the categories are " + spelling.Alternatives(schema.Names(schema.Kinds), "and")},
	}
	kind := schema.NearestType(name.Text, schema.Kinds)
	if len(node.Groups) > 0 {
		if symbol := c.subtypeNamed(node.Groups[0].Subtype.Text); symbol != nil {
			kind = symbol.typ
		}
	}
	if symbol := c.subtypeNamed(name.Text); symbol != nil {
		d.Code, d.Notes = code.MissingValue, nil
		d.Message = plain.Quote(name.Text) + " has no list of instances"
		d.Help = "write " + plain.Quote(name.Text+": []") + ", or remove it"
		kind = symbol.typ
	} else if kind != nil {
		guess := spelling.Among(name.Text, kind.Name)
		guess.Word = kind.Name
		d.Help, d.Fix = respell(name, guess)
	} else {
		d.Help = c.adviseMadeUp(name.Text, "it")
	}
	c.report(d)
	return kind
}

func (c *checker) wrongHeading(node *parser.Category, group *parser.Group, symbol *Symbol, heading *schema.Type) {
	start := group.Subtype.Span().Before()
	d := diag.Diagnostic{
		Code: code.WrongKind, Span: group.Subtype.Span(),
		Message: plain.Quote(symbol.Name) + " is " + symbol.describe() + ", but is under no category",
		Related: []diag.Label{{Span: symbol.Declared, Text: "declared here"}},
		Help:    "list it under " + plain.Quote(symbol.typ.Name+":"),
	}
	if heading != nil {
		d.Message = plain.Quote(symbol.Name) + " is " + symbol.describe() + ", but is listed under " + plain.Quote(heading.Name+":")
	}
	if len(group.Instances) > 0 && len(group.Instances[0].Items) == len(symbol.typ.Tuple) &&
		(heading == nil || group != node.Groups[0] && c.headingAfter(node, group, heading, symbol.typ) == symbol.typ) {
		d.Fix = []diag.Edit{{Span: start, Text: symbol.typ.Name + ":" + c.source(group).NewLineLike(start.Start)}}
	}
	c.report(d)
}

func (c *checker) group(l *level, node *parser.Group, kind *schema.Type) {
	if named := schema.KindNamed(node.Subtype.Text); named != nil && c.global(node.Subtype.Text) == nil {
		c.groupWithoutSubtype(node, named)
		c.suppressInstances(node)
		return
	}
	symbol := c.resolve(&node.Subtype, wanted{typ: kind})
	if kind == nil || symbol == nil && c.global(node.Subtype.Text) != nil {
		c.suppressInstances(node)
		return
	}
	what := kind.WithArticle()
	for _, tuple := range node.Instances {
		fields := fieldsOf(tuple, kind.Tuple, kind.Optional)
		if symbol == nil && len(tuple.Items) != len(fields) {
			c.suppressNames(tuple) // the unknown subtype may be of another kind
		} else {
			c.instance(l, tuple, instanceContext{kind: kind, fields: fields, what: what, subtype: symbol})
		}
	}
}

func (c *checker) groupWithoutSubtype(node *parser.Group, kind *schema.Type) {
	if node.Broken {
		return
	}
	d := diag.Diagnostic{
		Code: code.UnknownName, Span: node.Subtype.Span(),
		Message: plain.Quote(node.Subtype.Text) + " is a category, and a subtype's name must come before its list",
		Help:    "write " + plain.Quote(kind.Name+": mySubtype: [...]") + ", with the name that you declared",
	}
	if len(node.Instances) == 0 {
		d.Message, d.Help = "an empty category has no brackets", "write "+plain.Quote(node.Subtype.Text+":")+" alone"
		d.Fix = replace(node, node.Subtype.Text+":")
	}
	c.report(d)
}
