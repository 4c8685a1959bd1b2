package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A grammar is rules in the order of their file. The first is the whole language.
type grammar struct {
	names []string
	rules map[string]*term
}

// A term is the right side of a rule, or a part of one.
type term struct {
	form   form
	symbol string  // a rule's name, or else a token
	parts  []*term // of any other form; an option or repetition has one
}

type form uint8

const (
	symbol     form = iota
	sequence        // a b
	choice          // a | b
	option          // [ a ]
	repetition      // { a }
)

var (
	ruleLine  = regexp.MustCompile(`(?m)^(\w+) *= (.*) \.\r?$`)
	ruleToken = regexp.MustCompile(`"[^"]*"|\w+|\S`)
)

// readGrammar reads the lines of the form "name = ... .", and ignores all others.
func readGrammar(text string) (*grammar, error) {
	g := &grammar{rules: map[string]*term{}}
	for _, line := range ruleLine.FindAllStringSubmatch(text, -1) {
		r := reader{tokens: ruleToken.FindAllString(line[2], -1)}
		g.names, g.rules[line[1]] = append(g.names, line[1]), r.choiceUntil("")
		if r.isWrong {
			return nil, fmt.Errorf("the brackets of %s do not match", line[1])
		}
	}
	if g.names == nil {
		return nil, errors.New(`there is no rule, such as: list = "[" { name } "]" .`) //nolint:revive,staticcheck // the full stop is the rule's
	}
	return g, nil
}

type reader struct {
	tokens  []string
	isWrong bool
}

// take returns "" at the end.
func (r *reader) take() (token string) {
	if len(r.tokens) > 0 {
		token, r.tokens = r.tokens[0], r.tokens[1:]
	}
	return token
}

func (r *reader) choiceUntil(closer string) *term {
	whole, current := &term{form: choice}, &term{form: sequence}
	for {
		switch token := r.take(); token {
		case "(":
			current.parts = append(current.parts, r.choiceUntil(")"))
		case "[":
			current.parts = append(current.parts, &term{form: option, parts: []*term{r.choiceUntil("]")}})
		case "{":
			current.parts = append(current.parts, &term{form: repetition, parts: []*term{r.choiceUntil("}")}})
		case "|":
			whole.parts, current = append(whole.parts, current), &term{form: sequence}
		case ")", "]", "}", "":
			r.isWrong = r.isWrong || token != closer
			whole.parts = append(whole.parts, current)
			return whole
		default:
			current.parts = append(current.parts, &term{symbol: token})
		}
	}
}

// A set holds tokens, and perhaps empty.
type set map[string]bool

const empty, endOfFile = "ε", "$"

// addAll reports whether the set has grown.
func (s set) addAll(other set) bool {
	before := len(s)
	for token := range other {
		s[token] = true
	}
	return len(s) > before
}

func (s set) String() string {
	var tokens []string
	for token := range s {
		tokens = append(tokens, token)
	}
	slices.Sort(tokens)
	return strings.Join(tokens, " ")
}
