//go:build !linux

package terminal

// Elsewhere than on Linux, leaving waits for the queued output instead.
func (*Local) dropOutput() {}
