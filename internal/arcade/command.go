package arcade

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// The exit codes, which are those of the local commands. Any other error exits
// with [sshd.ExitTrouble].
const (
	exitRejected  exitCode = 1 // the file has errors, or cannot be won
	exitUndecided exitCode = 3 // the solver could not tell
)

// An exitCode is an error whose cause has been shown already.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprint("exit code ", int(e)) }

// A command is something that may follow "ssh HOST".
type command struct {
	name     string
	operands string // as in "NAME [RANK]", which also says how many there may be
	summary  string
	flags    []string
	run      func(*call, context.Context) error
}

// commands lists them in the order of the help.
func commands() []command {
	onScreen := func(more ...string) []string { return append(more, "ascii", "colors") }
	return []command{
		{"", "", "the lobby (needs a terminal)", onScreen(), (*call).lobby},
		{"play", "NAME", "go straight into a game (needs ssh -t)", onScreen("ghost"), (*call).play},
		{"daily", "", "play today's level (needs ssh -t)", onScreen("ghost"), (*call).daily},
		{"race", "NAME", "race others in a game, live (needs ssh -t)", onScreen("watch"), (*call).race},
		{"watch", "[NICK]", "watch someone play (needs ssh -t)", onScreen(), (*call).watch},
		{"list", "[WORDS]", "list the games, or search them", []string{"json"}, (*call).list},
		{"scores", "NAME", "print a leaderboard", []string{"json", "version"}, (*call).scores},
		{"replay", "NAME [RANK]", "print the replay of a record; the best by default", onScreen("version", "watch"), (*call).replay},
		{"source", "NAME", "print a game's file, byte for byte", []string{"version"}, (*call).source},
		{"edit", "NAME", "make or change a game of yours (needs ssh -t)", onScreen("remix"), (*call).edit},
		{"check", "[NAME]", "check the game on standard input", []string{"json", "strict", "lang"}, (*call).check},
		{"publish", "NAME", "publish the game on standard input", []string{"lang"}, (*call).publish},
		{"unpublish", "NAME", "remove a game of yours, with its leaderboards", nil, (*call).unpublish},
		{"name", "[NICK]", "change your nickname, or print it", nil, (*call).name},
		{"help", "[COMMAND]", "print this, or a command's flags", nil, (*call).help},
	}
}

// A call is one session's command, with what it was given.
type call struct {
	*sshd.Session
	*visitor
	operands []string

	json, strict, ascii, watches    bool
	colours, language, ghost, remix string
	version                         int
}

func (c *call) flagsOf(cmd command) *pflag.FlagSet {
	all := pflag.NewFlagSet("", pflag.ContinueOnError)
	all.BoolVar(&c.json, "json", false, "print JSON")
	all.BoolVar(&c.strict, "strict", false, "fail on warnings too")
	all.BoolVar(&c.ascii, "ascii", false, "draw with ASCII characters, not blocks")
	all.BoolVar(&c.watches, "watch", false, "watch it on the screen (needs ssh -t)")
	all.StringVar(&c.colours, "colors", "", "use this `DEPTH`: 24bit, 256, 16 or none")
	all.StringVar(&c.language, "lang", "", "the `LANGUAGE`, if the name has no extension")
	all.IntVar(&c.version, "version", 0, "take the game's version of this `NUMBER`, not the latest")
	all.StringVar(&c.remix, "remix", "", "begin a new draft from this `GAME`")
	all.StringVar(&c.ghost, "ghost", "", "race the record of this `RANK`, or the computer")
	all.Lookup("ghost").NoOptDefVal = bestRun

	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, name := range cmd.flags {
		flags.AddFlag(all.Lookup(name))
	}
	return flags
}

// handle runs a session, and returns its exit code.
func (a *Arcade) handle(ctx context.Context, session *sshd.Session) int {
	err := a.serveCall(ctx, session)
	code, isShown := errors.AsType[exitCode](err)
	if err != nil && !isShown {
		code = exitCode(session.Fail(err))
	}
	session.Log.Info("command", "command", fmt.Sprintf("%.200s", plain.Line(session.Command)), "exit", int(code), "error", err)
	return int(code)
}

