package meter

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var getThreadTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes")

// ThreadTime returns the processor time that the calling thread has used.
func ThreadTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_, _, _ = getThreadTimes.Call(uintptr(windows.CurrentThread()), // it fails only for a bad handle
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&exited)),
		uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return lengthOf(kernel) + lengthOf(user)
}

// ProcessTime returns the processor time that this process has used.
func ProcessTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user) // likewise
	return lengthOf(kernel) + lengthOf(user)
}

func lengthOf(t windows.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
}
