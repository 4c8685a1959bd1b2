package importer

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// Tiled saves one model as XML (.tmx, .tsx, .tx) or as JSON (.tmj, .tsj, .tj).
// These types are the part of it that is read, with tags for both.
// See https://doc.mapeditor.org/en/stable/reference/tmx-map-format/.
type (
	tiledMap struct {
		Orientation string         `xml:"orientation,attr"`
		Width       int            `xml:"width,attr"`
		Height      int            `xml:"height,attr"`
		TileWidth   float64        `xml:"tilewidth,attr"`
		TileHeight  float64        `xml:"tileheight,attr"`
		Infinite    bool           `xml:"infinite,attr"`
		Background  string         `xml:"backgroundcolor,attr" json:"backgroundcolor"`
		Tilesets    []tiledTileset `xml:"tileset"`
		Layers      []tiledLayer   `xml:",any"`
	}
	tiledTileset struct {
		FirstGID uint32      `xml:"firstgid,attr"`
		Source   string      `xml:"source,attr"`
		Name     string      `xml:"name,attr"`
		Tiles    []tiledTile `xml:"tile"`
	}
	tiledTile struct {
		ID uint32 `xml:"id,attr"`
		tiledNames
	}
	// tiledNames are the ways to say what a thing is. Tiled 1.9 alone wrote "class" for "type".
	tiledNames struct {
		Name       string          `xml:"name,attr"`
		Type       string          `xml:"type,attr"`
		Class      string          `xml:"class,attr"`
		Properties []tiledProperty `xml:"properties>property"`
	}
	tiledProperty struct {
		Name string          `xml:"name,attr"`
		Text string          `xml:"value,attr" json:"-"`
		JSON json.RawMessage `xml:"-"          json:"value"`
	}
	tiledLayer struct {
		XMLName xml.Name `json:"-"`
		tiledNames
		OffsetX float64       `xml:"offsetx,attr"`
		OffsetY float64       `xml:"offsety,attr"`
		Width   int           `xml:"width,attr"`
		Height  int           `xml:"height,attr"`
		Objects []tiledObject `xml:"object"`
		Layers  []tiledLayer  `xml:",any"` // of a group

		// XML has the tiles in an element of their own, and JSON in the layer itself.
		Element   *tiledData `xml:"data" json:"-"`
		tiledData `xml:"-"`
	}
	tiledData struct {
		Encoding    string       `xml:"encoding,attr"`
		Compression string       `xml:"compression,attr"`
		Chunks      []tiledChunk `xml:"chunk"`
		tiledCells
	}
	tiledChunk struct {
		X      int `xml:"x,attr"`
		Y      int `xml:"y,attr"`
		Width  int `xml:"width,attr"`
		Height int `xml:"height,attr"`
		tiledCells
	}
	tiledCells struct {
		Text     string          `xml:",chardata" json:"-"`
		JSON     json.RawMessage `xml:"-"         json:"data"`
		Elements []struct {
			GID uint32 `xml:"gid,attr"`
		} `xml:"tile" json:"-"`
	}
	tiledObject struct {
		tiledNames
		Template string           `xml:"template,attr"`
		GID      uint32           `xml:"gid,attr"`
		X        float64          `xml:"x,attr"`
		Y        float64          `xml:"y,attr"`
		Width    float64          `xml:"width,attr"`
		Height   float64          `xml:"height,attr"`
		Rotation float64          `xml:"rotation,attr"`
		Polygon  *json.RawMessage `xml:"polygon"`
		Polyline *json.RawMessage `xml:"polyline"`
	}
	tiledTemplate struct {
		Tileset tiledTileset `xml:"tileset"`
		Object  tiledObject  `xml:"object"`
	}
)

// decodeTiled reads either form, whatever the file is called.
func decodeTiled(text string, into any) error {
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return decodeJSON(text, into)
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // it is UTF-8 by now
	err := decoder.Decode(into)
	if errors.Is(err, io.EOF) {
		return errors.New("it is neither XML nor JSON")
	}
	if mistake, ok := errors.AsType[*strconv.NumError](err); ok {
		line, _ := decoder.InputPos()
		return fmt.Errorf("on line %d, %s is not a value that Tiled writes there", line, plain.Quote(mistake.Num))
	}
	return err
}

// gids returns the global tile ids of a layer or chunk, row by row.
func (data *tiledData) gids(cells tiledCells, count int) (gids []uint32, err error) {
	text := strings.Trim(string(cells.JSON), `[]"`) + cells.Text
	switch {
	case data.Encoding == "base64":
		gids, err = unpack(strings.ReplaceAll(text, `\/`, "/"), data.Compression, count) // JSON may escape a slash
	case data.Encoding == "csv" || cells.JSON != nil:
		gids, err = parseCSV(text)
	case data.Encoding == "":
		for _, tile := range cells.Elements {
			gids = append(gids, tile.GID)
		}
	default:
		err = fmt.Errorf("the encoding %s is not supported: save it as CSV or Base64", plain.Quote(data.Encoding))
	}
	if err == nil && len(gids) != count {
		err = fmt.Errorf("its size needs %d tiles, and its data does not hold that many", count)
	}
	return gids, err
}

func parseCSV(text string) ([]uint32, error) {
	var gids []uint32
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		gid, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s is not the number of a tile", plain.Quote(field))
		}
		gids = append(gids, uint32(gid))
	}
	return gids, nil
}

// unpack decodes little-endian ids. It stops one past count, so that a small
// file cannot unpack to a huge one.
func unpack(text, compression string, count int) ([]uint32, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, fmt.Errorf("its data is damaged: %w", err)
	}
	var reader io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "gzip":
		reader, err = gzip.NewReader(reader)
	case "zlib":
		reader, err = zlib.NewReader(reader)
	case "zstd":
		var decoder *zstd.Decoder
		decoder, err = zstd.NewReader(reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxSize))
		if err == nil {
			defer decoder.Close()
		}
		reader = decoder
	default:
		return nil, fmt.Errorf("the compression %s is not supported: use gzip, zlib or zstd", plain.Quote(compression))
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(reader, 4*int64(count+1)))
	}
	if err != nil {
		return nil, fmt.Errorf("its %s data is damaged: %w", compression, err)
	}
	gids := make([]uint32, len(raw)/4)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return gids, nil
}
