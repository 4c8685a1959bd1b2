package syntax_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"x+1":                 "x + 1",
		"a<=b==c!=-0.5":       "a <= b == c != - 0.5",
		"engine.width=2#a\r3": "engine.width = 2 #a 3",
		"[call größe]":        "[ call größe ]",
	} {
		source := &diag.Source{Text: text}
		var got []string
		for _, token := range syntax.Scan(source, func(d diag.Diagnostic) { t.Errorf("%q: %s", text, d.Message) }) {
			got = append(got, source.Slice(token.Span))
		}
		if !slices.Equal(got, append(strings.Fields(want), "")) {
			t.Errorf("%q is %q", text, got)
		}
	}
}

func parse(settings, functions string) (*syntax.File, []diag.Diagnostic) {
	var problems diag.List
	file := syntax.Parse(&diag.Source{Text: "Section1\n" + settings + "\nSection2\n" + functions + "\nSection3\n[play]"}, &problems)
	shown, _ := problems.Shown()
	return file, shown
}

// grouped writes an expression with every chain in angle brackets.
func grouped(source *diag.Source, expression syntax.Expression) string {
	switch e := expression.(type) {
	case *syntax.Chain:
		text := grouped(source, e.Operands[0])
		for i, operator := range e.Operators {
			text += fmt.Sprintf(" %s %s", operator.Kind, grouped(source, e.Operands[i+1]))
		}
		return "«" + text + "»"
	case *syntax.Group:
		return grouped(source, e.Inner)
	case *syntax.Unary:
		return fmt.Sprint(e.Operator.Kind, " ", grouped(source, e.Operand))
	default:
		return source.Slice(e.Span())
	}
}

func TestPrecedence(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2 * 3 - 4":        "«1 + «2 * 3» - 4»",
		"(1 + 2) % 3":          "««1 + 2» % 3»",
		"a < b <= c + 1":       "«a < b <= «c + 1»»",
		"a or b and c == d":    "«a or «b and «c == d»»»",
		"(neg 1 - -2) * 3":     "«neg «1 - -2» * 3»",
		"([call f]) + rules.x": "«[call f] + rules.x»",
	} {
		file, problems := parse("x = "+text, "")
		if got := grouped(file.Source, file.Settings[0].Value); got != want || len(problems) > 0 {
			t.Errorf("%s is %s, with %v", text, got, problems)
		}
	}
}

func TestOneMistakeGivesOneErrorAndTheNextFunctionIsKept(t *testing.T) {
	for _, broken := range []string{
		"{ f x = }", "{ f if (x) then y = 1 }", "{ f x = (1 + 2 }", "{ f x = 1 $ 2 }", "{ f while x y = 1 end }", "{ f x = 1e3 }", "{ f }",
	} {
		file, problems := parse("", broken+"\n{ g return 1 }")
		last := file.Functions[len(file.Functions)-1]
		if len(problems) != 1 || last.Name.Text != "g" || last.Broken {
			t.Errorf("%s gives %v, and ends with function %s", broken, problems, last.Name.Text)
		}
	}
}

func TestEveryNodeLiesWithinItsParent(t *testing.T) {
	file, _ := parse("a = 1", "{ f if (a > 1) then while (a) a = a - 1 end else return [call f with a = (not a)] end }")
	count := 0
	syntax.Walk(file, func(parent syntax.Node) bool {
		count++
		syntax.Walk(parent, func(node syntax.Node) bool {
			if inner, outer := node.Span(), parent.Span(); inner.Start < outer.Start || inner.End > outer.End {
				t.Errorf("%T at %v is outside %T at %v", node, inner, parent, outer)
			}
			return true
		})
		return true
	})
	if count < 20 {
		t.Errorf("only %d nodes were visited", count)
	}
}

func TestALimitIsTheOnlyError(t *testing.T) {
	for want, text := range map[string]string{
		"200":    "x = " + strings.Repeat("(", 1000),
		"250000": "x = 1" + strings.Repeat("+1", syntax.MaxTokens/2),
	} {
		if _, problems := parse(text, ""); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("past the limit of %s: %v", want, problems)
		}
	}
}
