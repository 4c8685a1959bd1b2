package terminal

import "golang.org/x/sys/unix"

func (l *Local) dropOutput() {
	_ = unix.IoctlSetInt(int(l.screen.Fd()), unix.TCFLSH, unix.TCOFLUSH) // if it fails, leaving is only slower
}
