//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func TestTheSetUpForNeovimWorksInNeovim(t *testing.T) {
	probe, _ := exec.Command("nvim", "--clean", "--headless", "+echo has('nvim-0.11')", "+q").CombinedOutput()
	if strings.TrimSpace(string(probe)) != "1" {
		t.Skip("this needs nvim 0.11 or later")
	}
	u := newUser(t)
	_, rest, _ := strings.Cut(gametest.ReadFile(t, "../../docs/editors.md"), "```lua\n")
	setUp, _, _ := strings.Cut(rest, "```")
	u.write("init.lua", setUp)
	script, _ := filepath.Abs("testdata/neovim.lua")

	editor := exec.Command("nvim", "--headless", "-n", "-u", "init.lua", "-l", script)
	editor.Dir, editor.Env = u.home, u.env
	if output, err := editor.CombinedOutput(); err != nil || !strings.Contains(string(output), "all done") {
		t.Errorf("%v: %s", err, output)
	}
}
