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

// lenientTyping is the line after which a recording's commands are not
// [game.Input.Strict]. The first release recorded none, so its replays keep their results.
const lenientTyping = "typing 2"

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
func (r *Replay) say(command game.Input) bool {
	if len(r.commands) == MaxCommands {
		return false
	}
	r.commands = append(r.commands, command)
	r.ticks++
	return true
}

func (r *Replay) writeCommands(text *strings.Builder) {
	isStrict := r.Game != ""
	for _, command := range r.commands {
		if isStrict && !command.Strict {
			text.WriteString(lenientTyping + "\n")
			isStrict = false
		}
		if beginsLikeSetting(command.Line) || strings.EqualFold(command.Line, lenientTyping) {
			text.WriteString(game.Prompt)
		}
		text.WriteString(command.Line + "\n")
	}
}

func beginsLikeSetting(line string) bool {
	if end := strings.IndexAny(line, " #/"); end >= 0 {
		line = line[:end]
	}
	return slices.Contains(settings, strings.ToLower(line))
}

// commandLine reads a line for a game that has no keys.
func (p *parser) commandLine(span diag.Span) {
	command := Command(p.slice(span))
	isRecorded := p.replay.Game != ""
	switch {
	case command == "":
	case strings.EqualFold(command, lenientTyping) && !strings.HasPrefix(p.slice(span), ">"):
		p.isLenient = true
	case utf8.RuneCountInString(command) > MaxCommandLength:
		p.report(diag.Diagnostic{
			Code: code.ReplayLine, Span: span,
			Message: fmt.Sprintf("this command is longer than the limit of %d characters", MaxCommandLength),
		})
	case !p.replay.say(game.Input{Line: command, Strict: isRecorded && !p.isLenient}):
		p.stop(diag.Diagnostic{
			Code: code.ReplayTooLong, Span: span,
			Message: fmt.Sprintf("the replay is longer than the limit of %d commands", MaxCommands),
		})
	}
}
