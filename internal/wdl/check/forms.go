package check

import (
	"slices"
	"strings"
)

// A form is the keys that one sort of map may have.
type form struct {
	noun    string
	keys    []string
	aliases map[string]string // other names for those keys, in lower case
	skipped []string          // what other engines have, and gregor does not play
}

var (
	fileForm = &form{
		noun: "file", keys: []string{"GAME", "ROOMS", "ITEMS"},
		aliases: map[string]string{"room": "ROOMS", "item": "ITEMS", "objects": "ITEMS"},
		skipped: []string{"NPCS", "CLASSES", "PLAYERS", "QUESTS", "BATTLES", "STATS", "SKILLS", "SCRIPTS"},
	}
	gameForm = &form{noun: "game", keys: []string{"start", "intro", "end"}}
	endForm  = &form{noun: "end", keys: []string{"in_room", "through"}, skipped: []string{"inventory"}}
	roomForm = &form{noun: "room", keys: []string{"id", "short_desc", "long_desc", "connections"}}
	exitForm = &form{noun: "connection", keys: []string{"to", "direction", "conditions", "text_fail", "through", "effects"}}
	itemForm = &form{
		noun: "item", keys: []string{"id", "short_desc", "long_desc", "in", "actions", "attributes", "state", "value"},
	}
	actionForm = &form{
		noun: "action", keys: []string{"action", "text_success", "text_fail", "on", "conditions", "effects"},
	}
	attributeForm = &form{noun: "attribute", keys: []string{"attribute", "value"}}
	conditionForm = &form{
		noun: "condition", keys: []string{"id", "attribute", "value", "type"},
		aliases: map[string]string{"state": "attribute", "item_id": "id"},
	}
	effectForm = &form{
		noun: "effect", keys: []string{"id", "attribute", "value"},
		aliases: map[string]string{"state": "attribute"},
	}
)

// index finds a key by any of its names in any case, or returns -1.
func (f *form) index(key string) int {
	if at := indexFold(f.keys, key); at >= 0 {
		return at
	}
	return slices.Index(f.keys, f.aliases[strings.ToLower(key)])
}

// properCase returns a known key in the letter case that this form has.
func (f *form) properCase(key string) string {
	if f == fileForm {
		return strings.ToUpper(key)
	}
	return strings.ToLower(key)
}

func indexFold(words []string, word string) int {
	return slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}
