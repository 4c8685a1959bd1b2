package sema_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

type folder map[string]string

func (f folder) open(path string) (*diag.Source, error) {
	text, ok := f[path]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return &diag.Source{Name: path, Text: text, Open: f.open}, nil
}

// check returns the game in "main", and where each diagnostic is.
func (f folder) check() (def *world.Definition, said string) {
	source, _ := f.open("main")
	def, problems := gametest.Check(source)
	gametest.Render(source, problems) // it must not panic
	for _, r := range diag.Records(source, problems) {
		said += fmt.Sprintf("%s:%d:%d %s %s %s\n", r.File, r.Line, r.Column, r.Code, r.Message, r.Notes)
	}
	return def, said
}

const smallGame = "Game g: { } Terrain rock: { symbol: \"#\" } Door out: { symbol: \"D\" }\n" + `Level l { Map: { rows: ["@D", "##"] } }`

func TestAUseIsReplacedByItsFileOnce(t *testing.T) {
	def, said := folder{
		"main":    `Use "a/one" Level middle { Map: { rows: ["@D", "##"] } } Use "a/two" Use "./a/../a/one"`,
		"a/one":   `Use "three" Level first { Map: { rows: ["@D", "##"] } }`,
		"a/two":   `Use "a/three" Use "../top" Level last { Map: { rows: ["@D", "##"] } }`,
		"a/three": `Game g: { } Terrain rock: { symbol: "#"  image: art/rock.png } Coin spare: { }`,
		"top":     `Door out: { symbol: "D"  image: http://a.example/door.png }`,
	}.check()
	if said != "" {
		t.Fatal(said)
	}
	expect(t, "levels", []string{def.Levels[0].Name, def.Levels[1].Name, def.Levels[2].Name}, []string{"first", "middle", "last"})
	expect(t, "images", []string{def.Subtypes[0].Look.Image, def.Subtypes[2].Look.Image}, []string{"a/art/rock.png", "http://a.example/door.png"})
}

func TestAMistakeIsReportedOnceInItsFile(t *testing.T) {
	for want, files := range map[string]folder{
		"b:1:5 G327 these files use each other in a cycle: `a` uses `b`, which uses `a`": {"a": `Use "b"`, "b": `Use "a"`},
		"a:1:5 G327 these files use each other in a cycle: `main` uses `a`":              {"a": `Use "main"`},
		"a:1:5 G327 `a` uses itself":                              {"a": `Use "a"`},
		"main:1:5 G326 there is no file `a`; give its whole name": {"a.gregor": ""},
		"a:1:5 G326 `../x` is outside":                            {"a": `Use "../x"`},
		"a:1:5 G326 `/etc/passwd` is outside":                     {"a": `Use "/etc/passwd"`},
		"a:2:11 G302 a Coin has no property `valeu`":              {"a": "// parts\r\nCoin c: { valeu: 1 }"},
		"a:1:16 G202":                {"a": "Coin c: { value 1 }"},
		"a:1:1 G107":                 {"a": "# parts\nCoin c: { }"},
		"a:1:9: first declared here": {"a": "Terrain rock: { }"},
	} {
		files["main"] = "Use \"a\"\n" + smallGame
		if _, said := files.check(); !strings.Contains(said, want) || strings.Count(said, "\n") != 1 {
			t.Errorf("want %s, but got:\n%s", want, said)
		}
	}
}

// Each program of the diagnostics' tests must get the same errors in a used file.
func TestAUsedFileIsCheckedLikeAnyOther(t *testing.T) {
	for _, programs := range allPrograms(t) {
		for _, p := range programs {
			alone, _ := folder{"main": p.text}.open("main")
			_, direct := gametest.Check(alone)
			main, _ := folder{"main": `Use "used"`, "used": p.text}.open("main")
			_, used := gametest.Check(main)
			if said := gametest.Render(main, used); used.Count(diag.Error) != direct.Count(diag.Error) {
				t.Errorf("%s:\n%s", p.title, said)
			}
		}
	}
}

func TestTheFilesOfAGameHaveALimit(t *testing.T) {
	files := folder{"main": `Use "0" ` + smallGame}
	for i := range 300 {
		files[fmt.Sprint(i)] = fmt.Sprintf(`Use "%d"`, i+1)
	}
	if _, said := files.check(); !strings.Contains(said, "limit of 256 files") || strings.Count(said, "\n") != 1 {
		t.Error(said)
	}
}
