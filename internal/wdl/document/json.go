package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

func readJSON(source *diag.Source, problems *diag.List) *Node {
	// Only a reading of the whole says exactly where a mistake is.
	err := json.Unmarshal([]byte(source.Text), new(json.RawMessage))
	if mistake, ok := errors.AsType[*json.SyntaxError](err); ok {
		problems.Add(explainJSON(source.Text, mistake))
		return nil
	}
	r := jsonReader{source.Text, json.NewDecoder(strings.NewReader(source.Text)), problems}
	r.decoder.UseNumber()
	return r.value(0)
}

// A jsonReader goes token by token, which keeps the order and repeated keys.
type jsonReader struct {
	text     string
	decoder  *json.Decoder
	problems *diag.List
}

func (r jsonReader) next() (json.Token, diag.Span) {
	rest := r.text[r.decoder.InputOffset():]
	start := len(r.text) - len(strings.TrimLeft(rest, " \t\r\n,:"))
	token, _ := r.decoder.Token() // the text is known to be JSON
	return token, span(start, int(r.decoder.InputOffset()))
}

func (r jsonReader) value(depth int) *Node {
	token, where := r.next()
	node := &Node{Span: where}
	switch {
	case token == nil:
		return node
	case depth > maxDepth:
		r.problems.Add(tooDeep(where))
		return nil
	case token == json.Delim('['):
		node.Shape = List
	case token == json.Delim('{'):
		node.Shape = Map
	default:
		node.Shape, node.Text = Text, fmt.Sprint(token)
		return node
	}
	for r.decoder.More() {
		var key *Node
		if node.Shape == Map {
			key = r.value(depth)
		}
		switch value := r.value(depth + 1); {
		case value == nil:
			return nil
		case key == nil:
			node.Items = append(node.Items, value)
		default:
			node.Entries = append(node.Entries, Entry{key, value})
		}
	}
	r.next() // the closing bracket
	return node
}

func explainJSON(text string, mistake *json.SyntaxError) diag.Diagnostic {
	at := max(int(mistake.Offset)-1, 0)
	for at > 0 && !utf8.RuneStart(text[at]) {
		at--
	}
	d := diag.Diagnostic{
		Code: code.NotJSON, Span: characterAt(text, at), Message: "this is not JSON: " + mistake.Error(),
		Notes: []string{"a file that begins with `{` is read as JSON"},
	}
	before := strings.TrimRight(text[:at], " \t\r\n")
	switch found, _ := utf8.DecodeRuneInString(text[at:]); {
	case strings.Contains(mistake.Error(), "unexpected end"):
		end := len(strings.TrimSpace(text)) + strings.Index(text, "{")
		d.Span, d.Message = span(end, end), "the JSON ends before every `{`, `[` and `\"` is closed"
	case plain.IsInvisible(found):
		return invisibleAt(text, at, code.NotJSON)
	case strings.ContainsRune("]}", found) && strings.HasSuffix(before, ","):
		d.Span, d.Message = span(len(before)-1, len(before)), "JSON allows no comma after the last value"
		d.Help, d.Fix = "delete it", []diag.Edit{{Span: d.Span}}
	case strings.ContainsRune(`"{`, found) && strings.Contains(text[len(before):at], "\n") &&
		(strings.Contains(mistake.Error(), "key:value pair") || strings.Contains(mistake.Error(), "array element")):
		d.Span, d.Message = span(len(before), len(before)), "a comma is missing here"
		d.Help, d.Fix = "add it", []diag.Edit{{Span: d.Span, Text: ","}}
	case strings.ContainsRune("“”‘’'", found):
		d.Message, d.Help = "JSON has only straight double quotes", "write `\"`"
	}
	return d
}
