package shelf

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// maxFixRounds bounds the checks of one Fix. One fix can uncover another, but
// rarely more than a few deep.
const maxFixRounds = 10

// Fix makes the sure fixes, replaces the file on disk if there were any, and
// returns how many.
func (f *File) Fix() (fixes int, err error) {
	if f.Path == "" {
		return 0, fmt.Errorf("cannot fix %s: it is not a file on disk", f.Source.Name)
	}
	fixed := *f
	for range maxFixRounds {
		_, problems := fixed.Load()
		text, applied := diag.Apply(fixed.Source.Text, problems.Fixes())
		if applied == 0 {
			break
		}
		fixed.Source = f.Source.WithText(text)
		fixes += applied
	}
	if fixes == 0 {
		return 0, nil
	}
	if err := safefile.Rewrite(f.Path, f.Source.Text, fixed.Source.Text); err != nil {
		return 0, err
	}
	*f = fixed
	return fixes, nil
}
