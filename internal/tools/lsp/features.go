package lsp

import (
	"fmt"
	"math"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tools/lsp/assist"
)

// A feature answers one request about a document, with a value for JSON.
type feature func(*document, params) (any, error)

const documentColour = "textDocument/documentColor"

var (
	anyLanguage = map[string]feature{
		"textDocument/codeAction":        (*document).codeActions,
		"textDocument/formatting":        (*document).format,
		"textDocument/colorPresentation": (*document).presentColour,
	}
	// These may use the document's analysis.
	gregorOnly = map[string]feature{
		"textDocument/completion":          (*document).complete,
		"textDocument/hover":               (*document).hover,
		"textDocument/definition":          (*document).definition,
		"textDocument/references":          (*document).references,
		"textDocument/documentHighlight":   (*document).highlights,
		"textDocument/prepareRename":       (*document).prepareRename,
		"textDocument/rename":              (*document).rename,
		"textDocument/documentSymbol":      (*document).outline,
		"textDocument/semanticTokens/full": (*document).semanticTokens,
		"textDocument/inlayHint":           (*document).inlayHints,
		documentColour:                     (*document).colours,
	}
)

func (d *document) complete(p params) (any, error) {
	completions, replaced := d.analysis.Complete(d.offset(p.Position))
	var space string
	if at := replaced.Start - d.base; at > 0 && replaced.Start == replaced.End && (d.content[at-1] == ':' || d.content[at-1] == ',') {
		space = " "
	}
	order, can := 0, d.client.TextDocument.Completion
	return each(completions, func(c assist.Completion) completionItem {
		order++
		item := completionItem{
			Label: c.Word, Kind: can.Kinds.either(completionKinds[c.Class], valueCompletion), Detail: c.Detail,
			SortText: fmt.Sprintf("%06d", order), TextEdit: textEdit{d.rangeOf(replaced), space + c.Word + c.Suffix},
		}
		if help := can.Item.DocumentationFormat.markup(c.Help); help.Kind == "markdown" && c.Help != "" {
			item.Documentation = help
		} else if c.Help != "" {
			item.Documentation = help.Value
		}
		return item
	}), nil
}

func (d *document) hover(p params) (any, error) {
	if text, span := d.analysis.Hover(d.offset(p.Position)); text != "" {
		return hover{d.client.TextDocument.Hover.ContentFormat.markup(text), d.rangeOf(span)}, nil
	}
	return nil, nil
}

func (d *document) definition(p params) (any, error) {
	if span, found := d.analysis.Definition(d.offset(p.Position)); found && d.locate(span).URI != "" {
		return d.locate(span), nil
	}
	return nil, nil
}

func (d *document) references(p params) (any, error) {
	found := each(d.analysis.References(d.offset(p.Position), p.Context.IncludeDeclaration), d.locate)
	return slices.DeleteFunc(found, func(where location) bool { return where.URI == "" }), nil
}

func (d *document) highlights(p params) (any, error) {
	spans := d.analysis.References(d.offset(p.Position), true)
	spans = slices.DeleteFunc(spans, func(span diag.Span) bool { return !d.source.Holds(span.Start) })
	return each(spans, func(span diag.Span) highlight { return highlight{d.rangeOf(span)} }), nil
}

func (d *document) outline(params) (any, error) {
	symbols := each(d.analysis.Outline(), d.symbol)
	if d.client.TextDocument.DocumentSymbol.Hierarchical {
		return symbols, nil
	}
	flat := []symbolInformation{}
	for _, s := range symbols {
		flat = append(flat, symbolInformation{s.Name, s.Kind, location{d.uri, s.Range}, ""})
		for _, child := range s.Children {
			flat = append(flat, symbolInformation{child.Name, child.Kind, location{d.uri, child.Range}, s.Name})
		}
	}
	return flat, nil
}

func (d *document) symbol(h assist.Heading) documentSymbol {
	kind := d.client.TextDocument.DocumentSymbol.Kinds.either(symbolKinds[h.Class], variableSymbol)
	return documentSymbol{h.Name, h.Detail, kind, d.rangeOf(h.Span), d.rangeOf(h.NameSpan), each(h.Children, d.symbol)}
}

// semanticTokens gives five numbers for each, its place relative to the last.
func (d *document) semanticTokens(params) (any, error) {
	tokens := semanticTokens{Data: []int{}}
	var last position
	can := d.client.TextDocument.SemanticTokens
	for _, mark := range d.analysis.Marks() {
		where := d.rangeOf(mark.Span)
		if where.End.Line != where.Start.Line || !knows(can.TokenTypes, tokenTypes[mark.Class]) {
			continue
		}
		if where.Start.Line != last.Line {
			last.Character = 0
		}
		modifiers := 0
		if mark.IsDeclaration && knows(can.TokenModifiers, declarationModifier) {
			modifiers = 1
		}
		tokens.Data = append(tokens.Data, where.Start.Line-last.Line, where.Start.Character-last.Character,
			where.End.Character-where.Start.Character, slices.Index(tokenTypes, tokenTypes[mark.Class]), modifiers)
		last = where.Start
	}
	return tokens, nil
}

func (d *document) inlayHints(p params) (any, error) {
	return each(d.analysis.FieldNames(d.span(p.Range)), func(field diag.Label) inlayHint {
		return inlayHint{d.position(field.Span.Start), field.Text + ":", parameterHint, true}
	}), nil
}

func (d *document) colours(params) (any, error) {
	return each(d.analysis.Swatches(), func(s assist.Swatch) colourInformation {
		c := s.Colour
		return colourInformation{d.rangeOf(s.Span), colour{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, 1}}
	}), nil
}

func (*document) presentColour(p params) (any, error) {
	level := func(share float64) int { return int(math.Round(255 * min(max(share, 0), 1))) }
	return []colourPresentation{{fmt.Sprintf("#%02x%02x%02x", level(p.Color.Red), level(p.Color.Green), level(p.Color.Blue))}}, nil
}
