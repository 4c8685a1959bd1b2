package inspect

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

// MaxExplored is the size of the largest source that an Explorer takes, in
// bytes. It holds every item of every stage at once.
const MaxExplored = 2 << 20

// An Explorer is the stages of a source, and a selection that they all follow.
// It draws nothing.
type Explorer struct {
	*Subject
	Panes     []*Pane
	Shown     []diag.Diagnostic
	Selection diag.Span
	Recording *Recording // nil unless a walk is being stepped through

	recordings []*Recording // for each walk, once it has been asked for
	stops      []diag.Span  // for a cursor in the source: tokens, and what is made from parts of them
}

// Explore compiles a source, and selects its first problem or its first node.
func Explore(kind game.Kind, source *diag.Source) (*Explorer, error) {
	if len(source.Text) > MaxExplored {
		return nil, fmt.Errorf("%s is larger than the explorer's limit of %d MiB; --stage prints a file of any size",
			source.Name, MaxExplored>>20)
	}
	subject, err := Compile(kind, source)
	if err != nil {
		return nil, err
	}
	e := &Explorer{Subject: subject, recordings: make([]*Recording, len(subject.Walks))}
	e.Shown = e.shownProblems()
	for _, stage := range e.Stages {
		e.Panes = append(e.Panes, newPane(stage))
	}
	e.findStops()
	if tree := e.Pane(game.TreeStage); len(tree.Items) > 1 {
		e.Select(tree.Items[1].Span)
	}
	e.selectFirstError()
	return e, nil
}

func (e *Explorer) selectFirstError() {
	if at := slices.IndexFunc(e.Shown, func(d diag.Diagnostic) bool { return d.Severity == diag.Error }); at >= 0 {
		e.Select(e.Shown[at].Span)
	}
}

// Pane returns the pane of a stage, which is empty if the language has none.
func (e *Explorer) Pane(name game.StageName) *Pane {
	if at := slices.IndexFunc(e.Panes, func(p *Pane) bool { return p.Name == name }); at >= 0 {
		return e.Panes[at]
	}
	return &Pane{Name: name}
}

// Select selects some of the source.
func (e *Explorer) Select(span diag.Span) {
	e.Selection = span
	for _, p := range e.Panes {
		p.follow(span)
	}
}

// Choose selects an item, and so the text that it was made from.
func (e *Explorer) Choose(p *Pane, item int) {
	if 0 <= item && item < p.Made {
		e.Select(p.Items[item].Span)
		p.Current, p.IsLinked = item, true
	}
}

// IsMarked reports whether an item was made from the selection, is used in it,
// or is an instance of what it declares.
func (e *Explorer) IsMarked(item game.Item) bool {
	return Holds(e.Selection, item.Span) || Holds(item.Of, e.Selection) ||
		slices.ContainsFunc(item.Uses, func(use diag.Span) bool { return Holds(e.Selection, use) })
}

// Symbol returns the one that the selection names, or else the zero item.
func (e *Explorer) Symbol() game.Item {
	if p := e.Pane(game.SymbolStage); p.IsLinked && (e.Recording == nil || slices.Contains(e.Recording.Shows, p.Name)) {
		return p.Items[p.Current]
	}
	return game.Item{}
}

// Names reports whether a byte of the source is in the declaration, or in any
// use, of the symbol that is selected.
func (e *Explorer) Names(offset int32) bool {
	symbol, at := e.Symbol(), diag.Span{Start: offset, End: offset + 1}
	use := firstEndingAfter(offset, len(symbol.Uses), func(i int) diag.Span { return symbol.Uses[i] })
	return Holds(symbol.Span, at) || use < len(symbol.Uses) && Holds(symbol.Uses[use], at)
}

// Jump goes from a use to its declaration, and from an object to its subtype.
func (e *Explorer) Jump() {
	last := e.Panes[len(e.Panes)-1]
	switch symbol := e.Symbol(); {
	case symbol.Span != diag.Span{} && !Holds(e.Selection, symbol.Span):
		e.Select(symbol.Span)
	case last.IsLinked && last.Items[last.Current].Of != diag.Span{}:
		e.Select(last.Items[last.Current].Of)
	}
}

