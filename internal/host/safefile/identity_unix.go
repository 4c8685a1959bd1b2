//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// copyIdentity gives a new file the owner, group and permissions of an old one.
// Only root can give a file away, and hard links cannot be moved at all.
func copyIdentity(to *os.File, oldPath string, old fs.FileInfo) error {
	status, ok := old.Sys().(*syscall.Stat_t)
	if !ok || status.Nlink > 1 {
		return errNotReplaceable
	}
	if to.Chown(int(status.Uid), int(status.Gid)) != nil || to.Chmod(old.Mode()) != nil || copyAttributes(to, oldPath) != nil {
		return errNotReplaceable
	}
	return nil
}
