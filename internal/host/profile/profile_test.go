package profile

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

func aGame() (*shelf.File, game.Game) {
	file := shelf.BuiltIn()[0]
	loaded, _ := file.Load()
	return file, loaded
}

func edited(file *shelf.File) *shelf.File {
	changed := *file
	changed.Source = &diag.Source{Text: file.Source.Text + "\n// more"}
	return &changed
}

func ticks(count int) game.Rank { return game.Rank{Count: count, Unit: game.InTicks} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSettingsLast(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "yet")
	if got, err := In(folder).Settings(); err != nil || got.ASCII || got.Scheme != controls.Hold {
		t.Errorf("at first: %+v, %v", got, err)
	}
	want := Settings{
		ASCII: true, Scheme: controls.Running, Sound: sound.Bell, Keys: controls.Bindings{controls.Jump: {'k', terminal.KeyTab}},
		IgnoreReleases: true, IgnoreMouse: true, Blocks: "octants", Colours: "256",
	}
	must(t, In(folder).KeepSettings(want))
	if got, err := In(folder).Settings(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOnlyABetterWinReplacesTheBest(t *testing.T) {
	p := In(t.TempDir())
	file, _ := aGame()
	for _, test := range []struct{ win, best int }{{500, 500}, {600, 500}, {400, 400}} {
		_, err := p.KeepWin(file, ticks(test.win))
		must(t, err)
		if best, err := p.Best(file); err != nil || *best != ticks(test.best) {
			t.Errorf("after %d: %v, %v", test.win, best, err)
		}
	}
	if best, err := p.Best(edited(file)); best != nil || err != nil {
		t.Errorf("an edited game has %v, %v", best, err)
	}
}

func TestASaveIsOfOneVersionOfOneGame(t *testing.T) {
	p := In(t.TempDir())
	file, loaded := aGame()
	run := &replay.Replay{Game: file.Hash()}
	run.Append(game.Input{Keys: game.Right})
	must(t, p.KeepSave(file, loaded, run))
	if saved, err := p.Save(file, loaded); err != nil || saved.String() != run.String() {
		t.Errorf("got %v, %v", saved, err)
	}

	namesake := *file
	namesake.Path = "elsewhere/" + file.Source.Name
	for _, other := range []*shelf.File{edited(file), &namesake} {
		if saved, err := p.Save(other, loaded); saved != nil || err != nil {
			t.Errorf("another game has %v, %v", saved, err)
		}
	}
	must(t, p.KeepSave(file, loaded, nil))
	if saved, err := p.Save(file, loaded); saved != nil || err != nil {
		t.Errorf("after removal: %v, %v", saved, err)
	}
}

func TestWhatCannotBeReadIsNeverReplaced(t *testing.T) {
	file, loaded := aGame()
	keepSettings := func(p *Profile) error { return p.KeepSettings(Settings{Scheme: controls.Careful}) }
	keepWin := func(p *Profile) error { _, err := p.KeepWin(file, ticks(1)); return err }
	keepSave := func(p *Profile) error { return p.KeepSave(file, loaded, new(replay.Replay)) }
	removeSave := func(p *Profile) error { return p.KeepSave(file, loaded, nil) }
	for _, test := range []struct {
		name, contents, want string
		keep                 func(*Profile) error
	}{
		{settingsName, `{"version": 2, "scheme": 7}`, "newer", keepSettings},
		{settingsName, `{"version": 1, "sch`, "damaged", keepSettings},
		{settingsName, ``, "damaged", keepSettings},
		{settingsName, `null`, "no version", keepSettings},
		{settingsName, `{"version": 1, "scheme": "wild"}`, `"wild"`, keepSettings},
		{settingsName, `{"version": 1, "keys": {"jump": ["Q"], "fire": ["Q"]}}`, "both", keepSettings},
		{settingsName, `{"version": 1, "keys": {"jump": ["Spacebar"]}}`, "Spacebar", keepSettings},
		{bestName(file), `{"version": 9}`, "newer", keepWin},
		{bestName(file), `{"version": 1}`, "damaged", keepWin},
		{saveName(file), "gregor-replay 2\n", "newer", keepSave},
		{saveName(file), "\x00\xff", "damaged", removeSave},
	} {
		p := In(t.TempDir())
		must(t, p.store.Write(test.name, []byte(test.contents)))
		err := test.keep(p)
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), p.store.Place(test.name)) {
			t.Errorf("%q: got %v, want its path and %q", test.contents, err, test.want)
		}
		if now, _ := os.ReadFile(p.store.Place(test.name)); string(now) != test.contents {
			t.Errorf("%q became %q", test.contents, now)
		}
	}
}

func TestWithoutAFolderNothingIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	settings, err := In("").Settings()
	must(t, err)
	err = In("").KeepSettings(settings)
	if files, _ := os.ReadDir("."); err == nil || len(files) > 0 {
		t.Errorf("got %v, and wrote %v", err, files)
	}
}
