package script_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A writer makes random programs that are well typed. A name's first letter
// gives its type: n for Number, s for Speed, b for Truth and t for Thing. The same
// few names are declared again and again, so that they hide each other.
type writer struct {
	*rand.Rand
	text    strings.Builder
	actions int // that may be called
}

func (w *writer) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) name(typ byte) string { return fmt.Sprintf("%c%d", typ, w.IntN(3)) }

// join puts an operator between operands, with or without spaces and brackets.
// Without brackets the tree is not the one that was meant, but it is as well typed.
func (w *writer) join(left, operator, right string) string {
	space := w.oneOf("", " ")
	if w.IntN(2) == 0 {
		return "(" + left + space + operator + space + right + ")"
	}
	return left + space + operator + space + right
}

func (w *writer) number(depth int) string {
	switch choice := w.IntN(12); {
	case depth > 0 && choice < 7:
		return w.join(w.number(depth-1), w.oneOf("+", "-", "*", "/", "%"), w.number(depth-1))
	case depth > 0 && choice == 7:
		return "-(" + w.number(depth-1) + ")"
	case choice%3 == 0:
		return w.oneOf("1", "2", "7", "-3", "1000", "SEVEN")
	case choice == 10:
		return w.oneOf("MONEY", "TIME", "COUNT (gem)", "t0.x", "big")
	}
	return w.name('n')
}

func (w *writer) speed(depth int) string {
	switch choice := w.IntN(6); {
	case depth > 0 && choice < 2:
		return "(" + w.speed(depth-1) + w.oneOf(" + ", " - ") + w.oneOf(w.speed(depth-1), "("+w.number(1)+")") + ")"
	case depth > 0 && choice == 2:
		return "(" + w.speed(depth-1) + w.oneOf("*", "/") + "(" + w.number(1) + "))"
	case choice == 3:
		return w.oneOf("0.5", "1.25", "-0.001")
	}
	return w.name('s')
}

func (w *writer) truth(depth int) string {
	comparison := w.oneOf("<", "<=", ">", ">=", "==", "!=")
	switch choice := w.IntN(9); {
	case depth > 0 && choice < 2:
		return w.truth(depth-1) + w.oneOf(" AND ", " OR ") + w.truth(depth-1)
	case depth > 0 && choice == 2:
		return "NOT " + w.oneOf("("+w.truth(depth-1)+")", w.truth(depth-1))
	case choice < 6:
		return w.number(depth) + " " + comparison + " " + w.number(depth)
	case choice == 6:
		return w.speed(depth) + " " + comparison + " " + w.oneOf(w.speed(0), w.number(0))
	}
	return w.oneOf("yes", "no", w.name('b'), w.name('b'))
}

func (w *writer) value(typ byte) string {
	return map[byte]func(int) string{'n': w.number, 's': w.speed, 'b': w.truth}[typ](w.IntN(3))
}

func (w *writer) line(format string, values ...any) { fmt.Fprintf(&w.text, format+"\n", values...) }

func (w *writer) block(depth int, declared ...string) {
	w.line("{")
	for range 1 + w.IntN(4) {
		typ := "nnsb"[w.IntN(4)]
		if name := w.name(typ); w.IntN(4) == 0 && !slices.Contains(declared, name) {
			declared = append(declared, name)
			w.line("Var %s = %s", name, w.value(typ))
		}
		w.statement(depth, typ)
	}
	w.line("}")
}

func (w *writer) statement(depth int, typ byte) {
	switch choice := w.IntN(14); {
	case depth > 0 && choice < 3:
		w.line("IF (%s)", w.truth(2))
		w.block(depth - 1)
		if choice > 0 {
			w.line("%s", w.oneOf("ELSE", "ELSE IF ("+w.truth(1)+")"))
			w.block(depth - 1)
		}
	case depth > 0 && choice == 3:
		w.line("REPEAT %s", w.oneOf("0", "2", "SEVEN-4"))
		w.block(depth - 1)
	case depth > 0 && choice == 4:
		w.line("FOR t0 IN gem")
		w.block(depth - 1)
	case choice == 5 && w.actions > 0:
		w.line("f%d (%s, %s, %s)", w.IntN(w.actions), w.number(1), w.oneOf(w.speed(1), w.number(0)), w.truth(1))
	case choice == 6:
		w.line("WAIT %s %% 3 + 2", w.name('n'))
	case choice == 7:
		w.line("%s (%s)", w.oneOf("Show", "Hide", "Toggle"), w.oneOf("t0", "gem", "second"))
	case choice == 8:
		w.line("MONEY %s %s", w.oneOf("=", "+=", "-="), w.number(2))
	case typ == 'b':
		w.line("%s = %s", w.name(typ), w.value(typ))
	default:
		w.line("%s %s %s", w.name(typ), w.oneOf("=", "+=", "-="), w.value(typ))
	}
}

func randomProgram(seed uint64) string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.line("Game g: { edition: 2 }  Terrain rock: {}  Coin gem: {}  Const SEVEN = 7  Var big = 99999999  Var t0 = none")
	for i := range 3 {
		w.line("Var n%d = %d  Var s%[1]d = %[3]d.5  Var b%[1]d = %[4]s", i, w.IntN(20)-5, w.IntN(3), w.oneOf("yes", "no"))
	}
	for ; w.actions < 3; w.actions++ {
		w.line("Action f%d (n0: Number, s1: Speed, b2: Truth)", w.actions)
		w.block(2, "n0", "s1", "b2")
	}
	w.line("Level l { Terrain: rock: [(floor, 0, 0, 900)]  Coin: gem: [(first, 500, 400), (second, 700, 400)]  ON start")
	w.block(3)
	w.line("}")
	return w.text.String()
}
