package lsp

import (
	"cmp"
	"path"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/tools/lsp/assist"
)

// A document is a file that is open in the editor. One that another file uses
// is checked as a part of that game, since alone it would lack names and levels.
type document struct {
	*text
	*workspace
	uri     string
	path    string // empty if it is no file
	version int
	kind    game.Kind
	game    string // the path of the main file that uses it, if any

	// Of the last check.
	main, source *diag.Source // the game's first file and this one; nil if it is not to be read
	problems     *diag.List
	reads        map[string]bool // the paths of the game's files, there or not
	texts        map[*diag.Source]*text
	analysis     *assist.File // nil until it is needed
}

// open goes by the extension, or else by what the editor calls the language.
func (w *workspace) open(p params) *document {
	uri := p.TextDocument.URI
	d := &document{text: newText(p.TextDocument.Text), workspace: w, uri: uri, path: pathOf(uri), version: p.TextDocument.Version}
	byName, _ := shelf.Named(path.Base(uri), nil)
	byLanguage, _ := shelf.Read(strings.NewReader(""), p.TextDocument.LanguageID)
	if path.Ext(uri) == "" {
		byName, byLanguage = byLanguage, byName
	}
	if file := cmp.Or(byName, byLanguage); file != nil {
		d.kind = file.Kind
	}
	w.documents[uri] = d
	d.findGame()
	return d
}

func (d *document) isGregor() bool { return d.kind.Name == platformer.Kind.Name }

func (d *document) findGame() {
	d.game = ""
	if d.path == "" || !d.isGregor() {
		return
	}
	if games := d.gamesUsing(d.path); len(games) > 0 {
		d.game = games[0]
	}
}

func (d *document) change(p params) {
	d.version, d.base = p.TextDocument.Version, 0
	for _, change := range p.ContentChanges {
		content := change.Text
		if change.Range != nil {
			span := d.span(*change.Range)
			content = d.content[:span.Start] + change.Text + d.content[span.End:]
		}
		d.text = newText(content)
	}
}

func (d *document) check() {
	d.main, d.source, d.problems, d.analysis = nil, nil, new(diag.List), nil
	d.reads, d.texts, d.base = map[string]bool{}, map[*diag.Source]*text{}, 0
	source := &diag.Source{Name: path.Base(d.uri), Text: d.content}
	if len(d.content) > shelf.MaxSize || d.kind.Load == nil || d.kind.Shares(d.uri) && !d.kind.Claims(source) {
		return
	}
	if d.game != "" && d.checkAsPart() {
		return
	}
	if d.path != "" && d.documentAt(d.path) == d {
		source = d.readGame(d.path, d.noteRead)
	}
	d.game, d.main, d.source, d.problems = "", source, source, new(diag.List)
	d.kind.Load(source, d.problems)
}

// checkAsPart reports whether the document's game still uses it.
func (d *document) checkAsPart() bool {
	d.noteRead(d.game)
	d.main = d.readGame(d.game, d.noteRead)
	if d.main == nil {
		return false
	}
	d.kind.Load(d.main, d.problems)
	for _, source := range d.problems.Included() {
		if source.Name == d.path {
			d.source, d.base = source, source.Base
			return true
		}
	}
	return false
}

func (d *document) noteRead(path string) { d.reads[path] = true }

// analysed returns nil for any language but .gregor.
func (d *document) analysed() *assist.File {
	if d.analysis == nil && d.source != nil && d.isGregor() {
		d.analysis = assist.Analyse(d.main, d.source.Base)
	}
	return d.analysis
}

// locate returns where a span of any of the game's files is. The URI is empty
// if the editor could not open it.
func (d *document) locate(span diag.Span) location {
	source := d.problems.SourceOf(span, d.main)
	if source == d.source {
		return location{d.uri, d.rangeOf(span)}
	}
	if d.texts[source] == nil {
		d.texts[source] = newText(source.Text)
		d.texts[source].base = source.Base
	}
	where := location{d.uriOf(source.Name), d.texts[source].rangeOf(span)}
	if source == kit.Source() {
		where.URI = ""
		if path, err := kitPath(); err == nil {
			where.URI = d.uriOf(path)
		}
	}
	return where
}

// workspaceEdit sorts edits by their files.
func (d *document) workspaceEdit(edits []diag.Edit) workspaceEdit {
	changes := map[string][]textEdit{}
	for _, edit := range edits {
		where := d.locate(edit.Span)
		changes[where.URI] = append(changes[where.URI], textEdit{where.Range, edit.Text})
	}
	return workspaceEdit{changes}
}

// format leaves a file with syntax errors alone, so that saving never fails.
func (d *document) format(params) (any, error) {
	if d.source == nil || d.kind.Format == nil {
		return nil, nil
	}
	formatted, ok := d.kind.Format(&diag.Source{Text: d.content}, new(diag.List))
	if !ok {
		return nil, nil
	}
	return d.replacement(formatted), nil
}
