package sema

import (
	"slices"
	"strings"
)

// synonyms are what people call things before they have read the manual. No
// spelling would find these.
var synonyms = map[string]string{
	"key": "Button", "lever": "Button", "switch": "Button",
	"wall": "Terrain", "ground": "Terrain", "floor": "Terrain", "block": "Terrain",

	"life": "lives", "hp": "health", "gun": "weapon", "rate": "cooldown", "score": "points",
	"sprite": "image", "picture": "image", "mummy": "mummies", "enemies": "mummies",

	"static": "STILL", "idle": "STILL", "chase": "FOLLOW", "x": "HORIZONTAL", "y": "VERTICAL",
	"top": "UP", "north": "UP", "bottom": "DOWN", "south": "DOWN", "east": "RIGHT", "west": "LEFT",
}

// synonymAmong returns the one of some words that means the same, or "".
func synonymAmong(text string, words []string) string {
	if word := synonyms[strings.ToLower(text)]; slices.Contains(words, word) {
		return word
	}
	return ""
}
