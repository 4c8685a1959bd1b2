package shelf

import (
	"bytes"
	"fmt"
	"path/filepath"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// Named returns a game that came as bytes, with a file name whose extension, if
// it has one, must be that of a language.
func Named(fileName string, data []byte) (*File, error) {
	kind, known := kindOf(fileName)
	if extension := filepath.Ext(fileName); extension != "" && !known {
		var extensions []string
		for _, kind := range kinds {
			extensions = append(extensions, kind.Extensions...)
		}
		return nil, fmt.Errorf("no language has the extension %s: use %s",
			plain.Quote(extension), spelling.Alternatives(extensions, "or"))
	}
	source, err := diag.Read(fileName, bytes.NewReader(data), MaxSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", fileName, err)
	}
	return &File{Name: gameName(fileName), Kind: kind, Source: source}, nil
}
