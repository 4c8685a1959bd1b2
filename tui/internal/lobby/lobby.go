// Package lobby is the screens of an arcade: its games, their leaderboards, and
// who is playing.
package lobby

import (
	"context"
	"fmt"

	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/match"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// Show is one visit to an arcade, until the player leaves the screen that it
// began on. The error is as for [session.Session.Loop].
func Show(ctx context.Context, player session.Player, host lobby.Host, entrance lobby.Entrance) error {
	s := session.New(player)
	v := &visit{Session: s, host: host}
	s.IsRemote, s.MoreSettings = true, v.addSettings
	if !entrance.KeepsDepth {
		v.useColours()
	}
	if err := v.enter(entrance); err != nil {
		return err
	}
	if entrance.Notice != "" {
		s.Notify(entrance.Notice)
	}
	return s.Loop(ctx)
}

// A visit is what an arcade's screens share.
type visit struct {
	*session.Session
	host lobby.Host
}

func (v *visit) enter(e lobby.Entrance) error {
	switch {
	case e.Edit != "":
		return v.edit(e.Edit, e.Remix)
	case e.Broadcast != nil:
		return v.spectate(e.Broadcast)
	case e.Game == nil && e.Watch:
		v.Push(newLiveList(v))
	case e.Game == nil:
		v.Push(newGameList(v))
	case e.Race && e.Watch:
		return v.watchRaceOf(e.Game)
	case e.Race:
		return v.joinRace(e.Game)
	case e.Watch:
		return v.watchRecord(e.Game, *e.Score)
	default:
		return v.startMatch(e.Game, match.Options{Rival: e.Score})
	}
	return nil
}

func (v *visit) watchRaceOf(cabinet *lobby.Cabinet) error {
	for _, r := range v.host.Races() {
		if r.Cabinet.ID == cabinet.ID {
			return v.watchRace(cabinet, r.ID)
		}
	}
	return fmt.Errorf("nobody is racing %s now; 'watch' shows what is on", cabinet.File.Name)
}

func (v *visit) startMatch(cabinet *lobby.Cabinet, options match.Options) error {
	m, err := match.New(v.Session, v.host, cabinet, options)
	if err == nil {
		v.Push(m)
	}
	return err
}

func (v *visit) playDaily() error {
	version, err := v.host.Daily()
	if err != nil {
		return err
	}
	cabinet, err := v.host.Open(version)
	if err != nil {
		return err
	}
	return v.startMatch(cabinet, match.Options{})
}

func (v *visit) raceGhost(cabinet *lobby.Cabinet, score lobby.Score) error {
	return v.startMatch(cabinet, match.Options{Rival: &score})
}

func (v *visit) raceTheComputer(cabinet *lobby.Cabinet) error {
	playtest, err := v.host.Playtest(cabinet.ID)
	if err != nil {
		return err
	}
	return v.raceGhost(cabinet, playtest.Score())
}

func (v *visit) watchRecord(cabinet *lobby.Cabinet, score lobby.Score) error {
	record, err := v.host.Record(cabinet, score)
	if err != nil {
		return err
	}
	return play.Start(v.Session, play.Game{File: cabinet.File, Loaded: cabinet.Loaded, Setup: record.Setup, Watch: record}, nil)
}

// ask opens a dialog for one line of text. It stays open, with the error, until the
// answer can be used; to close it then is for the function that uses it.
func (v *visit) ask(title, suggestion, advice string, use func(answer string) error) {
	d, line := v.NewDialog(title, widgets.Gold), widgets.NewLine(suggestion)
	d.Cancel = v.CloseDialog
	d.Text = func() string { return line.String() + "\n\n" + advice }
	d.Typed = func(event terminal.KeyEvent) {
		if !session.IsPress(event, terminal.KeyEnter) {
			line.Key(event)
		} else if err := use(line.Text()); err != nil {
			advice = err.Error()
		}
	}
	v.OpenDialog(d)
}
