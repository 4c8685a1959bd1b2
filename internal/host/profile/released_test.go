package profile

import (
	"reflect"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/sound"
)

// The released binary wrote this folder, as someone played. It never changes.
var released = In("testdata/release")

func builtIn(t *testing.T, name string) (*shelf.File, game.Game) {
	t.Helper()
	file, err := shelf.Open(name)
	must(t, err)
	loaded, _ := file.Load()
	return file, loaded
}

func TestTheReleasesSettingsOpen(t *testing.T) {
	want := Settings{ASCII: true, Scheme: controls.Careful, Sound: sound.Bell, Keys: controls.Bindings{controls.Main: {'k'}}}
	if got, err := released.Settings(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheReleasesBestTimesOpen(t *testing.T) {
	for name, want := range map[string]game.Rank{"tutorial": ticks(326), "observatory": {Count: 36, Unit: game.InCommands}} {
		file, _ := builtIn(t, name)
		if got, err := released.Best(file); got == nil || *got != want {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestTheReleasesSavesOpen(t *testing.T) {
	for name, want := range map[string]int{"lighthouse": 57, "tomb": 1, "tetris": 45, "observatory": 2} {
		file, loaded := builtIn(t, name)
		saved, err := released.Save(file, loaded)
		if saved == nil {
			t.Fatalf("the save of %s is lost: %v", name, err)
		}
		run, err := loaded.Start(saved.Setup)
		must(t, err)
		for range saved.Play(run) { //nolint:revive // ranging is what plays it
		}
		if run.Ticks() != want || run.Status() != game.Playing {
			t.Errorf("%s continues from %v", name, run.Report())
		}
	}
	if bookmark, err := released.Bookmark(builtIn(t, "observatory")); bookmark == nil || bookmark.Ticks() != 2 {
		t.Errorf("the bookmark is %v, %v", bookmark, err)
	}
}
