package prover

import (
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// headStart is more processor time than most games need, so a busy machine still proves them.
const headStart = time.Second

// idleAfterHeadStart leaves a long search only the time that nothing else wants. Niceness is
// not enough: Linux then sees a busy core, and wakes all of play on the others.
func idleAfterHeadStart() {
	var usage unix.Rusage
	for unix.Getrusage(unix.RUSAGE_SELF, &usage) == nil && time.Duration(usage.Utime.Nano()) < headStart {
		time.Sleep(headStart / 10)
	}
	// A policy is one thread's, and new threads inherit it. Any failure leaves the niceness.
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		if id, err := strconv.Atoi(thread.Name()); err == nil {
			_ = unix.SchedSetAttr(id, &unix.SchedAttr{Policy: unix.SCHED_IDLE}, 0)
		}
	}
}
