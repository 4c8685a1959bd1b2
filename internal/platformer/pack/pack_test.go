package pack_test

import (
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/pack"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

type folder map[string]string

func (f folder) open(path string) (*diag.Source, error) {
	text, ok := f[path]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return &diag.Source{Name: path, Text: text, Open: f.open}, nil
}

func noPictures(string) image.Image { return nil }

func TestAPackedGameMeansTheSame(t *testing.T) {
	for name, files := range map[string]folder{
		"on one line": {"main": `Level a { } Use "b" Use "c"`, "b": `Game g: { } Level b { }`, "c": `Use kit Use "b" Coin c: { like: coin }`},
		"scripts": {
			"main": "// Words.\r\n\r\nUse \"p/a\" // the parts\r\nUse kit\r\nGame g: { }\r\nVar n = N\r\n// The level.\r\nLevel l { ON start { pay (n) } }\r\n// The end.",
			"p/a":  "Const N = 2 // two\nUse kit\nAction pay (x: Number) { MONEY -= x }\nCoin c: { image: gone.png } // no last line break",
		},
		"an empty file": {"main": `Use "a" Game g: { } Level l { }`, "a": "// nothing"},
	} {
		source, _ := files.open("main")
		def, problems := gametest.Check(source)
		if def == nil {
			t.Fatal(gametest.Render(source, problems))
		}
		packed := pack.Source(source, noPictures)
		if got, want := gametest.Describe(gametest.Compile(t, packed)), gametest.Describe(def); got != want {
			t.Errorf("%s:\n%s\nmeans %s\nnot %s", name, packed, got, want)
		}
		for _, comment := range []string{"// Words.\n\n", "= 2 // two", "// The level.\nLevel", "// The end."} {
			if name == "scripts" && !strings.Contains(packed, comment) {
				t.Errorf("%q is lost:\n%s", comment, packed)
			}
		}
	}
}

func TestAGameThatUsesNothingIsLeftAlone(t *testing.T) {
	const text = "Game g:{}  Use kit\r\nLevel l{}"
	if packed := pack.Source(&diag.Source{Text: text}, noPictures); packed != text {
		t.Error(packed)
	}
}

func TestImagesBecomeSprites(t *testing.T) {
	small, large := image.NewRGBA(image.Rect(0, 0, 3, 1)), image.NewRGBA(image.Rect(0, 0, 600, 300))
	red, blue := color.RGBA{R: 201, A: 255}, color.RGBA{B: 7, A: 255}
	small.SetRGBA(0, 0, red)
	small.SetRGBA(2, 0, blue)
	for i := range large.Pix {
		large.Pix[i] = uint8(i/4%600) | uint8(i%4/3*255) | uint8(i/2400*(i%4))
	}
	pictures := map[string]image.Image{"p/a.png": small, "a.png": large, "1 2.png": small}
	source, _ := folder{
		"main":    `Game g: { } Use "p/parts" Sprite aImage: { legend: [] rows: ["."] } Level l { background: a.png  backdrop: [("1 2.png", 1), (p/a.png, 0)] }`,
		"p/parts": `Coin c: { image: a.png }`,
	}.open("main")
	def := gametest.Compile(t, pack.Source(source, func(location string) image.Image { return pictures[location] }))
	coin, level := def.Subtypes[0].Look.Sprite, def.Levels[0]
	if !slices.Equal(coin.Pixels, []color.RGBA{red, {}, blue}) || level.Backdrop[1].Look.Sprite != coin || level.Backdrop[0].Look.Sprite == nil {
		t.Errorf("the small image became %+v, and the backdrop %+v", coin, level.Backdrop)
	}
	if sky := level.Background.Sprite; sky.Width != 128 || sky.Height != 64 {
		t.Errorf("the large image became %d by %d", sky.Width, sky.Height)
	}
}
