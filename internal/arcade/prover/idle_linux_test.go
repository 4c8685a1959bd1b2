package prover

import (
	"os"
	"runtime"
	"strconv"
	"sync/atomic"
	"testing"

	"golang.org/x/sys/unix"
)

// This leaves the whole test process at idle priority.
func TestALongSearchGivesWayOnEveryThread(t *testing.T) {
	var gaveWay atomic.Bool
	go func() {
		idleAfterHeadStart()
		gaveWay.Store(true)
	}()
	for !gaveWay.Load() {
		runtime.Gosched() // spinning uses up the head start
	}
	threads, err := os.ReadDir("/proc/self/task")
	if err != nil || len(threads) < 2 {
		t.Fatal(threads, err)
	}
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		if attributes, err := unix.SchedGetAttr(id, 0); err != nil || attributes.Policy != unix.SCHED_IDLE {
			t.Errorf("thread %d has %+v, %v", id, attributes, err)
		}
	}
}
