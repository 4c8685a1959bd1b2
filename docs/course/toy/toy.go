// Toy is a whole compiler for a small language of expressions, in one file:
//
//	text ─scan→ tokens ─parse→ tree ─check→ typed tree ─generate→ code ─run→ value
//
// The language has numbers, truths, variables and choice:
//
//	expression = "let" name "=" expression "in" expression
//	           | "if" expression "then" expression "else" expression
//	           | operand { operator operand } .
//	operand    = number | name | "-" operand | "(" expression ")" .
//	operator   = "<" | "+" | "-" | "*" | "/" .
package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

// A mistake is an error in the source. The first one ends the compilation: a
// stage panics with it, and compileAndRun recovers.
type mistake struct {
	at      int // a byte offset
	message string
}

func (m mistake) Error() string { return fmt.Sprintf("column %d: %s", m.at+1, m.message) }

func fail(at int, format string, arguments ...any) {
	panic(mistake{at, fmt.Sprintf(format, arguments...)})
}

// Stage 1: the lexer cuts the text into tokens.

type token struct {
	kind string // "number", "name", "end", or else the keyword or symbol itself
	text string
	at   int
}

var keywords = map[string]bool{"let": true, "in": true, "if": true, "then": true, "else": true}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' }

func scan(text string) (tokens []token) {
	for at := 0; at < len(text); {
		start, c := at, text[at]
		kind := string(c)
		at++
		switch {
		case c == ' ':
			continue
		case isDigit(c):
			for at < len(text) && isDigit(text[at]) {
				at++
			}
			kind = "number"
		case isLetter(c):
			for at < len(text) && (isLetter(text[at]) || isDigit(text[at])) {
				at++
			}
			kind = "name"
			if keywords[text[start:at]] {
				kind = text[start:at]
			}
		case !strings.ContainsRune("()=<+-*/", rune(c)):
			fail(start, "%q means nothing here", []rune(text[start:])[0])
		}
		tokens = append(tokens, token{kind, text[start:at], start})
	}
	return append(tokens, token{"end", "the end", len(text)})
}

// Stage 2: the parser finds the tree in the tokens.

// A node is an operator or keyword with its parts, or else a number or a name.
type node struct {
	token
	parts []*node
	slot  int // of a variable; the checker fills it in
}

func (n *node) String() string {
	if n.parts == nil {
		return n.text
	}
	return fmt.Sprintf("(%s %s)", n.text, strings.Trim(fmt.Sprint(n.parts), "[]"))
}

type parser struct{ tokens []token }

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) take(kind string) token {
	next := p.peek()
	if next.kind != kind {
		fail(next.at, "expected %s, found %s", kind, next.text)
	}
	p.tokens = p.tokens[1:]
	return next
}

func parse(tokens []token) *node {
	p := &parser{tokens}
	tree := p.expression()
	p.take("end")
	return tree
}

func (p *parser) expression() *node {
	switch p.peek().kind {
	case "let":
		n := &node{token: p.take("let")}
		variable := &node{token: p.take("name")}
		p.take("=")
		value := p.expression()
		p.take("in")
		n.parts = []*node{variable, value, p.expression()}
		return n
	case "if":
		n := &node{token: p.take("if")}
		condition := p.expression()
		p.take("then")
		yes := p.expression()
		p.take("else")
		n.parts = []*node{condition, yes, p.expression()}
		return n
	}
	return p.binary(1)
}

// precedence says how tightly each operator binds. Any other token has 0.
var precedence = map[string]int{"<": 1, "+": 2, "-": 2, "*": 3, "/": 3}

// binary reads operands for as long as the operators between them bind at least so tightly.
func (p *parser) binary(least int) *node {
	left := p.operand()
	for precedence[p.peek().kind] >= least {
		operator := p.take(p.peek().kind)
		right := p.binary(precedence[operator.kind] + 1)
		left = &node{token: operator, parts: []*node{left, right}}
	}
	return left
}

func (p *parser) operand() *node {
	switch next := p.peek(); next.kind {
	case "number", "name":
		return &node{token: p.take(next.kind)}
	case "-": // -x is sugar for 0 - x, so no later stage need know of it
		zero := &node{token: token{"number", "0", next.at}}
		return &node{token: p.take("-"), parts: []*node{zero, p.operand()}}
	case "(":
		p.take("(")
		inner := p.expression()
		p.take(")")
		return inner
	default:
		fail(next.at, "expected a value, found %s", next.text)
		return nil
	}
}

