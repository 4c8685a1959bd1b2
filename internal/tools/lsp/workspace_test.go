package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	usingGame = "Game g: { }\nUse \"my parts/rock.gregor\"\n" +
		"Level l { Terrain: rock: [(f, 0, 0, 900)]  Checks: [ IF: (MONEY == 0) { Game: Win } ] }"
	usedParts = "// What floors are made of.\nTerrain rock: { colour: gray }"
)

// folderWith writes files, and returns what gives their URIs.
func folderWith(t *testing.T, files map[string]string) func(name string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return func(name string) string { return new(workspace).uriOf(filepath.Join(folder, name)) }
}

func TestNamesAreFollowedAcrossFiles(t *testing.T) {
	uri := folderWith(t, map[string]string{"a.gregor": usingGame, "b.gregor": "\n" + usingGame, "my parts/rock.gregor": usedParts})
	parts := uri("my parts/rock.gregor")
	e := newEditor(t)
	e.refuse(e.open(uri("a.gregor"), "", usingGame), `"severity":1`)
	onRock := `"position":` + at(2, 20)
	e.expect(e.ask("definition", onRock), fmt.Sprintf(`"uri":%q,%s`, parts, between(1, 8, 12)))
	e.expect(e.ask("definition", `"position":`+at(1, 8)), parts)
	e.expect(e.ask("hover", onRock), "What floors are made of.", "line 2 of `my parts/rock.gregor`")
	e.refuse(e.ask("documentHighlight", onRock), between(1, 8, 12))
	edit := func(uri string, line, start int) string {
		return fmt.Sprintf(`%q:[{%s,"newText":"stone"}]`, uri, between(line, start, start+len("rock")))
	}
	everywhere := []string{edit(uri("a.gregor"), 2, 19), edit(uri("b.gregor"), 3, 19), edit(parts, 1, 8)}
	e.expect(e.ask("rename", onRock+`,"newName":"stone"`), everywhere...)

	// Opened alone, the used file is still a part of its game.
	e = newEditor(t)
	e.expect(e.open(parts, "", usedParts), `"diagnostics":[]`)
	onRock = `"position":` + at(1, 9)
	e.expect(e.ask("references", onRock), fmt.Sprintf(`"uri":%q,%s`, uri("a.gregor"), between(2, 19, 23)))
	e.expect(e.ask("rename", onRock+`,"newName":"stone"`), everywhere...)
	e.expect(e.ask("completion", `"position":`+at(1, 26)), between(1, 24, 26)+`,"newText":"gray"`)
	e.expect(e.change(`{`+between(1, 16, 22)+`,"text":"colur"}`), between(1, 16, 21), "G302")
	e.expect(e.ask("codeAction", `"context":{"only":["source"]}`), `rock: { colour: gray }`)
}

func TestDiagnosticsFollowTheUnsavedTextOfEveryFile(t *testing.T) {
	wrong := strings.Replace(usedParts, "gray", "7", 1)
	uri := folderWith(t, map[string]string{"a.gregor": usingGame, "my parts/rock.gregor": wrong})
	main, parts := uri("a.gregor"), uri("my parts/rock.gregor")
	e := newEditor(t)
	e.expect(e.open(main, "", usingGame), main, `"diagnostics":[]`)
	e.expect(e.exchange(""), parts, "G305", between(1, 24, 25))

	e.expect(e.open(parts, "", strings.Replace(usedParts, "rock", "sand", 1)), parts, `"diagnostics":[]`)
	e.expect(e.exchange(""), main, "G310")

	e.expect(e.exchange(framed(fmt.Sprintf(`{"method":"textDocument/didClose","params":{"textDocument":{"uri":%q}}}`, parts))), `"diagnostics":[]`)
	e.expect(e.exchange(""), main, `"diagnostics":[]`)
	e.expect(e.exchange(""), parts, "G305")
}
