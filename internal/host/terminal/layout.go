package terminal

import (
	"maps"
	"unicode"
)

// zipKeys pairs each character with the key at the same index.
func zipKeys(characters, keys string) map[Key]Key {
	pairs, places := map[Key]Key{}, []rune(keys)
	for i, character := range []rune(characters) {
		pairs[Key(character)] = Key(places[i])
	}
	return pairs
}

// fixedPlaces gives the US key of the characters that need no guessing: those
// of the Russian, Ukrainian, Greek and Hebrew layouts, and two with Shift.
var fixedPlaces = zipKeys(
	`йцукенгшщзхъфывапролджэячсмитьбюё`+`їіє`+`ςερτυθιοπασδφγηξκλζχψωβνμ`+`קראטוןםפשדגכעיחלךףזסבהנמצתץ`+`<>`,
	`qwertyuiop[]asdfghjkl;'zxcvbnm,.`+"`"+`]s'`+`wertyuiopasdfghjklzxcvbnm`+`ertyuiopasdfghjkl;zxcvbnm,.`+`,.`,
)

// Where some layouts put ASCII characters among the letter keys.
var (
	frenchPlaces = zipKeys(`aqzw`, `qawz`)
	greekPlaces  = zipKeys(`;`, `q`)
	hebrewPlaces = zipKeys(`/'`, `qw`)
)

// maxPlaces is more keys than a keyboard has.
const maxPlaces = 256

// A layout is what has been learnt of where the player's keys are. It gives
// the US key in the place of each key that has been seen.
type layout map[Key]Key

// learn records one key's place, and the places that follow from it.
func (l layout) learn(key, place Key) {
	if len(l) >= maxPlaces {
		clear(l)
	}
	l[key] = place
	for _, known := range []map[Key]Key{frenchPlaces, greekPlaces, hebrewPlaces} {
		if known[key] == place {
			maps.Copy(l, known)
		}
	}
	if _, moves := frenchPlaces[key]; moves && key == place { // so it is not French
		for other := range frenchPlaces {
			if _, isKnown := l[other]; !isKnown || l[other] == frenchPlaces[other] {
				l[other] = other
			}
		}
	}
}

// learnScript recognises a layout by a letter that only it types.
func (l layout) learnScript(letter rune) {
	switch {
	case 'α' <= letter && letter <= 'ω':
		maps.Copy(l, greekPlaces)
	case 'א' <= letter && letter <= 'ת':
		maps.Copy(l, hebrewPlaces)
	}
}

// KeyAt returns the player's key that is where a US keyboard has another, as
// far as that is known: on a French keyboard, Z for W.
func (t *Terminal) KeyAt(place Key) Key {
	found := place
	for key, at := range t.decoder.keys.layout {
		if at == place && key != place && key <= unicode.MaxASCII && (found == place || key < found) {
			found = key
		}
	}
	return found
}
