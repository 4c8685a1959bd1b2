package prover

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

func startAtLowPriority(worker *exec.Cmd) error {
	worker.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.BELOW_NORMAL_PRIORITY_CLASS}
	return worker.Start()
}
