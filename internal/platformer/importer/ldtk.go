package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// These types are the part of LDtk's JSON schema (https://ldtk.io/json) that is read.
type (
	ldtkProject struct {
		Version  string `json:"jsonVersion"`
		GridSize int    `json:"defaultGridSize"`
		Defs     struct {
			Layers []struct {
				UID    int
				Values []struct {
					Value      int
					Identifier string
				} `json:"intGridValues"`
			}
		}
		Levels []ldtkLevel
		Worlds []struct{ Levels []ldtkLevel }

		Layers []json.RawMessage `json:"layerInstances"` // only in the file of one level
	}
	ldtkLevel struct {
		Identifier string
		Width      int         `json:"pxWid"`
		Height     int         `json:"pxHei"`
		Background string      `json:"__bgColor"`
		File       string      `json:"externalRelPath"`
		Layers     []ldtkLayer `json:"layerInstances"` // the top one first
	}
	ldtkLayer struct {
		Identifier string       `json:"__identifier"`
		Type       string       `json:"__type"`
		Columns    int          `json:"__cWid"`
		Rows       int          `json:"__cHei"`
		GridSize   int          `json:"__gridSize"`
		OffsetX    float64      `json:"__pxTotalOffsetX"`
		OffsetY    float64      `json:"__pxTotalOffsetY"`
		Definition int          `json:"layerDefUid"`
		Values     []int        `json:"intGridCsv"`
		Tiles      []ldtkTile   `json:"gridTiles"`
		AutoTiles  []ldtkTile   `json:"autoLayerTiles"`
		Entities   []ldtkEntity `json:"entityInstances"`
	}
	ldtkTile   struct{ Px [2]float64 }
	ldtkEntity struct {
		Identifier    string     `json:"__identifier"`
		Tags          []string   `json:"__tags"`
		Pivot         [2]float64 `json:"__pivot"`
		Px            [2]float64
		Width, Height float64
		Fields        []struct {
			Identifier string `json:"__identifier"`
		} `json:"fieldInstances"`
	}
)

func readLDtk(d *draft, input Input) error {
	var project ldtkProject
	if err := decodeJSON(input.Text, &project); err != nil {
		return fmt.Errorf("this is not an LDtk project: %w", err)
	}
	levels := project.Levels
	for _, world := range project.Worlds {
		levels = append(levels, world.Levels...)
	}
	switch {
	case project.Layers != nil:
		return errors.New("this is one level of an LDtk project: import the project's .ldtk file, which names its values")
	case project.Version == "":
		return errors.New("this is not an LDtk project: it has no `jsonVersion`")
	case len(levels) == 0:
		return errors.New("the project has no levels")
	}
	for _, source := range levels {
		if source.Layers == nil && source.File != "" {
			path := beside(input.Path, source.File)
			text, err := input.ReadFile(path)
			if err != nil {
				return fmt.Errorf("level %s is in a file of its own: %w", plain.Quote(source.Identifier), err)
			}
			if err := decodeJSON(text, &source); err != nil {
				return fmt.Errorf("%s is not an LDtk level: %w", path, err)
			}
		}
		if err := project.readLevel(d, source); err != nil {
			return err
		}
	}
	return nil
}

func (p *ldtkProject) readLevel(d *draft, source ldtkLevel) error {
	size := max(p.cellSize(source), 1)
	w := &drawing{
		name: source.Identifier, background: source.Background, cellWidth: float64(size), cellHeight: float64(size),
		frame: image.Rect(0, 0, (source.Width+size-1)/size, (source.Height+size-1)/size),
	}
	for _, layer := range slices.Backward(source.Layers) {
		var err error
		switch layer.Type {
		case "IntGrid":
			err = p.readIntGrid(w, layer)
		case "Entities":
			err = readLDtkEntities(d, w, layer)
		default:
			err = readLDtkTiles(w, layer)
		}
		if err != nil {
			return err
		}
	}
	return d.paint(w)
}

