// Package lsp is a language server. Every kind of game gets diagnostics and
// quick fixes, through package shelf. All else is for .gregor, and is worked
// out by package assist when it is first asked for, so that an edit costs no
// more than a check.
package lsp

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"

	"github.com/sourcegraph/jsonrpc2"
)

// The protocol's own error codes.
const (
	codeNotInitialised = -32002
	codeRequestFailed  = -32803
)

type phase uint8

const (
	starting phase = iota
	running
	shutDown
)

type server struct {
	version   string
	phase     phase
	hasExited bool
	documents map[string]*document
}

// Serve answers one editor until it says to exit or its input ends. It reports
// whether the editor shut it down first, as the protocol asks.
func Serve(ctx context.Context, in io.Reader, out, trouble io.Writer, version string) (isOrderly bool) {
	s := &server{version: version, documents: map[string]*document{}}
	messages := &stream{in: bufio.NewReader(in), out: out, isClosed: func() bool { return s.hasExited }}
	conn := jsonrpc2.NewConn(ctx, messages, jsonrpc2.HandlerWithError(s.handle).SuppressErrClosed(),
		jsonrpc2.SetLogger(log.New(trouble, "gregor: ", 0)))
	<-conn.DisconnectNotify()
	return s.phase == shutDown
}

func failure(code int64, message string) error { return &jsonrpc2.Error{Code: code, Message: message} }

func (s *server) handle(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil { // one bug should not cost an author the whole server
			err = failure(jsonrpc2.CodeInternalError, fmt.Sprint("a bug in gregor: ", cause))
		}
	}()
	switch method := request.Method; {
	case method == "exit":
		s.hasExited = true
		return nil, nil
	case method == "initialize" && s.phase == starting:
		s.phase = running
		return object{"capabilities": capabilities(), "serverInfo": object{"name": "gregor", "version": s.version}}, nil
	case s.phase == starting:
		return nil, failure(codeNotInitialised, "the first request must be initialize")
	case s.phase == shutDown:
		return nil, failure(jsonrpc2.CodeInvalidRequest, "the server has been shut down")
	case method == "initialize":
		return nil, failure(jsonrpc2.CodeInvalidRequest, "the server is initialised already")
	case method == "shutdown":
		s.phase = shutDown
		return nil, nil
	case request.Notif:
		return nil, s.hear(ctx, conn, request)
	}
	return s.answer(request)
}

func paramsOf(request *jsonrpc2.Request) (p params, err error) {
	if request.Params != nil {
		err = json.Unmarshal(*request.Params, &p)
	}
	if err != nil {
		return p, failure(jsonrpc2.CodeInvalidParams, err.Error())
	}
	if p.TextDocument.URI == "" {
		return p, failure(jsonrpc2.CodeInvalidParams, request.Method+" needs a textDocument with a uri")
	}
	return p, nil
}

// hear takes a notification. Those that it does not know need no answer.
func (s *server) hear(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) error {
	const opened, changed, closed = "textDocument/didOpen", "textDocument/didChange", "textDocument/didClose"
	if request.Method != opened && request.Method != changed && request.Method != closed {
		return nil
	}
	p, err := paramsOf(request)
	if err != nil {
		return err
	}
	published := publishedDiagnostics{p.TextDocument.URI, p.TextDocument.Version, []diagnostic{}}
	d, isOpen := s.documents[published.URI]
	switch {
	case request.Method == opened:
		d = open(p)
		s.documents[published.URI] = d
		published.Diagnostics = d.check()
	case !isOpen:
		return fmt.Errorf("%s is not open", published.URI)
	case request.Method == changed:
		d.change(p)
		published.Diagnostics = d.check()
	default:
		delete(s.documents, published.URI)
	}
	return conn.Notify(ctx, "textDocument/publishDiagnostics", published)
}

func (s *server) answer(request *jsonrpc2.Request) (any, error) {
	forAny, forGregor := anyLanguage[request.Method], gregorOnly[request.Method]
	if forAny == nil && forGregor == nil {
		return nil, failure(jsonrpc2.CodeMethodNotFound, "gregor has no method "+request.Method)
	}
	p, err := paramsOf(request)
	if err != nil {
		return nil, err
	}
	switch d, isOpen := s.documents[p.TextDocument.URI]; {
	case !isOpen:
		return nil, failure(jsonrpc2.CodeInvalidParams, p.TextDocument.URI+" is not open")
	case forAny != nil:
		return forAny(d, p)
	case d.analysed() != nil:
		return forGregor(d, p)
	case request.Method == documentColour: // whose result may not be null
		return []colourInformation{}, nil
	}
	return nil, nil
}
