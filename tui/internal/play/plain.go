package play

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A Teletype is a player with no screen: a pipe, or a screen reader.
type Teletype struct {
	In      io.Reader
	Out     io.Writer
	IsLive  bool // someone is typing at Out, so they need a prompt and no echo
	Profile *profile.Profile
	Warn    func(error)
	Meter   session.Meter // or nil
}

// Plain plays a game of lines as plain text, until it is won or the input
// ends. The match may be nil.
func Plain(ctx context.Context, t Teletype, g Game, m Match) error {
	p := &Play{Session: session.NewPlain(t.Profile, t.Warn), Game: g, match: m}
	p.Meter = t.Meter
	p.restart()
	defer p.keep()
	printer := printer{Teletype: t}
	if p.Watch != nil {
		p.stopPlayback()
		for input := range p.Watch.Inputs() {
			if !p.attempt.isOver() {
				p.Step(input)
			}
		}
		printer.IsLive = false
		return printer.print(p.attempt.story(), "")
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines, failure := readLines(ctx, t.In)
	for last := ""; ; {
		if err := printer.print(p.attempt.story(), last); err != nil || p.attempt.isOver() {
			return err
		}
		if t.IsLive {
			fmt.Fprint(t.Out, "\n"+game.Prompt)
		}
		err := p.Untimed(func() error {
			select {
			case <-ctx.Done():
				return context.Cause(ctx)
			case err := <-failure:
				return cmp.Or(err, io.EOF)
			case last = <-lines:
				return nil
			}
		})
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || p.enter(last) {
			return err
		}
	}
}

var errLongLine = fmt.Errorf("a command is longer than the limit of %d characters", replay.MaxCommandLength)

// readLines sends nil as the failure at the end of the input.
func readLines(ctx context.Context, in io.Reader) (<-chan string, <-chan error) {
	lines, failure := make(chan string), make(chan error, 1)
	go func() {
		scanner := bufio.NewScanner(in)
		for scanner.Scan() {
			line, _, _ := transform.String(unicode.BOMOverride(transform.Nop), scanner.Text()) // Nop never fails
			if utf8.RuneCountInString(line) > replay.MaxCommandLength {
				failure <- errLongLine
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
		if errors.Is(scanner.Err(), bufio.ErrTooLong) {
			failure <- errLongLine
			return
		}
		failure <- scanner.Err()
	}()
	return lines, failure
}

// A printer writes each paragraph of a transcript once.
type printer struct {
	Teletype
	story   game.Story
	printed int
}

func (p *printer) print(story game.Story, typed string) error {
	paragraphs := story.Transcript()
	var echo []game.Paragraph
	if story != p.story { // after a load, what led up to the save is not told again
		p.story, p.printed = story, 0
		for i, paragraph := range paragraphs {
			if typed != "" && paragraph.Voice == game.Typed {
				p.printed = i
			}
		}
		if typed != "" && p.printed == 0 { // a restart, which its own transcript does not show
			echo = []game.Paragraph{{Voice: game.Typed, Text: replay.Command(typed)}}
		}
	}
	out := bufio.NewWriter(p.Out)
	for _, paragraph := range append(echo, paragraphs[p.printed:]...) {
		if paragraph.Voice != game.Typed {
			fmt.Fprintln(out, paragraph)
		} else if !p.IsLive {
			fmt.Fprintf(out, "\n%v\n", paragraph)
		}
	}
	p.printed = len(paragraphs)
	return out.Flush()
}
