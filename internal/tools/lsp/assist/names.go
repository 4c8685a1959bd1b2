package assist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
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

// Definition returns where the name at an offset is declared.
func (f *File) Definition(offset int32) (declared diag.Span, found bool) {
	if symbol, _ := f.symbolAt(offset); symbol != nil {
		return symbol.Declared, true
	}
	return declared, false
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
		return span, errors.New("only a name that this file declares can be renamed")
	case f.source.Slice(symbol.Declared) != symbol.Name:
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
		if f.source.Slice(span) == symbol.Name {
			edits = append(edits, diag.Edit{Span: span, Text: name})
		}
	}
	text, _ := diag.Apply(f.source.Text, [][]diag.Edit{edits})
	if renamed := Analyse(&diag.Source{Text: text}); renamed.errors > f.errors || len(renamed.symbols) != len(f.symbols) {
		return nil, fmt.Errorf("renaming it to %s would break the file: that name is taken or reserved, or a map makes names from the old one", plain.Quote(name))
	}
	return edits, nil
}
