package sema

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A declaration is a node of the tree with its symbol.
type declaration struct {
	node *parser.Declaration
	*Symbol
}

// header is the span to point at for the declaration as a whole.
func (d declaration) header() diag.Span {
	if d.node.Name.Text == "" {
		return d.node.Type.Span()
	}
	return d.node.Type.Span().To(d.node.Name.Span())
}

func (d declaration) title() string {
	if d.Name == "" {
		return "this " + d.typ.Name
	}
	return d.typ.Name + " " + plain.Quote(d.Name)
}

func (c *checker) declareAll() []declaration {
	declared := make([]declaration, len(c.file.Declarations))
	for i, node := range c.file.Declarations {
		declared[i] = declaration{node, c.declare(node)}
	}
	c.checkLayout(declared)
	return declared
}

func (c *checker) declare(node *parser.Declaration) *Symbol {
	symbol := &Symbol{Name: lexer.Unquote(node.Name.Text), Declared: node.Name.Span(), typ: c.typeOf(node)}
	scope := c.globals
	switch {
	case symbol.typ.IsRoom():
		symbol.level = c.newLevel(symbol)
	case symbol.typ == schema.Weapon:
		symbol.weapon = &world.Weapon{Name: symbol.Name, Origin: origin(node)}
		c.def.Weapons = append(c.def.Weapons, symbol.weapon)
	case symbol.typ == schema.Sprite:
		scope, symbol.sprite = c.sprites, &world.Sprite{Name: symbol.Name, Origin: origin(node)}
	case symbol.typ.IsKind():
		symbol.subtype = &world.Subtype{Name: symbol.Name, Kind: symbol.typ.Kind, Origin: origin(node)}
		c.def.Subtypes = append(c.def.Subtypes, symbol.subtype)
	}

	first, isRepeat := scope[symbol.Name]
	switch {
	case symbol.Name == "":
		c.unnamed[symbol.typ] = true
	case !isRepeat:
		if !c.checkName(&node.Name) {
			c.unnamed[symbol.typ] = true // its uses may have the right spelling
		}
		scope[symbol.Name] = symbol
		c.table = append(c.table, symbol)
		c.trace.declare(symbol)
	case first.typ != schema.Player || symbol.typ != schema.Player: // which checkLayout reports
		c.repeatedName(node.Name.Span(), first, "every subtype and level in a file has a name of its own")
		c.unnamed[symbol.typ] = true // it may be a copy that was to be renamed
		c.suppress(symbol.Name)
	}
	return symbol
}

// typeOf returns a declaration's type, or failing that the best guess, or nil.
func (c *checker) typeOf(node *parser.Declaration) *schema.Type {
	if typ := schema.TypeNamed(node.Type.Text); typ != nil {
		return typ
	}
	d := diag.Diagnostic{
		Code: code.UnknownType, Span: node.Type.Span(),
		Message: "there is no type " + plain.Quote(node.Type.Text),
		Notes:   []string{"the types are " + spelling.Alternatives(schema.Names(schema.Types), "and")},
	}
	// "Spike" is near to "Sprite", and "Lever" to "Level", but the body knows better.
	typ := schema.TypeNamed(synonymAmong(node.Type.Text, schema.Names(schema.Types)))
	if typ == nil || !fits(typ, node.Members) {
		typ = schema.NearestType(node.Type.Text, schema.Types)
	}
	if typ == nil || isForeign(typ, node.Members) {
		typ = typeWithProperties(node.Members)
	}
	if typ != nil {
		d.Help, d.Fix = "write "+plain.Quote(typ.Name), replace(node.Type, typ.Name)
	}
	if node.Type.Text == "" {
		d.Span, d.Message = node.Name.Span(), plain.Quote(node.Name.Text)+" has no type before it"
		if typ != nil {
			d.Help, d.Fix[0].Text = "write "+plain.Quote(typ.Name+" "+node.Name.Text), typ.Name+" "
		}
	}
	c.report(d)
	return typ
}

// isForeign reports whether there are members, and the type has none of them.
func isForeign(typ *schema.Type, members []parser.Member) bool {
	return len(members) > 0 && !slices.ContainsFunc(members, func(member parser.Member) bool {
		property, ok := member.(*parser.Property)
		return !ok || typ.Property(property.Name.Text) != nil
	})
}

// typeWithProperties returns the only type that these members would complete.
func typeWithProperties(members []parser.Member) *schema.Type {
	var found *schema.Type
	for _, typ := range schema.Types {
		if fits(typ, members) {
			if found != nil {
				return nil
			}
			found = typ
		}
	}
	return found
}

func fits(typ *schema.Type, members []parser.Member) bool {
	given := map[*schema.Property]bool{}
	for _, member := range members {
		if property, ok := member.(*parser.Property); ok {
			given[typ.Property(property.Name.Text)] = true
		}
	}
	for i := range typ.Properties {
		if property := &typ.Properties[i]; property.Required && !given[property] {
			return false
		}
	}
	return len(given) > 0 && !given[nil]
}

func isNone(text string) bool { return schema.SameWord(text, "none") }
func isWin(text string) bool  { return schema.SameWord(text, "win") }

