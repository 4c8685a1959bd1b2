// Package daily makes the level of a day, from the kit. The date alone decides it,
// so everyone has the same one.
//
// A level is a row of sections, as a designer would lay them: two mechanics are each
// taught, tested and twisted, with checkpoints between. The sections are made to be
// fair, but only the playtester's word counts. If it finds fault with a level, the
// next candidate of that day is tried.
package daily

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"time"
)

// Name is what the level is called, in commands and on leaderboards.
const Name = "daily"

// DateOf returns the day that a moment is in, by UTC.
func DateOf(moment time.Time) string { return moment.UTC().Format(time.DateOnly) }

// candidate returns the source of one of a day's levels. They all have the day's mechanics.
func candidate(day time.Time, attempt int) string {
	const secondsPerDay = 24 * 60 * 60
	number := uint64(day.Unix() / secondsPerDay)
	way, danger := ways[number%uint64(len(ways))], dangers[number%uint64(len(dangers))]
	b := &builder{random: rand.NewPCG(number, uint64(attempt)), cells: map[image.Point]byte{}, floor: lowFloor}
	b.lay(way, danger)

	var rows strings.Builder
	for _, row := range b.rows() {
		fmt.Fprintf(&rows, "            %q,\n", row)
	}
	title := "The " + danger.word + " " + way.word
	return fmt.Sprintf(template, title, DateOf(day), way.phrase, danger.phrase, strings.TrimSuffix(rows.String(), ",\n"))
}

const template = `// %[1]s, the level for %[2]s.
// It has %[3]s and %[4]s.
Game daily: { edition: 2  title: "%[1]s"  ending: "There is a new level tomorrow." }
Use kit

Level today {
    title: "%[1]s"
    Map: {
        rows: [
%[5]s
        ]
    }
}
`

func (b *builder) lay(way, danger mechanic) {
	b.put(2, 0, "@")
	b.ground(b.between(6, 8))
	for h := taught; h <= twisted; h++ {
		sections := []mechanic{way, danger}
		if h > taught && b.chance(50) {
			sections[0], sections[1] = danger, way
		}
		sections[0].build(b, h)
		b.rest()
		if h == tested {
			interludes[b.between(0, len(interludes)-1)](b)
			b.checkpoint()
		}
		sections[1].build(b, h)
		if h < twisted {
			b.checkpoint()
		}
	}
	finale(b)
}

// rest is a few safe cells between sections.
func (b *builder) rest() {
	b.ground(1)
	b.wander(1)
	b.ground(b.between(2, 3))
}

func (b *builder) checkpoint() {
	b.put(1, 0, "F")
	b.ground(4)
}
