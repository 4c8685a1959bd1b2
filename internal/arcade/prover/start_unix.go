//go:build unix

package prover

import (
	"os/exec"
	"syscall"
)

// niceness leaves the solver about a tenth of a core that play wants all of.
const niceness = 10

// startAtLowPriority lowers the priority of a whole process group, since on Linux that
// of a process is only its first thread's.
func startAtLowPriority(worker *exec.Cmd) error {
	worker.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := worker.Start(); err != nil {
		return err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, worker.Process.Pid, niceness) // it may be nicer already
	return nil
}
