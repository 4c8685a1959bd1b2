package arcade

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// fileName returns a name with the extension of its language: the one that it has,
// or that of --lang, or the first language's.
func (c *call) fileName(name string) (string, error) {
	named, err := shelf.Named(name, nil)
	if err != nil {
		return "", err
	}
	chosen, err := shelf.Read(strings.NewReader(""), cmp.Or(c.language, named.Kind.Name))
	switch extension := filepath.Ext(name); {
	case err != nil:
		return "", err
	case extension == "":
		return name + chosen.Kind.Extensions[0], nil
	case chosen.Kind.Name != named.Kind.Name:
		return "", fmt.Errorf("--lang says %s, but the extension says %s", chosen.Kind.Name, named.Kind.Name)
	}
	return name, nil
}

// receive reads a game from standard input, and also returns its very bytes.
func (c *call) receive(ctx context.Context, fileName string) (*shelf.File, []byte, error) {
	if err := c.arcade.uploads.allow(c.Identity, time.Now()); err != nil {
		return nil, nil, err
	}
	if c.HasTerminal {
		fmt.Fprintln(c.Err, "Paste the game, which will not show, and press Ctrl+D. Or use '< FILE' without 'ssh -t'.")
	}
	limit := c.arcade.Limits.UploadTime
	ctx, cancel := context.WithTimeoutCause(ctx, limit,
		fmt.Errorf("the game did not arrive within %v; send it with '< FILE'", limit))
	defer cancel()
	source, err := c.ReadAll(ctx, maxUpload)
	if err != nil {
		return nil, nil, err
	}
	if len(source) > maxUpload {
		return nil, nil, fmt.Errorf("the game is larger than the arcade's limit of %d KiB", maxUpload>>10)
	}
	file, err := shelf.Named(fileName, source)
	return file, source, err
}

func (c *call) check(ctx context.Context) error {
	const unnamed = "<stdin>"
	fileName, err := c.fileName(cmp.Or(strings.TrimPrefix(c.operand(0), "-"), unnamed))
	if err != nil {
		return err
	}
	file, _, err := c.receive(ctx, fileName)
	if err != nil {
		return err
	}
	if file.Name == unnamed {
		file.Source.Name = unnamed
	}
	_, problems := file.Load()
	if c.json {
		err = c.printJSON(diag.Records(file.Source, problems))
	} else if err = c.printDiagnostics(file, problems); err == nil {
		err = c.say("%s", shelf.Summary(file.Source, problems))
	}
	if err == nil && (problems.Count(diag.Error) > 0 || c.strict && problems.Count(diag.Warning) > 0) {
		return exitRejected
	}
	return err
}

func (c *call) printDiagnostics(file *shelf.File, problems *diag.List) error {
	colour := c.HasTerminal && c.Getenv("NO_COLOR") == "" && c.Getenv("TERM") != "dumb"
	return diag.WriteText(c.Out, file.Source, problems, colour)
}

// An uploadLimiter counts uploads by key and by address, since keys are free.
type uploadLimiter struct {
	perMinute int

	mutex   sync.Mutex
	buckets map[string]*rate.Limiter
	sweptAt time.Time
}

func (u *uploadLimiter) allow(who sshd.Identity, now time.Time) error {
	const keysPerAddress = 10
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if now.Sub(u.sweptAt) > time.Minute {
		u.sweptAt = now
		maps.DeleteFunc(u.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(b.Burst()) })
	}
	if err := u.take(cmp.Or(who.Key, "guests at "+who.Address), "you", u.perMinute, now); err != nil {
		return err
	}
	return u.take(who.Address, "your address", keysPerAddress*u.perMinute, now)
}

func (u *uploadLimiter) take(name, whose string, perMinute int, now time.Time) error {
	if u.buckets == nil {
		u.buckets = map[string]*rate.Limiter{}
	}
	if u.buckets[name] == nil {
		u.buckets[name] = rate.NewLimiter(rate.Limit(perMinute)/60, perMinute)
	}
	bucket := u.buckets[name]
	if bucket.AllowN(now, 1) {
		return nil
	}
	wait := time.Duration(math.Ceil((1-bucket.TokensAt(now))/float64(bucket.Limit()))) * time.Second
	return fmt.Errorf("too many uploads from %s (the limit is %d a minute); try again in %v", whose, perMinute, wait)
}
