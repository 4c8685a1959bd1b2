package check_test

import (
	"fmt"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

func TestAFunctionsLocalsDependOnItsCallers(t *testing.T) {
	const text = `Section1
shared = 1
Section2
{ direct own = given + shared return own }
{ aliased return through }
{ rotate
    engine.alias = aliased
    [call direct with given = 1 unread = 2]
    [call alias with through = 3]
}
Section3
[play]`
	var problems diag.List
	file := syntax.Parse(&diag.Source{Text: text}, &problems)
	info := check.Check(file, &problems)
	var got string
	for _, function := range file.Functions {
		for _, local := range info.Locals[function] {
			got += fmt.Sprintf("%s.%s:%v ", function.Name.Text, local.Symbol.Text, local.IsArgument)
		}
	}
	if shown, _ := problems.Shown(); got != "direct.own:false direct.given:true aliased.through:true " || len(shown) > 0 {
		t.Errorf("the locals are %s, with %v", got, shown)
	}
	for name, want := range map[string]string{"shared": "variable", "own": "local", "rotate": "hook", "direct": "function", "width": "engine variable"} {
		if kind := info.Lookup(name).Kind(); kind != want {
			t.Errorf("%s is a %s", name, kind)
		}
	}
}
