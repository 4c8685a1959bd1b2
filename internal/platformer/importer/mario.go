package importer

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A marioTile says what one character of the Mario AI Framework becomes.
type marioTile struct {
	symbol      byte
	isFloor     bool
	declaration string // of a subtype that the kit lacks
	loss        string // what is not kept of it
}

const (
	// The jump is a little over four cells high, and about ten across.
	marioPlayer = `Player hero: { speed: 2.2  jump: 440  hop: 130  gravity: 1.5  health: 1 }`

	marioPipe   = `Terrain pipe: { like: ground  symbol: "P"  colour: green }`
	marioHoard  = `Terrain hoard: { like: brick  symbol: "b"  ON bump { MONEY += 1 } }`
	marioTurner = `Enemy turner: { like: walker  symbol: "r"  colour: red  turnsAtEdges: yes }`
	marioLeaper = `Enemy leaper: { like: spiky  symbol: "Y"  behaviour: HOP }`
	marioPlant  = `Enemy plant: { like: spiky  behaviour: PATROL  axis: VERTICAL  range: 200  speed: 0.2 }`

	marioPoleSprite = `Sprite pole: { legend: [("w", white)]  rows: ["w"] }`
	marioPole       = `Door pole: { size: (20, %d)  image: pole }`
)

var marioTiles = func() map[rune]marioTile {
	const powerUps, shells = "mushrooms and extra lives, whose blocks give a coin", "the shells of stomped enemies"
	tiles := map[rune]marioTile{}
	for characters, tile := range map[string]marioTile{
		"- MF":   {symbol: empty},
		"|":      {symbol: empty, loss: "the scenery behind platforms"},
		"12":     {symbol: empty, loss: "hidden blocks"},
		"X#Db":   {symbol: '#', isFloor: true},
		"tT<>[]": {symbol: 'P', isFloor: true, declaration: marioPipe},
		"*B":     {symbol: 'C', isFloor: true},
		"S":      {symbol: 'B', isFloor: true},
		"C":      {symbol: 'b', isFloor: true, declaration: marioHoard},
		"UL":     {symbol: 'b', isFloor: true, declaration: marioHoard, loss: powerUps},
		"Q!":     {symbol: '?', isFloor: true},
		"?@":     {symbol: '?', isFloor: true, loss: powerUps},
		"%":      {symbol: '=', isFloor: true},
		"o":      {symbol: 'o'},
		"Eg":     {symbol: 'g'},
		"k":      {symbol: 'g', loss: shells},
		"r":      {symbol: 'r', declaration: marioTurner, loss: shells},
		"y":      {symbol: 'y'},
		"G":      {symbol: 'h'},
		"KR":     {symbol: 'h', loss: shells},
		"Y":      {symbol: 'Y', declaration: marioLeaper},
	} {
		for _, character := range characters {
			tiles[character] = tile
		}
	}
	return tiles
}()

// A marioGrid is the characters of a level, top row first. Rows may be short.
type marioGrid [][]rune

func (g marioGrid) at(x, y int) rune {
	if y < 0 || y >= len(g) || x < 0 || x >= len(g[y]) {
		return '-'
	}
	return g[y][x]
}

