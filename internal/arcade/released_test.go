package arcade

import (
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/profile"
)

// The files in testdata/release were written by the released binary, as people
// used it over SSH. They never change.
const released = "testdata/release"

// openReleased serves the release's database, and connects as each of its players.
func openReleased(t *testing.T) (*site, map[string]*sshtest.Client) {
	t.Helper()
	packed, err := os.Open(filepath.Join(released, "arcade.db.gz"))
	must(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must(t, err)
	contents, err := io.ReadAll(unpacked)
	must(t, err)
	data := t.TempDir()
	must(t, os.WriteFile(filepath.Join(data, databaseName), contents, 0o600))

	// No private key is kept with the database, so each player is given a new one.
	db, err := sql.Open("sqlite", filepath.Join(data, databaseName))
	must(t, err)
	dial := map[string]func(address string) *sshtest.Client{}
	for _, name := range []string{"ann", "ben", "mal"} {
		key := sshtest.NewKey(t)
		_, err := db.Exec(`UPDATE bans SET key = ?1 WHERE key = (SELECT key FROM players WHERE nickname = ?2);
			UPDATE players SET key = ?1 WHERE nickname = ?2`, sshd.Fingerprint(key.PublicKey()), name)
		must(t, err)
		dial[name] = func(address string) *sshtest.Client { return sshtest.Dial(t, address, "someone", key) }
	}
	must(t, db.Close())

	s := newSite(t, func(o *Options) { o.Data, o.Games = data, released })
	clients := map[string]*sshtest.Client{}
	for name, connect := range dial {
		clients[name] = connect(s.address)
	}
	return s, clients
}

func TestTheReleasesDatabaseGivesTheReleasesAnswers(t *testing.T) {
	_, clients := openReleased(t)
	answers, err := txtar.ParseFile(filepath.Join(released, "answers.txtar"))
	must(t, err)
	for _, answer := range answers.Files {
		name, command, _ := strings.Cut(answer.Name, " ")
		got, want := clients[name].Expect(command, "", 0), string(answer.Data)
		if got != want && !hasAllFields(got, want) {
			t.Errorf("%s:\n%s\nwant:\n%s", answer.Name, got, want)
		}
	}
	clients["mal"].Expect("list", "", 2, "banned")
	clients["ben"].Expect("play observatory", "load\n", 0, "after 2 commands")
	clients["ben"].Expect("name ANN", "", 2, "is taken")
	for _, name := range []string{"cave.gregor", "tutorial.gregor", "observatory.wdl"} {
		if run := replayed(t, clients["ann"], name); run.Status() != game.Won || run.Rank() != scoresOf(t, clients["ann"], name)[0].Rank {
			t.Errorf("the record of %s now gives %v", name, run.Report())
		}
	}
}

// hasAllFields compares two JSON arrays of objects, of which the first may have more fields.
func hasAllFields(got, want string) bool {
	var have, need []map[string]any
	if json.Unmarshal([]byte(got), &have) != nil || json.Unmarshal([]byte(want), &need) != nil || len(have) != len(need) {
		return false
	}
	for i, object := range need {
		for field, value := range object {
			if found, ok := have[i][field]; !ok || !reflect.DeepEqual(found, value) {
				return false
			}
		}
	}
	return true
}

func TestTheReleasesDatabaseKeepsItsProfiles(t *testing.T) {
	s, _ := openReleased(t)
	profileOf := func(name string) *profile.Profile {
		player, err := s.store.Player(name)
		must(t, err)
		return (&visitor{arcade: s.Arcade, player: player}).profile()
	}
	ann := profileOf("ann")
	if got, err := ann.Settings(); err != nil || !got.ASCII || got.Scheme != controls.Careful || got.Colours != "24bit" {
		t.Errorf("settings %+v, %v", got, err)
	}
	for _, name := range []string{"lighthouse", "tutorial", "quarry", "commando", "tomb", "pyramid", "tetris"} {
		file, err := shelf.Open(name)
		must(t, err)
		loaded, _ := file.Load()
		if saved, err := ann.Save(file, loaded); saved == nil || saved.Ticks() == 0 {
			t.Errorf("the save of %s is lost: %v", name, err)
		}
	}
	tutorial, err := shelf.Open("tutorial")
	must(t, err)
	if best, err := profileOf("ben").Best(tutorial); best == nil || best.String() != "0:05.43" {
		t.Errorf("the best time is %v, %v", best, err)
	}
}
