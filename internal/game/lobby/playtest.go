package lobby

import "github.com/gregor-lang/gregor/internal/game"

// A Playtest is what the playtester found in a game that it won. Its JSON fields
// are promised to programs.
type Playtest struct {
	game.Rank         // of its run
	Window     int    `json:"window"`     // the ticks that its tightest key press allows, or 0
	Traps      int    `json:"traps"`      // that it found
	Difficulty string `json:"difficulty"` // a word, or empty
}

// Computer stands for the playtester where a player is expected. It is on no leaderboard.
const Computer PlayerID = -2

// Score returns the playtester's run as one to race or to watch.
func (p Playtest) Score() Score {
	return Score{Player: Computer, Nickname: "the computer", Rank: p.Rank}
}

// A Medal is won by coming near enough to the computer.
type Medal struct {
	Name string
	Rank game.Rank // the worst that wins it
}

// Medals returns gold, silver and bronze.
func (p Playtest) Medals() []Medal {
	within := func(percent int) game.Rank { return game.Rank{Count: (p.Count*percent + 99) / 100, Unit: p.Unit} }
	return []Medal{{"gold", within(110)}, {"silver", within(150)}, {"bronze", within(250)}}
}

// MedalFor returns the best medal that a win earns, and the next one up. Either
// may be the zero Medal.
func (p Playtest) MedalFor(win game.Rank) (earned, next Medal) {
	for _, medal := range p.Medals() {
		if !medal.Rank.Beats(win) {
			return medal, next
		}
		next = medal
	}
	return Medal{}, next
}
