package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
)

// A text turns byte offsets into the protocol's positions, and back.
type text struct {
	content    string
	base       int32 // of its offsets, as in a diag.Source
	lineStarts []int32

	// The last offset asked for, so that many on one long line cost no more.
	lastOffset   int32
	lastPosition position
}

func newText(content string) *text {
	t := &text{content: content, lineStarts: make([]int32, 1, strings.Count(content, "\n")+1)}
	for i := range len(content) {
		if c := content[i]; c == '\n' || c == '\r' && !strings.HasPrefix(content[i+1:], "\n") {
			t.lineStarts = append(t.lineStarts, int32(i+1))
		}
	}
	return t
}

// offset takes a position past the end of a line or the text to mean that end.
func (t *text) offset(p position) int32 {
	if p.Line >= len(t.lineStarts) {
		return t.base + int32(len(t.content))
	}
	at := int(t.lineStarts[max(p.Line, 0)])
	for units := p.Character; at < len(t.content); {
		r, size := utf8.DecodeRuneInString(t.content[at:])
		units -= utf16.RuneLen(r)
		if units < 0 || r == '\n' || r == '\r' {
			break
		}
		at += size
	}
	return t.base + int32(at)
}

func (t *text) position(offset int32) position {
	offset -= t.base
	line, isStart := slices.BinarySearch(t.lineStarts, offset)
	if !isStart {
		line--
	}
	if line != t.lastPosition.Line {
		t.lastOffset, t.lastPosition = t.lineStarts[line], position{Line: line}
	}
	if offset < t.lastOffset {
		t.lastPosition.Character -= units(t.content[offset:t.lastOffset])
	} else {
		t.lastPosition.Character += units(t.content[t.lastOffset:offset])
	}
	t.lastOffset = offset
	return t.lastPosition
}

func units(text string) (count int) {
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

func (t *text) span(r textRange) diag.Span {
	start := t.offset(r.Start)
	return diag.Span{Start: start, End: max(t.offset(r.End), start)}
}

func (t *text) rangeOf(span diag.Span) textRange {
	return textRange{t.position(span.Start), t.position(span.End)}
}

// replacement returns the edit that makes this text another, if they differ.
func (t *text) replacement(content string) []textEdit {
	if content == t.content {
		return []textEdit{}
	}
	return []textEdit{{t.rangeOf(diag.Span{Start: t.base, End: t.base + int32(len(t.content))}), content}}
}

// each never returns nil, which would be sent as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
