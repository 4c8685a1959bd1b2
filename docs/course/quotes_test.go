package course_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A block whose language is followed by a path is a quotation: of the
// declarations or grammar rules that are named after that, or else of the whole file.
func TestQuotationsAreAsInTheirFiles(t *testing.T) {
	refresh(t, fence, func(page string, block []string) string {
		language, source := block[1], strings.Fields(block[2])
		if len(source) == 0 {
			if language == "go" {
				t.Errorf("%s does not say where this is from:\n%s", page, block[3])
			}
			return block[0]
		}
		if len(source) == 1 {
			return "```" + language + " " + block[2] + "\n" + read(t, filepath.Join(top, source[0])) + "```"
		}
		var quoted []string
		for _, name := range source[1:] {
			var text string
			if language == "go" {
				source[0], text = findDeclaration(t, source[0], name)
				text += "\n\n"
			} else {
				text = regexp.MustCompile(`(?m)^` + name + ` *= .*\n`).FindString(read(t, filepath.Join(top, source[0])))
			}
			if strings.TrimSpace(text) == "" {
				t.Errorf("%s quotes %s, which %s does not have", page, name, source[0])
				return block[0]
			}
			quoted = append(quoted, text)
		}
		return "```" + language + " " + strings.Join(source, " ") + "\n" + strings.TrimSpace(strings.Join(quoted, "")) + "\n```"
	})
}

// findDeclaration looks for "name" or "Type.method" in a file, and then in the others of its package.
func findDeclaration(t *testing.T, file, name string) (foundIn, text string) {
	t.Helper()
	others, _ := filepath.Glob(filepath.Join(top, path.Dir(file), "*.go"))
	for _, other := range append([]string{filepath.Join(top, file)}, others...) {
		if _, err := os.Stat(other); err != nil || strings.HasSuffix(other, "_test.go") {
			continue
		}
		source := read(t, other)
		tree, err := parser.ParseFile(token.NewFileSet(), other, source, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range tree.Decls {
			if declares(declaration, name) {
				return path.Join(path.Dir(file), filepath.Base(other)), source[declaration.Pos()-1 : declaration.End()-1]
			}
		}
	}
	return file, ""
}

func declares(declaration ast.Decl, name string) (found bool) {
	if function, ok := declaration.(*ast.FuncDecl); ok {
		receiver, method, isMethod := strings.Cut(name, ".")
		if !isMethod || function.Recv == nil {
			return function.Name.Name == name
		}
		return function.Name.Name == method && strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") == receiver
	}
	ast.Inspect(declaration, func(node ast.Node) bool {
		switch spec := node.(type) {
		case *ast.TypeSpec:
			found = found || spec.Name.Name == name
		case *ast.ValueSpec:
			found = found || slices.ContainsFunc(spec.Names, func(id *ast.Ident) bool { return id.Name == name })
		}
		return true
	})
	return found
}

// A link whose text is `name` leads to the Go file that declares that name.
func TestLinksLeadToWhatTheyName(t *testing.T) {
	link := regexp.MustCompile("(?s)```.*?```|\\[(?:`(\\w+)`|[^][]+)]\\(([^)#]+)(#[^)]*)?\\)")
	refresh(t, link, func(page string, match []string) string {
		name, target, anchor := match[1], match[2], match[3]
		file := path.Join("docs/course", path.Dir(page), target)
		if name != "" {
			foundIn, text := findDeclaration(t, file, name)
			if text == "" {
				t.Errorf("%s: the package of %s does not declare %s", page, file, name)
			}
			return "[`" + name + "`](" + path.Join(path.Dir(target), path.Base(foundIn)) + ")"
		}
		if _, err := os.Stat(filepath.Join(top, file)); err != nil {
			t.Errorf("%s: %v", page, err)
		} else if anchor != "" && !strings.Contains(strings.ToLower(read(t, filepath.Join(top, file))), "# "+strings.ReplaceAll(anchor[1:], "-", " ")+"\n") {
			t.Errorf("%s: %s has no heading %s", page, file, anchor)
		}
		return match[0]
	})
}
