package explain

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

// declaredCodes reads them from the source of package code, so none is missed.
func declaredCodes(t *testing.T) (codes []diag.Code) {
	t.Helper()
	paths, _ := filepath.Glob("../../text/code/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if constant, ok := node.(*ast.ValueSpec); ok {
				codes = append(codes, diag.Code(strings.Trim(constant.Values[0].(*ast.BasicLit).Value, `"`)))
			}
		}
	}
	return codes
}

func TestEachCodeHasAPageAndEachPageACode(t *testing.T) {
	codes := declaredCodes(t)
	for _, code := range codes {
		if _, err := Find(string(code)); err != nil || families[code[0]] == "" {
			t.Errorf("%s needs a family, and a page codes/%[1]s.md laid out as the package comment says", code)
		}
	}
	if pages, _ := files.ReadDir("codes"); len(pages) != len(codes) {
		t.Errorf("there are %d pages for %d codes", len(pages), len(codes))
	}
}

func TestTheWrongExampleGivesItsCodeAndTheRightOneNone(t *testing.T) {
	for _, page := range Pages() {
		t.Run(string(page.Code), func(t *testing.T) {
			source, problems, err := page.try(page.Wrong)
			if err != nil {
				t.Fatal(err)
			}
			shown, _ := problems.Shown()
			isOwn := func(d diag.Diagnostic) bool {
				return d.Code == page.Code && (d.Severity == diag.Warning) == page.isWarning()
			}
			isOtherError := func(d diag.Diagnostic) bool { return d.Code != page.Code && d.Severity == diag.Error }
			if !slices.ContainsFunc(shown, isOwn) || slices.ContainsFunc(shown, isOtherError) {
				t.Errorf("the wrong example gives:\n%s", gametest.Render(source, problems))
			}
			source, problems, _ = page.try(page.Right)
			if gametest.Render(source, problems) != "" {
				t.Errorf("the right example gives:\n%s", gametest.Render(source, problems))
			}
		})
	}
}
