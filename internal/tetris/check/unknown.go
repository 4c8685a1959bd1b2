package check

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// unknown reports a name that means nothing here, unless a mistake of syntax
// may be why. The message has a %s for the name.
func (s *scope) unknown(name *syntax.Name, as diag.Code, message string) {
	if name.Text == "" || s.skipped[name.Text] || s.function != nil && s.function.Broken {
		return
	}
	d := diag.Diagnostic{Code: as, Span: name.Span(), Message: fmt.Sprintf(message, plain.Quote(name.Text))}
	symbol := s.Lookup(name.Text)
	isCalled := as == code.TetrisUnknownFunction
	isBare := !name.OfEngine && !isCalled
	guess := s.nearest(name.Text, s.visible(symbol, isBare))
	switch isLocal := s.locals[symbol] != nil || s.function != nil && s.mayBePassed(symbol, s.function); {
	case isLocal && isCalled:
		d.Help = fmt.Sprintf("a call looks only in the engine, so first write `engine.%s = %[1]s`", name.Text)
	case isLocal:
		d.Help = "it is a local here, so leave out `engine.`"
	case guess.Word != "":
		d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
		if guess.Alone && guess.Slip {
			word := diag.Span{Start: d.Span.End - int32(len(name.Text)), End: d.Span.End}
			d.Fix = []diag.Edit{{Span: word, Text: guess.Word}}
		}
	case isCalled:
		d.Help = "define it in Section2"
	case s.function != nil && isBare:
		d.Help = "give it a value in Section1 or in this function, or pass it as an argument"
	default:
		d.Help = "give it a value in Section1"
	}
	s.problems.Add(d)
}

// checkRules reports each name that a program tries to add to the rules.
func (c *checker) checkRules() {
	var rules []string
	for _, symbol := range c.Symbols {
		switch {
		case !symbol.isRule():
		case symbol.IsPredeclared():
			rules = append(rules, symbol.Text)
		case symbol.IsDefined():
			d := diag.Diagnostic{
				Code: code.TetrisUnknownName, Message: "there is no rule " + plain.Quote(symbol.Text),
				Help: "there are " + spelling.Alternatives(rules, "and"),
			}
			if symbol.Function != nil {
				d.Span = symbol.Function.Name.Span()
			} else {
				d.Span = symbol.Sets[0]
			}
			if guess := c.nearest(symbol.Text, slices.Values(rules)); guess.Word != "" {
				d.Help = "did you mean " + plain.Quote(guess.Word) + "?"
			}
			c.problems.Add(d)
		}
	}
}

// visible yields the names that could stand where another does.
func (s *scope) visible(other *Symbol, isBare bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		var names []string
		if isBare {
			names = append(names, "True", "False", "None")
		}
		if isBare && s.function != nil {
			passed := s.Lookup(s.function.Name.Text).arguments
			for _, local := range slices.AppendSeq(slices.Collect(maps.Keys(s.locals)), maps.Keys(passed)) {
				names = append(names, local.Text)
			}
			slices.Sort(names)
		}
		for _, symbol := range s.Symbols {
			if symbol.IsDefined() && symbol != other {
				names = append(names, symbol.Text)
			}
		}
		slices.Values(names)(yield)
	}
}

// nearest stops guessing once no more would be shown, since each guess looks
// at every name.
func (c *checker) nearest(word string, candidates iter.Seq[string]) spelling.Guess {
	c.guesses++
	if c.guesses > diag.MaxShown {
		return spelling.Guess{}
	}
	return spelling.Nearest(word, candidates)
}
