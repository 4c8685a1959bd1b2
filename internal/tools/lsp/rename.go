package lsp

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
)

func (d *document) prepareRename(p params) (any, error) {
	span, err := d.analysis.Renamable(d.offset(p.Position))
	if err != nil {
		return nil, failure(codeRequestFailed, err.Error())
	}
	return d.rangeOf(span), nil
}

// rename changes a name in every file of the game, and in every other game that
// uses the file that declares it.
func (d *document) rename(p params) (any, error) {
	offset := d.offset(p.Position)
	edits, err := d.analysis.Rename(offset, p.NewName)
	if err != nil {
		return nil, failure(codeRequestFailed, err.Error())
	}
	all := d.workspaceEdit(edits)
	declared, _ := d.analysis.Declaration(offset)
	home := d.problems.SourceOf(declared, d.main)
	for _, other := range d.inOtherGames(home) {
		edits, err := other.analysed().Rename(other.base+declared.Start-home.Base, p.NewName)
		if err != nil {
			return nil, failure(codeRequestFailed, "in "+other.game+", "+err.Error())
		}
		all.merge(other.workspaceEdit(edits))
	}
	return all, nil
}

// inOtherGames returns a file of this game as a part of each other that uses it.
func (d *document) inOtherGames(file *diag.Source) (parts []*document) {
	if d.path == "" {
		return nil
	}
	for _, game := range d.gamesUsing(file.Name) {
		if game == d.main.Name {
			continue
		}
		part := &document{text: newText(file.Text), workspace: d.workspace, uri: d.uriOf(file.Name), path: file.Name, kind: d.kind, game: game}
		part.check()
		if part.game != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func (e workspaceEdit) merge(other workspaceEdit) {
	for uri, edits := range other.Changes {
		known := e.Changes[uri]
		for _, edit := range edits {
			if !slices.Contains(known, edit) {
				e.Changes[uri] = append(e.Changes[uri], edit)
			}
		}
	}
}
