package sshtest

import (
	"fmt"
	"strings"
)

// Small games that cost a lot, each in its own way.

const costlyHead = `Player hero: { speed: 1 health: 3 }
Terrain rock: { colour: none image: none }
Coin gem: { value: 1 image: none }
Door gate: { key: none image: none }
Enemy f: { behaviour: FOLLOW speed: %d colour: none image: none }
`

func each(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func drawn(rows, more string) string {
	return fmt.Sprintf(costlyHead+`Level a { background: none Map: { legend: [("#", rock), ("o", gem), ("D", gate, win, win)] rows: [%s] }
%s}`, 1, rows, more)
}

// Coins returns a map with so many thousands of coins.
func Coins(thousands int) string {
	return drawn(strings.Repeat(`"`+strings.Repeat("o", 1000)+`",`, thousands)+`"@..D", "####"`, "")
}

// Tower returns a very tall map, with a third as many enemies as rows.
func Tower(rows int) string {
	return drawn(strings.Repeat(`"#",`, rows)+`"#..@..D", "#######"`, "Enemy: f: ["+each("(e%d,0,50),", rows/3)+"]")
}

// Ledge returns a level in which so many enemies stand by as many ledges.
func Ledge(count int) string {
	return fmt.Sprintf(costlyHead+`Level a { player: (200, 50) width: 3000 height: 900 background: none
Door: gate: [(out, win, win, 0, 50)]
Terrain: rock: [(floor,0,0,3000),%s]
Enemy: f: [%s] }`, 0, each("(t%d,1510,400,50),", count), each("(e%d,1400,450),", count))
}

// Far returns a level that is too long for the solver to finish. Each number gives another.
func Far(number int) string {
	return fmt.Sprintf(costlyHead+`Level a { player: (100, 50) width: 100000000 height: 900 background: none
Terrain: rock: [(floor, 0, 0, 100000000)] Door: gate: [(out, win, win, %d, 50)] }`, 1, 99_999_000-number)
}

// PrintingTetris prints thousands of lines on every tick.
const PrintingTetris = `Section1
initial_move_down_duration = 1
Section2
{ move_down_step i = 0 while (i < 9000) i = i + 1 [call Print with value = 1 / i] end }
Section3
[play]
`

// SpinningTetris counts to a great number on every tick.
const SpinningTetris = `Section1
initial_move_down_duration = 1
Section2
{ move_down_step i = 0 while (i < 400000) i = i + 1 end }
Section3
[play]
`

// SleepingTetris is cheap until the key for "slower" is pressed, so it passes a trial.
const SleepingTetris = `Section1
initial_move_down_duration = 1
Section2
{ slow_down engine.extetrominoes = 1 }
{ move_down_step i = 0 while (i < 90000 * extetrominoes) i = i + 1 end }
Section3
[play]
`
