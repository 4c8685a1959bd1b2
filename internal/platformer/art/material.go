package art

import "github.com/gregor-lang/gregor/internal/gfx/canvas"

// The tiles for the inside of ground or a zone that does something.
const (
	Spring    Figure = "spring"
	Belt      Figure = "belt"
	Ice       Figure = "ice"
	Lava      Figure = "lava"   // harmful ground
	Spikes    Figure = "spikes" // a harmful zone
	Water     Figure = "water"
	Ladder    Figure = "ladder"
	Wind      Figure = "wind"
	Updraught Figure = "updraught" // wind that blows up or down
)

// A Material is what goes with such a tile. A tile that it lacks is empty.
type Material struct {
	Top, Side Figure
	colour    canvas.Colour
	isOpaque  bool // in ASCII, it has its colour behind its glyphs
}

var materials = map[Figure]Material{
	Spring:    {Top: "spring top", colour: canvas.Hex(0xf0484c)},
	Belt:      {Top: "belt top", colour: canvas.Hex(0x6c7490), isOpaque: true},
	Ice:       {Top: "ice top", colour: canvas.Hex(0x6cc4ec), isOpaque: true},
	Lava:      {Top: "lava top", colour: canvas.Hex(0xe84418), isOpaque: true},
	Spikes:    {Top: "spikes top", colour: canvas.Hex(0xe05060)},
	Water:     {Top: "water top", colour: canvas.Hex(0x3c94ec), isOpaque: true},
	Ladder:    {Side: "ladder side", colour: canvas.Hex(0xd08c46)},
	Wind:      {colour: canvas.Hex(0xe4f4ff)},
	Updraught: {colour: canvas.Hex(0xe4f4ff)},
}

// materialOf finds a material by any of its tiles.
var materialOf = func() map[Figure]Material {
	all := map[Figure]Material{}
	for inside, m := range materials {
		all[inside], all[m.Top], all[m.Side] = m, m, m
	}
	delete(all, "")
	return all
}()

// Material returns the material that a figure is a tile of, if it is of any.
func (f Figure) Material() (m Material, ok bool) {
	m, ok = materialOf[f]
	return m, ok
}
