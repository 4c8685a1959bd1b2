package replay

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// The limits on a replay of a game that is played by lines.
const (
	MaxCommands      = 100_000
	MaxCommandLength = 500 // in characters
)

var settings = []string{header, "game", "level", "seed"}

// Command returns a line as a replay keeps it: without a comment, a prompt or
// extra spaces. What is left may be nothing.
func Command(line string) string {
	words := strings.Fields(strings.TrimLeft(plain.Line(line), game.Prompt))
	if len(words) > 0 && (strings.HasPrefix(words[0], "#") || strings.HasPrefix(words[0], "//")) {
		return ""
	}
	// A name may hold either mark, as in "take key #2".
	if comment := slices.IndexFunc(words, func(word string) bool { return word == "#" || word == "//" }); comment >= 0 {
		words = words[:comment]
	}
	return strings.Join(words, " ")
}

// say adds one command, and reports false if the replay is full.
func (r *Replay) say(command string) bool {
	if len(r.commands) == MaxCommands {
		return false
	}
	r.commands = append(r.commands, command)
	r.ticks++
	return true
}

func (r *Replay) writeCommands(text *strings.Builder) {
	for _, command := range r.commands {
		if beginsLikeSetting(command) {
			text.WriteString(game.Prompt)
		}
		text.WriteString(command + "\n")
	}
}

func beginsLikeSetting(line string) bool {
	if end := strings.IndexAny(line, " #/"); end >= 0 {
		line = line[:end]
	}
	return slices.Contains(settings, strings.ToLower(line))
}

// commandLine reads a line for a game that has no keys, given its first word.
func (p *parser) commandLine(first diag.Span) {
	span := first.To(p.source.Line(first.Start))
	command := Command(p.source.Slice(span))
	switch {
	case command == "":
	case utf8.RuneCountInString(command) > MaxCommandLength:
		p.report(diag.Diagnostic{
			Code: code.ReplayLine, Span: span,
			Message: fmt.Sprintf("this command is longer than the limit of %d characters", MaxCommandLength),
		})
	case !p.replay.say(command):
		p.stop(diag.Diagnostic{
			Code: code.ReplayTooLong, Span: span,
			Message: fmt.Sprintf("the replay is longer than the limit of %d commands", MaxCommands),
		})
	}
}
