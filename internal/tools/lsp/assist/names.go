package assist

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/sema"
)

// symbolAt also returns the very mention that the offset is in.
func (f *File) symbolAt(offset int32) (*sema.Symbol, diag.Span) {
	symbol := f.symbols.At(offset)
	if symbol == nil {
		symbol = f.symbols.At(offset - 1)
		if symbol == nil {
			return nil, diag.Span{}
		}
	}
	spans := mentions(symbol)
	return symbol, spans[slices.IndexFunc(spans, func(span diag.Span) bool { return touches(span, offset) })]
}

func mentions(symbol *sema.Symbol) []diag.Span {
	spans := append([]diag.Span{symbol.Declared}, symbol.Uses...)
	slices.SortFunc(spans, func(a, b diag.Span) int { return cmp.Compare(a.Start, b.Start) })
	return slices.Compact(spans)
}

// isDrawn reports whether a symbol is an object that a map has named.
func (f *File) isDrawn(symbol *sema.Symbol) bool {
	return symbol.Subtype() != nil && f.program.Text(symbol.Declared) != symbol.Name
}

// zoneAt returns the subtype of a character of a map that is no object's place.
// That is a later row of a zone, whose object is where its first row is.
func (f *File) zoneAt(offset int32) (*sema.Symbol, diag.Span) {
	at := slices.IndexFunc(f.tokens, func(t lexer.Token) bool { return t.Span.Start < offset && offset < t.Span.End-1 })
	if at < 0 || f.tokens[at].Kind != lexer.String || f.symbols.At(offset) != nil {
		return nil, diag.Span{}
	}
	character := plain.FirstCharacter(f.source.Slice(diag.Span{Start: offset, End: f.tokens[at].Span.End}))
	rows := f.tokens[at].Span // and those above
	for ; at > 0 && f.tokens[at-1].Kind != lexer.LeftBracket && f.tokens[at-1].Kind != lexer.Colon; at-- {
		rows.Start = f.tokens[at-1].Span.Start
	}
	for _, symbol := range f.symbols {
		if touches(rows, symbol.Declared.Start) && f.isDrawn(symbol) && strings.HasPrefix(f.program.Text(symbol.Declared), character) {
			return symbol.Subtype(), diag.Span{Start: offset, End: offset + int32(len(character))}
		}
	}
	return nil, diag.Span{}
}

// Declaration returns where the name at an offset is declared.
func (f *File) Declaration(offset int32) (declared diag.Span, found bool) {
	if symbol, _ := f.symbolAt(offset); symbol != nil {
		return symbol.Declared, true
	}
	return declared, false
}

// Definition returns where to go from an offset: from a name to its declaration,
// from a map's character to its subtype, and from a Use to its file.
func (f *File) Definition(offset int32) (target diag.Span, found bool) {
	for _, use := range f.tree.Uses {
		if file := f.program.Used[use]; file != nil && touches(use.Span(), offset) {
			return diag.Span{Start: file.Source.Base, End: file.Source.Base}, true
		}
	}
	if zone, _ := f.zoneAt(offset); zone != nil {
		return zone.Declared, true
	}
	if symbol, at := f.symbolAt(offset); symbol != nil && at == symbol.Declared && f.isDrawn(symbol) {
		return symbol.Subtype().Declared, true
	}
	return f.Declaration(offset)
}

// References returns each use of the name at an offset, in source order.
func (f *File) References(offset int32, withDeclaration bool) []diag.Span {
	symbol, _ := f.symbolAt(offset)
	if symbol == nil {
		return nil
	}
	return slices.DeleteFunc(mentions(symbol), func(span diag.Span) bool { return span == symbol.Declared && !withDeclaration })
}

// Renamable returns the name at an offset, or why it cannot be changed.
func (f *File) Renamable(offset int32) (diag.Span, error) {
	symbol, span := f.symbolAt(offset)
	switch {
	case symbol == nil:
		return span, errors.New("only a name that this game declares can be renamed")
	case symbol.Declared.Start >= kit.Base:
		return span, fmt.Errorf("%s belongs to the kit", plain.Quote(symbol.Name))
	case f.program.Text(symbol.Declared) != symbol.Name:
		return span, fmt.Errorf("%s is named by the map that draws it", plain.Quote(symbol.Name))
	}
	return span, nil
}

// Rename changes the name at an offset everywhere. Whether the new name is free
// is the checker's to say, so it checks the result.
func (f *File) Rename(offset int32, name string) ([]diag.Edit, error) {
	if _, err := f.Renamable(offset); err != nil {
		return nil, err
	}
	if !lexer.IsName(name) {
		return nil, fmt.Errorf("%s is not a name: use letters, digits and _, and begin with a letter", plain.Quote(name))
	}
	symbol, _ := f.symbolAt(offset)
	var edits []diag.Edit
	for _, span := range mentions(symbol) {
		if span.Start < kit.Base && f.program.Text(span) == symbol.Name {
			edits = append(edits, diag.Edit{Span: span, Text: name})
		}
	}
	// If a use came to mean something else, two symbols' counts would change.
	renamed := Analyse(f.edited(edits), 0)
	isSame := func(a, b *sema.Symbol) bool { return len(a.Uses) == len(b.Uses) }
	if renamed.errors > f.errors || !slices.EqualFunc(renamed.symbols, f.symbols, isSame) {
		return nil, fmt.Errorf("renaming it to %s would break the game: that name is taken or reserved, or a map makes names from the old one", plain.Quote(name))
	}
	return edits, nil
}

// edited returns the game's main file, as it would be after edits to any of them.
func (f *File) edited(edits []diag.Edit) *diag.Source {
	sources := map[string]*diag.Source{}
	for _, file := range f.program.Files {
		var own []diag.Edit
		for _, edit := range edits {
			if base := file.Source.Base; file.Source.Holds(edit.Span.Start) {
				own = append(own, diag.Edit{Span: diag.Span{Start: edit.Span.Start - base, End: edit.Span.End - base}, Text: edit.Text})
			}
		}
		text, _ := diag.Apply(file.Source.Text, [][]diag.Edit{own})
		sources[file.Path] = &diag.Source{Name: file.Source.Name, Text: text}
	}
	main := sources[f.program.Files[0].Path]
	main.Open = func(path string) (*diag.Source, error) {
		if sources[path] == nil {
			return nil, fs.ErrNotExist
		}
		return sources[path], nil
	}
	return main
}
