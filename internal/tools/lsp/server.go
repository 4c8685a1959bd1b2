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
	"slices"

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
	workspace

	closedWithProblems []string // the URIs of files that are not open, but have diagnostics
}

// Serve answers one editor until it says to exit or its input ends. It reports
// whether the editor shut it down first, as the protocol asks.
func Serve(ctx context.Context, in io.Reader, out, trouble io.Writer, version string) (isOrderly bool) {
	s := &server{version: version, workspace: workspace{documents: map[string]*document{}}}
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
		return s.initialise(request), nil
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
	case method == "workspace/executeCommand":
		return nil, execute(ctx, conn, request)
	}
	return s.answer(request)
}

func (s *server) initialise(request *jsonrpc2.Request) object {
	p := struct {
		Capabilities *client `json:"capabilities"`
	}{&s.client}
	if request.Params != nil {
		_ = json.Unmarshal(*request.Params, &p) // a capability of the wrong type counts as absent
	}
	s.phase = running
	return object{"capabilities": s.client.capabilities(), "serverInfo": object{"name": "gregor", "version": s.version}}
}

// execute asks the editor to make the edit of a command. It cannot wait for the
// answer, which only this goroutine could read.
func execute(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) error {
	var c command
	if request.Params == nil || json.Unmarshal(*request.Params, &c) != nil || c.Command != applyFix || len(c.Arguments) != 1 {
		return failure(jsonrpc2.CodeInvalidParams, "the only command is "+applyFix+", with one edit")
	}
	_, err := conn.DispatchCall(ctx, "workspace/applyEdit", object{"edit": c.Arguments[0]})
	return err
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
	switch request.Method {
	case "textDocument/didOpen", "textDocument/didChange", "textDocument/didClose":
		return s.hearOfDocument(ctx, conn, request)
	case "textDocument/didSave", "workspace/didChangeWatchedFiles":
		// The disk may have changed under any game of several files.
		affected := slices.DeleteFunc(s.all(), func(d *document) bool { return len(d.reads) == 0 })
		for _, d := range affected {
			d.check()
		}
		return s.publish(ctx, conn, affected)
	}
	return nil
}

func (s *server) hearOfDocument(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) error {
	p, err := paramsOf(request)
	if err != nil {
		return err
	}
	d, isOpen := s.documents[p.TextDocument.URI]
	switch {
	case request.Method == "textDocument/didOpen":
		d = s.open(p)
	case !isOpen:
		return fmt.Errorf("%s is not open", p.TextDocument.URI)
	case request.Method == "textDocument/didChange":
		d.change(p)
	default:
		delete(s.documents, d.uri)
		if err := conn.Notify(ctx, publishMethod, publishedDiagnostics{URI: d.uri, Diagnostics: []diagnostic{}}); err != nil {
			return err
		}
		return s.publish(ctx, conn, s.affectedBy(d))
	}
	d.check()
	return s.publish(ctx, conn, append([]*document{d}, s.affectedBy(d)...))
}

// affectedBy checks again, and returns, the other open files of the games that
// a document is in.
func (s *server) affectedBy(changed *document) (affected []*document) {
	for _, d := range s.all() {
		isNewPart := d.game == "" && changed.reads[d.path]
		if d == changed || !isNewPart && !d.reads[changed.path] {
			continue
		}
		if isNewPart {
			d.findGame()
		}
		d.check()
		affected = append(affected, d)
	}
	return affected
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
