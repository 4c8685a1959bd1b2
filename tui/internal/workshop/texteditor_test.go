package workshop

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/diag"
)

func TestEditorsAreToldThePlace(t *testing.T) {
	const name = "-my $(game).gregor"
	path, _ := filepath.Abs(name)
	for _, test := range []struct {
		visual, editor string
		want           []string
		hasWindow      bool
	}{
		{"", "vim", []string{"vim", "+12", path}, false},
		{"emacs -nw", "ed", []string{"emacs", "-nw", "+12", path}, false},
		{"", "'/my tools/hx'", []string{"/my tools/hx", path + ":12:3"}, false},
		{"", "code --wait", []string{"code", "--wait", "--goto", path + ":12:3"}, true},
		{"", " ", nil, false},
		{"", "'vim", nil, false},
	} {
		env := map[string]string{"VISUAL": test.visual, "EDITOR": test.editor}
		editor, err := textEditorAt(func(name string) string { return env[name] }, name, diag.Position{Line: 12, Column: 3})
		if (err != nil) != (test.want == nil) || err == nil && (!slices.Equal(editor.Args, test.want) || editor.HasWindow != test.hasWindow) {
			t.Errorf("%v gives %v, %v", env, editor, err)
		}
	}
}
