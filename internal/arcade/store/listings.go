package store

import (
	"cmp"
	"database/sql"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A listing's columns, and what they need beside the games g. The version is the
// one that player ?1 is offered, so a game with only a draft is hidden from others.
// CROSS JOIN holds SQLite to the order of g, in which it can stop at a limit.
const (
	listingColumns = `SELECT v.id, g.name, v.language, g.origin, coalesce(author.nickname, ''), v.description,
		v.number, v.hash, g.plays, g.clears, best.player, holder.nickname, best.count, best.unit, best.at,
		g.remix_of, g.owner IS NOT NULL AND trial.version IS NULL, ` + playtestColumns
	listingJoins = `
		CROSS JOIN versions v ON v.id = iif(?1 IN (g.owner, -1), coalesce(g.draft, g.public), g.public)
		LEFT JOIN players author ON author.id = g.owner
		LEFT JOIN scores best ON best.rowid = (SELECT rowid FROM scores WHERE version = v.id ORDER BY cost, at LIMIT 1)
		LEFT JOIN players holder ON holder.id = best.player
		LEFT JOIN trials trial ON trial.version = v.id
		LEFT JOIN playtests test ON test.version = v.id `
	allListings = listingColumns + ` FROM games g` + listingJoins
)

var orders = [...]string{lobby.Newest: "g.id DESC", lobby.MostPlayed: "g.plays DESC, g.id DESC", lobby.ByName: "g.name"}

// Games lists the games that a player, a guest or the [Operator] is offered.
func (s *Store) Games(viewer lobby.PlayerID, query lobby.Query) ([]lobby.Listing, error) {
	const noLimit = -1
	limit := cmp.Or(query.Limit, noLimit)
	ours, theirs := allListings+`WHERE true`, allListings+`WHERE true`
	order, pattern := orders[query.Order], ""
	if search := strings.TrimSpace(query.Search); search != "" {
		var matches string
		matches, pattern = matching(search)
		ours = listingColumns + ` FROM games g CROSS JOIN search ON search.rowid = g.id` + listingJoins + `WHERE ` + matches
		theirs = listingColumns + ` FROM search CROSS JOIN games g ON g.id = search.rowid` + listingJoins + `WHERE ` + matches
		order = "search.rowid DESC"
	}
	own, err := all(s.readers, readListing,
		ours+` AND g.position IS NOT NULL ORDER BY g.position LIMIT ?3`, viewer, pattern, noLimit)
	if err != nil {
		return nil, err
	}
	published, err := all(s.readers, readListing,
		theirs+` AND +g.owner IS NOT NULL ORDER BY `+order+` LIMIT ?3`, viewer, pattern, limit)
	return append(own, published...), err
}

// matching returns a condition on the search table, and its parameter ?2.
func matching(text string) (condition, parameter string) {
	if utf8.RuneCountInString(text) < 3 { // too short for the index, but soon found
		return `instr(lower(search.words), lower(?2))`, text
	}
	return `search.words MATCH ?2`, `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}

// Find returns the game of a name. The operator's folder comes first. A published
// game comes before a built-in one, which can only have its name by being newer.
func (s *Store) Find(viewer lobby.PlayerID, name string) (lobby.Listing, error) {
	found, err := all(s.readers, readListing, allListings+`WHERE g.name = ?2 ORDER BY g.origin = ?3 DESC, g.origin = ?4`,
		viewer, name, lobby.Folder, lobby.BuiltIn)
	if len(found) == 0 {
		return lobby.Listing{}, cmp.Or(err, ErrNotFound)
	}
	return found[0], err
}

func readListing(row *sql.Rows) (l lobby.Listing, err error) {
	var player, count, at sql.Null[int64]
	var nickname, unit sql.Null[string]
	var test lobby.Playtest
	err = row.Scan(&l.ID, &l.Name, &l.Language, &l.Origin, &l.Author, &l.Description,
		&l.Version, &l.Hash, &l.Plays, &l.Clears, &player, &nickname, &count, &unit, &at,
		&l.RemixOf, &l.IsUntried, &test.Count, &test.Unit, &test.Window, &test.Traps, &test.Difficulty)
	if test.Unit != "" {
		l.Playtest = &test
	}
	l.IsDraft = l.Version == 0
	if player.Valid {
		l.Best = &lobby.Score{
			Place: 1, Player: lobby.PlayerID(player.V), Nickname: nickname.V,
			Rank: game.Rank{Count: int(count.V), Unit: game.Unit(unit.V)}, Date: dateOf(at.V),
		}
	}
	return l, err
}

func dateOf(nanoseconds int64) time.Time {
	return time.Unix(0, nanoseconds).UTC().Truncate(time.Second)
}
