package pictures

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var square = image.NewGray(image.Rect(0, 0, 4, 4))

func TestFiles(t *testing.T) {
	var asPNG, asJPEG, asGIF bytes.Buffer
	_, _, _ = png.Encode(&asPNG, square), jpeg.Encode(&asJPEG, square, nil), gif.Encode(&asGIF, square, nil)
	asWebP, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	folder := filepath.Join(t.TempDir(), "game")
	_ = os.MkdirAll(filepath.Join(folder, "folder"), 0o700)
	for name, c := range map[string]struct {
		data   []byte
		notice string
	}{
		"a.png": {asPNG.Bytes(), ""}, "a.jpg": {asJPEG.Bytes(), ""}, "a.gif": {asGIF.Bytes(), ""}, "a.webp": {asWebP, ""},
		"../out.png": {asPNG.Bytes(), "outside"},
		"cut.png":    {asPNG.Bytes()[:50], "damaged"},
		"text.png":   {[]byte("hello"), "not a PNG"},
		"huge.gif":   {[]byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"), "40 megapixels"},
		"heavy.png":  {make([]byte, maxBytes+1), "16 MiB"},
		"folder":     {nil, "cannot show"},
	} {
		_ = os.WriteFile(filepath.Join(folder, name), c.data, 0o600)
		l := Open([]string{name}, Options{Folder: folder})
		if (l.Image(name) != nil) != (c.notice == "") || !strings.Contains(l.Notice(), c.notice) {
			t.Errorf("%s: notice %q, want %q", name, l.Notice(), c.notice)
		}
	}
}

func TestURLsAreFetchedOnlyWhenAskedAndThenCached(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/good":
			_ = png.Encode(w, square)
		case "/stalls":
			<-r.Context().Done()
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	good, cache := server.URL+"/good", t.TempDir()
	for i, c := range []struct {
		fetch, shown bool
		notice       string
	}{{false, false, "2 images are on the web"}, {true, true, "404"}, {false, true, "1 image is on the web"}} {
		l := Open([]string{good, server.URL + "/gone", good}, Options{CacheFolder: cache, Fetch: c.fetch})
		l.Wait()
		if (l.Image(good) != nil) != c.shown || !strings.Contains(l.Notice(), c.notice) {
			t.Errorf("run %d: notice %q, want %+v", i, l.Notice(), c)
		}
	}
	l := Open([]string{server.URL + "/stalls"}, Options{Fetch: true})
	l.Close()
	if l.Notice() != "" {
		t.Errorf("an abandoned fetch gave %q", l.Notice())
	}
}
