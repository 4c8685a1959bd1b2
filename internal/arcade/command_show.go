package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer/daily"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/tui"
)

var errNoTerminal = errors.New("there is no terminal to play in: use 'ssh -t'")

func (c *call) lobby(ctx context.Context) error {
	if c.HasTerminal {
		return c.show(ctx, lobby.Entrance{})
	}
	if err := c.help(ctx); err != nil {
		return err
	}
	return c.say("There is no terminal, so no lobby: use 'ssh -t' to play.")
}

func (c *call) play(ctx context.Context) error {
	version, err := c.chosenVersion()
	if err != nil {
		return err
	}
	return c.playVersion(ctx, version)
}

func (c *call) playVersion(ctx context.Context, version lobby.VersionID) (err error) {
	var entrance lobby.Entrance
	if c.ghost != "" && c.ghost != "0" {
		entrance.Score, err = c.scoreAt(version, c.ghost)
	}
	if err != nil {
		return err
	}
	return c.showGame(ctx, version, entrance)
}

func (c *call) daily(ctx context.Context) error {
	if !c.HasTerminal {
		return errNoTerminal
	}
	version, err := c.Daily()
	if err != nil {
		return err
	}
	c.operands = []string{daily.Name}
	return c.playVersion(ctx, version)
}

func (c *call) race(ctx context.Context) error {
	version, err := c.chosenVersion()
	if err != nil {
		return err
	}
	cabinet, err := c.Open(version)
	if err != nil {
		return err
	}
	return c.show(ctx, lobby.Entrance{Game: cabinet, Race: true, Watch: c.watches})
}

func (c *call) edit(ctx context.Context) error {
	entrance := lobby.Entrance{Edit: c.operands[0]}
	if c.remix != "" {
		original, err := c.Find(c.remix)
		if err != nil {
			return err
		}
		entrance.Remix = &original
	}
	return c.show(ctx, entrance)
}

func (c *call) watch(ctx context.Context) error {
	live, nickname := c.Live(), c.operand(0)
	if nickname != "" {
		at := slices.IndexFunc(live, func(b *lobby.Broadcast) bool { return strings.EqualFold(b.Nickname, nickname) })
		if at < 0 {
			return fmt.Errorf("%s is not playing now; 'watch' shows who is", plain.Quote(nickname))
		}
		return c.show(ctx, lobby.Entrance{Broadcast: live[at]})
	}
	if c.HasTerminal {
		return c.show(ctx, lobby.Entrance{Watch: true})
	}
	rows := [][]any{{"PLAYER", "GAME", "FOR"}}
	for _, b := range live {
		rows = append(rows, []any{b.Nickname, b.Cabinet.File.Name, time.Since(b.Since).Truncate(time.Second)})
	}
	fmt.Fprintln(c.Err, "There is no terminal, so this is only a list: use 'ssh -t' to watch.")
	_, err := io.WriteString(c.Out, plain.Table(rows))
	return err
}

func (c *call) showGame(ctx context.Context, version lobby.VersionID, entrance lobby.Entrance) (err error) {
	entrance.Game, err = c.Open(version)
	if err != nil {
		return err
	}
	if isAdventure := entrance.Game.Loaded.Keys() == 0; isAdventure && !c.HasTerminal && entrance.Score == nil {
		return c.playPlain(ctx, entrance.Game)
	}
	return c.show(ctx, entrance)
}

// playPlain plays an adventure in plain lines, for a script or a screen reader.
func (c *call) playPlain(ctx context.Context, cabinet *lobby.Cabinet) error {
	warn := func(err error) { c.Fail(err) }
	if err := c.enrol(); err != nil && c.Key != "" {
		warn(err)
	}
	return tui.ArcadePlain(ctx, tui.Teletype{In: c.Device(), Out: c.Out, Profile: c.profile(), Warn: warn, Meter: c.clock}, c.visitor, cabinet)
}

// show lends the client's terminal to the screens, and restores it however they end.
func (c *call) show(ctx context.Context, entrance lobby.Entrance) error {
	if !c.HasTerminal {
		return errNoTerminal
	}
	abilities, err := c.abilities()
	if err != nil {
		return err
	}
	entrance.KeepsDepth = c.colours != ""
	device := c.Device()
	entrance.Notice = c.greeting(entrance.Watch || entrance.Broadcast != nil)
	term, err := terminal.Open(device, abilities)
	if err != nil {
		return err
	}
	defer term.Close()
	defer c.clock.Stop() // since closing waits for the client
	// With no Pictures, nothing is fetched, and only a game with a path has files.
	player := tui.Player{Terminal: term, Profile: c.profile(), ASCII: c.ascii, TicksPerFrame: ticksPerFrame, Meter: c.clock}
	if err := tui.Arcade(ctx, player, c.visitor, entrance); err != nil {
		return cmp.Or(context.Cause(ctx), err) // which says more than that the terminal has gone
	}
	return nil
}

// greeting enrols the visitor, and returns what they should know on arrival. Someone
// who cannot be enrolled, as on a full disk, can still play.
func (c *call) greeting(onlyWatches bool) string {
	var notices []string
	switch err := c.enrol(); {
	case onlyWatches:
	case c.Key == "":
		notices = append(notices, "You are a guest, so you are not ranked: connect with an SSH key.")
	case err != nil:
		notices = append(notices, "You are a guest for now: "+err.Error()+".")
	}
	if c.IsCropped() {
		width, height := c.Device().Size()
		notices = append(notices, fmt.Sprintf("The arcade has room to draw in only %d by %d cells of your window.", width, height))
	}
	return strings.Join(notices, " ")
}

func (c *call) abilities() (terminal.Abilities, error) {
	abilities, err := terminal.Detect(c.Getenv)
	if err != nil {
		return abilities, err
	}
	// Many clients send no locale. Those that have colour have UTF-8 too.
	if abilities.Charset == terminal.Unstated && abilities.Depth != canvas.NoColour {
		abilities.Charset = terminal.UTF8
	}
	if c.colours != "" {
		abilities.DepthIsGuess = false
		abilities.Depth, err = canvas.ParseDepth(c.colours)
		if err != nil {
			return abilities, fmt.Errorf("--colors: %w", err)
		}
	}
	return abilities, nil
}
