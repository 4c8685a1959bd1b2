package replay

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// Parse reads a replay for the game that has these keys and this hash. It adds
// what is wrong to problems, and returns nil if any of that is an error.
func Parse(source *diag.Source, keys game.Keys, hash string, problems *diag.List) *Replay {
	p := parser{source: source, keys: keys, hash: hash, problems: problems, given: map[string]diag.Span{}}
	if strings.ContainsRune(source.Text, 0) {
		p.stop(diag.Diagnostic{Code: code.ReplayLine, Message: "this is not a text file"})
	}
	for words := range lines(source.Text) {
		if p.stopped {
			break
		}
		p.line(words)
	}
	if p.failed {
		return nil
	}
	return &p.replay
}

type parser struct {
	source   *diag.Source
	keys     game.Keys
	hash     string
	problems *diag.List

	replay          Replay
	given           map[string]diag.Span // the settings read so far
	failed, stopped bool
}

// lines yields the words of each line that has any, up to a comment.
func lines(text string) iter.Seq[[]diag.Span] {
	return func(yield func([]diag.Span) bool) {
		var words []diag.Span
		inComment := false
		start := -1
		for at, r := range text + "\n" {
			if !unicode.IsSpace(r) {
				inComment = inComment || r == '#' || strings.HasPrefix(text[at:], "//")
			}
			switch inWord := !inComment && !unicode.IsSpace(r); {
			case inWord && start < 0:
				start = at
			case !inWord && start >= 0:
				words, start = append(words, diag.Span{Start: int32(start), End: int32(at)}), -1
			}
			if r == '\n' || r == '\r' {
				if len(words) > 0 && !yield(words) {
					return
				}
				words, inComment = words[:0], false
			}
		}
	}
}

func (p *parser) line(words []diag.Span) {
	first := strings.ToLower(p.source.Slice(words[0]))
	switch isSetting := beginsLikeSetting(first); {
	case p.keys == 0 && (!isSetting || p.replay.ticks > 0):
		p.commandLine(words[0])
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
			Message: "expected a count of ticks, found " + plain.Quote(p.source.Slice(words[0])),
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
		name := p.source.Slice(word)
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
	value := p.source.Slice(word)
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
		if p.replay.Setup.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			p.report(diag.Diagnostic{
				Code: code.ReplayLine, Span: word,
				Message: "a seed is a whole number from 0 to 2^64 - 1, not " + plain.Quote(value),
			})
		}
	}
}

func (p *parser) report(d diag.Diagnostic) {
	p.problems.Add(d)
	p.failed = true
}

// stop reports an error after which the rest is not worth reading.
func (p *parser) stop(d diag.Diagnostic) {
	p.report(d)
	p.stopped = true
}
