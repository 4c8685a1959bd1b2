package check

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// A record is a map that has been read against its form.
type record struct {
	form     *form
	entries  []document.Entry // by the index of the form's key
	misspelt []string         // keys that are missing only for that reason
	span     diag.Span        // to point at when something is missing
	id       string           // of a room or an item
}

func (r record) key(name string) *document.Node { return r.entries[r.form.index(name)].Key }

// get returns nil for a value that is absent, null or empty text.
func (r record) get(name string) *document.Node {
	value := r.entries[r.form.index(name)].Value
	if value == nil || value.Shape == document.Empty || value.Shape == document.Text && strings.TrimSpace(value.Text) == "" {
		return nil
	}
	return value
}

func (r record) String() string {
	if r.id != "" {
		return r.form.noun + " " + plain.Quote(r.id)
	}
	return "this " + r.form.noun
}

func (c *checker) read(node *document.Node, f *form) record {
	r := record{form: f, entries: make([]document.Entry, len(f.keys)), span: node.Span}
	if len(node.Entries) > 0 {
		r.span = node.Entries[0].Key.Span
	}
	for _, entry := range node.Entries {
		c.readEntry(&r, entry)
	}
	return r
}

func (c *checker) readEntry(r *record, entry document.Entry) {
	key := entry.Key
	at := r.form.index(key.Text)
	if at >= 0 {
		c.checkCase(key, r.form.properCase(key.Text), "the key")
	} else {
		at = c.unknownKey(r, key)
	}
	if at < 0 {
		return
	}
	if first := r.entries[at].Key; first != nil {
		c.warn(diag.Diagnostic{
			Code: code.GivenTwice, Span: key.Span,
			Message: plain.Quote(r.form.keys[at]) + " is given twice, and this one is ignored",
			Related: []diag.Label{{Span: first.Span, Text: "first given here"}},
		})
		return
	}
	r.entries[at] = entry
}

// unknownKey returns the index of the key to read it as, which few have, or -1.
func (c *checker) unknownKey(r *record, key *document.Node) int {
	if indexFold(r.form.skipped, key.Text) >= 0 {
		c.warn(diag.Diagnostic{
			Code: code.SkippedPart, Span: key.Span,
			Message: "gregor does not play " + plain.Quote(key.Text) + ", so it is skipped",
		})
		return -1
	}
	d := diag.Diagnostic{
		Code: code.UnknownKey, Span: key.Span,
		Message: fmt.Sprintf("this %s has an unknown key %s, which is ignored", r.form.noun, plain.Quote(key.Text)),
		Notes:   []string{"its keys are " + spelling.Alternatives(r.form.keys, "and")},
	}
	guess, plural := spelling.Among(key.Text, r.form.keys...), r.form.index(key.Text+"s")
	if plural >= 0 {
		guess = spelling.Guess{Word: r.form.keys[plural], Alone: true, Slip: true}
		d.Message = fmt.Sprintf("unknown key %s, which is read as %s", plain.Quote(key.Text), plain.Quote(guess.Word))
	}
	c.suggest(&d, key, guess)
	c.warn(d)
	if guess.Word != "" && !slices.Contains(r.misspelt, guess.Word) {
		r.misspelt = append(r.misspelt, guess.Word)
	}
	return plural
}

// readMerged reads a map, or a list of maps as if they were one.
func (c *checker) readMerged(node *document.Node, f *form) (r record, ok bool) {
	merged := &document.Node{Span: node.Span}
	errorsBefore := c.problems.Count(diag.Error)
	for _, part := range c.maps(node, f) {
		merged.Entries = append(merged.Entries, part.Entries...)
	}
	return c.read(merged, f), c.problems.Count(diag.Error) == errorsBefore
}

// records reads a list of maps. A lone map is a list of one.
func (c *checker) records(node *document.Node, f *form) []record {
	var records []record
	for _, part := range c.maps(node, f) {
		records = append(records, c.read(part, f))
	}
	return records
}

// choices is records for the connections of a room or the actions of an item.
func (c *checker) choices(node *document.Node, f *form) []record {
	if node != nil && len(node.Items) > maxChoices {
		c.fail(diag.Diagnostic{
			Code: code.TooIntricate, Span: node.Span,
			Message: fmt.Sprintf("this list has %d %ss, and the limit is %d", len(node.Items), f.noun, maxChoices),
		})
		return nil
	}
	return c.records(node, f)
}

