package assist

import (
	"cmp"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
)

// A frame is a bracket that is open at the cursor, and what has been seen in it.
//
// Completion reads the tokens, not the tree: at the cursor the text is nearly
// always broken, and the parser's recovery may have skipped just that part.
type frame struct {
	inside place
	opener lexer.Kind
	start  int           // the index of the opener's token
	seen   []lexer.Token // since the opener, without what is nested

	typ      *schema.Type     // of a body
	kind     *schema.Type     // of the category or action that it is in
	property *schema.Property // whose value it is
	verb     string           // that its round brackets follow
	declares []lexer.Token    // the parameters or loop variable of a block
}

// A place is what a pair of brackets holds.
type place uint8

const (
	inFile place = iota
	inBody
	inList // of a property or a group
	inTuple
	inChecks
	inBlock // of statements
	inExpression
	inParameters
)

var openers = map[lexer.Kind]lexer.Kind{
	lexer.RightParen: lexer.LeftParen, lexer.RightBracket: lexer.LeftBracket, lexer.RightBrace: lexer.LeftBrace,
}

// A context is the frames that are open after some tokens.
type context struct {
	*File
	frames []frame
	level  string // the name of the declaration that it is in
	closed frame  // the last to be
}

func (f *File) contextAfter(count int) *context {
	c := &context{File: f, frames: []frame{{}}}
	for i, token := range f.tokens[:count] {
		if f.startsDeclaration(i) { // whatever is still open was never closed
			c.frames, c.level = []frame{{}}, f.text(f.tokens[i+1])
		}
		switch opener, isCloser := openers[token.Kind]; {
		case token.Kind == lexer.Comment:
			continue
		case token.Kind == lexer.LeftParen, token.Kind == lexer.LeftBracket, token.Kind == lexer.LeftBrace:
			opened := c.open(token.Kind)
			opened.opener, opened.start = token.Kind, i
			c.frames = append(c.frames, opened)
			continue
		case isCloser:
			c.close(opener)
		}
		top := c.top()
		top.seen = append(top.seen, token)
		if kind := schema.KindNamed(c.key()); kind != nil && top.typ == schema.Level && top.inside == inBody {
			top.kind = kind
		}
	}
	return c
}

// text is empty for the zero token, which stands for none.
func (f *File) text(token lexer.Token) string {
	if token.Kind == lexer.EOF {
		return ""
	}
	return f.source.Slice(token.Span)
}

func (f *File) startsDeclaration(i int) bool {
	tokens := f.tokens[i:]
	return len(tokens) > 2 && tokens[0].Kind == lexer.Name && tokens[1].Kind == lexer.Name && !tokens[1].StartsLine &&
		(schema.TypeNamed(f.text(tokens[0])) != nil || isAnyOf(f.text(tokens[0]), "Action")) && (tokens[0].StartsLine || i == 0 || f.tokens[i-1].Kind == lexer.RightBrace)
}

func (c *context) top() *frame { return &c.frames[len(c.frames)-1] }

func (c *context) close(opener lexer.Kind) {
	const mostUnclosed = 4
	for i, f := range slices.Backward(c.frames) {
		if i > 0 && f.opener == opener {
			c.frames, c.closed = c.frames[:i], f
		}
		if f.opener == opener || len(c.frames)-i > mostUnclosed {
			return
		}
	}
}

// back returns one of the last tokens of the innermost frame, counting from 1.
func (c *context) back(n int) lexer.Token {
	if seen := c.top().seen; n <= len(seen) {
		return seen[len(seen)-n]
	}
	return lexer.Token{}
}

// key returns the name in "name:", if that is what came last.
func (c *context) key() string {
	if c.back(1).Kind == lexer.Colon {
		return c.text(c.back(2))
	}
	return ""
}

func (c *context) open(opener lexer.Kind) frame {
	outer := c.top()
	switch outer.inside {
	case inFile:
		return c.openItem(opener)
	case inBody:
		return c.openMember(opener)
	case inChecks, inBlock, inExpression:
		return c.openInScript(opener)
	default:
		return frame{inside: listOrTuple(opener), kind: outer.kind, property: outer.property}
	}
}

