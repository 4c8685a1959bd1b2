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
	w.poll.Reset(20 * time.Millisecond)
	w.Follow(paths...)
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

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name+".new"); err != nil {
		t.Skip(err)
	}
	must(t, os.Rename(name+".new", name))
}

// expectText waits until a change is reported after which the path holds a text.
func expectText(t *testing.T, w *Watcher, path, want string) {
	t.Helper()
	for text := []byte(nil); string(text) != want; text, _ = os.ReadFile(path) {
		expect(t, w, path)
	}
}

func TestALinkedFolderMayBePointedElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("one", 0o700), os.Mkdir("two", 0o700), write("one/game", "one"), write("two/game", "two"))
	link(t, "one", "current")
	w := follow(t, "current/game")
	link(t, "two", "current")
	expectText(t, w, "current/game", "two")
	must(t, write("two/game", "saved"))
	expectText(t, w, "current/game", "saved")
}

func TestALinksTargetMayBeGoneForAWhile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("real", 0o700), write("real/game", "old"))
	link(t, "real/game", "link")
	w := follow(t, "link")
	must(t, os.RemoveAll("real"))
	expect(t, w, "link")
	must(t, os.Mkdir("real", 0o700), write("real/game", "back"))
	expectText(t, w, "link", "back")
}

func TestAFolderFurtherUpMayBeReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("a/b/c", 0o700), write("a/b/c/game", "old"))
	w := follow(t, "a/b/c/game")
	must(t, os.Rename("a", "backup"), os.MkdirAll("a/b/c", 0o700), write("a/b/c/game", "new"))
	expectText(t, w, "a/b/c/game", "new")
	must(t, write("a/b/c/game", "newer"))
	expectText(t, w, "a/b/c/game", "newer")
}

// A write through a hard link elsewhere raises no event in the watched folder,
// just as one from another machine does not.
func TestASaveWithNoEventAndTheSameTimeAndSizeIsSeen(t *testing.T) {
	t.Chdir(t.TempDir())
	then := time.Unix(1e9, 0)
	must(t, os.Mkdir("far", 0o700), write("game", "old"), os.Link("game", "far/game"), os.Chtimes("game", then, then))
	w := follow(t, "game")
	must(t, write("far/game", "new"), os.Chtimes("far/game", then, then))
	if !w.Follow("game", "parts") || w.Follow("parts", "game") {
		t.Error("Follow is wrong about which paths are new")
	}
	expect(t, w, "game")
}
