package store

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func openAt(tb testing.TB, path string) *Store {
	tb.Helper()
	s, err := Open(path, 0)
	must(tb, err)
	tb.Cleanup(func() { must(tb, s.Close()) })
	_, err = s.writer.Exec(`PRAGMA synchronous = OFF`) // no test here cuts the power
	must(tb, err)
	return s
}

func newStore(tb testing.TB) *Store {
	tb.Helper()
	return openAt(tb, filepath.Join(tb.TempDir(), "arcade.db"))
}

func enrol(tb testing.TB, s *Store, nickname string) lobby.PlayerID {
	tb.Helper()
	player, err := s.Enrol("key:"+nickname, slices.Values([]string{nickname}))
	must(tb, err)
	return player.ID
}

func publish(tb testing.TB, s *Store, owner lobby.PlayerID, name, description string) lobby.VersionID {
	tb.Helper()
	version, err := s.Publish(owner, Text{Name: name, Hash: description, Description: description, Source: []byte{}}, true, 1e9)
	must(tb, err)
	return version.ID
}

func namesOf(tb testing.TB, s *Store, query lobby.Query) string {
	tb.Helper()
	games, err := s.Games(0, query)
	must(tb, err)
	var names []string
	for _, g := range games {
		names = append(names, g.Name)
	}
	return strings.Join(names, " ")
}

// The model keeps each player's best, and moves an improved one behind its equals.
func TestLeaderboardsAgainstAModel(t *testing.T) {
	s, games := newStore(t), 0
	players := []lobby.PlayerID{enrol(t, s, "ann"), enrol(t, s, "ben"), enrol(t, s, "cat"), enrol(t, s, "dan")}
	rapid.Check(t, func(rt *rapid.T) {
		games++
		version := publish(t, s, players[0], fmt.Sprint("g", games), "")
		unit := rapid.SampledFrom([]game.Unit{game.InTicks, game.InLines}).Draw(rt, "unit")
		var model []lobby.Score
		for range 8 {
			run := lobby.Score{Player: rapid.SampledFrom(players).Draw(rt, "player")}
			run.Rank = game.Rank{Count: rapid.IntRange(1, 4).Draw(rt, "count"), Unit: unit}
			isOwn := func(s lobby.Score) bool { return s.Player == run.Player }
			own := slices.IndexFunc(model, isOwn)
			isBest := own < 0 || run.Beats(model[own].Rank)
			if isBest {
				model = slices.DeleteFunc(model, isOwn)
				at := slices.IndexFunc(model, func(s lobby.Score) bool { return run.Beats(s.Rank) })
				model = slices.Insert(model, (at+len(model)+1)%(len(model)+1), run)
			}
			got, err := s.Report(Result{Version: version, Player: run.Player, Rank: &run.Rank, Replay: run.String()})
			if want := (Standing{IsBest: isBest, Place: slices.IndexFunc(model, isOwn) + 1, Of: len(model)}); got != want {
				rt.Fatalf("standing %+v (%v), want %+v", got, err, want)
			}
		}
		scores, err := s.Scores(version, 0)
		if !slices.EqualFunc(scores, model, func(got, want lobby.Score) bool {
			replay, _ := s.Replay(version, got.Player)
			return got.Player == want.Player && got.Rank == want.Rank && replay == want.String()
		}) {
			rt.Fatalf("scores %+v (%v), want %+v", scores, err, model)
		}
	})
}

func TestSearchAndOrder(t *testing.T) {
	s := newStore(t)
	ann, ben := enrol(t, s, "ann"), enrol(t, s, "ben")
	_, err := s.Stock([]HouseGame{{lobby.BuiltIn, Text{Name: "tomb", Description: "A dark place", Source: []byte{}}}})
	must(t, err)
	_, err = s.Report(Result{Version: publish(t, s, ann, "Moon", `100% "dark"`), Plays: 2})
	must(t, err)
	publish(t, s, ben, "cave", "Über_alles")
	publish(t, s, ben, "pit", "An old text")
	publish(t, s, ben, "pit", "A new text")
	must(t, s.Rename(ann, "zoe"))
	for query, want := range map[lobby.Query]string{
		{}: "tomb pit cave Moon", {Order: lobby.ByName}: "tomb cave Moon pit", {Order: lobby.MostPlayed, Limit: 1}: "tomb Moon",
		{Search: "DARK"}: "tomb Moon", {Search: "oo"}: "Moon", {Search: "zoe"}: "Moon", {Search: "ann"}: "",
		{Search: "über"}: "cave", {Search: "%"}: "Moon", {Search: "_"}: "cave", {Search: `"dark`}: "Moon",
		{Search: "old"}: "", {Search: "new text"}: "pit", {Search: "' OR 1 --"}: "", {Search: "pit OR cave"}: "",
	} {
		if got := namesOf(t, s, query); got != want {
			t.Errorf("%+v: %q, want %q", query, got, want)
		}
	}
}

