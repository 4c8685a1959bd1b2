package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

// An editor talks to a server over pipes.
type editor struct {
	testing.TB
	out          io.Writer
	in           *bufio.Reader
	uri          string
	capabilities string
	isOrderly    chan bool
}

const modern = `{"textDocument":{"publishDiagnostics":{"relatedInformation":true,"versionSupport":true},
	"hover":{"contentFormat":["markdown"]},"documentSymbol":{"hierarchicalDocumentSymbolSupport":true},
	"codeAction":{"codeActionLiteralSupport":{}},"rename":{"prepareSupport":true}}}`

func newEditor(tb testing.TB) *editor {
	tb.Helper()
	serverIn, out := io.Pipe()
	in, serverOut := io.Pipe()
	e := &editor{TB: tb, capabilities: modern, out: out, in: bufio.NewReader(in), isOrderly: make(chan bool, 1)}
	go func() {
		e.isOrderly <- Serve(tb.Context(), serverIn, serverOut, io.Discard, "test")
		serverIn.Close()
		serverOut.Close()
	}()
	tb.Cleanup(func() { out.Close() })
	return e
}

func framed(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

// exchange sends bytes, and returns the next message.
func (e *editor) exchange(raw string) string {
	e.Helper()
	if raw != "" {
		fmt.Fprint(e.out, raw)
	}
	var reply json.RawMessage
	if err := (jsonrpc2.VSCodeObjectCodec{}).ReadObject(e.in, &reply); err != nil {
		e.Fatalf("after %s: %v", raw, err)
	}
	return string(reply)
}

func (e *editor) expect(got string, want ...string) {
	e.Helper()
	for _, part := range want {
		if !strings.Contains(got, part) {
			e.Errorf("%s\nlacks %s", got, part)
		}
	}
}

func (e *editor) open(uri, language, text string) string {
	if e.uri == "" {
		e.exchange(framed(`{"id":0,"method":"initialize","params":{"capabilities":` + e.capabilities + `}}`))
	}
	e.uri = uri
	quoted, _ := json.Marshal(text)
	return e.exchange(framed(fmt.Sprintf(
		`{"method":"textDocument/didOpen","params":{"textDocument":{"uri":%q,"languageId":%q,"text":%s}}}`, uri, language, quoted)))
}

func (e *editor) change(changes string) string {
	return e.exchange(framed(fmt.Sprintf(
		`{"method":"textDocument/didChange","params":{"textDocument":{"uri":%q,"version":2},"contentChanges":[%s]}}`, e.uri, changes)))
}

func (e *editor) ask(method, fields string) string {
	return e.exchange(framed(fmt.Sprintf(`{"id":1,"method":"textDocument/%s","params":{%s,"textDocument":{"uri":%q}}}`, method, fields, e.uri)))
}

func at(line, character int) string {
	return fmt.Sprintf(`{"line":%d,"character":%d}`, line, character)
}

func between(line, start, end int) string {
	return `"range":{"start":` + at(line, start) + `,"end":` + at(line, end) + `}`
}

func TestEveryFeatureCountsInUTF16(t *testing.T) {
	e := newEditor(t)
	e.expect(e.open("file:///a%20b.gregor", "", "Player p: { speed: 1  health: 1 }\r\n"+
		`Door gate: { image: "😀.png"  kye: none  colour: red }`+"\r\n"+
		`Level l { background: "😀.png"  player: (1, 2)  width: 999  height: 999  Door: gate: [(d, win, win, 5, 5)] }`),
		between(1, 30, 33), `"code":"G302"`)
	e.expect(e.ask("codeAction", between(1, 0, 0)), `"quickfix"`, between(1, 30, 33)+`,"newText":"key"`)
	if got := e.change(`{` + between(1, 31, 33) + `,"text":"é"},{` + between(1, 31, 32) + `,"text":"ey"}`); strings.Contains(got, `"severity":1`) {
		t.Error(got)
	}
	onGate := `"position":` + at(2, 80)
	for method, c := range map[string]struct{ fields, want string }{
		"definition":          {onGate, between(1, 5, 9)},
		"references":          {onGate, `"result":[{"uri":"file:///a%20b.gregor",` + between(2, 79, 83) + `}]`},
		"documentHighlight":   {onGate, between(1, 5, 9)},
		"prepareRename":       {onGate, at(2, 83)},
		"rename":              {onGate + `,"newName":"arch"`, between(2, 79, 83) + `,"newText":"arch"`},
		"hover":               {onGate, "Door subtype"},
		"completion":          {onGate, between(2, 79, 80) + `,"newText":"gate"`},
		"documentSymbol":      {onGate, `"children":[{"name":"d","detail":"Door"`},
		"formatting":          {onGate, `Level l`},
		"semanticTokens/full": {onGate, `"data":[0,0,6,0,0,0,7,1,5,1,0,5,5,1,0,`},
		"documentColor":       {onGate, between(1, 49, 52) + `,"color":{"red":1,"green":0`},
		"colorPresentation":   {`"color":{"red":1,"green":0.5}`, "#ff8000"},
		"inlayHint":           {between(2, 0, 999), at(2, 90) + `,"label":"exit level:"`},
	} {
		e.expect(e.ask(method, c.fields), c.want)
	}
}

func TestEachLanguageGetsItsOwnDiagnostics(t *testing.T) {
	e := newEditor(t)
	e.expect(e.open("file:///a.tetris", "plaintext", "nonsense"), `"code":"T`)
	e.expect(e.ask("hover", `"position":`+at(0, 1)), `"result":null`)
	e.expect(e.open("file:///config.yaml", "yaml", "a: b"), `"diagnostics":[]`)
	e.expect(e.open("untitled:1", "wdl", "Game: {start: a}\nRooms: [id: a]"), `"code":"W401"`)
	e.expect(e.ask("codeAction", `"context":{"only":["source"]}`), `GAME: {start: a}\nROOMS:`)
	e.expect(e.exchange(framed(`{"method":"textDocument/didClose","params":{"textDocument":{"uri":"untitled:1"}}}`)), `"diagnostics":[]`)
}

func TestNoBadMessageEndsTheServer(t *testing.T) {
	e := newEditor(t)
	e.expect(e.exchange(framed(`{"id":7,"method":"shutdown"}`)), "-32002")
	e.open("file:///a.gregor", "", "Coin b: {}")
	for raw, want := range map[string]string{
		framed(`{"id":`):                     `"id":null,"error":{"code":-32700`,
		framed(``):                           "-32700",
		framed(`null`):                       "-32600",
		framed(`[1]`):                        "-32600",
		framed(`{"id":"x"}`):                 `"id":"x","error":{"code":-32600`,
		framed(`{"id":2,"method":5}`):        "-32600",
		framed(`{"id":2,"method":"dance"}`):  "-32601",
		"Content-Length: 2\r\n\r\n{\"a\":1}": "-32700",
		"junk\r\n\r\nContent-Length: x\r\n\r\n" + framed(`{"id":2,"method":"textDocument/hover"}`):                   "-32602",
		framed(`{"method":"textDocument/didChange"}`) + framed(`{"id":2,"method":"textDocument/hover","params":[]}`): "-32602",
	} {
		e.expect(e.exchange(raw), want)
		e.expect(e.ask("hover", `"position":`+at(-1, -5)), "**Coin**")
	}
	e.change(`{"range":{"start":` + at(99, 99) + `,"end":` + at(0, 0) + `},"text":" Coin c {"}`)
	e.expect(e.ask("documentSymbol", `"x":0`), `"name":"c"`)
	e.expect(e.exchange(framed(`{"id":3,"method":"shutdown"}`)), `"result":null`)
	fmt.Fprint(e.out, framed(`{"method":"exit"}`))
	if !<-e.isOrderly {
		t.Error("the exit was not orderly")
	}
}

// An edit is timed from the editor's message to its reading of the diagnostics.
func BenchmarkEdit(b *testing.B) {
	for _, name := range []string{"lighthouse.gregor", "observatory.wdl"} {
		text := gametest.ReadFile(b, "../../../examples/"+name)
		b.Run(name+"/check", func(b *testing.B) {
			for b.Loop() {
				file, _ := shelf.Named(name, []byte(text))
				file.Load()
			}
		})
		b.Run(name+"/edit", func(b *testing.B) {
			e := newEditor(b)
			e.open("file:///"+name, "", text)
			for b.Loop() {
				e.change(`{` + between(0, 5, 6) + `,"text":"x"}`)
			}
		})
	}
}
