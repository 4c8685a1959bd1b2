package arcade

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gregor-lang/gregor/internal/arcade/sshd"
)

// An uploadLimiter counts uploads by key and by address, since keys are free.
type uploadLimiter struct {
	perMinute   int
	bytesPerDay int // that one address may store

	mutex   sync.Mutex
	buckets map[string]*rate.Limiter
	sweptAt time.Time
}

func (u *uploadLimiter) allow(who sshd.Identity, now time.Time) error {
	const keysPerAddress, refusal = 10, "too many uploads from %s (the limit is %d a minute); try again in %v"
	if wait := u.take(cmp.Or(who.Key, "guests at "+who.Address), 1, u.perMinute, time.Minute, now); wait > 0 {
		return fmt.Errorf(refusal, "you", u.perMinute, wait)
	}
	if wait := u.take(who.Address, 1, keysPerAddress*u.perMinute, time.Minute, now); wait > 0 {
		return fmt.Errorf(refusal, "your address", keysPerAddress*u.perMinute, wait)
	}
	return nil
}

// allowStoring keeps one address from filling the database with key after key.
func (u *uploadLimiter) allowStoring(who sshd.Identity, bytes int, now time.Time) error {
	if wait := u.take("bytes from "+who.Address, bytes, u.bytesPerDay, 24*time.Hour, now); wait > 0 {
		return fmt.Errorf("your address has stored too much today (the limit is %d MiB); try again in %v", u.bytesPerDay>>20, wait)
	}
	return nil
}

// take draws on a bucket that fills in a period, or else returns how long to wait.
func (u *uploadLimiter) take(name string, amount, capacity int, period time.Duration, now time.Time) (wait time.Duration) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if now.Sub(u.sweptAt) > time.Minute {
		u.sweptAt = now
		maps.DeleteFunc(u.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(b.Burst()) })
	}
	if u.buckets == nil {
		u.buckets = map[string]*rate.Limiter{}
	}
	if u.buckets[name] == nil {
		u.buckets[name] = rate.NewLimiter(rate.Limit(float64(capacity)/period.Seconds()), capacity)
	}
	bucket := u.buckets[name]
	if bucket.AllowN(now, amount) {
		return 0
	}
	return time.Duration(max(math.Ceil((float64(amount)-bucket.TokensAt(now))/float64(bucket.Limit())), 1)) * time.Second
}