func (c *checker) maps(node *document.Node, f *form) []*document.Node {
	if node == nil {
		return nil
	}
	parts := node.Items
	if node.Shape != document.List {
		parts = []*document.Node{node}
	}
	var maps []*document.Node
	for _, part := range parts {
		switch part.Shape {
		case document.Map:
			maps = append(maps, part)
		case document.Empty:
		default:
			c.fail(diag.Diagnostic{
				Code: code.WrongShape, Span: part.Span,
				Message: fmt.Sprintf("expected the %s's keys and values, found %s", f.noun, found(part)),
				Help:    fmt.Sprintf("write `- %s: ...`, with a space after the colon", f.keys[0]),
			})
		}
	}
	return maps
}

// found says what stands where something else should. A text may look like
// "key: value" only because of an invisible character, and is then quoted.
func found(node *document.Node) string {
	if _, at := plain.FirstInvisible(node.Text); at >= 0 {
		return "the text " + plain.Quote(node.Text)
	}
	return node.Shape.String()
}

// declarations reads rooms or items: a list of maps with ids, or a map by id.
func (c *checker) declarations(node *document.Node, f *form) []record {
	isID := func(e document.Entry) bool { return f.index(e.Key.Text) >= 0 && e.Value.Shape == document.Text }
	if node == nil || node.Shape != document.Map || slices.ContainsFunc(node.Entries, isID) {
		return c.records(node, f)
	}
	var records []record
	for _, entry := range node.Entries {
		r, _ := c.readMerged(entry.Value, f)
		r.entries[f.index("id")], r.span = document.Entry{Key: entry.Key, Value: entry.Key}, entry.Key.Span
		records = append(records, r)
	}
	return records
}

// identify reads the id of a room or item, which its messages then use.
func (c *checker) identify(r *record) {
	node := c.require(*r, "id")
	r.id = c.text(node, "an id", maxShort)
	if r.id != "" {
		r.span = node.Span
	}
}

// require reports an error if a value is missing.
func (c *checker) require(r record, name string) *document.Node {
	value := r.get(name)
	if value == nil {
		c.fail(diag.Diagnostic{Code: code.MissingPart, Span: r.span, Message: fmt.Sprintf("%s has no `%s`", r, name)})
	}
	return value
}

// expect gives a warning if a key is missing. Its value may be empty.
func (c *checker) expect(r record, name string) {
	if r.key(name) == nil && !slices.Contains(r.misspelt, name) {
		c.warnOfMissing(r.span, fmt.Sprintf("%s has no `%s`", r, name))
	}
}

func (c *checker) warnOfMissing(span diag.Span, message string) {
	c.warn(diag.Diagnostic{Code: code.MissingDetail, Span: span, Message: message})
}

// expectText is expect for a value that should not be empty either.
func (c *checker) expectText(r record, name string) *document.Node {
	c.expect(r, name)
	if r.key(name) != nil && r.get(name) == nil {
		c.warnOfMissing(r.key(name).Span, fmt.Sprintf("%s has an empty `%s`", r, name))
	}
	return r.get(name)
}

func (c *checker) description(r record, name string, limit int) string {
	return c.text(c.expectText(r, name), "`"+name+"`", limit)
}

const unlimited = 0

// text returns the text of a value, which may be absent, without space round it.
func (c *checker) text(node *document.Node, what string, limit int) string {
	if node == nil {
		return ""
	}
	if node.Shape != document.Text {
		c.fail(diag.Diagnostic{
			Code: code.WrongShape, Span: node.Span,
			Message: fmt.Sprintf("%s should be text, not %s", what, node.Shape),
			Help:    "put straight quotes round a text that begins with `[`, `{` or `-`, or that holds `: `",
		})
		return ""
	}
	text := strings.TrimSpace(node.Text)
	if length := utf8.RuneCountInString(text); limit != unlimited && length > limit {
		c.fail(diag.Diagnostic{
			Code: code.TextTooLong, Span: node.Span,
			Message: fmt.Sprintf("%s has %d characters, and the limit is %d", what, length, limit),
		})
	}
	return text
}
