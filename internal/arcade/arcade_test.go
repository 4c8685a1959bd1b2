package arcade

import (
	"bytes"
	"database/sql"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

var must = sshtest.Must

// TestMain lets the test binary be a worker, or one that crashes in every search.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "prove":
		if err := prover.Work(os.Stdin, os.Stdout); err != nil {
			panic(err)
		}
	case "crash":
		var job prover.Job
		input, _ := io.ReadAll(os.Stdin)
		if gob.NewDecoder(bytes.NewReader(input)).Decode(&job) != nil || job.Task == prover.Assess || prover.Work(bytes.NewReader(input), os.Stdout) != nil {
			panic("in the solver")
		}
	default:
		os.Exit(m.Run())
	}
}

// corridor returns a game that running right wins, the sooner the nearer its door.
func corridor(description string, door int) string {
	return fmt.Sprintf(`// %s
Player p: { speed: 1  health: 1 }
Terrain rock: { colour: #804020  image: none }
Door gate: { key: none  image: none }
Level hall {
    player: (100, 50)  width: %[3]d  height: 900  background: none
    Terrain: rock: [(floor, 0, 0, %[3]d)]
    Door: gate: [(out, win, win, %[2]d, 50)]
}
`, description, door, door+1000)
}

var short = corridor("A walk in a corridor.", 400)

// A site is an arcade that serves until the test ends.
type site struct {
	*Arcade
	tb      testing.TB
	address string
	hoard   []byte // memory that no session has claimed
}

func newSite(tb testing.TB, change func(*Options)) *site {
	tb.Helper()
	tb.Setenv("GORACE", "atexit_sleep_ms=0")
	self, err := os.Executable()
	must(tb, err)
	options := Options{
		Data: filepath.Join(tb.TempDir(), "odd? #name 100%"), Games: tb.TempDir(),
		Solver: []string{self, "prove"}, Limits: DefaultLimits, Log: slog.New(slog.DiscardHandler),
	}
	if change != nil {
		change(&options)
	}
	a, err := Open(options)
	must(tb, err)
	listener, ended := sshtest.Listen(tb), make(chan struct{})
	go func() {
		a.Serve(tb.Context(), listener)
		close(ended)
	}()
	tb.Cleanup(func() {
		<-ended
		must(tb, a.Close())
		sshtest.Eventually(tb, "every session's goroutines have ended", func() bool {
			return len(sshtest.Goroutines("sshd.(*", "gregor/tui.", "gregor/tui/", "terminal.(*")) == 0
		})
		if left := a.memory.Claimed(); left != 0 {
			tb.Errorf("%d bytes are still claimed", left)
		}
	})
	return &site{Arcade: a, tb: tb, address: listener.Addr().String()}
}

// skipIfShort marks a test whose work is in a worker, where the race detector would
// only make it slow.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it keeps a worker busy")
	}
}

// join connects with a new key.
func (s *site) join(user string) *sshtest.Client {
	s.tb.Helper()
	return sshtest.Dial(s.tb, s.address, user, sshtest.NewKey(s.tb))
}

func (s *site) guest() *sshtest.Client {
	s.tb.Helper()
	return sshtest.Dial(s.tb, s.address, "nobody")
}

// exec changes the database behind the server's back.
func (s *site) exec(statement string, args ...any) {
	s.tb.Helper()
	db, err := sql.Open("sqlite", filepath.Join(s.Data, databaseName))
	must(s.tb, err)
	defer db.Close()
	_, err = db.Exec(statement, args...)
	must(s.tb, err)
}

// offer puts a file in the operator's folder.
func (s *site) offer(name, text string) {
	s.tb.Helper()
	must(s.tb, os.WriteFile(filepath.Join(s.Games, name), []byte(text), 0o600))
}

func decode[T any](t *testing.T, client *sshtest.Client, command string) (list []T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(client.Expect(command+" --json", "", 0)), &list))
	return list
}

func scoresOf(t *testing.T, client *sshtest.Client, name string) []lobby.Score {
	t.Helper()
	return decode[lobby.Score](t, client, "scores "+name)
}

func refuseEscapes(t *testing.T, what, text string) {
	t.Helper()
	if strings.ContainsAny(text, "\x1b\a\u009b\u202e") {
		t.Errorf("%s holds a control character: %q", what, text)
	}
}