func (a *Arcade) serveCall(ctx context.Context, session *sshd.Session) error {
	v, err := a.newVisitor(ctx, session)
	if err != nil {
		return err
	}
	defer v.leave()
	session.Out, session.Err = untimed{session.Out, v.clock}, untimed{session.Err, v.clock}
	c := &call{Session: session, visitor: v}
	a.calls.add(c)
	defer a.calls.remove(c)
	if err := v.clock.Start(); err != nil {
		return err
	}
	a.refresh()
	return c.run(ctx)
}

// An untimed writer stops a session's clock while it waits for the client.
type untimed struct {
	to    io.Writer
	clock *meter.Clock
}

func (u untimed) Write(text []byte) (int, error) {
	defer u.clock.Pause()()
	return u.to.Write(text)
}

// run splits the command at spaces. No name has one, so there is no quoting.
func (c *call) run(ctx context.Context) error {
	words, name := strings.Fields(c.Command), ""
	if len(words) > 0 && !strings.HasPrefix(words[0], "-") {
		name, words = words[0], words[1:]
	}
	cmd, err := commandNamed(name)
	if err != nil {
		return err
	}
	flags := c.flagsOf(cmd)
	err = flags.Parse(words)
	c.operands = flags.Args()
	most := len(strings.Fields(cmd.operands))
	switch least := most - strings.Count(cmd.operands, "["); {
	case errors.Is(err, pflag.ErrHelp):
		return c.explain(cmd)
	case err != nil:
		return fmt.Errorf("%w (see '%s')", err, strings.TrimSpace("help "+cmd.name))
	case len(c.operands) < least, len(c.operands) > most && cmd.operands != "[WORDS]":
		return fmt.Errorf("usage: %s", cmd.usage())
	}
	return cmd.run(c, ctx)
}

func commandNamed(name string) (command, error) {
	var names []string
	for _, cmd := range commands() {
		if strings.EqualFold(cmd.name, name) {
			return cmd, nil
		}
		names = append(names, cmd.name)
	}
	advice := "this is an arcade with no shell, and 'help' lists its commands"
	if guess := spelling.Among(name, names[1:]...).Word; guess != "" {
		advice = fmt.Sprintf("did you mean '%s'?", guess)
	}
	return command{}, fmt.Errorf("there is no command %s; %s", plain.Quote(name), advice)
}

func (cmd command) usage() string {
	return strings.TrimSpace("ssh HOST " + cmd.name + " " + cmd.operands)
}

func (c *call) operand(i int) string {
	if i < len(c.operands) {
		return c.operands[i]
	}
	return ""
}

func (c *call) help(context.Context) error {
	cmd, err := commandNamed(c.operand(0))
	if err != nil {
		return err
	}
	return c.explain(cmd)
}

func (c *call) explain(cmd command) error {
	flags := c.flagsOf(cmd).FlagUsages()
	if cmd.name != "" {
		_, err := fmt.Fprintf(c.Out, "%s\n    %s\n%s", cmd.usage(), cmd.summary, flags)
		return err
	}
	var rows [][]any
	for _, cmd := range commands() {
		summary := cmd.summary
		if slices.Contains(cmd.flags, "json") {
			summary += " (--json)"
		}
		rows = append(rows, []any{"  " + cmd.usage(), summary})
	}
	_, err := fmt.Fprintf(c.Out, helpText, plain.Table(rows), maxName)
	return err
}

const helpText = `This is a gregor arcade: games to play, publish, race and watch.

%s
For example:
  ssh -t HOST play tutorial
  ssh HOST publish cave < cave.gregor

Your SSH key is your identity; without one you play as a guest, and are
not ranked. A game's name is 1 to %d letters, digits, _ or -, and an extension
on it picks the language. Only sprites in a published file will show, not image
files or URLs.

Exit codes: 0 fine; 1 the file has errors, cannot be won or is too costly;
2 wrong usage or a refusal; 3 the solver could not decide, so it is a draft.
`

func (c *call) printJSON(value any) error {
	encoder := json.NewEncoder(c.Out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (c *call) say(format string, args ...any) error { return say(c.Out, format, args...) }

// say prints one line, which may hold anyone's text.
func say(to io.Writer, format string, args ...any) error {
	_, err := fmt.Fprintln(to, plain.Line(fmt.Sprintf(format, args...)))
	return err
}