// cellSize is that of the finest integer grid, so that none loses a cell.
func (p *ldtkProject) cellSize(source ldtkLevel) int {
	for _, layerType := range []string{"IntGrid", "Tiles"} {
		var sizes []int
		for _, layer := range source.Layers {
			if layer.Type == layerType {
				sizes = append(sizes, layer.GridSize)
			}
		}
		if sizes != nil {
			return slices.Min(sizes)
		}
	}
	return p.GridSize
}

func (p *ldtkProject) readIntGrid(w *drawing, layer ldtkLayer) error {
	name := plain.Quote(layer.Identifier)
	switch {
	case layer.Values == nil:
		return fmt.Errorf("layer %s has no `intGridCsv`: open the project in LDtk 0.8 or later, and save it", name)
	case layer.Columns <= 0 || len(layer.Values) != layer.Columns*layer.Rows:
		return fmt.Errorf("layer %s is %d by %d, but has %d values", name, layer.Columns, layer.Rows, len(layer.Values))
	}
	classes, size := map[int]*class{}, float64(layer.GridSize)
	for i, value := range layer.Values {
		if value == 0 {
			continue
		}
		if classes[value] == nil {
			own, numbered := p.valueName(layer, value), layer.Identifier+":"+strconv.Itoa(value)
			classes[value] = &class{
				label: "value " + plain.Quote(cmp.Or(own, numbered)), names: []string{own, numbered, layer.Identifier}, layer: layer.Identifier,
			}
		}
		x, y := float64(i%layer.Columns)*size, float64(i/layer.Columns)*size
		if err := w.add(classes[value], layer.OffsetX+x, layer.OffsetY+y, size, size); err != nil {
			return err
		}
	}
	return nil
}

func (p *ldtkProject) valueName(layer ldtkLayer, value int) string {
	for _, definition := range p.Defs.Layers {
		for _, v := range definition.Values {
			if definition.UID == layer.Definition && v.Value == value {
				return v.Identifier
			}
		}
	}
	return ""
}

// readLDtkTiles reads a layer of pictures. An automatic one only dresses an
// integer grid, which is read for itself.
func readLDtkTiles(w *drawing, layer ldtkLayer) error {
	c := &class{
		label: "layer " + plain.Quote(layer.Identifier), names: []string{layer.Identifier},
		layer: layer.Identifier, isPicture: layer.Type != "Tiles",
	}
	size := float64(layer.GridSize)
	for _, tile := range slices.Concat(layer.Tiles, layer.AutoTiles) {
		if err := w.add(c, layer.OffsetX+tile.Px[0], layer.OffsetY+tile.Px[1], size, size); err != nil {
			return err
		}
	}
	return nil
}

func readLDtkEntities(d *draft, w *drawing, layer ldtkLayer) error {
	classes := map[string]*class{}
	for _, e := range layer.Entities {
		if classes[e.Identifier] == nil {
			classes[e.Identifier] = &class{
				label: "entity " + plain.Quote(e.Identifier), isEntity: true,
				names: slices.Concat([]string{e.Identifier}, e.Tags, []string{layer.Identifier}),
			}
		}
		for _, field := range e.Fields {
			d.leftOut.add("field "+plain.Quote(e.Identifier+"."+field.Identifier), "")
		}
		x, y := e.Px[0]-e.Pivot[0]*e.Width, e.Px[1]-e.Pivot[1]*e.Height
		if err := w.add(classes[e.Identifier], layer.OffsetX+x, layer.OffsetY+y, e.Width, e.Height); err != nil {
			return err
		}
	}
	return nil
}

// decodeJSON is json.Unmarshal, with errors that give a line and no Go type.
func decodeJSON(text string, into any) error {
	err := json.Unmarshal([]byte(text), into)
	lineOf := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if mistake, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON: %w", lineOf(mistake.Offset), err)
	}
	if mistake, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("on line %d, %s cannot be a JSON %s", lineOf(mistake.Offset), plain.Quote(cmp.Or(strings.ToLower(mistake.Field), "the file")), mistake.Value)
	}
	return err
}
