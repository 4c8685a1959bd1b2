package document

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// MaxMarks bounds each of the two sets of punctuation in limits.
const MaxMarks = 500_000

// limits are checked on the text, because the YAML library builds its whole
// tree before anything can be counted. It spends some hundreds of bytes on a
// token that may be written in two, and compares each directive with all the others.
var limits = []struct {
	anyOf, what string
	most        int
}{
	{":,-?[{", "of the marks `:,-?[{`", MaxMarks},
	{`'"&*!]}`, "of the marks `'\"&*!]}`", MaxMarks},
	{"%", "of the mark `%`", 10_000},
	{"\n", "lines", 1_000_000},
	{"\r\u0085\u2028\u2029", "lines", 1_000_000},
}

func pastLimit(text string) (mistake diag.Diagnostic, found bool) {
	for _, limit := range limits {
		count := 0
		for _, mark := range limit.anyOf {
			count += strings.Count(text, string(mark))
		}
		if count > limit.most {
			return diag.Diagnostic{
				Code:    code.TooIntricate,
				Message: fmt.Sprintf("the file has %d %s, and that is past the limit of %d", count, limit.what, limit.most),
			}, true
		}
	}
	return mistake, false
}
