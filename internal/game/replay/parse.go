package replay

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// These limits make nonsense cheap to refuse. No recording comes near them.
const (
	maxLineLength = 64 << 10 // in bytes
	maxLines      = 2 * MaxTicks
)

// Parse reads a replay for the game that has these keys and this hash. It adds
// what is wrong to problems, and returns nil if any of that is an error.
func Parse(source *diag.Source, keys game.Keys, hash string, problems *diag.List) *Replay {
	p := newParser(keys, hash, problems)
	p.feed(source.Text, true)
	return p.result()
}

// Read is Parse for a file, which it reads no further than it has to. The
// source holds as much as was read, to show the problems in.
func Read(name string, r io.Reader, keys game.Keys, hash string, problems *diag.List) (*Replay, *diag.Source, error) {
	const blockSize = 1 << 20
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	decoded := transform.NewReader(limited, encoding.BOMOverride(transform.Nop))
	p := newParser(keys, hash, problems)
	var text strings.Builder
	for isAll := false; !isAll && !p.stopped; {
		text.Grow(blockSize)
		_, err := io.CopyN(&text, decoded, blockSize)
		isAll = errors.Is(err, io.EOF)
		if err != nil && !isAll {
			return nil, nil, err
		}
		if limited.N == 0 {
			return nil, nil, fmt.Errorf("it is larger than the limit of %d MiB", MaxSize>>20)
		}
		p.feed(text.String(), isAll)
	}
	return p.result(), &diag.Source{Name: name, Text: text.String()}, nil
}

type parser struct {
	keys     game.Keys
	hash     string
	problems *diag.List

	text      string
	next      int // the offset of the first line not yet read
	lineCount int
	words     []diag.Span // of the line being read

	replay     Replay
	given      map[string]diag.Span // the settings read so far
	isLenient  bool                 // the line "typing 2" has been read
	errorCount int
	stopped    bool
}

func newParser(keys game.Keys, hash string, problems *diag.List) *parser {
	return &parser{keys: keys, hash: hash, problems: problems, given: map[string]diag.Span{}}
}

func (p *parser) result() *Replay {
	if p.errorCount > 0 {
		return nil
	}
	return &p.replay
}

func (p *parser) slice(span diag.Span) string { return p.text[span.Start:span.End] }

// feed takes all the text so far, and reads the whole lines that are new in it.
func (p *parser) feed(text string, isAll bool) {
	if strings.ContainsRune(text[len(p.text):], 0) {
		p.stop(diag.Diagnostic{Code: code.ReplayLine, Message: "this is not a text file"})
	}
	p.text = text
	for !p.stopped && p.next < len(text) {
		rest := text[p.next:]
		length := strings.IndexFunc(rest, func(r rune) bool { return r == '\n' || r == '\r' })
		if length < 0 {
			length = len(rest)
		}
		line := diag.Span{Start: int32(p.next), End: int32(p.next + length)}
		switch {
		case length > maxLineLength:
			p.stop(diag.Diagnostic{
				Code: code.ReplayLine, Span: line.Before(), Message: fmt.Sprintf("this line is longer than the limit of %d KiB", maxLineLength>>10),
			})
		case p.lineCount == maxLines:
			p.stop(diag.Diagnostic{
				Code: code.ReplayTooLong, Span: line, Message: fmt.Sprintf("the replay is longer than the limit of %d lines", maxLines),
			})
		case length == len(rest) && !isAll:
			return
		default:
			p.lineCount++
			p.next += length + 1
			if strings.HasPrefix(rest[length:], "\r\n") {
				p.next++
			}
			p.splitWords(line)
			if len(p.words) > 0 {
				p.line(p.words, line)
			}
		}
	}
}

// splitWords finds the words of a line, up to a comment.
func (p *parser) splitWords(line diag.Span) {
	text, _, _ := strings.Cut(p.slice(line), "#")
	text, _, _ = strings.Cut(text, "//")
	p.words = p.words[:0]
	at := 0
	for word := range strings.FieldsSeq(text) {
		at += strings.Index(text[at:], word) + len(word)
		end := line.Start + int32(at)
		p.words = append(p.words, diag.Span{Start: end - int32(len(word)), End: end})
	}
}

