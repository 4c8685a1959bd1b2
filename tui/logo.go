package tui

import "github.com/gregor-lang/gregor/internal/gfx/canvas"

const logoWidth, logoHeight = 29, 4

// logoPixels has two pixels to a cell, one above the other.
var logoPixels = [2 * logoHeight]string{
	".###.#.##..##...###..##..#.##",
	"#..#.##...#..#.#..#.#..#.##..",
	"#..#.#....####.#..#.#..#.#...",
	"#..#.#....#....#..#.#..#.#...",
	".###.#.....###..###..##..#...",
	"...#..............#..........",
	"###............###...........",
	".............................",
}

var logoLetters = [logoHeight]string{
	`.--. .--  .--. .--. .--. .-- `,
	`|  | |    |--' |  | |  | |   `,
	`'--| '    '--' '--| '--' '   `,
	`'--'           '--'          `,
}

func (s surface) logo(x, y int) {
	ink := func(column int) canvas.Style {
		return canvas.Style{Fg: gold.Mix(red, 100*column/logoWidth), Bg: night}
	}
	for row := range logoHeight {
		for column := range logoWidth {
			glyph := logoLetters[row][column : column+1]
			if !s.ascii {
				glyph = halfBlocks(logoPixels[2*row][column] == '#', logoPixels[2*row+1][column] == '#')
			}
			s.frame.Set(x+column, y+row, canvas.Cell{Glyph: glyph, Style: ink(column)})
		}
	}
}

func halfBlocks(upper, lower bool) string {
	switch {
	case upper && lower:
		return "█"
	case upper:
		return "▀"
	case lower:
		return "▄"
	}
	return " "
}
