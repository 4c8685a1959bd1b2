package edit

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// This file adds and removes list items and properties, in the layout that the
// text around them has.

const indentation = "    "

func insert(at int32, text string) diag.Edit {
	return diag.Edit{Span: diag.Span{Start: at, End: at}, Text: text}
}

func replace(node parser.Node, text string) diag.Edit {
	return diag.Edit{Span: node.Span(), Text: text}
}

func quote(text string) string { return `"` + text + `"` }

// lines gives a text the file's own line breaks.
func (d *Document) lines(text string) string {
	return strings.ReplaceAll(text, "\n", strings.TrimRight(d.Source.NewLineLike(0), " \t"))
}

func (d *Document) startsLine(at int32) bool {
	return strings.TrimSpace(d.Source.Text[d.Source.Line(at).Start:at]) == ""
}

// endsLine reports whether only a comma and a comment may follow an offset.
func (d *Document) endsLine(at int32) bool {
	rest := strings.TrimSpace(d.Source.Text[at:max(d.Source.Line(at).End, at)])
	rest = strings.TrimSpace(strings.TrimPrefix(rest, ","))
	return rest == "" || strings.HasPrefix(rest, "//")
}

// afterLine skips the comma and comment that end a line, so that they stay with
// what they follow.
func (d *Document) afterLine(at int32) int32 {
	if d.endsLine(at) {
		return d.Source.Line(at).End
	}
	return at
}

// commaAfter returns the offset just past the comma that follows a place.
func (d *Document) commaAfter(at int32) (end int32, found bool) {
	for rest := d.Source.Text[at:]; ; {
		rest = strings.TrimLeftFunc(rest, lexer.IsSpace)
		offset := int32(len(d.Source.Text) - len(rest))
		if !strings.HasPrefix(rest, "//") {
			return offset + 1, strings.HasPrefix(rest, ",")
		}
		rest = d.Source.Text[d.Source.Line(offset).End:]
	}
}

// separator returns what goes between an item and the next.
func (d *Document) separator(item parser.Node) string {
	if d.startsLine(item.Span().Start) {
		return "," + d.Source.NewLineLike(item.Span().Start)
	}
	return ", "
}

// prependItems puts items before the first of a list.
func (d *Document) prependItems(first parser.Node, items ...string) diag.Edit {
	separator := d.separator(first)
	return insert(first.Span().Start, strings.Join(items, separator)+separator)
}

// appendItems puts items after one of a list.
func (d *Document) appendItems(last parser.Node, items ...string) []diag.Edit {
	end, separator := last.Span().End, d.separator(last)
	text := separator + strings.Join(items, separator)
	if separator == ", " || !d.endsLine(end) {
		return []diag.Edit{insert(end, text)}
	}
	lineEnd := d.afterLine(end)
	comma, hasComma := d.commaAfter(end)
	switch {
	case !hasComma:
		return []diag.Edit{insert(end, ","), insert(lineEnd, text[1:])}
	case comma <= lineEnd:
		return []diag.Edit{insert(lineEnd, text[1:]+",")}
	}
	return []diag.Edit{insert(end, text)}
}

// extendList is appendItems for a list that may be empty.
func (d *Document) extendList(list *parser.List, items ...string) []diag.Edit {
	if len(list.Items) == 0 {
		return []diag.Edit{insert(list.Span().Start+1, strings.Join(items, ", "))}
	}
	return d.appendItems(list.Items[len(list.Items)-1], items...)
}

// remove takes out an item or a property, with its comma, and its line if
// nothing else is on it.
func (d *Document) remove(node parser.Node) []diag.Edit {
	span, text := node.Span(), d.Source.Text
	var edits []diag.Edit
	if comma, hasComma := d.commaAfter(span.End); hasComma && strings.Trim(text[span.End:comma-1], " \t") == "" {
		span.End = comma
	} else if hasComma {
		edits = append(edits, diag.Edit{Span: diag.Span{Start: comma - 1, End: comma}})
	} else if before := strings.TrimRight(text[:span.Start], " \t"); strings.HasSuffix(before, ",") {
		return []diag.Edit{{Span: diag.Span{Start: int32(len(before)) - 1, End: span.End}}}
	}
	span.End = int32(len(text) - len(strings.TrimLeft(text[span.End:], " \t")))
	if line := d.Source.Line(span.Start); d.startsLine(span.Start) && span.End == d.Source.Line(span.End).End && line.Start > 0 {
		span.Start = d.Source.Line(line.Start - 1).End
	}
	return append(edits, diag.Edit{Span: span})
}

