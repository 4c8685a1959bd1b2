package document

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// maxRepeated bounds what aliases may add to a file, in values. A text counts
// once more for each textWeight bytes.
const maxRepeated, textWeight = 200_000, 32

func readYAML(source *diag.Source, problems *diag.List) *Node {
	text := source.Text
	root, second, err := parseYAML(text)
	if err != nil {
		// With straight quotes in their place, the rest can still be checked.
		text = straightenQuotes(source, problems)
		if text != source.Text {
			root, second, err = parseYAML(text)
		}
	}
	if err != nil {
		problems.Add(explainYAML(source, text, err))
		return nil
	}
	c := converter{offsetTable: newOffsetTable(text), anchored: map[*yaml.Node]*anchor{}}
	tree := c.convert(root, 0)
	if c.mistake != nil {
		problems.Add(*c.mistake)
		return nil
	}
	if second != nil {
		problems.Add(diag.Diagnostic{
			Code: code.SkippedPart, Severity: diag.Warning, Span: c.spanOf(second),
			Message: "a second YAML document begins here, and is skipped", Help: "delete the `---` above it",
		})
	}
	return tree
}

// parseYAML returns the first document's root, and the next one's if it has
// anything in it. Decoding to nodes expands no alias.
func parseYAML(text string) (first, second *yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(asVersion11(text)))
	var roots [2]*yaml.Node
	for i := range roots {
		var whole yaml.Node
		if err := decoder.Decode(&whole); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, nil, err
		}
		if len(whole.Content) > 0 && !isNull(whole.Content[0]) {
			roots[i] = whole.Content[0]
		}
	}
	return roots[0], roots[1], nil
}

// versionDirective matches "%YAML 1.x" where it is a directive: among the
// comments and directives that open the file, or follow the end of a document.
var versionDirective = regexp.MustCompile(`((?:\A|[\r\n]\.\.\.)(?:[ \t]*(?:[#%][^\r\n]*)?[\r\n])*%YAML[ \t]+1\.)\d\b`)

// asVersion11 relabels a document, since the library refuses any other version.
// The versions differ in which scalars are numbers and truth values, and here
// all are text. Every offset stays as it was.
func asVersion11(text string) string {
	if !strings.Contains(text, "%YAML") {
		return text
	}
	return versionDirective.ReplaceAllString(text, "${1}1")
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// A converter turns the library's nodes into ours. An alias costs it nothing,
// but it counts what a reader of the tree will have to visit.
type converter struct {
	*offsetTable
	anchored         map[*yaml.Node]*anchor
	weight, repeated int
	mistake          *diag.Diagnostic
}

type anchor struct {
	node   *Node
	weight int
}

func (c *converter) convert(from *yaml.Node, depth int) *Node {
	if from == nil || c.mistake != nil {
		return new(Node)
	}
	node := &Node{Span: c.spanOf(from)}
	weightBefore := c.weight
	c.weight += 1 + len(from.Value)/textWeight
	switch {
	case depth > maxDepth:
		c.mistake = new(tooDeep(node.Span))
	case from.Kind == yaml.AliasNode:
		return c.follow(from, node)
	case from.Kind == yaml.SequenceNode:
		node.Shape, node.Items = List, make([]*Node, len(from.Content))
		for i, item := range from.Content {
			node.Items[i] = c.convert(item, depth+1)
		}
	case from.Kind == yaml.MappingNode:
		node.Shape, node.Entries = Map, c.entries(from.Content, depth+1)
	case isNull(from):
	case from.Style == 0:
		node.Shape, node.Text = Text, withoutCurlyQuotes(from.Value)
	default:
		node.Shape, node.Text = Text, from.Value
	}
	if from.Anchor != "" {
		c.anchored[from] = &anchor{node, c.weight - weightBefore}
	}
	return node
}

func (c *converter) follow(alias *yaml.Node, placeholder *Node) *Node {
	mistake := diag.Diagnostic{Code: code.TooIntricate, Span: placeholder.Span}
	target, isComplete := c.anchored[alias.Alias]
	switch {
	case !isComplete:
		mistake.Message = "this alias is inside the value that it stands for"
	case c.repeated+target.weight > maxRepeated:
		mistake.Message = fmt.Sprintf("with this one, aliases repeat more than the limit of %d values", maxRepeated)
	default:
		c.repeated += target.weight
		c.weight += target.weight
		return target.node
	}
	c.mistake = &mistake
	return placeholder
}

// entries takes in the maps that the key "<<" names, for the keys not given.
func (c *converter) entries(content []*yaml.Node, depth int) []Entry {
	entries := make([]Entry, 0, len(content)/2)
	var merged []*Node
	for i := 0; i+1 < len(content); i += 2 {
		key, value := c.convert(content[i], depth), c.convert(content[i+1], depth)
		if content[i].ShortTag() == "!!merge" && value.Shape != Text {
			merged = append(append(merged, value), value.Items...)
			continue
		}
		if value.Shape == Empty && content[i+1].Kind != yaml.AliasNode {
			value.Span = key.Span // there is nothing else to point at
		}
		entries = append(entries, Entry{key, value})
	}
	if merged == nil {
		return entries
	}
	given := map[string]bool{}
	for _, entry := range entries {
		given[entry.Key.Text] = true
	}
	for _, defaults := range merged {
		for _, entry := range defaults.Entries {
			if !given[entry.Key.Text] {
				given[entry.Key.Text] = true
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// spanOf finds where a scalar ends, which the library does not say.
func (c *converter) spanOf(n *yaml.Node) diag.Span {
	start := c.offset(n.Line, n.Column)
	rest := c.text[start:]
	switch {
	case n.Kind == yaml.AliasNode && strings.HasPrefix(rest, "*"+n.Value):
		return span(start, start+1+len(n.Value))
	case n.Kind != yaml.ScalarNode || rest == "":
		return characterAt(c.text, start)
	case n.Style == 0 && strings.HasPrefix(rest, n.Value):
		return span(start, start+len(n.Value))
	case n.Style != 0 && (rest[0] == '"' || rest[0] == '\''):
		return span(start, start+quotedLength(rest))
	}
	// It goes on for several lines, or has a tag or an anchor before it.
	const enough = 200
	line := strings.ToValidUTF8(rest[:min(len(rest), enough)], "")
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	return span(start, start+len(line))
}

// quotedLength measures the quoted scalar that a text begins with.
func quotedLength(text string) int {
	quote := text[0]
	for i := 1; i < len(text); i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	return len(text)
}
