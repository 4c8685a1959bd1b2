//go:build unix

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func TestAGameIsWonRecordedAndWatched(t *testing.T) {
	u := newUser(t)
	winAndQuit(t, u.start("play", "corridor.gregor", "--record", "win.replay"), termtest.Right)
	if output, err := u.command("run", "corridor.gregor", "--replay", "win.replay", "--expect", "won").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	pty := u.start("corridor.gregor", "--replay", "win.replay")
	pty.WaitFor("You won!", "Not ranked")
	pty.Type(termtest.CtrlC)
	expectEnd(t, pty, exitFine)
}

func TestEveryKindOfKeyboardWins(t *testing.T) {
	for name, keys := range map[string]string{
		"Caps Lock":     "D",
		"Russian":       "в",
		"kitty":         "\x1b[1074::100;65u",
		"win32":         "\x1b[39;77;0;1;256;1_",
		"after rubbish": "\xe9\xff\xfe\x1b[99999999999;;;:::z\x1b]" + strings.Repeat("q", 3000) + "\x1b[1;" + termtest.Right,
	} {
		t.Run(name, func(t *testing.T) {
			cmd := newUser(t).command("corridor.gregor")
			winAndQuit(t, termtest.Start(t, cmd, termtest.Options{Kitty: name == "kitty"}), keys)
		})
	}
}

func TestAGameOnStandardInput(t *testing.T) {
	cmd := newUser(t).command("play", "-")
	cmd.Stdin = strings.NewReader(corridor)
	winAndQuit(t, termtest.Start(t, cmd, termtest.Options{}), termtest.Right)
}

func TestTheMenuPlaysAGameAndRemembersItsBest(t *testing.T) {
	u := newUser(t)
	u.write("broken.gregor", "Playr p: {}")
	pty := u.start()
	pty.WaitFor("tutorial", "broken.gregor", "corridor.gregor")
	pty.Type("\x1b[F", termtest.Up)
	pty.WaitFor("broken.gregor cannot be played", "Playr")
	pty.Type(termtest.Down, termtest.Enter)
	pty.WaitFor(invitation)
	pty.Type(termtest.Right)
	pty.WaitFor("You won!")
	pty.Type(termtest.CtrlC)
	expectEnd(t, pty, exitFine)

	pty = u.start()
	pty.WaitFor("corridor.gregor")
	pty.Type("\x1b[F")
	pty.WaitFor("A walk in a corridor.", "Best 0:00.")
	pty.Type("q")
	expectEnd(t, pty, exitFine)
}

func TestOutputSuitsTheTerminal(t *testing.T) {
	const (
		rgb, palette, anyColour = `[34]8;2;`, `[34]8;5;`, `[\[;]([349]|10)\d[;\d]*m`
		beyondASCII             = `[^\x00-\x7f]`
	)
	for _, test := range []struct{ env, flag, has, lacks string }{
		{"COLORTERM=truecolor", "", rgb, palette},
		{"TERM=screen-256color", "", palette, rgb},
		{"TERM=never-heard-of-it", "", anyColour, rgb + "|" + palette},
		{"NO_COLOR=1", "", beyondASCII, anyColour},
		{"NO_COLOR=1", "--colors=24bit", rgb, palette},
		{"COLORTERM=truecolor", "--colors=none", beyondASCII, anyColour},
		{"LANG=C.UTF-8", "--ascii", `\+--`, beyondASCII},
		{"LC_ALL=C", "", `\+--`, beyondASCII},
		{"LC_ALL=fr_FR.ISO-8859-1", "", `\+--`, beyondASCII},
	} {
		t.Run(test.env+test.flag, func(t *testing.T) {
			pty := newUser(t, test.env).start(strings.Fields("corridor.gregor " + test.flag)...)
			winAndQuit(t, pty, termtest.Right)
			if !regexp.MustCompile(test.has).MatchString(pty.Output()) {
				t.Errorf("the output has no %s", test.has)
			}
			if found := regexp.MustCompile(test.lacks).FindString(pty.Output()); found != "" {
				t.Errorf("the output has %q", found)
			}
		})
	}
}

func TestImagesAreFetchedOnlyWhenAsked(t *testing.T) {
	magenta := color.RGBA{255, 0, 255, 255}
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		picture := image.NewRGBA(image.Rect(0, 0, 4, 4))
		draw.Draw(picture, picture.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
		_ = png.Encode(w, picture)
	}))
	defer server.Close()
	u := newUser(t, "COLORTERM=truecolor")
	u.write("web.gregor", strings.Replace(corridor, "image: none", "image: "+server.URL+"/rock.png", 1))

	u.start("web.gregor").WaitFor("add --fetch-images")
	if requests.Load() != 0 {
		t.Error("an image was fetched unasked")
	}
	pty := u.start("web.gregor", "--fetch-images")
	pty.WaitUntil("the image is shown", func() bool { return strings.Contains(pty.Output(), "8;2;255;0;255") })
}

func TestWhatIsRefusedBeforePlay(t *testing.T) {
	for _, test := range []struct{ env, args, want string }{
		{"TERM=dumb", "corridor.gregor", "TERM is dumb"},
		{"", "corridor.gregor --level hal", "did you mean `hall`"},
		{"", "corridor.gregor --colors 12", "24bit, 256, 16, none"},
		{"", "corridor.gregor --record no/such.replay", "cannot write no/such.replay"},
		{"", "corridor.gregor --record .", "it is a folder"},
		{"", "corridor.gregor --record ./corridor.gregor", "the game itself"},
		{"", "corridor.gregor --sound loud", "off, bell, audio or effects"},
		{"", "corridor.gregor --seed 3", "nothing random"},
		{"", "--level hall", "needs a FILE"},
		{"", "chek corridor.gregor", "did you mean 'gregor check'"},
	} {
		t.Run(test.args, func(t *testing.T) {
			u := newUser(t, strings.Fields(test.env)...)
			pty := u.start(strings.Fields(test.args)...)
			expectEnd(t, pty, exitTrouble)
			if output := pty.Output(); !strings.Contains(output, test.want) || strings.Count(output, "\n") != 1 || strings.Contains(output, termtest.Esc) {
				t.Errorf("got %q, want one line with %q", output, test.want)
			}
		})
	}
}

func TestWithoutATerminalOneLineSaysSo(t *testing.T) {
	u := newUser(t)
	for _, args := range [][]string{nil, {"play", "corridor.gregor"}} {
		cmd := u.command(args...)
		var stdout bytes.Buffer
		cmd.Stdout = &stdout
		pty := termtest.Start(t, cmd, termtest.Options{})
		expectEnd(t, pty, exitTrouble)
		if output := pty.Output(); !strings.Contains(output, "no terminal") || strings.Count(output, "\n") != 1 || stdout.Len() > 0 {
			t.Errorf("%v: got %q and %q", args, output, &stdout)
		}
	}
}