// property returns a declaration's property by either spelling, or nil.
func property(node *parser.Declaration, name string) *parser.Property {
	alias := name
	if t := typeOf(node); t != nil && t.Property(name) != nil {
		alias = cmp.Or(t.Property(name).Alias, name)
	}
	for _, member := range node.Members {
		if p, ok := member.(*parser.Property); ok && (schema.SameWord(p.Name.Text, name) || schema.SameWord(p.Name.Text, alias)) {
			return p
		}
	}
	return nil
}

// valueOf returns a property's value if it is of one sort, or else nil.
func valueOf[V parser.Value](node *parser.Declaration, name string) (value V) {
	if p := property(node, name); p != nil {
		value, _ = p.Value.(V)
	}
	return value
}

// setProperty replaces a property's value, or adds it after the others.
func (d *Document) setProperty(node *parser.Declaration, name, value string) diag.Edit {
	if p := property(node, name); p != nil {
		return replace(p.Value, value)
	}
	var last parser.Node
	for _, member := range node.Members {
		if _, isProperty := member.(*parser.Property); !isProperty {
			break
		}
		last = member
	}
	switch text := name + ": " + value; {
	case last != nil:
		return d.addMemberAfter(last, text)
	case len(node.Members) > 0:
		return d.addMemberBefore(node.Members[0], text)
	default:
		return d.addMember(node, text)
	}
}

// addMember adds a member at the end of a declaration. Its text may have lines.
func (d *Document) addMember(node *parser.Declaration, text string) diag.Edit {
	if len(node.Members) > 0 {
		return d.addMemberAfter(node.Members[len(node.Members)-1], text)
	}
	brace := node.Span().End - 1
	if d.startsLine(brace) {
		return insert(brace, indentation+text+d.Source.NewLineLike(brace))
	}
	return insert(brace, " "+text+" ")
}

func (d *Document) addMemberAfter(member parser.Node, text string) diag.Edit {
	span := member.Span()
	newLine := d.Source.NewLineLike(span.Start)
	text = strings.ReplaceAll(text, "\n", newLine)
	if d.endsLine(span.End) {
		return insert(d.afterLine(span.End), newLine+text)
	}
	return insert(span.End, "  "+text)
}

func (d *Document) addMemberBefore(member parser.Node, text string) diag.Edit {
	start := member.Span().Start
	if d.startsLine(start) {
		return insert(start, text+d.Source.NewLineLike(start))
	}
	return insert(start, text+"  ")
}

// extent returns a declaration with the comments just above it and at the end of
// its last line. The file's description belongs to no declaration.
func (d *Document) extent(node *parser.Declaration) diag.Span {
	span := node.Span()
	span.End = d.afterLine(span.End)
	for _, comment := range slices.Backward(d.tree.Comments) {
		isJustAbove := comment.End <= span.Start && d.startsLine(comment.Start) && d.startsLine(span.Start) &&
			d.Source.Position(comment.Start).Line == d.Source.Position(span.Start).Line-1
		if isJustAbove {
			span.Start = comment.Start
		}
	}
	if strings.TrimSpace(d.Source.Text[:span.Start]) == "" {
		span.Start = node.Span().Start
	}
	return span
}

// add changes a number by some amount. A constant or a formula gains a term.
func (d *Document) add(number parser.Node, amount int) []diag.Edit {
	text := d.text(number)
	switch old, err := strconv.Atoi(text); {
	case amount == 0:
		return nil
	case err == nil:
		return []diag.Edit{replace(number, strconv.Itoa(old+amount))}
	}
	if term := lastTerm.FindStringSubmatch(text); term != nil {
		old, _ := strconv.Atoi(term[2] + term[3]) // the pattern allows only a small number
		text, amount = term[1], amount+old
	}
	switch {
	case amount > 0:
		text += " + " + strconv.Itoa(amount)
	case amount < 0:
		text += " - " + strconv.Itoa(-amount)
	}
	return []diag.Edit{replace(number, text)}
}

// lastTerm matches a formula that ends by adding or subtracting a number.
var lastTerm = regexp.MustCompile(`^(.*[\w)]) ([+-]) (\d{1,9})$`)
