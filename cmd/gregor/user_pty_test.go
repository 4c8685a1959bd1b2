//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/sound"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// Running right wins this game in under a second.
const corridor = `// A walk in a corridor.
Player p: { speed: 1  health: 1 }
Terrain rock: { colour: #804020  image: none }
Door gate: { key: none  image: none }
Level hall {
    player: (100, 50)  width: 2000  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, 2000)]
    Door: gate: [(out, win, win, 500, 50)]
}
`

const invitation = "Press any key to start"

// A user has a folder with corridor.gregor in it, which is also their home.
type user struct {
	t    *testing.T
	home string
	env  []string
}

func newUser(t *testing.T, env ...string) *user {
	t.Helper()
	t.Parallel()
	u := &user{t: t, home: t.TempDir()}
	u.env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + u.home,
		"GORACE=atexit_sleep_ms=0", "TERM=xterm-256color", "LANG=C.UTF-8",
	}, env...)
	u.write("corridor.gregor", corridor)
	return u
}

func (u *user) write(name, text string) {
	u.t.Helper()
	if err := os.WriteFile(filepath.Join(u.home, name), []byte(text), 0o600); err != nil {
		u.t.Fatal(err)
	}
}

// useRunning stores the scheme in which a tap runs on.
func (u *user) useRunning() {
	u.t.Helper()
	u.env = append(u.env, "XDG_CONFIG_HOME="+u.home)
	if err := profile.In(filepath.Join(u.home, "gregor")).KeepSettings(profile.Settings{Scheme: controls.Running, Sound: sound.Off}); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) read(name string) string {
	u.t.Helper()
	text, err := os.ReadFile(filepath.Join(u.home, name))
	if err != nil {
		u.t.Fatal(err)
	}
	return string(text)
}

func (u *user) command(args ...string) *exec.Cmd {
	cmd := exec.Command("gregor", args...) // see TestMain
	cmd.Dir, cmd.Env = u.home, u.env
	return cmd
}

// start runs gregor in an ordinary terminal.
func (u *user) start(args ...string) *termtest.Pty {
	u.t.Helper()
	return termtest.Start(u.t, u.command(args...), termtest.Options{})
}

// expectEnd waits for an exit code and a sound terminal.
func expectEnd(t *testing.T, pty *termtest.Pty, want int) {
	t.Helper()
	if code := pty.Wait(); code != want {
		t.Errorf("the exit code is %d, want %d, after\n%s", code, want, pty.Text())
	}
	pty.WaitUntilRestored()
}

// winAndQuit plays the corridor with the given keys.
func winAndQuit(t *testing.T, pty *termtest.Pty, keys ...string) {
	t.Helper()
	pty.WaitFor(invitation)
	pty.Type(keys...)
	pty.WaitFor("You won!")
	pty.Type("q")
	expectEnd(t, pty, exitFine)
}
