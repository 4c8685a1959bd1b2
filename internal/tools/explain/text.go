package explain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gregor-lang/gregor/diag"
)

const width = 78

// A style colours text, or leaves it as it is.
type style bool

func (s style) paint(text string, how ansi.Style) string {
	if s {
		return how.Styled(text)
	}
	return text
}

var (
	bold  = ansi.Style{}.Bold()
	red   = ansi.Style{}.ForegroundColor(ansi.Red)
	green = ansi.Style{}.ForegroundColor(ansi.Green)
)

// Write prints a page, with the message that its wrong example gets. The lines
// in which the two examples differ are marked.
func (p Page) Write(w io.Writer, colour bool) error {
	source, problems, err := p.try(p.Wrong)
	if err != nil {
		return err
	}
	var own diag.List
	if d := p.among(problems); d != nil {
		own.Add(*d)
	}

	s := style(colour)
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n%s\n\n", s.paint(fmt.Sprint(p.Code, ": ", p.Title), bold), wrap(p.Meaning))
	fmt.Fprintf(&text, "%s\n\n%s\n", s.paint("Wrong:", bold), s.example(p.Wrong, p.Right, "-", red))
	_ = diag.WriteText(&text, source, &own, colour) // a Builder cannot fail
	fmt.Fprintf(&text, "%s\n\n%s", wrap(s.paint("Fix:", bold)+" "+p.Fix), s.example(p.Right, p.Wrong, "+", green))
	_, err = io.WriteString(w, text.String())
	return err
}

func wrap(prose string) string {
	paragraphs := strings.Split(prose, "\n\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = ansi.Wordwrap(strings.Join(strings.Fields(paragraph), " "), width, "")
	}
	return strings.Join(paragraphs, "\n\n")
}

// example marks the lines that another example lacks.
func (s style) example(example, other, mark string, how ansi.Style) string {
	var text strings.Builder
	shared := strings.Split(other, "\n")
	for line := range strings.Lines(example) {
		line = strings.TrimSuffix(line, "\n")
		if at := slices.Index(shared, line); at >= 0 {
			shared = shared[at+1:]
			fmt.Fprintln(&text, strings.TrimRight("    "+line, " "))
		} else {
			fmt.Fprintln(&text, s.paint("  "+mark+" "+line, how))
		}
	}
	return text.String()
}

var families = map[byte]string{
	'G': ".gregor files", 'R': "Replays", 'S': "Solving a .gregor game", 'T': ".tetris programs", 'W': ".wdl adventures",
}

// WriteList prints each code with its title.
func WriteList(w io.Writer, colour bool) error {
	var text strings.Builder
	var family byte
	for _, page := range Pages() {
		if page.Code[0] != family {
			family = page.Code[0]
			fmt.Fprintf(&text, "\n%s\n", style(colour).paint(families[family], bold))
		}
		fmt.Fprintf(&text, "  %s  %s", page.Code, page.Title)
		if page.isWarning() {
			text.WriteString(" (a warning)")
		}
		text.WriteByte('\n')
	}
	_, err := io.WriteString(w, strings.TrimPrefix(text.String(), "\n"))
	return err
}
