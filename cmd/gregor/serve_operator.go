package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/arcade"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// An operator runs one subcommand of serve, on the arcade's database.
type operator struct {
	*store.Store
	json, purge bool
}

func operatorCommands(data *string) []*cobra.Command {
	o := new(operator)
	command := func(use, short string, operands int, run func(args []string) error) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(operands), RunE: func(_ *cobra.Command, args []string) (err error) {
			o.Store, err = arcade.OpenStore(*data)
			if err != nil {
				return err
			}
			return errors.Join(arcade.WithReserve(*data, func() error { return run(args) }), o.Close())
		}}
	}
	games := command("games", "List the arcade's games, drafts included", 0, o.listGames)
	players := command("players", "List the keys that the arcade knows", 0, o.listPlayers)
	for _, cmd := range []*cobra.Command{games, players} {
		cmd.Flags().BoolVar(&o.json, "json", false, "print one JSON array")
	}
	ban := command("ban KEY", "Disconnect a key and keep it out; KEY is a fingerprint or a nickname", 1, o.ban)
	ban.Flags().BoolVar(&o.purge, "purge", false, "also remove its games, drafts and scores, for good")
	return []*cobra.Command{
		games, players, ban,
		command("unban KEY", "Let a banned key in again", 1, o.unban),
		command("remove NAME", "Remove a published game, with its leaderboards", 1, o.remove),
		command("backup DIR", "Copy the arcade, as it is at one moment, to a new data folder", 1, func(args []string) error {
			if err := arcade.Backup(o.Store, *data, args[0]); err != nil {
				return err
			}
			return announce("backed up to %s", args[0])
		}),
	}
}

func announce(format string, args ...any) error {
	_, err := fmt.Println(plain.Line(fmt.Sprintf(format, args...)))
	return err
}

func printList[T any](o *operator, list []T, table string) error {
	if o.json {
		return json.NewEncoder(os.Stdout).Encode(list)
	}
	_, err := fmt.Print(table)
	return err
}

func (o *operator) listGames([]string) error {
	games, err := o.Games(store.Operator, lobby.Query{Order: lobby.ByName})
	if err != nil {
		return err
	}
	return printList(o, games, arcade.GameTable(games))
}

func (o *operator) listPlayers([]string) error {
	accounts, err := o.Accounts()
	if err != nil {
		return err
	}
	rows := [][]any{{"NICKNAME", "KEY", "GAMES", "BANNED"}}
	for _, a := range accounts {
		rows = append(rows, []any{a.Nickname, a.Key, a.Games, a.IsBanned})
	}
	return printList(o, accounts, plain.Table(rows))
}

func (o *operator) remove(args []string) error {
	switch err := o.Unpublish(store.Operator, args[0]); {
	case errors.Is(err, store.ErrNotFound):
		return fmt.Errorf("there is no game %s", plain.Quote(args[0]))
	case errors.Is(err, store.ErrNotOwner):
		return fmt.Errorf("%s was not published: it is built in, or a file in the --games folder", args[0])
	case err != nil:
		return err
	}
	return announce("removed %s", args[0])
}

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

func (o *operator) keyOf(who string) (string, error) {
	if fingerprint.MatchString(who) {
		return who, nil
	}
	player, err := o.Player(who)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("%s is neither a nickname nor a fingerprint (SHA256:...); see 'gregor serve players'", plain.Quote(who))
	}
	return player.Key, err
}

func (o *operator) ban(args []string) error {
	key, err := o.keyOf(args[0])
	if err == nil {
		err = o.Ban(key, o.purge)
	}
	if err != nil {
		return err
	}
	return announce("banned %s", key)
}

func (o *operator) unban(args []string) error {
	key, err := o.keyOf(args[0])
	if err != nil {
		return err
	}
	if err := o.Unban(key); errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("%s is not banned", args[0])
	} else if err != nil {
		return err
	}
	return announce("unbanned %s", key)
}
