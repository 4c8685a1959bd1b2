package importer

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// flipFlags are the top bits of a global tile id, which say how it is turned.
const flipFlags = 0xf << 28

type tiledReader struct {
	*draft
	input     Input
	source    tiledMap
	drawing   *drawing
	templates map[string]*tiledTemplate
	decoded   int // cells, empty ones too
}

func readTiled(d *draft, input Input) error {
	r := &tiledReader{draft: d, input: input, templates: map[string]*tiledTemplate{}}
	m := &r.source
	if err := decodeTiled(input.Text, m); err != nil {
		return fmt.Errorf("this is not a Tiled map: %w", err)
	}
	if m.Orientation == "" {
		return errors.New("this is not a Tiled map: it has no `orientation`")
	}
	if m.Orientation != "orthogonal" {
		return fmt.Errorf("the map is %s, and only an orthogonal one can be imported", plain.Line(m.Orientation))
	}
	for i := range m.Tilesets {
		r.loadTileset(&m.Tilesets[i], input.Path)
	}
	r.drawing = &drawing{name: d.title, cellWidth: m.TileWidth, cellHeight: m.TileHeight}
	if colour := m.Background; len(colour) >= len("rrggbb") { // #rrggbb or #aarrggbb
		r.drawing.background = "#" + colour[len(colour)-len("rrggbb"):]
	}
	if !m.Infinite {
		r.drawing.frame = image.Rect(0, 0, m.Width, m.Height)
	}
	if err := r.readLayers(tiledLayer{Layers: m.Layers}, nil); err != nil {
		return err
	}
	return d.paint(r.drawing)
}

// loadTileset reads a tileset that is in a file of its own. It only has the
// names of tiles to give, so a map can do without it.
func (r *tiledReader) loadTileset(set *tiledTileset, from string) {
	if set.Source == "" {
		return
	}
	text, err := r.input.ReadFile(beside(from, set.Source))
	if err == nil {
		err = decodeTiled(text, set)
	}
	if err != nil {
		r.leftOut.add("the names of the tiles in "+plain.Quote(set.Source)+": "+plain.Line(err.Error()), "")
	}
}

// readLayers reads a group. Its names go for all that is in it.
func (r *tiledReader) readLayers(group tiledLayer, outer []string) error {
	const maxNames = 200
	if len(outer) > maxNames {
		return fmt.Errorf("groups of layers are nested deeper than the limit of %d", maxNames)
	}
	for _, layer := range group.Layers {
		layer.OffsetX += group.OffsetX
		layer.OffsetY += group.OffsetY
		kind := cmp.Or(layer.XMLName.Local, layer.Type)
		layer.Type = "" // of a layer, this is no name
		names := slices.Concat(layer.all(), outer)
		var err error
		switch kind {
		case "layer", "tilelayer":
			err = r.readTiles(layer, names)
		case "objectgroup":
			err = r.readObjects(layer, names)
		case "group":
			if err := r.readLayers(layer, names); err != nil {
				return err
			}
		case "imagelayer":
			r.leftOut.add("image layer "+plain.Quote(layer.Name), "")
		}
		if err != nil {
			return fmt.Errorf("layer %s: %w", plain.Quote(layer.Name), err)
		}
	}
	return nil
}

