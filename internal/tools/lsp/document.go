package lsp

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/tools/lsp/assist"
)

// A document is a file that is open in the editor.
type document struct {
	*text
	uri  string
	kind game.Kind

	// Of the text as it is now.
	source   *diag.Source // nil if it is not to be read
	problems *diag.List
	analysis *assist.File // nil until it is needed
}

// open goes by the extension, or else by what the editor calls the language.
func open(p params) *document {
	uri := p.TextDocument.URI
	d := &document{text: newText(p.TextDocument.Text), uri: uri}
	byName, _ := shelf.Named(path.Base(uri), nil)
	byLanguage, _ := shelf.Read(strings.NewReader(""), p.TextDocument.LanguageID)
	if path.Ext(uri) == "" {
		byName, byLanguage = byLanguage, byName
	}
	if file := cmp.Or(byName, byLanguage); file != nil {
		d.kind = file.Kind
	}
	return d
}

func (d *document) change(p params) {
	for _, change := range p.ContentChanges {
		content := change.Text
		if change.Range != nil {
			span := d.span(*change.Range)
			content = d.content[:span.Start] + change.Text + d.content[span.End:]
		}
		d.text = newText(content)
	}
}

func (d *document) check() []diagnostic {
	source := &diag.Source{Name: path.Base(d.uri), Text: d.content}
	d.source, d.problems, d.analysis = nil, new(diag.List), nil
	switch {
	case len(d.content) > shelf.MaxSize:
		message := fmt.Sprintf("the file is larger than the limit of %d MiB", shelf.MaxSize>>20)
		return []diagnostic{{Severity: errorSeverity, Source: "gregor", Message: message}}
	case d.kind.Load == nil || d.kind.Shares(d.uri) && !d.kind.Claims(source):
		return []diagnostic{}
	}
	d.source = source
	d.kind.Load(source, d.problems)
	shown, leftOut := d.problems.Shown()
	diagnostics := each(shown, d.diagnostic)
	if leftOut > 0 {
		message := fmt.Sprintf("%d more diagnostics are not shown", leftOut)
		diagnostics = append(diagnostics, diagnostic{Severity: informationSeverity, Source: "gregor", Message: message})
	}
	return diagnostics
}

// analysed returns nil for any language but .gregor.
func (d *document) analysed() *assist.File {
	if d.analysis == nil && d.source != nil && d.kind.Name == platformer.Kind.Name {
		d.analysis = assist.Analyse(d.source)
	}
	return d.analysis
}

func (d *document) locate(span diag.Span) location { return location{d.uri, d.rangeOf(span)} }

func (d *document) workspaceEdit(edits []textEdit) workspaceEdit {
	return workspaceEdit{map[string][]textEdit{d.uri: edits}}
}

func (d *document) diagnostic(from diag.Diagnostic) diagnostic {
	to := diagnostic{
		Range: d.rangeOf(from.Span), Severity: errorSeverity, Code: string(from.Code), Source: "gregor", Message: from.Message,
		Related: each(from.Related, func(label diag.Label) related { return related{d.locate(label.Span), label.Text} }),
	}
	if from.Severity == diag.Warning {
		to.Severity = warningSeverity
	}
	for _, note := range from.Notes {
		to.Message += "\nnote: " + note
	}
	if from.Help != "" {
		to.Message += "\nhelp: " + from.Help
	}
	return to
}

// codeActions offers the sure fixes on the lines of a range.
func (d *document) codeActions(p params) (any, error) {
	isWanted := func(kind string) bool {
		return len(p.Context.Only) == 0 ||
			slices.ContainsFunc(p.Context.Only, func(only string) bool { return strings.HasPrefix(kind+".", only+".") })
	}
	actions := []codeAction{}
	shown, _ := d.problems.Shown()
	for _, problem := range shown {
		if where := d.rangeOf(problem.Span); problem.Fix != nil && isWanted(quickFix) &&
			where.Start.Line <= p.Range.End.Line && p.Range.Start.Line <= where.End.Line {
			actions = append(actions, codeAction{
				Title: fixTitle(problem), Kind: quickFix, Diagnostics: []diagnostic{d.diagnostic(problem)},
				IsPreferred: true, Edit: d.workspaceEdit(d.edits(problem.Fix...)),
			})
		}
	}
	// In a menu, that is worth a line only beside one fix of several.
	if fixes := d.problems.Fixes(); isWanted(fixAll) && (len(p.Context.Only) > 0 && len(fixes) > 0 || len(actions) > 0 && len(fixes) > 1) {
		fixed, _ := diag.Apply(d.content, fixes)
		actions = append(actions, codeAction{Title: "Make every sure fix", Kind: fixAll, Edit: d.workspaceEdit(d.replacement(fixed))})
	}
	return actions, nil
}

func fixTitle(problem diag.Diagnostic) string {
	if guess, isQuestion := strings.CutPrefix(problem.Help, "did you mean "); isQuestion {
		return "write " + strings.TrimSuffix(guess, "?")
	}
	return cmp.Or(problem.Help, "fix: "+problem.Message)
}

// format leaves a file with syntax errors alone, so that saving never fails.
func (d *document) format(params) (any, error) {
	if d.source == nil || d.kind.Format == nil {
		return nil, nil
	}
	formatted, ok := d.kind.Format(d.source, new(diag.List))
	if !ok {
		return nil, nil
	}
	return d.replacement(formatted), nil
}