func readMario(d *draft, input Input) error {
	grid, width, err := parseMario(input.Text)
	if err != nil {
		return err
	}
	l, err := d.addLevel("course", width, len(grid))
	if err != nil {
		return err
	}
	d.declare(marioPlayer)
	finish := width - 1
	var plants []string
	for y, row := range grid {
		for x, character := range row {
			cell := image.Pt(x, y)
			d.drawMarioTile(l, grid, cell)
			switch {
			case character == 'M':
				l.start = &cell
			case character == 'F':
				finish = x
			case grid.isMouthWithPlant(x, y):
				at := grid.plantPlace(l, cell)
				plants = append(plants, fmt.Sprintf("(plant%d, %d, %d)", len(plants)+1, at.X, at.Y))
			}
		}
	}
	if l.start == nil {
		if err := d.startOnLeftmostFloor(l, grid); err != nil {
			return err
		}
	}
	l.objects = append(l.objects, fmt.Sprintf("height: %d", len(grid)*cellSize))
	if plants != nil {
		d.declare(marioPlant)
		l.objects = append(l.objects, "Enemy:", "    plant: ["+strings.Join(plants, ", ")+"]")
	}
	// The level is won at any height, so the pole rises beyond every jump.
	const aboveTheMap = 10
	d.declare(fmt.Sprintf(marioPole, (len(grid)+aboveTheMap)*cellSize))
	d.declare(marioPoleSprite)
	l.objects = append(l.objects, "Door:", fmt.Sprintf("    pole: [(finish, win, win, %d, 0)]", finish*cellSize+40))
	return nil
}

func parseMario(text string) (grid marioGrid, width int, err error) {
	known, unknown := 0, 0
	var firstUnknown error
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for number, line := range lines {
		row := []rune(strings.TrimRightFunc(line, unicode.IsSpace))
		if len(row) == 0 {
			continue
		}
		for column, character := range row {
			if _, ok := marioTiles[character]; ok {
				known++
				continue
			}
			unknown++
			if firstUnknown == nil {
				firstUnknown = fmt.Errorf("this is not a level of the Mario AI Framework: line %d, column %d has %s, which is no tile",
					number+1, column+1, plain.Quote(string(character)))
			}
		}
		grid, width = append(grid, row), max(width, len(row))
	}
	if grid == nil {
		return nil, 0, errors.New("the file is empty")
	}
	if unknown*10 > known { // a few are left out, as the framework itself does
		return nil, 0, firstUnknown
	}
	return grid, width, nil
}

func (d *draft) drawMarioTile(l *level, grid marioGrid, cell image.Point) {
	character := grid.at(cell.X, cell.Y)
	tile, known := marioTiles[character]
	switch {
	case !known:
		d.leftOut.add("the unknown character "+plain.Quote(string(character)), "tile")
		return
	case character == '*' && grid.at(cell.X, cell.Y-1) == '*': // only the top of a cannon fires
		tile = marioTiles['b']
	}
	l.rows[cell.Y][cell.X] = tile.symbol
	if tile.declaration != "" {
		d.declare(tile.declaration)
	}
	if tile.loss != "" {
		d.leftOut.add(tile.loss, "tile")
	}
}

func (g marioGrid) isPipe(x, y int) bool { return unicode.ToLower(g.at(x, y)) == 't' }

// isMouthWithPlant reports whether a cell is the top left of a pipe that has a plant.
func (g marioGrid) isMouthWithPlant(x, y int) bool {
	return g.at(x, y) == 'T' && !g.isPipe(x-1, y) && !g.isPipe(x, y-1)
}

// plantPlace is in the middle of the pipe, and deep enough to be out of the way half the time.
func (g marioGrid) plantPlace(l *level, mouth image.Point) image.Point {
	at := l.place(mouth)
	if g.isPipe(mouth.X+1, mouth.Y) {
		at.X += cellSize / 2
	}
	if below := g.at(mouth.X, mouth.Y+1); marioTiles[below].isFloor && below != '%' {
		at.Y -= cellSize
	}
	return at
}

func (d *draft) startOnLeftmostFloor(l *level, grid marioGrid) error {
	for x := range l.bounds().Dx() {
		for y := len(grid) - 2; y >= 0; y-- {
			if marioTiles[grid.at(x, y)].isFloor || !marioTiles[grid.at(x, y+1)].isFloor {
				continue
			}
			if symbol := l.rows[y][x]; symbol != empty && symbol != 'o' {
				d.leftOut.add("an enemy in the place where the player starts", "")
				l.rows[y][x] = empty
			}
			l.start = &image.Point{x, y}
			return nil
		}
	}
	return errors.New("the level has no `M`, and no floor to start on")
}
