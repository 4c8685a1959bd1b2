package sema

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/platformer/script"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/notation"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A scriptGame is the checker as the script compiler sees it. See [script.Game]
// for what each method is asked.
type scriptGame struct {
	*checker
}

// Report drops warnings about the kit, and about what a library offers but this
// game does not use. It also drops errors on a line whose syntax is wrong, since
// the tree there is only the parser's guess.
func (g scriptGame) Report(d diag.Diagnostic) {
	isOnLine := func(line diag.Span) bool { return line.Start <= d.Span.Start && d.Span.Start <= line.End }
	if slices.ContainsFunc(g.scripts.brokenLines, isOnLine) {
		return
	}
	isOthers := d.Span.Start >= kit.Base || !g.file.Source.Holds(d.Span.Start) && d.Code != code.UnreachableCode
	if d.Severity == diag.Error || !isOthers {
		g.report(d)
	}
}

func (g scriptGame) HasErrors() bool { return g.problems.Count(diag.Error) > 0 }

func (g scriptGame) Text(span diag.Span) string {
	return g.program.FileAt(span.Start).Source.Slice(span)
}

func (g scriptGame) IsExcused(name string) bool {
	return g.isSuppressed(name) || g.program.Incomplete || len(g.unnamed) > 0 ||
		slices.ContainsFunc(g.levels, func(l *level) bool { return l.unnamed != nil })
}

func (g scriptGame) Base(subtype *parser.Declaration) *parser.Declaration {
	if symbol := g.symbolOf(subtype); symbol != nil && symbol.base != nil {
		return symbol.base.declaration().node
	}
	return nil
}

// LookUp prefers the author's subtypes to objects, as a classic condition does,
// and the author's objects to the kit's parts.
func (g scriptGame) LookUp(name *parser.Name, owner *parser.Declaration) script.Part {
	symbol := g.lookUp(general, name)
	isValue := symbol != nil && (symbol.typ.IsScript() || symbol.typ.IsKind() || symbol.weapon != nil)
	if !isInKit(name) && (!isValue || isInKit(symbol.node)) {
		if objects := g.objectsNamed(name.Text, owner); objects != nil {
			return g.objectPart(name, objects)
		}
	}
	if symbol == nil {
		return script.Part{}
	}
	if symbol.typ == nil {
		g.suppress(name.Text) // its declaration has been reported
		return script.Part{}
	}
	g.trace.lookUpInScript(name, symbol)
	g.require(symbol)
	symbol.use(name.Span())
	part := script.Part{Sort: script.Other, What: symbol.describe(), Declared: symbol.Declared, IsButton: symbol.typ == schema.Button}
	switch {
	case symbol.typ.IsScript():
		part.Node = symbol.node
	case symbol.subtype != nil:
		part.Sort, part.Index = script.Subtype, g.indexOf(symbol.subtype)
	case symbol.weapon != nil:
		part.Sort, part.Index = script.Weapon, slices.Index(g.def.Weapons, symbol.weapon)
	}
	return part
}

func (c *checker) indexOf(subtype *world.Subtype) int {
	if c.scripts.indexes == nil {
		c.scripts.indexes = map[*world.Subtype]int{}
	}
	for i := len(c.scripts.indexes); i < len(c.def.Subtypes); i++ {
		c.scripts.indexes[c.def.Subtypes[i]] = i
	}
	return c.scripts.indexes[subtype]
}

func (g scriptGame) objectPart(name *parser.Name, objects []*Symbol) script.Part {
	part := script.Part{Sort: script.Object, What: objects[0].describe(), Declared: objects[0].Declared}
	g.trace.lookUpInScript(name, objects[0])
	for _, object := range objects {
		object.use(name.Span())
		part.IsButton = part.IsButton || object.typ == schema.Button
	}
	return part
}

// objectsNamed returns the objects that a name may mean: those of the level that
// a script is in, or else of any level.
func (c *checker) objectsNamed(name string, owner *parser.Declaration) (objects []*Symbol) {
	if symbol := c.symbolOf(owner); symbol != nil && symbol.level != nil {
		for _, kind := range schema.Kinds {
			if object := symbol.level.names[kind][name]; object != nil {
				objects = append(objects, object)
			}
		}
		return objects
	}
	if !c.scripts.hasAllNames {
		return nil // this is a constant in a property, and the levels are yet to come
	}
	if c.scripts.objects == nil {
		c.scripts.objects = map[string][]*Symbol{}
		for _, symbol := range c.table {
			if symbol.Level != nil {
				c.scripts.objects[symbol.Name] = append(c.scripts.objects[symbol.Name], symbol)
			}
		}
	}
	return c.scripts.objects[name]
}

