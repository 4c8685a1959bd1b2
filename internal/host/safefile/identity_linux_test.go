package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/gregor-lang/gregor/internal/host/safefile"
)

const author, team, colleague = 1234, 5678, 4321

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// authorsFile makes a file of another user's, in a folder that all may write to.
func authorsFile(t *testing.T, mode fs.FileMode) string {
	t.Helper()
	if os.Getuid() != 0 {
		t.Skip("only root can make a file for another user")
	}
	t.Chdir(t.TempDir())
	must(t, os.Chmod("..", 0o755), os.Chmod(".", 0o777), os.WriteFile("game", []byte("old"), 0o600))
	must(t, os.Chown("game", author, team), os.Chmod("game", mode))
	return "game"
}

func expectFile(t *testing.T, path, text string, mode fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	saved, _ := os.ReadFile(path)
	if status := info.Sys().(*syscall.Stat_t); status.Uid != author || status.Gid != team || info.Mode() != mode || string(saved) != text {
		t.Errorf("it holds %q, for %d:%d with %v", saved, status.Uid, status.Gid, info.Mode())
	}
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

// asColleague runs a function on a thread that the disk takes for another member of the team.
func asColleague(f func() error) error {
	result := make(chan error)
	go func() {
		runtime.LockOSThread() // and never unlocked, so the thread ends with the goroutine
		result <- errors.Join(unix.Setfsgid(team), unix.Setfsuid(colleague), f())
	}()
	return <-result
}

func TestRootLeavesAFileItsOwners(t *testing.T) {
	path := authorsFile(t, 0o640)
	must(t, safefile.Rewrite(path, "old", "new"))
	expectFile(t, path, "new", 0o640)
}

func TestAColleagueLeavesAFileItsOwners(t *testing.T) {
	path := authorsFile(t, 0o664)
	must(t, asColleague(func() error { return safefile.Rewrite(path, "old", "longer") }))
	expectFile(t, path, "longer", 0o664)
}

func TestAColleagueCannotTakeAFileThatTheyMayNotWrite(t *testing.T) {
	path := authorsFile(t, 0o644)
	if err := asColleague(func() error { return safefile.Rewrite(path, "old", "new") }); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("the error is %v", err)
	}
	expectFile(t, path, "old", 0o644)
}

func TestHardLinksStayOneFile(t *testing.T) {
	path, other := filepath.Join(t.TempDir(), "game"), filepath.Join(t.TempDir(), "other")
	must(t, os.WriteFile(path, []byte("old"), 0o600), os.Link(path, other))
	for _, text := range []string{"a longer text", "short", ""} {
		must(t, safefile.Write(path, []byte(text)))
		if saved, _ := os.ReadFile(other); string(saved) != text {
			t.Errorf("after writing %q, the other name has %q", text, saved)
		}
	}
}

func TestExtendedAttributesStay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	if err := unix.Setxattr(path, "user.tag", []byte("red"), 0); err != nil {
		t.Skip(err)
	}
	must(t, safefile.Write(path, []byte("new")))
	value := make([]byte, 3)
	if _, err := unix.Getxattr(path, "user.tag", value); err != nil || string(value) != "red" {
		t.Errorf("the attribute is %q, %v", value, err)
	}
}