// checkName judges a name where it is declared. Its uses get no message.
func (c *checker) checkName(name parser.Node) (ok bool) {
	text := c.text(name)
	isReserved := isNone(text) || isWin(text)
	if !isReserved && (lexer.IsName(text) || strings.ContainsFunc(text, unicode.IsSpace) && lexer.Unquote(text) == text) {
		return true // the parser has reported any spaces
	}
	d := diag.Diagnostic{
		Code: code.BadName, Span: name.Span(),
		Message: plain.Quote(text) + " cannot be a name",
		Notes:   []string{"a name is letters, digits and `_`, and does not start with a digit"},
	}
	mended := strings.NewReplacer("-", "_", ".", "_", " ", "_").Replace(lexer.Unquote(text))
	switch {
	case isReserved:
		d.Notes = []string{"`none` and `win` are the only words that the language keeps for itself"}
		d.Help = "choose another, such as " + plain.Quote(text+"1")
		c.suppress(text)
	case mended == lexer.Unquote(text) && lexer.IsName(mended):
		d.Message, d.Notes = "a name has no quotes", nil
		d.Help, d.Fix = "write "+plain.Quote(mended), replace(name, mended)
	case lexer.IsName(mended):
		d.Help = "write " + plain.Quote(mended) + ", here and wherever it is used"
	case lexer.IsName("n" + mended):
		d.Help = "start it with a letter, here and wherever it is used"
	}
	c.report(d)
	return false
}

func (c *checker) repeatedName(at diag.Span, first *Symbol, rule string) {
	c.report(diag.Diagnostic{
		Code: code.RepeatedName, Span: at,
		Message: "the name " + plain.Quote(first.Name) + " is already taken",
		Label:   "declared again here",
		Related: []diag.Label{{Span: first.Declared, Text: "first declared here"}},
		Notes:   []string{rule},
		Help:    "rename one of them",
	})
}

const (
	examplePlayer = "`Player hero: { speed: 1  health: 3 }`"
	exampleLevel  = "`Level one { player: (0, 50)  width: 900  height: 900  background: none }`"
)

// checkLayout enforces one Player, at least one level or maze, and those last.
func (c *checker) checkLayout(declared []declaration) {
	if len(declared) == 0 {
		if c.problems.Count(diag.Error) == 0 {
			c.emptyFile()
		}
		return
	}
	ofType := func(typ *schema.Type) []declaration {
		return slices.DeleteFunc(slices.Clone(declared), func(d declaration) bool { return d.typ != typ })
	}
	players, levels, hasUnknown := ofType(schema.Player), ofType(schema.Level), len(ofType(nil)) > 0
	firstRoom := slices.IndexFunc(declared, func(d declaration) bool { return d.typ.IsRoom() })
	hasOnlyMazes := firstRoom >= 0 && len(levels) == 0

	if len(players) == 0 && !hasOnlyMazes && !hasUnknown && !c.isSuppressed(schema.Player.Name) {
		c.report(diag.Diagnostic{
			Code: code.NoPlayer, Span: declared[0].header().Before(),
			Message: "this game has no Player",
			Help:    "declare one before the levels: " + examplePlayer,
		})
	}
	for i := 1; i < len(players); i++ {
		c.report(diag.Diagnostic{
			Code: code.SecondPlayer, Span: players[i].header(),
			Message: "a game has only one Player",
			Related: []diag.Label{{Span: players[0].header(), Text: "first declared here"}},
			Help:    "remove one of them",
		})
	}
	if firstRoom >= 0 {
		c.checkOrder(declared[firstRoom:])
	} else if !hasUnknown && !c.isSuppressed(schema.Level.Name) && !c.isSuppressed(schema.Maze.Name) {
		c.report(diag.Diagnostic{
			Code: code.NoLevel, Span: declared[len(declared)-1].node.Span().After(),
			Message: "this game has no level",
			Help:    "add one at the end: " + exampleLevel,
		})
	}
}

func (c *checker) emptyFile() {
	message := "this file is empty"
	if len(c.file.Comments) > 0 {
		message = "this file has only comments"
	}
	c.report(diag.Diagnostic{
		Code: code.EmptyFile, Message: message,
		Notes: []string{"a game is a Player and at least one Level"},
		Help:  "start with " + examplePlayer + " and " + exampleLevel,
	})
}

// checkOrder gives one message for each run of declarations after a level.
func (c *checker) checkOrder(rest []declaration) {
	isLevel := func(d declaration) bool { return d.typ.IsRoom() }
	isOther := func(d declaration) bool { return !d.typ.IsRoom() && d.typ != nil }
	firstLevel := rest[0]
	for start := slices.IndexFunc(rest, isOther); start >= 0; start = slices.IndexFunc(rest, isOther) {
		late := rest[start:]
		if end := slices.IndexFunc(late, isLevel); end >= 0 {
			late = late[:end]
		}
		rest = rest[start+len(late):]
		d := diag.Diagnostic{
			Code: code.LateDeclaration, Span: late[0].header(),
			Message: late[0].title() + " is declared after a level",
			Related: []diag.Label{{Span: firstLevel.header(), Text: "the first level starts here"}},
			Notes:   []string{"levels come last in a file"},
			Help:    "move it above the first level",
		}
		if len(late) > 1 {
			d.Help = fmt.Sprintf("move it, and the %d after it, above the first level", len(late)-1)
		}
		c.report(d)
	}
}
