package shelf

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
)

const cave = `Player hero: { speed: 1  health: 3 }
Terrain rock: { colour: gray  image: none }
Door gate: { key: none  image: none }
Level cave {
    background: none
    Map: { legend: [("#", rock), ("D", gate, win, win)]  rows: ["@..D", "####"] }
}
`

// inFolder makes a folder of files, and the test's working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, name, text)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, name string) *File {
	t.Helper()
	file, err := Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheExtensionPicksTheLanguage(t *testing.T) {
	inFolder(t, map[string]string{"a.gregor": "", "b.TETRIS": "", "c.wdl": "", "d.txt": ""})
	for name, want := range map[string]string{"a.gregor": "gregor", "b.TETRIS": "tetris", "c.wdl": "wdl", "d.txt": "gregor"} {
		if file := mustOpen(t, name); file.Kind.Name != want || file.Name != name[:1] || file.Path != name {
			t.Errorf("%s is the %s game %q at %q", name, file.Kind.Name, file.Name, file.Path)
		}
	}
}

func TestAFileComesBeforeABuiltInGame(t *testing.T) {
	inFolder(t, nil)
	if file := mustOpen(t, "Tutorial"); !file.BuiltIn || file.Path != "" {
		t.Errorf("with no such file, got %+v", file)
	}
	write(t, "tutorial", cave)
	if file := mustOpen(t, "tutorial"); file.BuiltIn || file.Source.Text != cave {
		t.Errorf("with such a file, got %+v", file)
	}
}

func TestAWrongNameGetsASuggestion(t *testing.T) {
	inFolder(t, map[string]string{"cave.gregor": cave, "games/pit.gregor": cave})
	for name, want := range map[string]string{
		"cave":        "did you mean cave.gregor?",
		"cvae.gregor": "did you mean cave.gregor?",
		"tutorail":    "did you mean tutorial?",
		"games":       "such as " + filepath.Join("games", "pit.gregor"),
		"zzzzzzzz":    "the built-in games are",
	} {
		if _, err := Open(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestAFolderListsOnlyGames(t *testing.T) {
	inFolder(t, map[string]string{
		"b.gregor": "", "a.tetris": "", ".hidden.gregor": "", "notes.txt": "", "folder.gregor/x": "", "compose.yaml": "services: {}",
	})
	if got, want := InFolder("."), []string{"a.tetris", "b.gregor"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheHashIgnoresHowAFileWasSaved(t *testing.T) {
	hash := func(text string) string {
		file, err := Named("cave.gregor", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return file.Hash()
	}
	for _, same := range []string{strings.ReplaceAll(cave, "\n", "\r\n"), "\ufeff" + cave, cave + "\n\n"} {
		if hash(same) != hash(cave) {
			t.Errorf("%q has another hash", same)
		}
	}
	if hash(strings.Replace(cave, "@..D", "@.D.", 1)) == hash(cave) {
		t.Error("another game has the same hash")
	}
}

func TestUnknownLanguagesAndLargeFilesAreRefused(t *testing.T) {
	_, extension := Named("cave.lua", nil)
	_, language := Read(strings.NewReader(""), "lua")
	_, size := Read(strings.NewReader(strings.Repeat(" ", MaxSize+1)), "gregor")
	for want, err := range map[string]error{"no language has the extension": extension, "there is no language": language, "16 MiB": size} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFixRewritesTheFile(t *testing.T) {
	inFolder(t, map[string]string{"cave.gregor": strings.NewReplacer("speed", "sped", "gate:", "gate::").Replace(cave)})
	file := mustOpen(t, "cave.gregor")
	_, problems := file.Load()
	if got := Summary(file.Source, problems); got != "cave.gregor: 2 errors" {
		t.Errorf("the summary is %q", got)
	}
	if fixes, err := file.Fix(); fixes != 2 || err != nil {
		t.Fatalf("made %d fixes: %v", fixes, err)
	}
	if onDisk := mustOpen(t, "cave.gregor"); onDisk.Source.Text != cave || file.Source.Text != cave {
		t.Errorf("the file is now:\n%s", onDisk.Source.Text)
	}
	if _, err := mustOpen(t, "tutorial").Fix(); err == nil {
		t.Error("a built-in game was fixed")
	}
}

func TestEveryBuiltInGameIsClean(t *testing.T) {
	for _, file := range append(BuiltIn(), Endless()) {
		if loaded, problems := file.Load(); loaded == nil || problems.Count(diag.Warning) > 0 {
			t.Error(Summary(file.Source, problems))
		}
	}
}
