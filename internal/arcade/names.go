package arcade

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

const (
	maxName   = 32
	guestName = "guest"
)

// Only ASCII letters, so that no name can be made to look like another.
var notInName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// checkName takes the name of a game or of a player.
func checkName(name string) error {
	if name == "" || len(name) > maxName || notInName.MatchString(name) {
		return fmt.Errorf("%s cannot be a name: use 1 to %d letters (A to Z), digits, _ or -", plain.Quote(name), maxName)
	}
	return nil
}

func checkNickname(nickname string) error {
	if strings.EqualFold(nickname, guestName) {
		return fmt.Errorf("the nickname %s is for those without a key", plain.Quote(nickname))
	}
	return checkName(nickname)
}

// nicknamesFor yields what to call a new player, best first: their SSH user name,
// and then that with a number.
func nicknamesFor(user string) iter.Seq[string] {
	stem := fmt.Sprintf("%.*s", maxName, notInName.ReplaceAllString(user, ""))
	if checkNickname(stem) != nil {
		stem = "player"
	}
	return func(yield func(string) bool) {
		const inOrder, atRandom, digits = 99, 20, 6
		nickname := stem
		for number := 2; number <= inOrder+atRandom && yield(nickname); number++ {
			suffix := number
			if number > inOrder { // as when everyone is "root"
				suffix = rand.IntN(1e6)
			}
			nickname = fmt.Sprintf("%.*s%d", maxName-digits, stem, suffix)
		}
	}
}