// NextUse goes round the uses of the symbol that is selected.
func (e *Explorer) NextUse() {
	if uses := e.Symbol().Uses; len(uses) > 0 {
		e.Select(uses[max(slices.IndexFunc(uses, func(use diag.Span) bool { return use.Start > e.Selection.Start }), 0)])
	}
}

// Problem returns the diagnostic that is selected, or nil.
func (e *Explorer) Problem() *diag.Diagnostic {
	at := slices.IndexFunc(e.Shown, func(d diag.Diagnostic) bool { return d.Span == e.Selection })
	if at < 0 {
		at = slices.IndexFunc(e.Shown, func(d diag.Diagnostic) bool { return Holds(d.Span, e.Selection) })
	}
	if at < 0 {
		return nil
	}
	return &e.Shown[at]
}

// NextProblem goes round the diagnostics.
func (e *Explorer) NextProblem() {
	if len(e.Shown) > 0 {
		next := slices.IndexFunc(e.Shown, func(d diag.Diagnostic) bool { return d.Span.Start > e.Selection.Start })
		e.Select(e.Shown[max(next, 0)].Span)
	}
}

// TokenAt returns the token that holds a byte of the source, or else the next.
func (e *Explorer) TokenAt(offset int32) game.Item {
	tokens := e.Pane(game.TokenStage).Items
	if at := firstEndingAfter(offset, len(tokens), func(i int) diag.Span { return tokens[i].Span }); at < len(tokens) {
		return tokens[at]
	}
	return game.Item{}
}

func (e *Explorer) findStops() {
	for _, p := range e.Panes {
		for _, item := range p.Items {
			if size(item.Span) > 0 && (p.Name == game.TokenStage || Holds(e.TokenAt(item.Span.Start).Span, item.Span)) {
				e.stops = append(e.stops, item.Span)
			}
		}
	}
	slices.SortFunc(e.stops, byStart)
	e.stops = slices.Compact(e.stops)
}

func byStart(a, b diag.Span) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End))
}

// Move selects the next token of the source, or for -1 the one before.
func (e *Explorer) Move(direction int) {
	at, isStop := slices.BinarySearchFunc(e.stops, e.Selection, byStart)
	if isStop || direction < 0 {
		at += direction
	}
	if 0 <= at && at < len(e.stops) {
		e.Select(e.stops[at])
	}
}

// StopAt returns the smallest thing to select at a byte of the source, or else
// the nearest on its line. It is false for a blank line.
func (e *Explorer) StopAt(offset int32) (span diag.Span, ok bool) {
	line := e.Source.Line(offset)
	after, _ := slices.BinarySearchFunc(e.stops, diag.Span{Start: offset + 1, End: math.MaxInt32}, byStart)
	token := e.TokenAt(offset).Span
	switch {
	case after > 0 && e.stops[after-1].End > offset:
		return e.stops[after-1], true
	case token.Start <= offset && offset < token.End:
		return token, true
	case after < len(e.stops) && e.stops[after].Start < line.End:
		return e.stops[after], true
	case after > 0 && e.stops[after-1].End > line.Start:
		return e.stops[after-1], true
	}
	return diag.Span{}, false
}

// Resume takes up the place that another explorer had in an older version of
// the same file. A new error matters more.
func (e *Explorer) Resume(old *Explorer) {
	was, now := old.Source.Text, e.Source.Text
	span, same := old.Selection, 0
	for same < min(len(was), len(now)) && was[same] == now[same] {
		same++
	}
	for _, offset := range []*int32{&span.Start, &span.End} {
		if int(*offset) > same {
			*offset = int32(max(int(*offset)+len(now)-len(was), same))
		}
	}
	isItem := func(p *Pane) bool {
		return slices.ContainsFunc(p.Items, func(item game.Item) bool { return item.Span == span })
	}
	if slices.ContainsFunc(e.Panes, isItem) {
		e.Select(span)
	} else if stop, ok := e.StopAt(span.Start); ok {
		e.Select(stop)
	}
	e.selectFirstError()
	if old.Recording != nil {
		span = e.Selection
		e.Begin(slices.Index(old.recordings, old.Recording))
		e.Seek(span)
	}
}
