package arcade

import (
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

const invitation = "Press any key to start"

// runRight plays a corridor up to its door.
func runRight(t *testing.T, client *sshtest.Client, command string, variables ...string) *sshtest.Window {
	t.Helper()
	w := client.Open(t, command, termtest.Options{}, variables...)
	w.WaitFor(invitation)
	w.Type(termtest.Right)
	return w
}

// replayed plays a game's best replay here, as anyone who doubts a score could.
func replayed(t *testing.T, client *sshtest.Client, fileName string) game.Run {
	t.Helper()
	file, err := shelf.Named(fileName, []byte(client.Expect("source "+fileName, "", 0)))
	must(t, err)
	loaded, problems := file.Load()
	record := replay.Parse(&diag.Source{Text: client.Expect("replay "+fileName, "", 0)}, loaded.Keys(), file.Hash(), problems)
	if record == nil || record.Game != file.Hash() {
		t.Fatalf("the replay is not of this game: %v", record)
	}
	run, err := loaded.Start(record.Setup)
	must(t, err)
	for range record.Play(run) { //nolint:revive // ranging is what plays it
	}
	return run
}

func TestAWinIsRecordedAtOnceWithItsReplay(t *testing.T) {
	s := newSite(t, nil)
	ann, ben := s.join("ann"), s.join("ben")
	ann.Expect("publish cave", short, 0)
	runRight(t, ann, "play cave").WaitFor("You won!", "#1 of 1") // and she never leaves

	scores, run := scoresOf(t, ben, "cave"), replayed(t, ben, "cave.gregor")
	if len(scores) != 1 || scores[0].Nickname != "ann" || run.Status() != game.Won || scores[0].Rank != run.Rank() {
		t.Fatalf("scores %+v, but the replay gives %v", scores, run.Report())
	}
	runRight(t, s.guest(), "play cave").WaitFor("You won!", "Guests are not on the leaderboard")
	runRight(t, ben, "play cave --ghost").WaitFor("Ghost: ann", "You won!", " of 2")
	if l := decode[lobby.Listing](t, ben, "list cave")[0]; l.Plays != 3 || l.Clears != 3 || l.Best == nil {
		t.Errorf("listed as %+v", l)
	}

	ann.Expect("publish cave", corridor("Longer.", 500), 0, "version 2")
	if now, then := scoresOf(t, ben, "cave"), scoresOf(t, ben, "cave --version 1"); len(now) != 0 || len(then) != 2 {
		t.Errorf("version 2 has %+v, and version 1 %+v", now, then)
	}
	w := ben.Open(t, "", termtest.Options{})
	w.WaitFor("BUILT IN")
	w.Type("/cave", termtest.Enter, "b")
	w.WaitFor("version 2 of 2", "No records yet")
	w.Type(termtest.Left)
	w.WaitFor("version 1 of 2", "ben (you)")
	w.Type(termtest.Enter)
	w.WaitFor("You won!", "it began as a replay")
	if len(scoresOf(t, ben, "cave --version 1")) != 2 || len(scoresOf(t, ben, "cave")) != 0 {
		t.Error("watching a record changed a leaderboard")
	}
}

func TestAssistedRunsAreNotRanked(t *testing.T) {
	s := newSite(t, nil)
	s.offer("room.gregor", `Player p: { speed: 1  health: 1 }
Maze room {
    player: (0, 0)
    mummies: []
    map: [[14, 9]]
    exit: (1, 0, RIGHT)
    next: win
}`)
	ann := s.join("ann")
	for _, test := range []struct{ keys, verdict string }{
		{"hdd", "a hint was given"}, {"dudd", "a turn was undone"}, {"dd", "#1 of 1"},
	} {
		if scores := scoresOf(t, ann, "room"); len(scores) != 0 {
			t.Fatalf("before %s: %+v", test.keys, scores)
		}
		w := ann.Open(t, "play room", termtest.Options{Kitty: true})
		w.WaitFor("undo")
		for _, key := range test.keys {
			w.Type(fmt.Sprintf("\x1b[%du\x1b[%[1]d;1:3u", key))
		}
		w.WaitFor("You won!", test.verdict)
		w.Type("q")
		w.Wait()
	}
}

func TestADraftGoesPublicWhenItsAuthorWins(t *testing.T) {
	s := newSite(t, func(o *Options) { o.Solver[1] = "crash" })
	ann, ben := s.join("ann"), s.join("ben")
	ann.Expect("publish cave", short, 3, "draft")
	ann.Expect("list cave", "", 0, "draft")
	ben.Expect("source cave", "", 2)

	w := ann.Open(t, "play cave", termtest.Options{})
	w.WaitFor(invitation)
	ben.Expect("watch ann", "", 2, "not playing")
	w.Type(termtest.Right)
	w.WaitFor("cave is now public", "#1 of 1")

	ann.Expect("publish cave", corridor("A second try.", 500), 3, "draft")
	ann.Expect("source cave", "", 0, "A second try.")
	ben.Expect("source cave", "", 0, "A walk")
	if found := decode[lobby.Listing](t, ben, "list second"); len(found) != 0 {
		t.Errorf("a search finds the draft: %+v", found)
	}
}

func TestWatchingLiveInAnotherSize(t *testing.T) {
	s := newSite(t, nil)
	s.offer("cave.gregor", short)
	watcher := s.guest().Open(t, "watch --ascii", termtest.Options{Width: 60, Height: 15})
	watcher.WaitFor("Nobody is playing")
	player := s.join("ann").Open(t, "play cave", termtest.Options{Width: 100, Height: 30})
	watcher.WaitFor("ann", "cave")
	watcher.Type(termtest.Enter)
	watcher.WaitFor("Live: ann in cave", "@")

	player.Type(termtest.Right)
	player.WaitFor("You won!")
	watcher.WaitFor(fmt.Sprint("ann won in ", scoresOf(t, s.guest(), "cave")[0].Rank))
	player.Type("r")
	watcher.WaitForNo("ann won")
	player.Session.Close()
	watcher.WaitFor("ann has left")
	watcher.Type("qq")
	if code := watcher.Wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestColoursComeFromTheClientAndSettingsFollowTheKey(t *testing.T) {
	s := newSite(t, nil)
	s.offer("cave.gregor", corridor("Far.", 8000))
	ann := s.join("ann")
	const deep, shallow, block = "48;2;", "48;5;", "▄"
	shows := func(client *sshtest.Client, command string, variables ...string) string {
		w := client.Open(t, command, termtest.Options{}, variables...)
		w.WaitFor(invitation, "pause")
		defer w.Wait()
		defer w.Type(termtest.CtrlC)
		_, frames, _ := strings.Cut(w.Output(), "\x1b[2J") // after the questions to the terminal
		return frames
	}
	expect := func(output, want, refused string) {
		t.Helper()
		if !strings.Contains(output, want) || strings.Contains(output, refused) {
			t.Errorf("want %q and no %q in %.300q", want, refused, output)
		}
	}
	expect(shows(ann, "play cave"), shallow, deep)
	expect(shows(ann, "play cave", "COLORTERM=truecolor"), deep, shallow)
	expect(shows(ann, "play cave", "LC_ALL=C"), "@", block)

	w := ann.Open(t, "", termtest.Options{})
	w.WaitFor("You are ann")
	w.Type("n\x15Annie", termtest.Enter, "o", termtest.Enter, termtest.Down, termtest.Enter)
	w.WaitFor("You are Annie", "ASCII", "24bit")
	expect(shows(ann, "play cave"), deep, block)
	expect(shows(ann, "play cave --colors 256"), shallow, deep)
	expect(shows(s.join("ben"), "play cave"), block, deep)
}

func TestASaveFollowsTheKey(t *testing.T) {
	s := newSite(t, nil)
	ann := s.join("ann")
	ann.Expect("publish cave", corridor("Far.", 8000), 0)
	w := runRight(t, ann, "play cave")
	w.WaitForNo(invitation)
	w.Session.Close() // as when the line drops
	sshtest.Eventually(t, "she has left", func() bool { return len(s.presence.live()) == 0 })

	w = ann.Open(t, "", termtest.Options{})
	w.WaitFor("BUILT IN")
	w.Type("/cave", termtest.Enter)
	w.WaitFor("Saved at", "1 play")
	w.Type("i")
	w.WaitFor("Syntax tree", "cave.gregor")
}

func TestAPublishedGameReachesNoFileOrURL(t *testing.T) {
	var fetches atomic.Int32
	web := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { fetches.Add(1) }))
	defer web.Close()
	s := newSite(t, nil)
	t.Chdir(s.Games)
	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	picture.Pix = []byte{201, 3, 202, 255}
	file, err := os.Create(filepath.Join(s.Games, "rock.png"))
	must(t, err)
	must(t, png.Encode(file, picture))
	must(t, file.Close())

	source := strings.NewReplacer("#804020  image: none", "none  image: rock.png", "background: none", "background: "+web.URL+"/sky.png").Replace(short)
	s.offer("ours.gregor", source)
	ann := s.join("ann")
	ann.Expect("publish theirs", source, 0)
	for name, want := range map[string]bool{"ours": true, "theirs": false} {
		w := runRight(t, ann, "play "+name, "COLORTERM=truecolor")
		w.WaitFor("You won!")
		if got := strings.Contains(w.Output(), "2;201;3;202"); got != want || fetches.Load() > 0 {
			t.Errorf("%s shows the file: %v; %d fetches", name, got, fetches.Load())
		}
	}
}