func (c *context) openItem(opener lexer.Kind) frame {
	switch {
	case opener == lexer.LeftParen && isAnyOf(c.text(c.back(2)), "Action"):
		return frame{inside: inParameters}
	case opener == lexer.LeftParen:
		return c.openInScript(opener)
	case c.back(1).Kind == lexer.RightParen:
		block := frame{inside: inBlock}
		for i, token := range c.closed.seen {
			if i > 0 && token.Kind == lexer.Colon {
				block.declares = append(block.declares, c.closed.seen[i-1])
			}
		}
		return block
	case c.back(1).Kind == lexer.Colon:
		return frame{inside: inBody, typ: schema.TypeNamed(c.text(c.back(3)))}
	}
	return frame{inside: inBody, typ: schema.TypeNamed(c.text(c.back(2)))}
}

func (c *context) openInScript(opener lexer.Kind) frame {
	switch {
	case opener == lexer.LeftBrace && isAnyOf(c.text(c.back(4)), "FOR"):
		return frame{inside: inBlock, declares: []lexer.Token{c.back(3)}}
	case opener == lexer.LeftBrace:
		return frame{inside: inBlock}
	case c.top().inside == inBlock && c.back(2).Kind == lexer.Colon: // "Coin: Add ("
		return frame{inside: inTuple, kind: schema.KindNamed(c.text(c.back(3))), verb: c.text(c.back(1))}
	}
	return frame{inside: inExpression, verb: c.text(c.back(1))}
}

func (c *context) openMember(opener lexer.Kind) frame {
	outer := c.top()
	switch property := propertyOf(outer.typ, c.key()); {
	case opener == lexer.LeftBrace && isAnyOf(cmp.Or(c.key(), c.text(c.back(1))), schema.Map.Name):
		return frame{inside: inBody, typ: schema.Map}
	case opener == lexer.LeftBrace, opener == lexer.LeftParen && (c.key() == "" || property != nil && property.Value.IsNumber()):
		return c.openInScript(opener)
	case schema.SameWord(c.key(), "Checks"):
		return frame{inside: inChecks}
	case property != nil && (outer.typ != schema.Level || opener != lexer.LeftBracket || property.Value == schema.Backdrop):
		return frame{inside: listOrTuple(opener), property: property}
	}
	return frame{inside: listOrTuple(opener), kind: outer.kind}
}

func listOrTuple(opener lexer.Kind) place {
	if opener == lexer.LeftParen {
		return inTuple
	}
	return inList
}

// field returns the field of a tuple that comes next, if there is one, and the
// value before it.
func (c *context) field() (field *schema.Field, previous string) {
	tuple := c.top()
	index, isPlaceFirst := 0, false
	for _, token := range tuple.seen {
		if token.Kind == lexer.Comma {
			index++
		}
		isPlaceFirst = isPlaceFirst || index == 2 && token.Kind == lexer.Number
	}
	fields := instanceTuple(tuple.kind)
	if tuple.property != nil {
		fields = valueTuple(tuple.property.Value)
	} else if tuple.verb != "" {
		fields = actionTuple(tuple.kind, tuple.verb, isPlaceFirst)
	}
	if index >= len(fields) {
		return nil, ""
	}
	return &fields[index], c.text(c.back(2))
}

// givenProperties returns those of the innermost body, before the cursor and after.
func (c *context) givenProperties(skip int) []*schema.Property {
	var given []*schema.Property
	body, depth := c.top(), 0
	for i := body.start + 1; i+1 < len(c.tokens) && depth >= 0 && !c.startsDeclaration(i); i++ {
		switch token := c.tokens[i]; token.Kind {
		case lexer.LeftBrace:
			depth++
		case lexer.RightBrace:
			depth--
		default:
			if depth == 0 && i != skip && c.tokens[i+1].Kind == lexer.Colon {
				given = append(given, body.typ.Property(c.text(token)))
			}
		}
	}
	return given
}
