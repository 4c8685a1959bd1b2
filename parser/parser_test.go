package parser_test

import (
	"cmp"
	"fmt"

	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/parser"
)

func ExampleParse() {
	source := &diag.Source{Name: "gem.gregor", Text: "Coin gem: { value 5  image: none }"}
	var problems diag.List
	file := parser.Parse(source, &problems)

	// In spite of the missing colon, the tree is whole.
	for _, member := range file.Declarations[0].Members {
		property := member.(*parser.Property)
		fmt.Println(property.Name.Text, "=", source.Slice(property.Value.Span()))
	}
	shown, _ := problems.Shown()
	fmt.Println(shown[0].Message)
	// Output:
	// value = 5
	// image = none
	// a colon is missing after `value`
}

func nodes[T parser.Node](first []parser.Node, rest []T) []parser.Node {
	for _, node := range rest {
		first = append(first, node)
	}
	return first
}

// open returns a node's label and its children.
func open(node parser.Node) (string, []parser.Node) {
	switch n := node.(type) {
	case *parser.Declaration:
		return "declare", nodes([]parser.Node{&n.Type, &n.Name}, n.Members)
	case *parser.Property:
		return "set", []parser.Node{&n.Name, n.Value}
	case *parser.Category:
		return "category", nodes([]parser.Node{&n.Kind}, n.Groups)
	case *parser.Group:
		return "group", nodes([]parser.Node{&n.Subtype}, n.Instances)
	case *parser.Map:
		return "map", nodes([]parser.Node{&n.Type}, n.Members)
	case *parser.Checks:
		return "checks", nodes(nil, n.List)
	case *parser.Check:
		return "if", nodes([]parser.Node{n.Condition}, n.Actions)
	case *parser.Action:
		if n.Arguments == nil {
			return "do", []parser.Node{&n.Kind, &n.Verb}
		}
		return "do", []parser.Node{&n.Kind, &n.Verb, n.Arguments}
	case *parser.Junction:
		return map[bool]string{true: "and", false: "or"}[n.IsAnd], nodes(nil, n.Operands)
	case *parser.Parenthesised:
		return "parens", []parser.Node{n.Inner}
	case *parser.Comparison:
		return string(n.Operator), []parser.Node{&n.Counter, n.Value}
	case *parser.Tuple:
		return "tuple", nodes(nil, n.Items)
	case *parser.List:
		return "list", nodes(nil, n.Items)
	case *parser.Name:
		return cmp.Or(n.Text, "_"), nil
	case *parser.Literal:
		return n.Text, nil
	case *parser.Bad:
		return "BAD", nil
	}
	panic(fmt.Sprintf("unknown node %T", node))
}

func sketch(node parser.Node) string {
	label, children := open(node)
	if children == nil {
		return label
	}
	for _, child := range children {
		label += " " + sketch(child)
	}
	return "(" + label + ")"
}

var trees = []struct {
	text, want string
	errors     int
}{
	{`Sprite s: { legend: [("r", #f00)], rows: ["r"] } Coin c { image: a.png }`,
		`(declare Sprite s (set legend (list (tuple "r" #f00))) (set rows (list "r"))) (declare Coin c (set image a.png))`, 0},
	{`Level l { Coin: a: [(b, 1, 2)] c: [] Door: player: (1, -2) }`,
		`(declare Level l (category Coin (group a (tuple b 1 2)) (group c)) (category Door) (set player (tuple 1 -2)))`, 0},
	{`Level l { Checks: [ IF: (a OR M < 1 AND (b OR c) AND d) { Coin: Remove (e) } ] }`,
		`(declare Level l (checks (if (parens (or a (and (< M 1) (parens (or b c)) d))) (do Coin Remove (tuple e)))))`, 0},

	{`Coin c { value: image: none Coin d { value 1 }`,
		`(declare Coin c (set value BAD) (set image none)) (declare Coin d (set value 1))`, 3},
	{`Level my level { gem[(a 1, 2) (b, 3, 4] Checks: IF (a OR) { Add (x) } }`,
		`(declare Level my_level (category _ (group gem (tuple a 1 2) (tuple b 3 4))) (checks (if (parens (or a BAD)) (do _ Add (tuple x)))))`, 7},
}

func TestTrees(t *testing.T) {
	for _, test := range trees {
		source, problems := &diag.Source{Text: test.text}, new(diag.List)
		var sketches []string
		for _, declaration := range parser.Parse(source, problems).Declarations {
			sketches = append(sketches, sketch(declaration))
		}
		if got := strings.Join(sketches, " "); got != test.want || problems.Count(diag.Error) != test.errors {
			t.Errorf("%s\n got %s\nwant %s and %d errors\n%s", test.text, got, test.want, test.errors, gametest.Render(source, problems))
		}
	}
}

func TestDescription(t *testing.T) {
	for text, want := range map[string]string{
		"// One\r\n//  and two.\r\n\r\n// Not this.": "One and two.",
		"\n\n  /// Late.\nCoin c {} // Not this.":    "Late.",
		"\u200b// Pasted\n\u200b// in.":              "Pasted in.",
		"Coin c {} // Not this.":                     "",
	} {
		if got := parser.Parse(&diag.Source{Text: text}, new(diag.List)).Description(); got != want {
			t.Errorf("%q is described as %q, want %q", text, got, want)
		}
	}
}

func TestEachRuleOfTheGrammarStandsAboveAFunction(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	var code strings.Builder
	for _, path := range paths {
		code.WriteString(gametest.ReadFile(t, path))
	}
	rules := regexp.MustCompile(`(?m)^(\w+) +(= .*)$`).FindAllStringSubmatch(gametest.ReadFile(t, "grammar.txt"), -1)
	if len(rules) == 0 {
		t.Fatal("no rules")
	}
	for _, rule := range rules {
		pattern := `// ` + rule[1] + ` ` + regexp.QuoteMeta(rule[2]) + `\n(//.*\n)*func \(p \*parser\) ` + rule[1] + `\(`
		if !regexp.MustCompile(pattern).MatchString(code.String()) {
			t.Errorf("no function %s has the comment %s", rule[1], rule[0])
		}
	}
}

// FuzzParse checks that any text gives a tree, in which every node with any
// text lies inside its parent and after its elder siblings.
func FuzzParse(f *testing.F) {
	for _, test := range trees {
		f.Add(test.text)
	}
	f.Add("A{Checks\x03)(") // every error after the stray character is an echo
	f.Fuzz(func(t *testing.T, text string) {
		var problems diag.List
		file := parser.Parse(&diag.Source{Text: text}, &problems)
		checkNesting(t, diag.Span{End: int32(len(text))}, nodes(nil, file.Declarations))
		if problems.Count(diag.Error) == 0 && len(file.Skipped) > 0 {
			t.Fatalf("text is skipped without an error: %v", file.Skipped)
		}
	})
}

func checkNesting(t *testing.T, room diag.Span, children []parser.Node) {
	t.Helper()
	for _, child := range children {
		span := child.Span()
		if span.Start == span.End {
			continue
		}
		if span.Start < room.Start || span.End < span.Start || span.End > room.End {
			t.Fatalf("%s at %v is not inside %v", sketch(child), span, room)
		}
		_, grandchildren := open(child)
		checkNesting(t, span, grandchildren)
		room.Start = span.End
	}
}