func (g scriptGame) Names(owner *parser.Declaration) iter.Seq[string] {
	const most = 2000 // so that many unknown names in a large game are still quick
	var names []string
	in := g.symbolOf(owner)
	for _, symbol := range g.table {
		isInReach := symbol.Level == nil || in == nil || in.level == nil || symbol.Level == in
		if isInReach && namespaceOf(symbol.typ) == general && !symbol.typ.IsRoom() && len(names) < most {
			names = append(names, symbol.Name)
		}
	}
	if g.program.UsesKit {
		for _, name := range slices.Sorted(maps.Keys(loader.Kit().ByName)) {
			if kitItem(general, name) != nil {
				names = append(names, name)
			}
		}
	}
	return slices.Values(names)
}

func (g scriptGame) Advice(name string) string {
	if !g.program.UsesKit && kitItem(general, name) != nil {
		return plain.Quote(name) + " is a part of the kit: add `Use kit` at the top of the file"
	}
	for _, l := range g.levels {
		for _, kind := range schema.Kinds {
			if l.names[kind][name] != nil {
				return "there is one in level " + plain.Quote(l.Name) + ", but a level's scripts can name only its own objects"
			}
		}
	}
	return ""
}

func (g scriptGame) Sound(name string, at diag.Span) (string, bool) {
	tune := g.inScope(tuneNames, name)
	if at.Start >= kit.Base {
		tune = g.replacement(g.inKit(tuneNames, name))
	}
	if tune != nil {
		g.require(tune)
		tune.use(at)
		return name, true
	}
	if _, _, isEffect := notation.Effect(strings.ToLower(name)); isEffect {
		return strings.ToLower(name), true
	}
	d := diag.Diagnostic{
		Code: code.UnknownName, Span: at,
		Message: "there is no sound called " + plain.Quote(name),
		Notes:   []string{"the built-in effects are " + spelling.Alternatives(notation.EffectNames(), "and")},
		Help:    "name one of those, or a `Tune`",
	}
	if guess := spelling.Among(name, append(slices.Sorted(maps.Keys(g.own[tuneNames])), notation.EffectNames()...)...); guess.Word != "" {
		d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
	}
	if !g.IsExcused(name) {
		g.Report(d)
	}
	return "", false
}

func (g scriptGame) Most(subtype int) int {
	if g.scripts.most == nil {
		g.scripts.most = map[*world.Subtype]int{}
		for _, l := range g.levels {
			counts := map[*world.Subtype]int{}
			for i := range l.Objects {
				counts[l.Objects[i].Subtype]++
			}
			for subtype, count := range counts {
				g.scripts.most[subtype] = max(g.scripts.most[subtype], count)
			}
		}
	}
	return g.scripts.most[g.def.Subtypes[subtype]]
}

// WhyNever asks about a subtype and all those that are like it, since they have
// its handlers too.
func (g scriptGame) WhyNever(owner *parser.Declaration, event bytecode.Event, shown script.Shown) (why string) {
	if g.scripts.families == nil {
		g.scripts.families = map[*parser.Declaration][]*Symbol{}
		for _, subtype := range g.subtypes {
			for _, base := range subtype.lineage() {
				g.scripts.families[base.declaration().node] = append(g.scripts.families[base.declaration().node], subtype)
			}
		}
	}
	for _, subtype := range g.scripts.families[owner] {
		reason := g.whyNever(subtype, event, shown)
		if reason == "" {
			return ""
		}
		why = cmp.Or(why, reason)
	}
	return why
}

func (g scriptGame) whyNever(symbol *Symbol, event bytecode.Event, shown script.Shown) string {
	subtype, index, name := symbol.subtype, g.indexOf(symbol.subtype), plain.Quote(symbol.Name)
	isArmed := g.def.Player.Weapon != nil || shown.HasWeapon
	switch {
	case event == bytecode.Defeat && subtype.Kind != world.Enemy:
		return "only an Enemy can be defeated"
	case len(symbol.Uses) == 0 && !symbol.isDrawn:
		return "" // the subtype is never used, which has a warning of its own
	case g.Most(index) == 0 && !shown.Spawned[index]:
		return "no level has a " + name + ", and nothing spawns one"
	case event == bytecode.Start || event == bytecode.Every:
		return ""
	case subtype.Hidden && !shown.Anything && !shown.Subtypes[index]:
		return name + " is hidden, and nothing shows it"
	case event == bytecode.Shot && len(g.def.Weapons) == 0:
		return "the game has no weapon"
	case event == bytecode.Defeat && !isArmed && isLasting(subtype):
		return name + " cannot be stomped, and the player has no weapon"
	}
	return ""
}
