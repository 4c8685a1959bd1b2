package diag

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Source is the text of one file.
type Source struct {
	Name string // as shown in diagnostics
	Text string

	// Base is the offset of the first byte. It is 0 except in a file that
	// another one uses.
	Base int32
	// Open reads a file that this one uses, by a path with slashes from this
	// one's folder. It is nil where there is no folder, as for standard input.
	Open func(path string) (*Source, error)

	findLines  sync.Once
	lineStarts []int32
}

// Read reads a source of at most limit bytes. A byte-order mark is dropped, and
// UTF-16 that starts with one is decoded. Other bytes are kept as they are.
func Read(name string, r io.Reader, limit int32) (*Source, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > int(limit) {
		return nil, fmt.Errorf("it is larger than the limit of %g MiB", float64(limit)/(1<<20))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, err
	}
	return &Source{Name: name, Text: string(text)}, nil
}

// A Span is a piece of a source, as byte offsets. End is just past its end.
type Span struct {
	Start, End int32
}

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{s.Start, last.End} }

// Before returns the empty span at the start of s.
func (s Span) Before() Span { return Span{s.Start, s.Start} }

// After returns the empty span at the end of s.
func (s Span) After() Span { return Span{s.End, s.End} }

// Slice returns the text of a span.
func (s *Source) Slice(span Span) string { return s.Text[span.Start-s.Base : span.End-s.Base] }

// A Position is a place as people count it: from 1, and in characters.
type Position struct {
	Line, Column int
}

// Position returns the line and column of a byte offset.
func (s *Source) Position(offset int32) Position {
	index := s.lineIndex(offset)
	return Position{index + 1, utf8.RuneCountInString(s.Slice(Span{s.lineStarts[index], offset})) + 1}
}

// Line returns the line that holds a byte offset, without its line break.
func (s *Source) Line(offset int32) Span {
	index := s.lineIndex(offset)
	line := Span{s.lineStarts[index], s.Base + int32(len(s.Text))}
	if index+1 < len(s.lineStarts) {
		line.End = s.lineStarts[index+1]
	}
	line.End = line.Start + int32(len(strings.TrimRight(s.Slice(line), "\r\n")))
	return line
}

// NewLineLike returns the file's line break followed by the indentation of the
// line that holds an offset: the text that starts another such line.
func (s *Source) NewLineLike(offset int32) string {
	const deepest = 200 // keeps fixes small, whatever the file
	line := s.Slice(s.Line(offset))
	line = line[:min(len(line), deepest)]
	indentation := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	if len(s.lineStarts) == 1 {
		return "\n" + indentation
	}
	return s.Slice(Span{s.Line(s.Base).End, s.lineStarts[1]}) + indentation
}

// lineIndex counts the lines before an offset. LF, CRLF and CR each end one.
func (s *Source) lineIndex(offset int32) int {
	s.findLines.Do(func() {
		s.lineStarts = []int32{s.Base}
		for i := range len(s.Text) {
			if c := s.Text[i]; c == '\n' || c == '\r' && !strings.HasPrefix(s.Text[i+1:], "\n") {
				s.lineStarts = append(s.lineStarts, s.Base+int32(i+1))
			}
		}
	})
	index, atStart := slices.BinarySearch(s.lineStarts, offset)
	if !atStart {
		index--
	}
	return index
}
