package watch

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func write(path, text string) error { return os.WriteFile(path, []byte(text), 0o600) }

func follow(t *testing.T, paths ...string) *Watcher {
	t.Helper()
	w, err := New()
	must(t, err)
	t.Cleanup(w.Close)
	must(t, w.Follow(paths...))
	return w
}

func expect(t *testing.T, w *Watcher, want ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	if changed, err := w.Next(ctx); err != nil || !slices.Equal(changed, want) {
		t.Fatalf("changed %q, %v; want %q", changed, err, want)
	}
}

func TestEveryWayOfSavingIsSeenEveryTime(t *testing.T) {
	for name, save := range map[string]func() []error{
		"in place":        func() []error { return []error{write("game", "new")} },
		"by renaming":     func() []error { return []error{write("game.tmp", "new"), os.Rename("game.tmp", "game")} },
		"after a backup":  func() []error { return []error{os.Rename("game", "game~"), write("game", "new")} },
		"after a removal": func() []error { return []error{os.Remove("game"), write("game", "new")} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, write("game", "old"), write("other", "old"))
			w := follow(t, "game", "other")
			for range 3 {
				must(t, save()...)
				expect(t, w, "game")
			}
		})
	}
}

func TestASaveThroughALinkIsSeen(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("real", 0o700), write("real/game", "old"))
	if err := os.Symlink("real/game", "link"); err != nil {
		t.Skip(err)
	}
	w := follow(t, "link")
	must(t, write("real/game", "new"))
	expect(t, w, "link")
}

func TestAFolderMayComeLater(t *testing.T) {
	t.Chdir(t.TempDir())
	w := follow(t, "art/tiles/rock.png")
	must(t, os.MkdirAll("art/tiles", 0o700), write("art/tiles/rock.png", "old"))
	expect(t, w, "art/tiles/rock.png")
	must(t, write("art/tiles/rock.png", "new"))
	expect(t, w, "art/tiles/rock.png")
}

func TestAFileThatStaysAwayIsReported(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("game", "old"))
	w := follow(t, "game")
	must(t, os.Remove("game"))
	expect(t, w, "game")
}