func TestAPurgeRemovesOnlyThatKeysGamesAndScores(t *testing.T) {
	s := newStore(t)
	ann, ben := enrol(t, s, "ann"), enrol(t, s, "ben")
	hers, his := publish(t, s, ann, "hers", ""), publish(t, s, ben, "his", "")
	rank := &game.Rank{Count: 1, Unit: game.InTicks}
	for _, player := range []lobby.PlayerID{ann, ben} {
		_, err := s.Report(Result{Version: hers, Player: player, Rank: rank})
		must(t, err)
	}
	must(t, s.Ban("key:ben", true))
	scores, err := s.Scores(hers, 0)
	if names := namesOf(t, s, lobby.Query{}); names != "hers" || len(scores) != 1 || scores[0].Player != ann {
		t.Errorf("games %q, scores %+v (%v)", names, scores, err)
	}
	if _, err := s.Report(Result{Version: his, Player: ann, Rank: rank}); !errors.Is(err, ErrNotFound) {
		t.Errorf("a win in a game that has gone: %v", err)
	}
}

func TestMigrations(t *testing.T) {
	path := filepath.Join(t.TempDir(), "arcade.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer db.Close()
	first, err := migrations.ReadFile("migrations/001_tables.sql")
	must(t, err)
	_, err = db.Exec(string(first) + `PRAGMA user_version = 1;
		INSERT INTO games (name, origin, position, public) VALUES ('cave', 'folder', 0, 1);
		INSERT INTO versions VALUES (1, 1, 1, 'gregor', '', '', 'Deep down', x'')`)
	must(t, err)
	if got := namesOf(t, openAt(t, path), lobby.Query{Search: "deep"}); got != "cave" {
		t.Errorf("after migrating, a search finds %q", got)
	}

	_, err = db.Exec(`PRAGMA user_version = 99`)
	must(t, err)
	if _, err := Open(path, 0); err == nil || !strings.Contains(err.Error(), "a newer gregor") {
		t.Errorf("a schema from the future: %v", err)
	}
}

// BenchmarkLobby makes the queries that fill a lobby, with a game's scores on its poster.
func BenchmarkLobby(b *testing.B) {
	for _, games := range []int{1000, 10_000} {
		s := newStore(b)
		popular := fill(b, s, games)
		for _, test := range []struct {
			name string
			lobby.Query
		}{
			{"newest", lobby.Query{}}, {"played", lobby.Query{Order: lobby.MostPlayed}}, {"name", lobby.Query{Order: lobby.ByName}},
			{"common", lobby.Query{Search: "cave"}}, {"rare", lobby.Query{Search: "needle"}},
		} {
			b.Run(fmt.Sprintf("games=%d/%s", games, test.name), func(b *testing.B) {
				test.Limit = 60
				for b.Loop() {
					found, err := s.Games(1, test.Query)
					must(b, err)
					scores, err := s.Scores(popular, 3)
					if len(found) == 0 || len(scores) != 3 {
						b.Fatal(found, scores, err)
					}
				}
			})
		}
	}
}

// fill gives every game ten scores, and the first, which it returns, one for each game.
func fill(b *testing.B, s *Store, games int) lobby.VersionID {
	b.Helper()
	first := publish(b, s, enrol(b, s, "first"), "first", "A needle")
	for i := range games {
		publish(b, s, enrol(b, s, fmt.Sprint("p", i)), fmt.Sprint("game", i), fmt.Sprint("Find the way out of cave ", i))
	}
	must(b, s.exec(`INSERT INTO scores SELECT v.id, p.id, v.id + p.id, 'ticks', v.id + p.id, 0, ''
		FROM versions v JOIN players p ON p.id <= iif(v.id = ?, 1e9, 10)`, first))
	return first
}
