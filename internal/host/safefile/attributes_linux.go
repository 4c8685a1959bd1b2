package safefile

import (
	"errors"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// copyAttributes copies the extended attributes, among which is the access control list.
func copyAttributes(to *os.File, from string) error {
	const largest = 64 << 10 // of a list of names, or of a value: see xattr(7)
	buffer := make([]byte, largest)
	size, err := unix.Listxattr(from, buffer)
	if errors.Is(err, unix.ENOTSUP) {
		return nil
	}
	if err != nil {
		return err
	}
	// The new file may have inherited a list from its folder that the old one lacks.
	_ = unix.Fremovexattr(int(to.Fd()), "system.posix_acl_access")
	for name := range strings.FieldsFuncSeq(string(buffer[:size]), func(r rune) bool { return r == 0 }) {
		size, err := unix.Getxattr(from, name, buffer)
		if err != nil {
			return err
		}
		if err := unix.Fsetxattr(int(to.Fd()), name, buffer[:size], 0); err != nil {
			return err
		}
	}
	return nil
}