// Stage 3: the checker finds what each name means, and the type of each node.

type valueType string

const number, truth valueType = "a number", "a truth"

// A scope is one variable, and the scope around it. The outermost is nil.
type scope struct {
	name  string
	typ   valueType
	slot  int
	outer *scope
}

func check(n *node, s *scope) valueType {
	switch n.kind {
	case "number":
		return number
	case "name":
		for ; s != nil; s = s.outer {
			if s.name == n.text {
				n.slot = s.slot
				return s.typ
			}
		}
		fail(n.at, "nothing is called %s", n.text)
	case "let":
		if s != nil {
			n.slot = s.slot + 1
		}
		return check(n.parts[2], &scope{n.parts[0].text, check(n.parts[1], s), n.slot, s})
	case "if":
		expect(truth, n.parts[0], s)
		typ := check(n.parts[1], s)
		expect(typ, n.parts[2], s)
		return typ
	}
	expect(number, n.parts[0], s)
	expect(number, n.parts[1], s)
	if n.kind == "<" {
		return truth
	}
	return number
}

func expect(want valueType, n *node, s *scope) {
	if got := check(n, s); got != want {
		fail(n.at, "this is %s, but %s is needed", got, want)
	}
}

// Stage 4: the generator flattens the tree into instructions for a stack machine.

type instruction struct {
	op      string
	operand int
}

// generate appends code that leaves the value of a node on top of the stack.
func generate(code []instruction, n *node) []instruction {
	switch n.kind {
	case "number":
		value, err := strconv.Atoi(n.text)
		if err != nil {
			fail(n.at, "%s is too large", n.text)
		}
		return append(code, instruction{"push", value})
	case "name":
		return append(code, instruction{"load", n.slot})
	case "let":
		code = append(generate(code, n.parts[1]), instruction{"store", n.slot})
		return generate(code, n.parts[2])
	case "if":
		code = append(generate(code, n.parts[0]), instruction{op: "unless"})
		toElse := len(code) - 1
		code = append(generate(code, n.parts[1]), instruction{op: "jump"})
		toEnd := len(code) - 1
		code[toElse].operand = len(code) // only now is the target known
		code = generate(code, n.parts[2])
		code[toEnd].operand = len(code)
		return code
	}
	code = generate(generate(code, n.parts[0]), n.parts[1])
	return append(code, instruction{op: n.kind})
}

// Stage 5: the machine runs the code. It checks no type, since the checker has.

func run(code []instruction) int {
	var stack []int
	slots := make([]int, len(code)) // no program has more variables than instructions
	pop := func() int {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		return top
	}
	for next := 0; next < len(code); {
		in := code[next]
		next++
		switch in.op {
		case "push":
			stack = append(stack, in.operand)
		case "load":
			stack = append(stack, slots[in.operand])
		case "store":
			slots[in.operand] = pop()
		case "jump":
			next = in.operand
		case "unless":
			if pop() == 0 {
				next = in.operand
			}
		default:
			right, left := pop(), pop()
			stack = append(stack, apply(in.op, left, right))
		}
	}
	return pop()
}

// apply gives a truth as 1 or 0. As in .gregor, dividing by 0 gives 0.
func apply(operator string, a, b int) int {
	switch {
	case operator == "+":
		return a + b
	case operator == "-":
		return a - b
	case operator == "*":
		return a * b
	case operator == "/" && b != 0:
		return a / b
	case operator == "<" && a < b:
		return 1
	}
	return 0
}

// compileAndRun takes a text through every stage, and shows what each makes.
func compileAndRun(text string, show io.Writer) (value int, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(mistake) // any other panic is a bug, and goes on
		}
	}()
	tokens := scan(text)
	fmt.Fprint(show, "tokens:")
	for _, t := range tokens[:len(tokens)-1] {
		fmt.Fprintf(show, " [%s]", t.text)
	}
	fmt.Fprintln(show)
	tree := parse(tokens)
	fmt.Fprintln(show, "tree:  ", tree)
	fmt.Fprintln(show, "type:  ", check(tree, nil))
	code := generate(nil, tree)
	for address, in := range code {
		if isLetter(in.op[0]) {
			fmt.Fprintf(show, "%6d  %s %d\n", address, in.op, in.operand)
		} else {
			fmt.Fprintf(show, "%6d  %s\n", address, in.op)
		}
	}
	return run(code), nil
}

func main() {
	value, err := compileAndRun(strings.Join(os.Args[1:], " "), os.Stdout)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("value: ", value)
}
