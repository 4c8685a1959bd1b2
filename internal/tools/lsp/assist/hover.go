package assist

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/sema"
)

// Hover explains what is at an offset, in Markdown. That is empty if nothing is.
func (f *File) Hover(offset int32) (markdown string, span diag.Span) {
	if symbol, span := f.symbolAt(offset); symbol != nil {
		return f.aboutSymbol(symbol), span
	}
	at := slices.IndexFunc(f.words, func(w word) bool { return touches(w.span, offset) })
	if at < 0 {
		return "", span
	}
	switch w := f.words[at]; {
	case w.property != nil:
		return fmt.Sprintf("**%s** of %s: %s", w.property.Name, w.typ.WithArticle(), aboutProperty(w.property)), w.span
	case w.tuple != nil:
		return fmt.Sprintf("**%s** in `%s`: %s", w.field.Name, schema.Shape(w.tuple), w.field.Value), w.span
	case w.field != nil:
		return fmt.Sprintf("**%s**: %s", w.field.Name, w.field.Value), w.span
	case w.typ != nil && w.class == Keyword:
		return aboutType(w.typ), w.span
	}
	return "", span
}

func aboutProperty(p *schema.Property) string {
	text := fmt.Sprintf("%s\n\nIt takes %s, such as `%s`.", p.Help, p.Value, p.Example)
	if p.Default.Exists() {
		text += " `none` means " + p.Default.String() + "."
	}
	return text
}

func aboutType(typ *schema.Type) string {
	var text strings.Builder
	fmt.Fprintf(&text, "**%s**\n\n", typ.Name)
	if typ.IsKind() {
		fmt.Fprintf(&text, "In a level, each is `%s`.\n\n", schema.Shape(typ.Tuple))
	}
	for _, p := range typ.Properties {
		fmt.Fprintf(&text, "- `%s`%s: %s\n", p.Name, map[bool]string{false: " (optional)"}[p.Required], p.Help)
	}
	return text.String()
}

func kindOf(symbol *sema.Symbol) string {
	switch {
	case symbol.Level != nil:
		return symbol.Type() + " in level " + symbol.Level.Name
	case schema.KindNamed(symbol.Type()) != nil:
		return symbol.Type() + " subtype"
	}
	return symbol.Type()
}

// aboutSymbol quotes the start of a declaration, or the line of an instance.
func (f *File) aboutSymbol(symbol *sema.Symbol) string {
	const mostLines, mostBytes = 12, 1000
	quoted := f.source.Line(symbol.Declared.Start)
	for _, declaration := range f.tree.Declarations {
		if declaration.Name.Span() == symbol.Declared {
			quoted = declaration.Span()
		}
	}
	text := f.source.Slice(quoted)
	lines := strings.FieldsFunc(strings.ToValidUTF8(text[:min(len(text), mostBytes)], ""), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) > mostLines || len(text) > mostBytes {
		lines = append(lines[:min(len(lines), mostLines)], "    ...")
	}
	code := strings.ReplaceAll(strings.TrimSpace(strings.Join(lines, "\n")), "```", "'''")
	return fmt.Sprintf("```gregor\n%s\n```\n%s, declared on line %d", code, kindOf(symbol), f.source.Position(symbol.Declared.Start).Line)
}
