package sema

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
)

// maxListed bounds the other uses, and the alternatives, that a message shows.
const maxListed = 5

// adviceBudget is about how many symbols are searched for the sake of one
// file's unknown names. In a file of up to 2,000, every name shown gets advice.
const adviceBudget = 200_000

type unknownKey struct {
	name string
	wanted
}

// An unknownName is a name that did not resolve, with all of its uses. Renaming
// or deleting a declaration is one mistake, however often it was used.
type unknownName struct {
	unknownKey
	uses []diag.Span
}

func (c *checker) noteUnknown(name *parser.Name, w wanted) {
	symbol := c.global(name.Text)
	if c.program.Incomplete || c.mayBeLost(w) || symbol != nil && symbol.typ == nil {
		return
	}
	// A missing declaration is one mistake, whatever each use takes it for.
	key, missing := unknownKey{name.Text, w}, unknownKey{name: name.Text}
	if symbol == nil && namespaceOf(w.typ) == general && (w.in == nil || w.orSubtype && c.unknown[missing] != nil) {
		key = missing
	}
	if c.unknown[key] == nil {
		c.unknown[key] = &unknownName{unknownKey: unknownKey{name.Text, w}}
	}
	c.unknown[key].uses = append(c.unknown[key].uses, name.Span())
}

// mayBeLost reports whether an earlier error has cost such a thing its name.
func (c *checker) mayBeLost(w wanted) bool {
	switch {
	case w.in != nil:
		return w.in.unnamed[w.typ] || w.orSubtype && c.unnamed[w.typ]
	case w.typ == nil:
		return c.unnamed[nil] || slices.ContainsFunc(schema.Kinds, func(kind *schema.Type) bool { return c.unnamed[kind] })
	}
	return c.unnamed[w.typ] || w.typ == schema.Level && c.unnamed[schema.Maze]
}

func (c *checker) reportUnknownNames() {
	names := slices.Collect(maps.Values(c.unknown))
	names = slices.DeleteFunc(names, func(u *unknownName) bool { return c.isSuppressed(u.name) })
	for _, u := range names {
		slices.SortFunc(u.uses, func(a, b diag.Span) int { return cmp.Compare(a.Start, b.Start) })
	}
	slices.SortFunc(names, func(a, b *unknownName) int { return cmp.Compare(a.uses[0].Start, b.uses[0].Start) })

	for i, u := range names {
		d := diag.Diagnostic{Code: code.UnknownName, Span: u.uses[0]}
		if i < diag.MaxShown {
			u.describeUses(&d)
		}
		// Advice searches every symbol. Rationing it keeps the time linear,
		// however many names are unknown.
		if i < diag.MaxShown && i*len(c.table) < adviceBudget {
			c.advise(u, &d)
		}
		c.report(d)
	}
}

func (u *unknownName) describeUses(d *diag.Diagnostic) {
	d.Message = "there is no " + u.noun() + " called " + plain.Quote(u.name) + u.place()
	others := u.uses[1:]
	for _, use := range others[:min(len(others), maxListed)] {
		d.Related = append(d.Related, diag.Label{Span: use, Text: "also used here"})
	}
	if len(others) > maxListed {
		d.Notes = append(d.Notes, fmt.Sprintf("it is used %d times in all", len(u.uses)))
	}
}

func (c *checker) advise(u *unknownName, d *diag.Diagnostic) {
	guess := spelling.Nearest(u.name, c.candidates(u.wanted))
	namesake, isSlip := c.namesake(u), guess.Alone && guess.Slip
	switch drawn := drawnLike(u); {
	case namesake == nil && !c.program.UsesKit && u.in == nil && !isSlip && isPart(u):
		d.Help = "add `Use kit` at the top, which has one; or " + u.howToDeclare()
	case namesake != nil && !isSlip:
		c.adviseNamesake(u, namesake, d)
	case drawn != "" && !isSlip:
		d.Help = drawn
		d.Notes = append(d.Notes, "a map's objects are numbered in reading order, and a run of terrain or platform is one")
	case guess.Word != "":
		d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
		if at := slices.IndexFunc(c.table, func(s *Symbol) bool { return s.Name == guess.Word && u.accepts(s) }); at >= 0 {
			d.Related = append(d.Related, diag.Label{Span: c.table[at].Declared, Text: "a similar name is declared here"})
		}
		if isSlip && namesake == nil {
			d.Help = "write " + plain.Quote(guess.Word)
			for _, use := range u.uses {
				d.Fix = append(d.Fix, diag.Edit{Span: use, Text: guess.Word})
			}
		}
	default:
		d.Help = u.howToDeclare()
		if others := c.alternatives(u.wanted); others != "" {
			d.Help += ", or " + others
		}
	}
}

