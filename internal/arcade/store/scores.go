package store

import (
	"cmp"
	"database/sql"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// A Result is what a player has done in one version since the last result.
type Result struct {
	Version lobby.VersionID
	Player  lobby.PlayerID // 0 for a guest
	Plays   int            // attempts begun
	IsWin   bool           // which makes the player's own draft public

	Rank   *game.Rank // nil for a run that is not ranked
	Replay string
}

// A Standing is what came of a result.
type Standing struct {
	WentPublic bool
	IsBest     bool // the run is now the player's score
	Place, Of  int  // of the player's score, if the run was ranked
}

// Report stores a result: all of it, or none.
func (s *Store) Report(r Result) (standing Standing, err error) {
	err = s.write(func(tx *sql.Tx) error {
		var isOwnDraft bool
		err := tx.QueryRow(`UPDATE games SET plays = plays + ?3, clears = clears + ?4
			WHERE id = (SELECT game FROM versions WHERE id = ?1) RETURNING draft IS ?1 AND owner IS ?2`,
			r.Version, r.Player, r.Plays, r.IsWin).Scan(&isOwnDraft)
		standing.WentPublic = isOwnDraft && r.IsWin
		if standing.WentPublic {
			_, err = makePublic(tx, r.Version)
		}
		if err != nil || r.Rank == nil {
			return err
		}
		return rank(tx, r, &standing)
	})
	return standing, err
}

func rank(tx *sql.Tx, r Result, standing *Standing) error {
	cost := r.Rank.Count
	if r.Rank.HigherIsBetter() {
		cost = -cost
	}
	result, err := tx.Exec(`INSERT INTO scores (version, player, count, unit, cost, at, replay)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
		ON CONFLICT DO UPDATE SET count = ?3, cost = ?5, at = ?6, replay = ?7 WHERE ?5 < cost`,
		r.Version, r.Player, r.Rank.Count, r.Rank.Unit, cost, time.Now().UnixNano(), r.Replay)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err != nil {
		return err
	}
	standing.IsBest = changed > 0
	return tx.QueryRow(`SELECT count(*) FILTER (WHERE (other.cost, other.at) <= (own.cost, own.at)), count(*)
		FROM scores own JOIN scores other USING (version) WHERE own.version = ? AND own.player = ?`,
		r.Version, r.Player).Scan(&standing.Place, &standing.Of)
}

// Scores returns the top of a leaderboard, or with a limit of 0 all of it.
func (s *Store) Scores(version lobby.VersionID, limit int) ([]lobby.Score, error) {
	place := 0
	return all(s.readers, func(row *sql.Rows) (score lobby.Score, err error) {
		var at int64
		err = row.Scan(&score.Player, &score.Nickname, &score.Count, &score.Unit, &at)
		place++
		score.Place, score.Date = place, dateOf(at)
		return score, err
	}, `SELECT player, nickname, count, unit, at FROM scores JOIN players ON id = player
		WHERE version = ? ORDER BY cost, at LIMIT ?`, version, cmp.Or(limit, -1))
}

// Replay returns the run behind a player's score.
func (s *Store) Replay(version lobby.VersionID, player lobby.PlayerID) (text string, err error) {
	err = s.readers.QueryRow(`SELECT replay FROM scores WHERE version = ? AND player = ?`, version, player).Scan(&text)
	return text, notFound(err)
}
