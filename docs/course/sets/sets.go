// Sets prints the FIRST and FOLLOW sets of a grammar, and the places where one
// token is not enough to choose by.
//
//	go run ./docs/course/sets parser/grammar.txt
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
)

type analysis struct {
	*grammar
	first, follow map[string]set // by rule
}

// analyse starts from empty sets, and applies the equations until nothing grows.
func analyse(g *grammar) *analysis {
	a := &analysis{g, map[string]set{}, map[string]set{}}
	for _, name := range g.names {
		a.first[name], a.follow[name] = set{}, set{}
	}
	a.follow[g.names[0]][endOfFile] = true
	for hasGrown := true; hasGrown; {
		hasGrown = false
		for _, name := range g.names {
			hasGrown = a.first[name].addAll(a.firstOf(g.rules[name])) || hasGrown
			a.walk(g.rules[name], a.follow[name], func(t *term, after set) {
				if t.form == symbol && g.rules[t.symbol] != nil {
					hasGrown = a.follow[t.symbol].addAll(after) || hasGrown
				}
			})
		}
	}
	return a
}

// firstOf returns the tokens that a term can begin with, and empty if it can be nothing.
func (a *analysis) firstOf(t *term) set {
	first := set{}
	switch t.form {
	case symbol:
		if a.rules[t.symbol] == nil {
			return set{t.symbol: true}
		}
		first.addAll(a.first[t.symbol])
	case sequence:
		first[empty] = true
		for _, part := range t.parts {
			first = then(first, a.firstOf(part))
		}
	case choice, option, repetition:
		for _, part := range t.parts {
			first.addAll(a.firstOf(part))
		}
		if t.form != choice {
			first[empty] = true
		}
	}
	return first
}

// then returns what can come first when one thing is followed by another.
func then(first, second set) set {
	both := set{}
	both.addAll(first)
	if both[empty] {
		delete(both, empty)
		both.addAll(second)
	}
	return both
}

// walk visits a term and all its parts, each with the tokens that can come after it.
func (a *analysis) walk(t *term, after set, visit func(t *term, after set)) {
	visit(t, after)
	if t.form == repetition { // the next turn, or the end of the loop
		after = then(a.firstOf(t), after)
	}
	for _, part := range slices.Backward(t.parts) {
		a.walk(part, after, visit)
		if t.form == sequence {
			after = then(a.firstOf(part), after)
		}
	}
}

// conflicts returns the tokens on which a rule can go more than one way.
func (a *analysis) conflicts(name string) set {
	conflicts := set{}
	a.walk(a.rules[name], a.follow[name], func(t *term, after set) {
		if t.form == symbol || t.form == sequence {
			return
		}
		taken := set{}
		if t.form != choice { // one way is to leave it out
			taken.addAll(after)
		}
		for _, way := range t.parts {
			for token := range then(a.firstOf(way), after) {
				if taken[token] {
					conflicts[token] = true
				}
				taken[token] = true
			}
		}
	})
	return conflicts
}

// leftRecursive returns the rules that can come to themselves without taking a
// token, in the order of the grammar. It is the exercise of chapter 5.
func (a *analysis) leftRecursive() []string {
	return nil
}

func report(w io.Writer, path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	g, err := readGrammar(string(text))
	if err != nil {
		return err
	}
	a := analyse(g)
	for _, name := range g.names {
		fmt.Fprintf(w, "FIRST(%s) = %v\nFOLLOW(%[1]s) = %[3]v\n", name, a.first[name], a.follow[name])
		if conflicts := a.conflicts(name); len(conflicts) > 0 {
			fmt.Fprintf(w, "conflict in %s on %v\n", name, conflicts)
		}
	}
	for _, name := range a.leftRecursive() {
		fmt.Fprintln(w, "left recursion in", name)
	}
	return nil
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: sets GRAMMAR")
		os.Exit(2)
	}
	if err := report(os.Stdout, os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