func (p *parser) line(words []diag.Span, whole diag.Span) {
	first := strings.ToLower(p.slice(words[0]))
	switch isSetting := beginsLikeSetting(first); {
	case p.keys == 0 && (!isSetting || p.replay.ticks > 0):
		p.commandLine(words[0].To(whole))
		return
	case isSetting:
		p.setting(first, words)
		return
	}
	ticks, err := strconv.ParseUint(first, 10, 31)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		p.report(diag.Diagnostic{
			Code: code.ReplayLine, Span: words[0],
			Message: "expected a count of ticks, found " + plain.Quote(p.slice(words[0])),
			Help:    "a line is a count and the keys held for that many ticks: `30 right jump`",
		})
	case len(words) == 1:
		p.report(diag.Diagnostic{
			Code: code.ReplayLine, Span: words[0],
			Message: "this count has no keys after it",
			Help:    "write `-` for no keys: `30 -`",
		})
	case !p.replay.hold(int(ticks), p.keysOf(words[1:])):
		p.stop(diag.Diagnostic{
			Code: code.ReplayTooLong, Span: words[0],
			Message: fmt.Sprintf("the replay is longer than the limit of 24 hours (%d ticks)", MaxTicks),
		})
	}
}

func (p *parser) keysOf(words []diag.Span) (keys game.Keys) {
	for _, word := range words {
		name := p.slice(word)
		key, known := game.KeyNamed(name)
		if name == "-" || known && p.keys.Has(key) {
			keys |= key
			continue
		}
		d := diag.Diagnostic{
			Code: code.ReplayKey, Span: word,
			Message: "this game has no key " + plain.Quote(name),
			Notes:   []string{"its keys are " + spelling.Alternatives(p.keys.Names(), "and") + ", with spaces between them"},
		}
		if guess := spelling.Among(name, p.keys.Names()...); guess.Word != "" {
			d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
		}
		p.report(d)
		break
	}
	return keys
}

// setting reads a line such as "level cave".
func (p *parser) setting(name string, words []diag.Span) {
	whole := words[0].To(words[len(words)-1])
	problem := diag.Diagnostic{Code: code.ReplayLine, Span: whole}
	first, repeated := p.given[name]
	switch {
	case repeated:
		problem.Message = plain.Quote(name) + " is given twice"
		problem.Related = []diag.Label{{Span: first, Text: "first given here"}}
	case p.replay.ticks > 0:
		problem.Message = plain.Quote(name) + " must come before the first tick"
	case len(words) != 2:
		problem.Message = plain.Quote(name) + " takes exactly one value"
	default:
		p.given[name] = whole
		p.set(name, words[1])
		return
	}
	p.report(problem)
}

func (p *parser) set(name string, word diag.Span) {
	value := p.slice(word)
	switch name {
	case header:
		if value != strconv.Itoa(version) {
			p.stop(diag.Diagnostic{
				Code: code.ReplayVersion, Span: word,
				Message: fmt.Sprintf("this gregor reads replays of version %d, not %s", version, plain.Quote(value)),
				Help:    "a newer gregor may read it",
			})
		}
	case "game":
		p.replay.Game = value
		if !strings.EqualFold(value, p.hash) {
			p.problems.Add(diag.Diagnostic{
				Code: code.ReplayOtherGame, Severity: diag.Warning, Span: word,
				Message: "this replay was recorded on a different version of the game",
				Notes:   []string{"it may not end as it did then; the game is now " + p.hash},
			})
		}
	case "level":
		p.replay.Setup.Level = value
	case "seed":
		var err error
		p.replay.Setup.Seed, err = strconv.ParseUint(value, 10, 64)
		if err != nil {
			p.report(diag.Diagnostic{
				Code: code.ReplayLine, Span: word,
				Message: "a seed is a whole number from 0 to 2^64 - 1, not " + plain.Quote(value),
			})
		}
	}
}

func (p *parser) report(d diag.Diagnostic) {
	p.errorCount++
	if p.errorCount == diag.MaxShown {
		d.Notes = append(d.Notes, fmt.Sprintf("after %d errors, the rest of the replay is not read", diag.MaxShown))
		p.stopped = true
	}
	p.problems.Add(d)
}

// stop reports an error after which the rest is not worth reading.
func (p *parser) stop(d diag.Diagnostic) {
	p.report(d)
	p.stopped = true
}
