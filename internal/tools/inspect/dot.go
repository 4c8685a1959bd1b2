package inspect

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// WriteStageDot prints a stage for Graphviz: the tree as it is, and a world as
// the graph of its places.
func (s *Subject) WriteStageDot(w io.Writer, stage game.Stage) error {
	out := bufio.NewWriter(w)
	switch {
	case stage.Name == game.TreeStage:
		writeTree(out, stage)
	case stage.Name == game.WorldStage && s.Graph != nil:
		writeGraph(out, s.Graph())
	default:
		return fmt.Errorf("there is no graph of the stage %s, only of %s and %s", stage.Name, game.TreeStage, game.WorldStage)
	}
	return out.Flush()
}

func writeTree(w io.Writer, stage game.Stage) {
	fmt.Fprintln(w, "digraph ast {\n  rankdir=LR; ordering=out; node [shape=box];")
	var path []int // the numbers of the last node at each depth
	number := 0
	for item := range stage.Items {
		style := ""
		if item.Tone == game.WrongTone {
			style = ", color=red"
		}
		fmt.Fprintf(w, "  n%d [label=%s%s];\n", number, label(item.Kind+" "+item.Text), style)
		path = append(path[:item.Depth], number)
		if item.Depth > 0 {
			fmt.Fprintf(w, "  n%d -> n%d;\n", path[item.Depth-1], number)
		}
		number++
	}
	fmt.Fprintln(w, "}")
}

func writeGraph(w io.Writer, graph game.Graph) {
	fmt.Fprintln(w, "digraph world {\n  rankdir=LR; node [shape=box, style=rounded];")
	for number, place := range graph.Places {
		style := ""
		if place.IsStart {
			style = ", penwidth=2"
		} else if place.IsEnd {
			style = ", shape=doublecircle"
		}
		fmt.Fprintf(w, "  n%d [label=%s%s];\n", number, label(place.Name), style)
	}
	for _, way := range graph.Ways {
		style := ""
		if way.IsGuarded {
			style = ", style=dashed"
		}
		fmt.Fprintf(w, "  n%d -> n%d [label=%s%s];\n", way.From, way.To, label(way.Label), style)
	}
	fmt.Fprintln(w, "}")
}

// In a label, Graphviz obeys both backslashes and HTML entities.
var labelEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)

func label(text string) string {
	const longest = 80
	return `"` + labelEscapes.Replace(plain.Line(Clip(strings.TrimSpace(text), longest))) + `"`
}

// Clip cuts a text short if it has more than so many characters.
func Clip(text string, characters int) string {
	for at := range text {
		characters--
		if characters < 0 {
			return text[:at] + "..."
		}
	}
	return text
}
