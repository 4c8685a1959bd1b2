package lsp

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// publish sends what is wrong with some documents, and with the files that are
// used but not open.
func (s *server) publish(ctx context.Context, conn *jsonrpc2.Conn, documents []*document) error {
	var all []publishedDiagnostics
	for _, d := range documents {
		published := publishedDiagnostics{URI: d.uri, Diagnostics: d.ownDiagnostics()}
		if s.client.TextDocument.PublishDiagnostics.VersionSupport {
			published.Version = &d.version
		}
		all = append(all, published)
	}
	for _, published := range append(all, s.aboutClosedFiles()...) {
		if err := conn.Notify(ctx, publishMethod, published); err != nil {
			return err
		}
	}
	return nil
}

const publishMethod = "textDocument/publishDiagnostics"

// aboutClosedFiles returns the errors of the files that are not open, and
// an empty list for each that had some the last time.
func (s *server) aboutClosedFiles() (all []publishedDiagnostics) {
	found := map[string][]diagnostic{}
	for _, d := range s.all() {
		maps.Copy(found, d.otherDiagnostics())
	}
	sent := s.closedWithProblems
	s.closedWithProblems = slices.Sorted(maps.Keys(found))
	for _, uri := range slices.Compact(slices.Sorted(slices.Values(append(sent, s.closedWithProblems...)))) {
		if s.documents[uri] == nil {
			all = append(all, publishedDiagnostics{URI: uri, Diagnostics: append([]diagnostic{}, found[uri]...)})
		}
	}
	return all
}

func (d *document) ownProblems() []diag.Diagnostic {
	shown, _ := d.problems.Shown()
	return slices.DeleteFunc(shown, func(problem diag.Diagnostic) bool { return d.problems.SourceOf(problem.Span, d.main) != d.source })
}

func (d *document) ownDiagnostics() []diagnostic {
	if len(d.content) > shelf.MaxSize {
		message := fmt.Sprintf("the file is larger than the limit of %d MiB", shelf.MaxSize>>20)
		return []diagnostic{{Severity: errorSeverity, Source: "gregor", Message: message}}
	}
	diagnostics := each(d.ownProblems(), d.diagnostic)
	if _, leftOut := d.problems.Shown(); leftOut > 0 {
		message := fmt.Sprintf("%d more diagnostics are not shown", leftOut)
		diagnostics = append(diagnostics, diagnostic{Severity: informationSeverity, Source: "gregor", Message: message})
	}
	return diagnostics
}

// otherDiagnostics returns the errors in the game's other files, by URI.
func (d *document) otherDiagnostics() map[string][]diagnostic {
	found := map[string][]diagnostic{}
	shown, _ := d.problems.Shown()
	for _, problem := range shown {
		if uri := d.locate(problem.Span).URI; uri != d.uri && uri != "" && problem.Severity == diag.Error {
			found[uri] = append(found[uri], d.diagnostic(problem))
		}
	}
	return found
}

func (d *document) diagnostic(from diag.Diagnostic) diagnostic {
	to := diagnostic{Range: d.locate(from.Span).Range, Severity: errorSeverity, Code: string(from.Code), Source: "gregor", Message: from.Message}
	if from.Severity == diag.Warning {
		to.Severity = warningSeverity
	}
	for _, label := range from.Related {
		switch where := d.locate(label.Span); {
		case where.URI == "":
		case d.client.TextDocument.PublishDiagnostics.RelatedInformation:
			to.Related = append(to.Related, related{where, label.Text})
		default:
			to.Message += fmt.Sprintf("\n%s:%d: %s", path.Base(where.URI), where.Range.Start.Line+1, label.Text)
		}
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
	for _, problem := range d.ownProblems() {
		if where := d.rangeOf(problem.Span); problem.Fix != nil && isWanted(quickFix) &&
			where.Start.Line <= p.Range.End.Line && p.Range.Start.Line <= where.End.Line {
			actions = append(actions, codeAction{
				Title: fixTitle(problem), Kind: quickFix, Diagnostics: []diagnostic{d.diagnostic(problem)},
				IsPreferred: d.client.TextDocument.CodeAction.IsPreferredSupport, Edit: d.workspaceEdit(problem.Fix),
			})
		}
	}
	// In a menu, that is worth a line only beside one fix of several.
	if fixes := d.ownFixes(); isWanted(fixAll) && (len(p.Context.Only) > 0 && len(fixes) > 0 || len(actions) > 0 && len(fixes) > 1) {
		fixed, _ := diag.Apply(d.content, fixes)
		if d.main == d.source { // then each can be tried first, as --fix does
			fixed, _ = (&shelf.File{Kind: d.kind, Source: d.main}).Fixed()
		}
		edit := workspaceEdit{map[string][]textEdit{d.uri: d.replacement(fixed)}}
		actions = append(actions, codeAction{Title: "Make every sure fix", Kind: fixAll, Edit: edit})
	}
	switch {
	case d.client.TextDocument.CodeAction.Literals != nil:
		return actions, nil
	case d.client.Workspace.ApplyEdit:
		return each(actions, func(a codeAction) command { return command{a.Title, applyFix, []workspaceEdit{a.Edit}} }), nil
	}
	return []command{}, nil // it has no way to make a fix
}

// ownFixes returns the fixes to this file alone, with offsets from its start.
func (d *document) ownFixes() [][]diag.Edit {
	if d.source == d.main {
		return d.problems.Fixes()
	}
	var fixes [][]diag.Edit
	for _, problem := range d.ownProblems() {
		if problem.Fix != nil && !slices.ContainsFunc(problem.Fix, func(e diag.Edit) bool { return !d.source.Holds(e.Span.Start) }) {
			fixes = append(fixes, each(problem.Fix, func(e diag.Edit) diag.Edit {
				return diag.Edit{Span: diag.Span{Start: e.Span.Start - d.base, End: e.Span.End - d.base}, Text: e.Text}
			}))
		}
	}
	return fixes
}

func fixTitle(problem diag.Diagnostic) string {
	if guess, isQuestion := strings.CutPrefix(problem.Help, "did you mean "); isQuestion {
		return "write " + strings.TrimSuffix(guess, "?")
	}
	return cmp.Or(problem.Help, "fix: "+problem.Message)
}
