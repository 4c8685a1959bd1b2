package arcade

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

func (c *call) list(context.Context) error {
	games, err := c.Games(lobby.Query{Search: strings.Join(c.operands, " "), Order: lobby.ByName})
	if err != nil {
		return err
	}
	if c.json {
		return c.printJSON(games)
	}
	_, err = io.WriteString(c.Out, GameTable(games))
	return err
}

// GameTable returns a list of games for people to read.
func GameTable(games []lobby.Listing) string {
	rows := [][]any{{"NAME", "LANGUAGE", "AUTHOR", "VERSION", "PLAYS", "CLEARED", "BEST", "DIFFICULTY"}}
	for _, g := range games {
		version, best, difficulty := strconv.Itoa(g.Version), "-", "-"
		if g.IsDraft {
			version = "draft"
		}
		if g.Best != nil {
			best = fmt.Sprintf("%s by %s", g.Best.Rank, g.Best.Nickname)
		}
		if g.Playtest != nil {
			difficulty = cmp.Or(g.Playtest.Difficulty, "-")
		}
		author := cmp.Or(g.Author, "("+string(g.Origin)+")")
		rows = append(rows, []any{g.Name, g.Language, author, version, g.Plays, g.ClearRate(), best, difficulty})
	}
	return plain.Table(rows)
}

// chosenVersion returns the version that the first operand and --version name.
func (c *call) chosenVersion() (lobby.VersionID, error) {
	listing, err := c.Find(c.operands[0])
	if err != nil || c.version == 0 {
		return listing.ID, err
	}
	return c.arcade.numbered(listing, c.version)
}

func (c *call) scores(context.Context) error {
	version, err := c.chosenVersion()
	if err != nil {
		return err
	}
	scores, err := c.Scores(version, 0)
	switch {
	case err != nil:
		return err
	case c.json:
		return c.printJSON(scores)
	case len(scores) == 0:
		return c.say("%s has no scores yet", c.operands[0])
	}
	rows := [][]any{{"RANK", "PLAYER", "RESULT", "DATE"}}
	for _, score := range scores {
		rows = append(rows, []any{score.Place, score.Nickname, score.Rank, score.Date.Format(time.DateOnly)})
	}
	_, err = io.WriteString(c.Out, plain.Table(rows))
	return err
}

// The words that stand for a rank.
const (
	bestRun      = "best" // the first or, if there is none, the computer's
	computersRun = "computer"
)

// scoreAt finds a run by its rank, as a command gives it.
func (c *call) scoreAt(version lobby.VersionID, rank string) (*lobby.Score, error) {
	if rank == bestRun {
		if first, err := c.scoreAt(version, "1"); err == nil {
			return first, nil
		}
		rank = computersRun
	}
	if strings.EqualFold(rank, computersRun) {
		playtest, err := c.Playtest(version)
		return new(playtest.Score()), err
	}
	place, err := strconv.Atoi(rank)
	if err != nil {
		return nil, fmt.Errorf("RANK is a number from 1 or the word %s, not %s", computersRun, plain.Quote(rank))
	}
	if place < 1 {
		return nil, fmt.Errorf("ranks count from 1, so there is no rank %d", place)
	}
	scores, err := c.Scores(version, place)
	if err != nil {
		return nil, err
	}
	if len(scores) < place {
		return nil, fmt.Errorf("there is no rank %d: %s has %s", place, c.operands[0], plain.Count(len(scores), "score"))
	}
	return &scores[place-1], nil
}

func (c *call) replay(ctx context.Context) error {
	version, err := c.chosenVersion()
	if err != nil {
		return err
	}
	score, err := c.scoreAt(version, cmp.Or(c.operand(1), "1"))
	if err != nil {
		return err
	}
	if c.watches {
		return c.showGame(ctx, version, lobby.Entrance{Score: score, Watch: true})
	}
	text, err := c.replayOf(version, score.Player)
	if err == nil {
		_, err = io.WriteString(c.Out, plain.Lines(text))
	}
	return err
}

// source is exact except on a terminal, which must not obey what an author wrote.
func (c *call) source(context.Context) error {
	version, err := c.chosenVersion()
	if err != nil {
		return err
	}
	fileName, source, err := c.arcade.store.Source(version)
	if err != nil {
		return err
	}
	if c.HasTerminal {
		file, err := shelf.Named(fileName, source)
		if err != nil {
			return err
		}
		source = []byte(plain.Lines(file.Source.Text))
	}
	_, err = c.Out.Write(source)
	return err
}

func (c *call) name(context.Context) error {
	if len(c.operands) == 0 {
		if err := c.enrol(); err != nil && c.Key != "" {
			return err
		}
		return c.say("%s", c.Nickname())
	}
	if err := c.Rename(c.operands[0]); err != nil {
		return err
	}
	return c.say("You are now %s.", c.Nickname())
}
