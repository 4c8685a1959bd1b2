package sshd

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"sync"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
)

// maxUnread is more than any upload.
const maxUnread = 320 << 10

var errOverflow = fmt.Errorf("disconnected for sending more than %d KiB of keys a second", keyRate>>10)

// An inbox holds what a client has sent until its session reads it. The SSH
// library would hold 2 MiB for each session, outside any budget.
type inbox struct {
	claim *meter.Claim

	mutex   sync.Mutex
	changed sync.Cond
	unread  bytes.Buffer
	err     error // what follows the unread bytes
}

func newInbox(claim *meter.Claim) *inbox {
	in := &inbox{claim: claim}
	in.changed.L = &in.mutex
	return in
}

// fill reads until the client sends no more. What comes after an overflow is dropped.
func (in *inbox) fill(from io.Reader) {
	chunk := make([]byte, 1024)
	for {
		n, err := from.Read(chunk)
		in.add(chunk[:n], err)
		if err != nil {
			return
		}
	}
}

func (in *inbox) add(data []byte, end error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.err != nil {
		return
	}
	defer in.changed.Broadcast()
	if in.unread.Len()+len(data) > maxUnread {
		in.err = errOverflow
		return
	}
	in.unread.Write(data)
	in.err = end
	if in.unread.Cap() > 4<<10 { // a few keys are within the session's own claim
		in.err = cmp.Or(in.claim.Resize(in.unread.Cap()), end)
	}
}

func (in *inbox) Read(b []byte) (int, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for in.unread.Len() == 0 && in.err == nil {
		in.changed.Wait()
	}
	if in.unread.Len() == 0 {
		return 0, in.err
	}
	return in.unread.Read(b)
}

// close ends any read, and gives the memory back.
func (in *inbox) close() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.unread, in.err = bytes.Buffer{}, io.EOF
	in.claim.Release()
	in.changed.Broadcast()
}