// alter makes a game of the arcade's own behave as no file could.
func (s *site) alter(name string, change func(game.Game) game.Game) {
	s.tb.Helper()
	listing, err := s.store.Find(0, name)
	must(s.tb, err)
	cabinet, err := s.cabinet(listing.ID)
	must(s.tb, err)
	cabinet.Loaded = change(cabinet.Loaded)
	s.tb.Cleanup(func() { runtime.KeepAlive(cabinet) })
}

// A brittle game's runs panic at their first step.
type brittle struct{ game.Game }

type brittleRun struct{ game.Run }

func (b brittle) Start(setup game.Setup) (game.Run, error) {
	run, err := b.Game.Start(setup)
	return brittleRun{run}, err
}

func (brittleRun) Step(game.Input) { panic("in a game") }

func TestAPanicOrGarbageHarmsNobodyElse(t *testing.T) {
	s := newSite(t, nil)
	s.offer("cave.gregor", short)
	s.alter("tutorial", func(loaded game.Game) game.Game { return brittle{loaded} })
	bystander := s.join("ann").Open(t, "play cave", termtest.Options{})

	w := runRight(t, s.join("ben"), "play tutorial")
	if code := w.Wait(); code != 2 {
		t.Errorf("exit code %d", code)
	}
	w.WaitFor("something went wrong")

	garbage := make([]byte, 2000)
	_, _ = rand.NewChaCha8([32]byte{6}).Read(garbage)
	w = s.join("cat").Open(t, "", termtest.Options{})
	w.WaitFor("BUILT IN")
	w.Type(termtest.Down, termtest.Down, strings.NewReplacer("\x03", "", "q", "", "Q", "").Replace(string(garbage)))
	for _, size := range []int{1, 65535, 11, 31} {
		_ = w.Session.WindowChange(size, size) // the garbage may have quit
	}
	w.Type(termtest.CtrlC)
	if code := w.Wait(); code != 0 {
		t.Errorf("exit code %d after garbage:\n%s", code, w.Text())
	}

	bystander.WaitFor(invitation)
	bystander.Type(termtest.Right)
	bystander.WaitFor("#1 of 1")
	if live := s.presence.live(); len(live) != 1 {
		t.Errorf("%d are still listed as playing", len(live))
	}
}

// SSH would take 2 MiB of frames without blocking, so the delay is counted in bytes.
func TestASlowClientGetsFewerFramesNotOlderOnes(t *testing.T) {
	const bytesPerSecond = 8000 // a fraction of what running needs
	w := newSite(t, nil).guest().Open(t, "play lighthouse", termtest.Options{BytesPerSecond: bytesPerSecond, Width: 60, Height: 20}, "COLORTERM=truecolor")
	w.WaitFor(invitation, "jump")
	for _, key := range []string{termtest.Right, termtest.Left, termtest.Right} {
		shown := len(w.Output())
		w.WaitUntil("more frames come", func() bool {
			time.Sleep(30 * time.Millisecond) // as a key that is held repeats
			w.Type(key)
			return len(w.Output()) > shown+bytesPerSecond/2
		})
	}
	shown := len(w.Output())
	w.Type("p")
	w.WaitFor("Paused")
	if behind := len(w.Output()) - shown; behind > 2*bytesPerSecond {
		t.Errorf("%d bytes came before the key's frame", behind)
	}
}
