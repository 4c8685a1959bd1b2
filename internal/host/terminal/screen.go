package terminal

import (
	"bytes"
	"io"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/text/encoding"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// The modes that are on while gregor has the screen. A terminal ignores those
// that it lacks. Kitty's flags 31 ask for every key as a sequence, with its
// releases, its text and its place on a US keyboard.
const (
	keyboardModesOn  = "\x1b[>31u" + "\x1b[?9001h" + "\x1b[?1004h" // kitty, win32-input-mode, focus
	keyboardModesOff = "\x1b[?1004l" + "\x1b[?9001l" + "\x1b[<u"
)

// tcell picks its encoding from this process's locale, which says nothing
// about a terminal across a network, and fails on one that it does not know.
// So it is told to pass everything through, and the painter decides.
func init() {
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, charset := range []string{"us-ascii", "utf-8", "utf8"} {
		tcell.RegisterEncoding(charset, encoding.Nop)
	}
}

// describe returns a private description of the part of xterm that every
// terminal in use has. Looking up TERM instead would run a program for an
// unknown name, and give an entry that all of the process's screens share.
func describe(depth canvas.Depth) *terminfo.Terminfo {
	entry := &terminfo.Terminfo{
		Name:              "gregor",
		Colors:            256,
		Clear:             "\x1b[H\x1b[2J",
		EnterCA:           "\x1b[?1049h",
		ExitCA:            "\x1b[?1049l",
		ShowCursor:        "\x1b[?25h",
		HideCursor:        "\x1b[?25l",
		SetCursor:         "\x1b[%i%p1%d;%p2%dH",
		EnableAutoMargin:  "\x1b[?7h",
		DisableAutoMargin: "\x1b[?7l",
		AttrOff:           "\x1b[m",
		Bold:              "\x1b[1m",
		Reverse:           "\x1b[7m",
		// tcell sends these two inside the alternate screen, which has a
		// stack of kitty flags of its own.
		EnterKeypad: keyboardModesOn,
		ExitKeypad:  keyboardModesOff,
	}
	switch depth {
	case canvas.TrueColour:
		entry.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
		entry.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		entry.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm\x1b[48;2;%p4%d;%p5%d;%p6%dm"
	case canvas.Colours256:
		entry.SetFg = "\x1b[38;5;%p1%dm"
		entry.SetBg = "\x1b[48;5;%p1%dm"
		entry.SetFgBg = "\x1b[38;5;%p1%dm\x1b[48;5;%p2%dm"
	case canvas.Colours16:
		entry.SetFg = "\x1b[%?%p1%{8}%<%t3%p1%d%e9%p1%{8}%-%d%;m"
		entry.SetBg = "\x1b[%?%p1%{8}%<%t4%p1%d%e10%p1%{8}%-%d%;m"
	case canvas.NoColour:
	}
	return entry
}

// A paper is the tcell.Tty that a screen writes on: a buffer that never
// blocks and gives no input. tcell's own reader cannot see key releases, and
// it can hang on bytes that are not UTF-8 and on keys unread at the end.
type paper struct {
	written       bytes.Buffer
	width, height int
	drained       chan struct{}
}

func (p *paper) Write(b []byte) (int, error) { return p.written.Write(b) }

func (p *paper) Read([]byte) (int, error) {
	<-p.drained
	return 0, io.EOF
}

func (p *paper) Start() error {
	p.drained = make(chan struct{})
	return nil
}

func (p *paper) Drain() error {
	close(p.drained)
	return nil
}

func (p *paper) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: p.width, Height: p.height}, nil
}

func (*paper) NotifyResize(func()) {}
func (*paper) Stop() error         { return nil }
func (*paper) Close() error        { return nil }

// tearOff returns what has been written, which the next write overwrites.
func (p *paper) tearOff() []byte { return p.written.Next(p.written.Len()) }
