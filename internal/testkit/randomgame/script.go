package randomgame

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
)

// handlers returns none, one or two for a subtype or a level.
func (w *writer) handlers(t *schema.Type) string {
	events := []string{"ON touch", "ON touch", "ON touch", "ON leave", "ON use", "ON shot", "ON start", "EVERY 60"}
	switch t {
	case schema.Level:
		events = []string{"ON start", "EVERY 90"}
	case schema.Terrain, schema.Platform:
		events = append(events, "ON land", "ON land", "ON bump")
	case schema.Enemy:
		events = append(events, "ON defeat", "ON defeat")
	}
	text := ""
	for event := ""; w.Scripts && w.chance(3) && strings.Count(text, "\n") < 2; {
		if next := w.pick(events...); next != event {
			event = next
			text += fmt.Sprintf("\n    %s { %s }", event, w.block(t != schema.Level, 2))
		}
	}
	return text
}

func (w *writer) block(hasSelf bool, depth int) string {
	statements := []string{w.statement(hasSelf, depth)}
	for w.chance(2) && len(statements) < 3 {
		statements = append(statements, w.statement(hasSelf, depth))
	}
	return strings.Join(statements, "  ")
}

func (w *writer) subtype() string {
	return w.pick(w.subtypes[w.kinds()[w.random.IntN(len(w.kinds()))]]...)
}

func (w *writer) thing(hasSelf bool) string {
	if hasSelf && w.chance(3) {
		return "self"
	}
	return w.pick(w.subtype(), "terrainA", "platformA")
}

func (w *writer) statement(hasSelf bool, depth int) string {
	offset := func() int { return 100 * (w.random.IntN(7) - 3) }
	switch w.random.IntN(14 + 4*min(depth, 1)) {
	case 0, 1:
		return w.pick("count += 1", "count -= 1", "bump (2)", "count = 2 * count % 5", "flag = yes", "flag = NOT flag")
	case 2, 3, 4, 5:
		return w.pick("Show", "Hide", "Hide", "Toggle") + " (" + w.thing(hasSelf) + ")"
	case 6:
		return "WAIT " + w.pick("1", "20", "60")
	case 7, 8:
		return "PLAYER." + w.pick("airJumps = 1", "airJumps = 0", "dash = 300", "jump = 450", "jump = 200", "wallJump = yes",
			"weapon = gun", "speed = 1.5", "gravity = 0.5", "gravity = 2", "hop = 100", "inertia = 8")
	case 9:
		return w.pick("HEALTH += 1", "HEALTH = 0", "HEALTH -= 1", "MONEY += 1", "SCORE -= 1", "LIVES += 1", "Hurt (1)")
	case 10:
		return fmt.Sprintf("Move (%s, %d, %d, %s)", w.thing(hasSelf), offset(), offset(), w.pick("0", "30", "90"))
	case 11:
		return fmt.Sprintf("Spawn (%s, %d, %d)", w.subtype(), w.x(), w.y())
	case 12:
		return fmt.Sprintf("Launch (%d)", 300+offset())
	case 13:
		return "IF (" + w.test() + ") { " + w.pick("Win ()", "Win ()", "Lose ()", "Goto ("+w.pick(w.levels...)+", none)") + " }"
	case 14:
		return w.pick("REPEAT 2", "FOR each"+fmt.Sprint(depth)+" IN "+w.subtype()) + " { " + w.block(hasSelf, depth-1) + " }"
	case 15:
		return "IF (" + w.test() + ") { " + w.block(hasSelf, depth-1) + " } ELSE { " + w.block(hasSelf, depth-1) + " }"
	}
	return "IF (" + w.test() + ") { " + w.block(hasSelf, depth-1) + " }"
}

func (w *writer) test() string {
	if w.chance(3) {
		return w.pick("flag", "flag", "NOT flag", "flag AND count > 0")
	}
	value := w.pick("count", "count", "count", "count * 2 - 1", "MONEY", "HEALTH", "ENEMIES", "DEATHS", "TIME / 100", "PLAYER.x / 400", "COUNT ("+w.subtype()+")")
	return fmt.Sprintf("%s %s %d", value, w.pick("<", "==", "!=", ">=", ">", ">"), w.random.IntN(4))
}
