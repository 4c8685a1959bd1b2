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

func textOf(name, description string) Submission {
	return Submission{Text: Text{Name: name, Hash: description, Description: description, Source: []byte(description)}, IsProved: true}
}

func publish(tb testing.TB, s *Store, owner lobby.PlayerID, name, description string) lobby.VersionID {
	tb.Helper()
	version, err := s.Publish(owner, textOf(name, description), Quota{1e9, 1e12})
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
	_, err := s.Offer([]OwnGame{{lobby.BuiltIn, Text{Name: "tomb", Description: "A dark place", Source: []byte{}}}})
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

func TestOldVersionsMakeRoomUnlessTheyHaveScores(t *testing.T) {
	s, quota := newStore(t), Quota{Games: 2, Bytes: 40 << 10}
	ann := enrol(t, s, "ann")
	again := func(i int) (lobby.Version, error) {
		return s.Publish(ann, textOf("cave", fmt.Sprintf("%10000d", i)), quota)
	}
	score := func(version lobby.Version) {
		_, err := s.Report(Result{Version: version.ID, Player: ann, Rank: &game.Rank{Count: 1, Unit: game.InTicks}})
		must(t, err)
	}
	var last lobby.Version
	for i := range 20 {
		var err error
		last, err = again(i)
		must(t, err)
		if i == 1 {
			score(last)
		}
	}
	kept, err := s.Versions(last.ID)
	if len(kept) != 3 || kept[0].Number != 2 || kept[1].Number != 19 || kept[2].Number != 20 {
		t.Fatalf("kept %v, %v", kept, err)
	}
	score(kept[1])
	score(kept[2])
	if _, err := again(20); !errors.Is(err, ErrTooManyBytes) {
		t.Errorf("with a score in every version: %v", err)
	}
	if err := s.KeepFile(ann, "save", make([]byte, 9000), quota); !errors.Is(err, ErrTooManyBytes) {
		t.Errorf("a large save: %v", err)
	}
	if err := s.KeepDraft(ann, lobby.Draft{Name: "big", Text: strings.Repeat(" ", 9000)}, quota); !errors.Is(err, ErrTooManyBytes) {
		t.Errorf("a large draft: %v", err)
	}
	must(t, s.KeepDraft(ann, lobby.Draft{Name: "CAVE"}, quota))
	must(t, s.KeepDraft(ann, lobby.Draft{Name: "second"}, quota))
	if err := s.MayPublish(ann, "third", quota); !errors.Is(err, ErrTooManyGames) {
		t.Errorf("a third name: %v", err)
	}
}

func TestUploadsLeaveRoomForScores(t *testing.T) {
	s, err := Open(filepath.Join(t.TempDir(), "arcade.db"), 1<<20)
	must(t, err)
	defer s.Close()
	ann := enrol(t, s, "ann")
	for i := 0; err == nil; i++ {
		entry := textOf(fmt.Sprint("g", i), "")
		entry.Source = make([]byte, 50_000)
		_, err = s.Publish(ann, entry, Quota{1e9, 1e12})
	}
	if !errors.Is(err, ErrNearlyFull) {
		t.Fatal(err)
	}
	_, err = s.Report(Result{Version: 1, Player: ann, Rank: &game.Rank{Count: 1, Unit: game.InTicks}, Replay: strings.Repeat("x", 80_000)})
	must(t, err)
}

func TestAPublishedGameKeepsItsNameFromALaterBuiltIn(t *testing.T) {
	s := newStore(t)
	ann := enrol(t, s, "ann")
	publish(t, s, ann, "daily", "Hers")
	_, err := s.Offer([]OwnGame{{lobby.BuiltIn, textOf("daily", "Ours").Text}})
	must(t, err)
	publish(t, s, ann, "daily", "Hers again")
	if found, err := s.Find(0, "daily"); found.Description != "Hers again" {
		t.Errorf("found %+v, %v", found, err)
	}
}
