package importer_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/importer"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

// files has the imported file under the name "in" and an extension, and those that it refers to.
type files map[string]string

func (f files) convert(overrides ...string) (*importer.Result, error) {
	for path, text := range f {
		if !strings.HasPrefix(path, "in.") {
			continue
		}
		format, err := importer.FormatFor(map[bool]string{true: "mario"}[path == "in.txt"], path)
		if err != nil {
			return nil, err
		}
		return format.Import(importer.Input{Path: path, Text: text, Overrides: overrides, ReadFile: func(path string) (string, error) {
			if text, ok := f[filepath.ToSlash(path)]; ok {
				return text, nil
			}
			return "", fmt.Errorf("cannot read %s: %w", path, fs.ErrNotExist)
		}})
	}
	return nil, fs.ErrNotExist
}

var mapRow = regexp.MustCompile(`rows: \[[^]]*]`)

// expect checks the maps of a clean game, whose rows are parted by spaces and levels by " / ".
func (f files) expect(t *testing.T, want string, overrides ...string) *importer.Result {
	t.Helper()
	result, err := f.convert(overrides...)
	if err != nil {
		t.Fatal(err)
	}
	var levels []string
	_, afterSprites, _ := strings.Cut(result.Text, "\nLevel ")
	for _, rows := range mapRow.FindAllString(afterSprites, -1) {
		levels = append(levels, strings.Join(strings.Fields(strings.NewReplacer("rows:", "", "[", "", "]", "", `"`, "", ",", "").Replace(rows)), " "))
	}
	if got := strings.Join(levels, " / "); got != want {
		t.Errorf("got %s, want %s, in\n%s", got, want, result.Text)
	}
	source := &diag.Source{Text: result.Text}
	if _, problems := gametest.Check(source); gametest.Render(source, problems) != "" {
		t.Error(gametest.Render(source, problems))
	}
	return result
}

func expectPhrase(t *testing.T, phrases []string, want string) {
	t.Helper()
	if !slices.Contains(phrases, want) {
		t.Errorf("%q lacks %q", phrases, want)
	}
}

func TestEveryMarioTile(t *testing.T) {
	result := files{"in.txt": "SCUL?@Q!12%|o---\r\n----Tt-*-B<>----\r\n-M--tt-*-b[]--F\r\nEgkryGKRY\r\nXX#DXXXXXXXXXXXX\r\n\r\n"}.
		expect(t, "Bbbb????..=.o... ....PP.C.CPP.... .@..PP.#.#PP.... gggryhhhY....... ################")
	expectPhrase(t, result.LeftOut, "hidden blocks (2 tiles)")
	if !strings.Contains(result.Text, "[(plant1, 450, 200)]") || !strings.Contains(result.Text, "win, 1440, 0)") {
		t.Error(result.Text)
	}
}

func TestMarioStartsOnTheLeftmostFloor(t *testing.T) {
	result := files{"in.txt": "-g--\n|%--\n||XX"}.expect(t, ".@.. .=.. ..##")
	expectPhrase(t, result.LeftOut, "an enemy in the place where the player starts")
}

const ldtkLevel = `{"identifier": %q, "pxWid": 64, "pxHei": 48, "__bgColor": "#102030", "layerInstances": [
	{"__identifier": "Things", "__type": "Entities", "entityInstances": [
		{"__identifier": "PlayerStart", "px": [8, 32], "__pivot": [0.5, 1], "width": 24, "height": 24},
		{"__identifier": "Chest", "px": [16, 0], "width": 16, "height": 16, "fieldInstances": [{"__identifier": "loot"}]},
		{"__identifier": "Orc", "__tags": ["enemy"], "px": [32, 16], "width": 16, "height": 16},
		{"__identifier": "Exit", "px": [48, 16], "width": 16, "height": 16}]},
	{"__identifier": "Wall_tops", "__type": "AutoLayer", "__gridSize": 16, "autoLayerTiles": [{"px": [0, 0]}]},
	{"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16, "__cWid": 4, "__cHei": 3, "layerDefUid": 7,
		"intGridCsv": [0,0,0,0, 0,0,0,0, 1,2,3,1]}]}`

