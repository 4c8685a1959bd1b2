package lsp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// maxMessage has room for the largest game, with every character escaped.
const maxMessage = 4 * shelf.MaxSize

// A stream frames messages. The library's own ends the connection at the first
// bad one; this answers it with an error, and reads on.
type stream struct {
	in       *bufio.Reader
	out      io.Writer
	isClosed func() bool

	// The library keeps a request's id unsigned. If the one being answered is
	// negative, this holds it, to be put back in the response.
	negativeID json.RawMessage
}

func (s *stream) Close() error { return nil }

// WriteObject is only called from the goroutine that reads, as requests are
// handled in turn.
func (s *stream) WriteObject(message any) error {
	message, err := s.withTrueID(message)
	if err != nil {
		return err
	}
	var framed bytes.Buffer
	if err := (jsonrpc2.VSCodeObjectCodec{}).WriteObject(&framed, message); err != nil {
		return err
	}
	_, err = framed.WriteTo(s.out)
	return err
}

func (s *stream) withTrueID(message any) (any, error) {
	if s.negativeID == nil {
		return message, nil
	}
	encoded, err := json.Marshal(message)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(encoded, &fields); err != nil {
		return nil, err
	}
	if fields["method"] == nil { // it is the response
		fields["id"] = s.negativeID
	}
	return fields, nil
}

func (s *stream) ReadObject(message any) error {
	s.negativeID = nil
	for !s.isClosed() {
		length, err := s.readHeader()
		if err != nil {
			return err
		}
		var body bytes.Buffer
		var destination io.Writer = &body
		if length > maxMessage {
			destination = io.Discard
		}
		if _, err := io.CopyN(destination, s.in, length); err != nil {
			return err
		}
		id, refusal := decode(body.Bytes(), message)
		if refusal == nil {
			if bytes.HasPrefix(id, []byte("-")) {
				s.negativeID = id
			}
			return nil
		}
		if length > maxMessage {
			refusal.Error.Message = "the message is larger than the limit of 64 MiB"
		}
		if err := s.WriteObject(refusal); err != nil {
			return err
		}
	}
	return io.EOF
}

// contentLength is not anchored at the start, so that it finds the next header
// after the rest of a message that had too short a length.
var contentLength = regexp.MustCompile(`(?i)content-length: *(\d{1,18})\s*$`)

// readHeader skips all else up to the empty line after a length.
func (s *stream) readHeader() (int64, error) {
	for length := int64(-1); ; {
		line, err := s.in.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return 0, err
		}
		if match := contentLength.FindSubmatch(line); match != nil {
			length, _ = strconv.ParseInt(string(match[1]), 10, 64) // it is few enough digits
		} else if length >= 0 && len(bytes.TrimSpace(line)) == 0 {
			return length, nil
		}
	}
}

// A refusal is a response whose id may be null, which the library's cannot be.
type refusal struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Error   jsonrpc2.Error  `json:"error"`
}

func decode(body []byte, message any) (id json.RawMessage, _ *refusal) {
	var envelope struct {
		ID json.RawMessage `json:"id"`
	}
	err := json.Unmarshal(body, &envelope)
	if err == nil && !bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		err = errors.New("a message must be an object")
	}
	if err == nil {
		err = json.Unmarshal(body, message)
		if err == nil {
			return envelope.ID, nil
		}
	}
	code := int64(jsonrpc2.CodeInvalidRequest)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		code = jsonrpc2.CodeParseError
	}
	return nil, &refusal{"2.0", envelope.ID, jsonrpc2.Error{Code: code, Message: err.Error()}}
}