// isPart reports whether the kit has what is wanted, under that name.
func isPart(u *unknownName) bool {
	item := kitItem(namespaceOf(u.typ), u.name)
	return item != nil && u.accepts(&Symbol{typ: loader.TypeOf(item)})
}

// drawnLike says how many a map has, for a name such as "bell3". Else it is "".
func drawnLike(u *unknownName) string {
	subtype := strings.TrimRight(u.name, "0123456789")
	if u.in == nil || subtype == u.name {
		return ""
	}
	count := 0
	for _, symbol := range u.in.names[u.typ] {
		if symbol.isDrawn && strings.TrimRight(symbol.Name, "0123456789") == subtype {
			count++
		}
	}
	switch count {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("its map has only one, `%s1`", subtype)
	}
	return fmt.Sprintf("its map has only %d, `%s1` to `%[2]s%[1]d`", count, subtype)
}

// candidates yields the names that would have been right.
func (c *checker) candidates(w wanted) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, symbol := range c.table {
			if w.accepts(symbol) && !yield(symbol.Name) {
				return
			}
		}
		for _, name := range c.builtInNames(w) {
			if !yield(name) {
				return
			}
		}
	}
}

// builtInNames lists the right names that are not in the table.
func (c *checker) builtInNames(w wanted) (names []string) {
	if c.program.UsesKit {
		for _, node := range loader.Kit().Declarations {
			typ := loader.TypeOf(node)
			known := c.inScope(namespaceOf(typ), node.Name.Text)
			if !known.isListed && w.accepts(known) {
				names = append(names, known.Name)
			}
		}
	}
	switch {
	case w.orScenery:
		return append(names, schema.Scenery...)
	case w.typ == schema.Door && w.in != nil || w.typ == schema.Sprite:
		return append(names, "none")
	}
	return names
}

// namesake returns a symbol that has the right name but is the wrong thing,
// the nearer in scope the better.
func (c *checker) namesake(u *unknownName) *Symbol {
	var found *Symbol
	for _, symbol := range c.table {
		if symbol.Name == u.name && (found == nil || u.in != nil && symbol.Level == u.in.symbol) {
			found = symbol
		}
	}
	return cmp.Or(found, c.global(u.name))
}

func (c *checker) adviseNamesake(u *unknownName, namesake *Symbol, d *diag.Diagnostic) {
	d.Related = append(d.Related, diag.Label{Span: namesake.Declared, Text: "this is " + namesake.describe()})
	d.Help = cmp.Or(c.alternatives(u.wanted), "name "+u.describe())
	if namesake.typ == u.typ && namesake.Level != nil && u.in != nil {
		d.Notes = append(d.Notes, "an instance's name belongs to its own level")
		return
	}
	d.Code = code.WrongKind
	d.Message = plain.Quote(u.name) + " is " + namesake.describe() + ", but " + u.describe() + " is needed here"
	if u.typ == nil && namesake.typ == schema.Player {
		d.Help = "draw `@` where the player starts, which needs no entry in the legend; or " + d.Help
	}
	if u.in != nil && u.typ != schema.Door && !u.orSubtype && namesake.Level == u.in.symbol {
		d.Help = "write " + plain.Quote(namesake.typ.Name+": Remove ("+u.name+")") + ", or " + d.Help
	}
}

// alternatives lists some names that would have been right, if there are any.
func (c *checker) alternatives(w wanted) string {
	var names []string
	for name := range c.candidates(w) {
		if len(names) == maxListed {
			names = append(names, "another")
			break
		}
		names = append(names, plain.Quote(name))
	}
	if names == nil {
		return ""
	}
	return "use " + spelling.Alternatives(names, "or")
}

// howToDeclare says how to make the name exist.
func (u *unknownName) howToDeclare() string {
	switch {
	case u.typ == schema.Sprite:
		return "give a file's whole name, such as " + plain.Quote(u.name+".png")
	case u.typ == schema.Tune && strings.Contains(u.name, "."):
		return "write the music as notes, in a Tune: no sound file can be played"
	case u.typ.IsRoom() && isNone(u.name):
		return "write `win, win` for a door that wins"
	case u.typ.IsRoom():
		return "declare " + plain.Quote(u.typ.Name+" "+u.name+" { ... }")
	case u.in != nil && !u.orSubtype:
		return "list one of that name in " + plain.Quote(u.in.Name)
	case u.typ != nil:
		return "declare " + plain.Quote(u.typ.Name+" "+u.name+": { ... }") + " before the levels"
	}
	return "declare it before the levels"
}
