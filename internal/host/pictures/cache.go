package pictures

import (
	"crypto/sha256"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// UserCacheFolder returns the usual Options.CacheFolder, which is empty for a
// user who has no cache folder.
func UserCacheFolder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "gregor", "images")
}

// A cache keeps fetched pictures for later runs. It is only a saving, so its
// failures are not reported: the picture is simply fetched again.
type cache struct {
	folder string // empty for no cache
}

func (c cache) load(url string) image.Image {
	picture, _ := loadFile(c.folder, fileNameFor(url))
	return picture
}

func (c cache) save(url string, data []byte) {
	if c.folder != "" && os.MkdirAll(c.folder, 0o700) == nil {
		_ = safefile.Write(filepath.Join(c.folder, fileNameFor(url)), data)
	}
}

func fileNameFor(url string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(url))) }