// all lists a thing's names. A property that is true counts as one: "collides".
func (n tiledNames) all() []string {
	names := []string{n.Class, n.Type, n.Name}
	for _, property := range n.Properties {
		if property.Text == "true" || string(property.JSON) == "true" {
			names = append(names, property.Name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// tileNames returns the names that a tileset gives a tile, and then "tileset:id".
func tileNames(sets []tiledTileset, gid uint32) []string {
	for _, set := range slices.Backward(sets) {
		if set.FirstGID > gid {
			continue
		}
		id := gid - set.FirstGID
		var names []string
		if at := slices.IndexFunc(set.Tiles, func(t tiledTile) bool { return t.ID == id }); at >= 0 {
			names = set.Tiles[at].all()
		}
		return append(names, fmt.Sprintf("%s:%d", set.Name, id))
	}
	return nil
}

func (r *tiledReader) readTiles(layer tiledLayer, layerNames []string) error {
	data := cmp.Or(layer.Element, &layer.tiledData)
	chunks := data.Chunks
	if !r.source.Infinite && chunks == nil {
		chunks = []tiledChunk{{Width: layer.Width, Height: layer.Height, tiledCells: data.tiledCells}}
	}
	classes := map[uint32]*class{}
	width, height := r.source.TileWidth, r.source.TileHeight
	for _, chunk := range chunks {
		if chunk.Width < 0 || chunk.Height < 0 || max(chunk.Width, chunk.Height, chunk.Width*chunk.Height) > maxCells {
			return fmt.Errorf("it is %d by %d, and the limit is %d cells", chunk.Width, chunk.Height, maxCells)
		}
		r.decoded += chunk.Width * chunk.Height
		if r.decoded > 8*maxCells {
			return fmt.Errorf("the layers go past the limit of %d cells together", 8*maxCells)
		}
		gids, err := data.gids(chunk.tiledCells, chunk.Width*chunk.Height)
		if err != nil {
			return err
		}
		for i, gid := range gids {
			gid &^= flipFlags
			if gid == 0 {
				continue
			}
			if classes[gid] == nil {
				classes[gid] = r.tileClass(gid, layer.Name, layerNames)
			}
			x, y := float64(chunk.X+i%chunk.Width)*width, float64(chunk.Y+i/chunk.Width)*height
			if err := r.drawing.add(classes[gid], layer.OffsetX+x, layer.OffsetY+y, width, height); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *tiledReader) tileClass(gid uint32, layer string, layerNames []string) *class {
	own := tileNames(r.source.Tilesets, gid)
	c := &class{label: "layer " + plain.Quote(layer), names: slices.Concat(own, layerNames), layer: layer}
	if len(own) > 1 {
		c.label = "tile " + plain.Quote(own[0]) + " of " + c.label
	}
	return c
}

func (r *tiledReader) readObjects(layer tiledLayer, layerNames []string) error {
	for _, object := range layer.Objects {
		object.GID &^= flipFlags
		names := slices.Concat(object.all(), tileNames(r.source.Tilesets, object.GID))
		if object.Template != "" {
			template, err := r.template(object.Template)
			if err != nil {
				return err
			}
			base := template.Object
			names = slices.Concat(names, base.all(), tileNames([]tiledTileset{template.Tileset}, base.GID&^flipFlags))
			object.GID, object.Polygon = cmp.Or(object.GID, base.GID), cmp.Or(object.Polygon, base.Polygon, base.Polyline)
			object.Width, object.Height = cmp.Or(object.Width, base.Width), cmp.Or(object.Height, base.Height)
		}
		c := &class{label: "layer " + plain.Quote(layer.Name), names: slices.Concat(names, layerNames), isEntity: true}
		if len(names) > 0 {
			c.label = "object " + plain.Quote(names[0])
		}
		if object.Polygon != nil || object.Polyline != nil || object.Rotation != 0 {
			r.leftOut.add("polygons, lines and rotated shapes of layer "+plain.Quote(layer.Name), "object")
			continue
		}
		if object.GID != 0 { // a tile is placed by its bottom edge, and a shape by its top
			object.Y -= object.Height
		}
		if err := r.drawing.add(c, layer.OffsetX+object.X, layer.OffsetY+object.Y, object.Width, object.Height); err != nil {
			return err
		}
	}
	return nil
}

func (r *tiledReader) template(name string) (*tiledTemplate, error) {
	if template := r.templates[name]; template != nil {
		return template, nil
	}
	path, template := beside(r.input.Path, name), new(tiledTemplate)
	text, err := r.input.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("an object is made from a template: %w", err)
	}
	if err := decodeTiled(text, template); err != nil {
		return nil, fmt.Errorf("%s is not a Tiled template: %w", path, err)
	}
	r.loadTileset(&template.Tileset, path)
	r.templates[name] = template
	return template, nil
}
