package shelf

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// Summary is a line such as "cave.gregor: 2 errors, 1 warning".
func Summary(source *diag.Source, problems *diag.List) string {
	var counts []string
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		if n := problems.Count(severity); n > 0 {
			counts = append(counts, plain.Count(n, severity.String()))
		}
	}
	if counts == nil {
		counts = []string{"ok"}
	}
	return plain.Line(source.Name) + ": " + strings.Join(counts, ", ")
}
