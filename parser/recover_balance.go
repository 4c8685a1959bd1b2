package parser

import "github.com/gregor-lang/gregor/lexer"

// A balance counts the brackets of one declaration. Where a ")" was wanted and
// a "]" comes, the tokens nearby cannot tell whether the ")" is missing, the
// "]" is extra, or one was typed for the other. The totals can.
type balance struct {
	from    int  // the index of the declaration's first token
	counted bool // a declaration without errors never is
	counts  [lexer.RightBrace + 1]int
}

// isOutsideBraces reports whether the braces counted so far are all closed.
func (b *balance) isOutsideBraces() bool {
	return b.counts[lexer.LeftBrace] == b.counts[lexer.RightBrace]
}

// tally records that a repair has added (1) or removed (-1) a token.
func (p *parser) tally(kind lexer.Kind, change int) { p.brackets()[kind] += change }

// hasSpare reports whether there are more of a closer than of its opener.
func (p *parser) hasSpare(closer lexer.Kind) bool {
	return p.brackets()[closer] > p.brackets()[closer-1]
}

// lacks reports whether there are fewer of a closer than of its opener.
func (p *parser) lacks(closer lexer.Kind) bool {
	return p.brackets()[closer] < p.brackets()[closer-1]
}

func (p *parser) brackets() []int {
	b := &p.balance
	if !b.counted {
		b.counted = true
		for n := b.from - p.next; p.peek(n).Kind != lexer.EOF; n++ {
			if n >= 0 && p.next+n > b.from && (p.startsDeclaration(n) || b.isOutsideBraces() && p.startsFileItem(n) && !p.startsPastedMatrix(n)) {
				break
			}
			b.counts[p.peek(n).Kind]++
		}
	}
	return b.counts[:]
}