var ldtkProject = files{
	"in.ldtk": `{"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 7, "intGridValues": [{"value": 1}, {"value": 2, "identifier": "Ice"}]}]},
		"levels": [` + fmt.Sprintf(ldtkLevel, "coin") + `],
		"worlds": [{"levels": [{"identifier": "2", "layerInstances": null, "externalRelPath": "levels/2.ldtkl"}]}]}`,
	"levels/2.ldtkl": fmt.Sprintf(ldtkLevel, "2"),
}

func TestLDtk(t *testing.T) {
	result := ldtkProject.expect(t, ".... @.gD #_## / .... @.gD #_##")
	expectPhrase(t, result.LeftOut, "entity `Chest` (2 objects)")
	expectPhrase(t, result.LeftOut, "field `Chest.loot`")
	expectPhrase(t, result.LeftOut, "layer `Wall_tops` (2 tiles)")
	expectPhrase(t, result.Matched, "value `Ice` as ice (2 tiles)")
	ldtkProject.expect(t, ".?.. @..D #_~# / .?.. @..D #_~#", "chest=Prize", "Collisions:3=lava", "Orc=none")
}

func pack(compression string, gids ...uint32) string {
	raw, _ := binary.Append(nil, binary.LittleEndian, gids)
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = w.Write(raw) // a buffer cannot fail
	w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

const (
	tmxHead = `<?xml version="1.0" encoding="UTF-8"?><map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="16"`
	tmjHead = `{"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 16, `
)

func tmx(data string) files {
	return files{
		"in.tmx":      tmxHead + `><tileset firstgid="1" source="art/set.tsx"/><layer name="Walls" width="3" height="2">` + data + `</layer></map>`,
		"art/set.tsx": `<tileset name="set"><tile id="1" type="Gem"/></tileset>`,
	}
}

func tmj(data string) files {
	return files{"in.tmj": tmjHead + `"tilesets": [{"firstgid": 1, "name": "set", "tiles": [{"id": 1, "class": "Gem"}]}],
		"layers": [{"type": "tilelayer", "name": "Walls", "width": 3, "height": 2, ` + data + `}]}`}
}

func TestEveryEncodingOfTiledGivesOneMap(t *testing.T) {
	const flipped, want = 1<<31 | 1<<29 | 1, "@oD ###"
	tmx(fmt.Sprintf("<data encoding=\"csv\">\r\n0,2,0,\r\n1,%d,1\r\n</data>", uint32(flipped))).expect(t, want)
	tmx(`<data><tile/><tile gid="2"/><tile/><tile gid="1"/><tile gid="1"/><tile gid="1"/></data>`).expect(t, want)
	tmj(`"data": [0, 2, 0, 1, 1, 1]`).expect(t, want)
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		data := pack(compression, 0, 2, 0, 1, flipped, 1)
		tmx(fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n  %s\n</data>", compression, data)).expect(t, want)
		tmj(fmt.Sprintf(`"encoding": "base64", "compression": %q, "data": %q`, compression, data)).expect(t, want)
	}
	tmj(`"data": [0, 2, 0, 1, 3, 1]`).expect(t, "@oD #^#", "set:2=spikes")
}

func TestInfiniteMapsGroupsAndObjects(t *testing.T) {
	const want = "..HH. @.HHD #####"
	files{
		"in.tmx": tmxHead + ` infinite="1"><tileset firstgid="1" name="set"><tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>
			<layer name="Tile Layer 1"><data encoding="csv"><chunk x="-4" y="-1" width="2" height="1">1,1</chunk><chunk x="-2" y="-1" width="3" height="1">1,1,1</chunk></data></layer>
			<group name="Things" offsetx="-32" offsety="-48"><objectgroup name="Objects">
				<object name="spawn" x="4" y="32"><point/></object><object type="Ladder" x="16" y="0" width="16" height="32"/>
				<object template="exit.tx" x="32" y="32"/><object type="wall"><polygon points="0,0 1,1 0,1"/></object>
			</objectgroup></group></map>`,
		"exit.tx": `<template><tileset firstgid="1"/><object type="Exit" gid="5" width="8" height="16"/></template>`,
	}.expect(t, want)
	result := files{"in.tmj": tmjHead + `"infinite": true, "layers": [
		{"type": "tilelayer", "name": "one", "chunks": [{"x": -16, "y": 2, "width": 5, "height": 1, "data": [1,1,1,1,1]}]},
		{"type": "imagelayer", "name": "Moon"},
		{"type": "group", "name": "Ladders", "layers": [{"type": "objectgroup", "name": "two", "objects": [{"x": -112, "width": 16, "height": 32}]}]}]}`,
	}.expect(t, want)
	expectPhrase(t, result.LeftOut, "image layer `Moon`")
	expectPhrase(t, result.Added, "a start at the left of level `in`")
}

func TestWhatCannotBeImportedSaysWhy(t *testing.T) {
	for want, f := range map[string]files{
		"is isometric":                 {"in.tmx": `<map orientation="isometric"/>`},
		"no `orientation`":             {"in.tmx": `<tileset/>`},
		"neither XML nor JSON":         {"in.tmx": ``},
		"line 1: unexpected EOF":       {"in.tmx": `<map>`},
		"needs 6 tiles":                tmx(`<data encoding="csv">1,1</data>`),
		"`x` is not the number":        tmx(`<data encoding="csv">x</data>`),
		"`lzma` is not supported":      tmx(`<data encoding="base64" compression="lzma"/>`),
		"zlib data is damaged":         tmx(`<data encoding="base64" compression="zlib">AAAA</data>`),
		"past the limit of 4194304":    {"in.tmx": `<map orientation="orthogonal" width="99999" height="99999" tilewidth="1" tileheight="1"/>`},
		"`width` cannot be a JSON str": {"in.tmj": `{"width": "wide"}`},
		"line 2 is not JSON":           {"in.ldtk": "{\n]"},
		"no `jsonVersion`":             {"in.ldtk": "{}"},
		"one level of an LDtk project": {"in.ldtkl": ldtkProject["levels/2.ldtkl"]},
		"in a file of its own":         {"in.ldtk": ldtkProject["in.ldtk"]},
		"line 1, column 1 has `h`":     {"in.txt": "hello, world"},
		"no floor":                     {"in.txt": "---\n---"},
		"add --from":                   {"in.json": "{}"},
	} {
		if _, err := f.convert(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	for override, want := range map[string]string{"Chets=prize": "mean `Chest`", "Chest=prise": "mean `prize`", "Chest": "NAME=PART"} {
		if _, err := ldtkProject.convert(override); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("--as %s gives %v", override, err)
		}
	}
}

func TestEachPartIsTheKitsOfThatName(t *testing.T) {
	for _, name := range importer.PartNames()[2:] { // after the player and none
		result, err := tmj(`"data": [0, 2, 0, 1, 1, 1]`).convert("Gem=" + name)
		if err != nil {
			t.Fatal(err)
		}
		if described := gametest.Describe(gametest.Compile(t, result.Text)); !strings.Contains(described, name+"1") {
			t.Errorf("there is no %s in\n%s", name, described)
		}
	}
}

func TestTheCorpusImportsClean(t *testing.T) {
	corpus := os.Getenv("GREGOR_CORPUS")
	if corpus == "" {
		t.Skip("GREGOR_CORPUS is not set")
	}
	read := func(path string) (string, error) { return gametest.ReadFile(t, path), nil }
	for pattern, name := range map[string]string{"mario/*-1.txt": "mario", "ldtk/*.ldtk": "", "tiled/*.tmx": "", "tiled/*/*.tmx": ""} {
		paths, _ := filepath.Glob(filepath.Join(corpus, pattern))
		if paths == nil {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			format, _ := importer.FormatFor(name, path)
			result, err := format.Import(importer.Input{Path: path, Text: gametest.ReadFile(t, path), ReadFile: read})
			if err != nil {
				t.Fatal(path, err)
			}
			source := &diag.Source{Name: path, Text: result.Text}
			if _, problems := gametest.Check(source); gametest.Render(source, problems) != "" {
				t.Error(gametest.Render(source, problems))
			}
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(uint8(0), "-M-F\nXXXX")
	f.Add(uint8(1), ldtkProject["in.ldtk"])
	f.Add(uint8(2), tmx(`<data encoding="csv">0,2,0,1,1,1</data>`)["in.tmx"])
	f.Add(uint8(2), tmj(`"data": [0, 2, 0, 1, 1, 1]`)["in.tmj"])
	f.Fuzz(func(t *testing.T, format uint8, text string) {
		path := []string{"in.txt", "in.ldtk", "in.tmx"}[format%3]
		_, err := files{path: text, "levels/2.ldtkl": ldtkProject["levels/2.ldtkl"]}.convert()
		if err != nil && strings.Contains(err.Error(), "would not pass") && !strings.Contains(err.Error(), "limit") {
			t.Error(err)
		}
	})
}
